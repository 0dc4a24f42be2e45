"""The identity check in words, as the window, the staff pages and paper show it."""

from typing import NamedTuple

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.cash.identity import IdentityFlag, needs_identity
from tournament_director.tournament.model.state import State


class IdentityLine(NamedTuple):
    player: int
    text: str
    checked: bool


def identity_line(state: State, flag: IdentityFlag) -> IdentityLine:
    """Ask for a flagged person's check with the sum that calls for it, or say when it was made."""
    name = state.players[flag.player].name
    if flag.checked_at:
        text = _("The identity of {name} was checked at {time}.")
        return IdentityLine(flag.player, text.format(name=name, time=formats.time_of_day(flag.checked_at)), True)
    if needs_identity(state.terms, flag.winnings):
        text, cents = _("Check the identity of {name}, whose winnings come to {amount}."), flag.winnings
    else:
        text, cents = _("Check the identity of {name}, whose stakes come to {amount}."), flag.stakes
    return IdentityLine(flag.player, text.format(name=name, amount=formats.money(cents, state.terms.currency)), False)


def identity_mark(flag: IdentityFlag | None) -> str:
    """Give the two words that stand beside a flagged person in a list."""
    if flag is None:
        return ""
    return _("identity checked") if flag.checked_at else _("check identity")
