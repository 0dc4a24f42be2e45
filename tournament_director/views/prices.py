"""The prices that a cashier chooses from, and what giving up a stack means."""

from typing import NamedTuple

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.entries.pricing import prices_of
from tournament_director.tournament.entries.registration import entry_open
from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.state import Entry, State
from tournament_director.tournament.prizes.envelopes import is_mystery
from tournament_director.wording.prices import cost, price_name


class PriceOffer(NamedTuple):
    name: str  # as a command gives it; empty for the usual price
    title: str
    cost: str  # with fee and bounty
    chips: str  # empty for the usual stack

    @property
    def text(self) -> str:
        return " · ".join(filter(None, (self.title, self.cost, self.chips)))


def price_offers(state: State) -> list[PriceOffer]:
    """List the prices in the order of their keys, the usual one first."""
    terms = state.terms
    return [
        PriceOffer(
            price.name,
            price_name(price),
            cost(terms, price),
            "" if price.chips == terms.stack else _("{chips} chips").format(chips=formats.number(price.chips)),
        )
        for price in prices_of(terms)
    ]


def has_several_prices(state: State) -> bool:
    """Tell whether an entry can have been sold at the wrong price: there are named ones, or not all cost the same."""
    terms = state.terms
    usual = "", terms.buy_in, terms.fee, terms.stack
    standing = (each for each in state.entries.values() if each.status != "withdrawn")
    return bool(terms.prices) or any((each.price_name, each.buy_in, each.fee, each.chips) != usual for each in standing)


def may_give_up(state: State, clock: Reading, entry: Entry) -> bool:
    """Tell whether giving up this stack is worth offering. A player with no re-entry left needs a reason."""
    in_play = state.phase == "running" and not state.bagged and entry.seat is not None
    return in_play and bool(state.terms.reentries) and entry_open(state, clock)


def giving_up_means(state: State, entry: Entry) -> str:
    sentences = [
        _("The chips leave play. The re-entry brings a full stack and a new seat, and counts toward the limit.")
    ]
    if entry.bounty and is_mystery(state):
        sentences.append(_("Nobody draws an envelope: the bounty on the old stack stays among the mystery bounties."))
    elif entry.bounty:
        sentences.append(_("Nobody wins a knockout: the bounty on the old stack goes to the winner of the event."))
    return " ".join(sentences)
