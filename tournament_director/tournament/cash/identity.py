"""Flagging large stakes and winnings for an identity check, and recording that one was made. It blocks nothing."""

from datetime import datetime

from msgspec import Struct

from ..model import events as ev
from ..model.draft import Command, Draft, Who, rule, unchanged
from ..model.state import State
from ..model.terms import Terms
from ..prizes.payouts import Payout, payout_to, payouts

# Round sums of the order of 2,000 EUR, in each currency's minor units. They are starting points, not exchange rates.
_USUAL_SUMS = {
    "EUR USD GBP CHF": 2_000_00,
    "CAD AUD NZD SGD": 3_000_00,
    "BAM BGN": 4_000_00,
    "GEL": 5_000_00,
    "AED ILS PEN PLN": 8_000_00,
    "BRL MYR RON": 10_000_00,
    "CNY DKK HKD MOP": 15_000_00,
    "MAD NOK SEK": 20_000_00,
    "MXN ZAR": 40_000_00,
    "CZK": 50_000_00,
    "THB TRY TWD UAH": 70_000_00,
    "MKD PHP": 120_000_00,
    "INR RUB": 200_000_00,
    "HUF": 800_000_00,
    "COP": 8_000_000_00,
    "ISK JPY": 300_000,
    "CLP": 2_000_000,
    "KRW": 3_000_000,
    "VND": 50_000_000,
}
USUAL_SUM = {code: cents for codes, cents in _USUAL_SUMS.items() for code in codes.split()}


def identity_sum(terms: Terms) -> int:
    """Return the sum from which stakes and winnings are flagged, or 0 if none are."""
    return USUAL_SUM.get(terms.currency, 0) if terms.identity_from is None else terms.identity_from


def needs_identity(terms: Terms, cents: int) -> bool:
    return 0 < identity_sum(terms) <= cents


class IdentityFlag(Struct, frozen=True):
    """A person whose stakes or winnings in the event have reached the sum. The two are not added to each other."""

    player: int
    stakes: int
    winnings: int
    checked_at: datetime | None


def stakes_of(state: State, player: int) -> int:
    """Add up all that a person has bought in the event, paid or not, less what was refunded."""
    return sum(each.amount for each in state.postings.of(player) if each.source.kind != "payout")


def _flag(state: State, player: int, stakes: int, payout: Payout | None) -> IdentityFlag | None:
    winnings = payout.paid + max(payout.owed, 0) if payout else 0
    if needs_identity(state.terms, max(stakes, winnings)):
        return IdentityFlag(player, stakes, winnings, state.identified.get(player))
    return None


def flag_on_stakes(state: State, player: int, buying: int = 0) -> IdentityFlag | None:
    """Flag a person by his stakes alone, with what he is about to buy."""
    return _flag(state, player, stakes_of(state, player) + buying, None)


def identity_flag(state: State, player: int, buying: int = 0) -> IdentityFlag | None:
    """Flag a person by his stakes, with what he is about to buy, or by his winnings."""
    return _flag(state, player, stakes_of(state, player) + buying, payout_to(state, player))


def identity_flags(state: State) -> list[IdentityFlag]:
    """List everyone who is flagged, in the order of entry."""
    won = {payout.player: payout for payout in payouts(state)}
    flags = (_flag(state, player, stakes_of(state, player), won.get(player)) for player in sorted(state.players))
    return [flag for flag in flags if flag]


class CheckIdentity(Command, frozen=True, tag="check_identity"):
    """Record that a person's identity was checked, or take that back. Nothing about the document is stored."""

    player: Who
    checked: bool = True


@rule
def check_identity(draft: Draft, command: CheckIdentity) -> None:
    player = draft.player(command.player)
    if command.checked == (player.id in draft.state.identified):
        raise unchanged()
    draft.record(ev.IdentityChecked(player.id, command.checked))
