"""Deductions, added money and a deal's tip, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.model.deductions import ALL
from tournament_director.tournament.model.money_terms import Deduction
from tournament_director.tournament.model.pool import Pool
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.terms import Terms

from . import phrases


class Line(NamedTuple):
    text: str
    cents: int


def rate(deduction: Deduction, currency: str) -> str:
    """Say what a deduction asks for: a percentage, a sum per entry, or a sum."""
    if deduction.percent is not None:
        return formats.percent(deduction.percent, ALL, 2)
    if deduction.each is not None:
        return _("{amount} per entry").format(amount=formats.money(deduction.each, currency))
    return formats.money(deduction.amount or 0, currency)


def deduction_lines(pool: Pool, currency: str) -> Iterator[Line]:
    """Yield each deduction by its name, with its rate unless that is the amount itself."""
    for each in pool.deductions:
        deduction, asked = each.deduction, rate(each.deduction, currency)
        notes = [asked] if deduction.amount is None else []
        notes += [_("{amount} not covered").format(amount=formats.money(each.short, currency))] if each.short else []
        notes += [_("saved for the final")] if deduction.for_final else []
        yield Line(" · ".join((deduction.name, *notes)), each.amount)


def tip_lines(pool: Pool) -> list[Line]:
    return [Line(_("Tip for the dealers"), pool.tip)] if pool.tip else []


def withheld_lines(pool: Pool, currency: str) -> list[Line]:
    return [*deduction_lines(pool, currency), *tip_lines(pool)]


def steps(pool: Pool, currency: str) -> list[Line]:
    """List all that leads from the takings to the prize pool. What comes off is below zero."""
    put_in = Line(_("Overlay, added by the house"), pool.overlay), Line(_("Added money"), pool.added)
    return [
        *(Line(text, -cents) for text, cents in deduction_lines(pool, currency)),
        *(line for line in put_in if line.cents),
        *(Line(text, -cents) for text, cents in tip_lines(pool)),
    ]


def announced(terms: Terms, pool: Pool | None = None) -> list[str]:
    """Tell the players what is withheld and added. With a `pool`, also say what the deductions come to in it."""
    amounts = {each.deduction: each.amount for each in pool.deductions} if pool else {}
    parts, sentences = [], []
    for deduction in terms.deductions:
        text = _("{rate} for {name}").format(rate=rate(deduction, terms.currency), name=deduction.name)
        amount = amounts.get(deduction)
        parts.append(
            text if amount in (None, deduction.amount) else f"{text} ({formats.money(amount or 0, terms.currency)})"
        )
    if parts:
        sentences.append(_("Before the prizes, we withhold {deductions}.").format(deductions=phrases.listed(parts)))
    if saved := [each.name for each in terms.deductions if each.for_final]:
        sentences.append(
            _("The money for {names} is saved for the season’s final.").format(names=phrases.listed(saved))
        )
    if terms.added:
        sentences.append(
            _("We add {amount} to the prize pool.").format(amount=formats.money(terms.added, terms.currency))
        )
    return sentences


def about_the_pool(state: State) -> list[str]:
    """Say what is withheld from this event's pool and added to it. A cancelled event has neither."""
    return [] if state.phase == "cancelled" else announced(state.terms, state.pool)


def about_the_tip(tip: int, currency: str) -> str:
    return (
        _("The deal leaves a tip of {amount} for the dealers.").format(amount=formats.money(tip, currency))
        if tip
        else ""
    )
