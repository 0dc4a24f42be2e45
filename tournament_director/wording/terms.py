"""The terms of an event, by name."""

from msgspec.structs import asdict

from tournament_director.base.i18n import N_, _, formats
from tournament_director.tournament.model.terms import Offer, Terms

_NAMES = {
    "name": N_("Name"),
    "date": N_("Date"),
    "venue": N_("Venue"),
    "currency": N_("Currency"),
    "buy_in": N_("Buy-in"),
    "fee": N_("Fee"),
    "stack": N_("Starting stack"),
    "seats": N_("Seats a table"),
    "rules": N_("Rules"),
    "options": N_("Options"),
    "late_until": N_("Late entry"),
    "reentries": N_("Re-entries"),
    "cap": N_("Cap on the field"),
    "bounty": N_("Bounty"),
    "guarantee": N_("Guarantee"),
    "rebuy": N_("Rebuys"),
    "addon": N_("Add-ons"),
    "prize_plan": N_("Prize table"),
    "chip_set": N_("Chip set"),
    "address": N_("Opening address"),
}


def changed_terms(old: Terms, new: Terms) -> str:
    changed = ((field, value) for field, value in asdict(new).items() if value != getattr(old, field))
    return ", ".join(_(_NAMES[field]) + _particulars(value, new.currency) for field, value in changed)


def _particulars(term: object, currency: str) -> str:
    if not isinstance(term, Offer):
        return ""
    price, chips = formats.money(term.cost, currency), formats.number(term.chips)
    return " " + _("({chips} chips for {price}, level {level})").format(chips=chips, price=price, level=term.until)
