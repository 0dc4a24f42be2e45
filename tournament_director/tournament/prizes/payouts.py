"""What is owed: prizes and bounties."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from msgspec import Struct

from ..model.state import Standing, State
from .payout_structure import current_prizes
from .standings import at_stake, derive_standings, standing_of


class Payout(Struct, frozen=True):
    player: int
    place: int | None  # None: in play again, or no longer entered
    prize: int
    paid: int
    bounties: int = 0

    @property
    def owed(self) -> int:
        """Below zero, the player owes it back."""
        return self.prize + self.bounties - self.paid


def payouts(state: State) -> list[Payout]:
    """Everyone who has won or been handed money, best place first."""
    cancelled = state.phase == "cancelled"
    certain = {} if state.over else {state.entries[e].player: amount for e, amount in _locked(state).items() if amount}
    bounties = {} if cancelled else bounties_won(state)
    unplaced = {*state.paid, *bounties, *certain}
    behind = {player for player in unplaced if _has_place(state, player)}
    last_paid = _last_paid(state)

    def payout(player: int, place: int | None, prize: int) -> Payout:
        return Payout(player, place, prize, state.paid.get(player) or 0, bounties.get(player, 0))

    found = []
    for row in takewhile(lambda row: row.place <= last_paid or behind, _standings(state)):
        player = state.entries[row.entry].player
        if row.prize or player in unplaced:
            found.append(payout(player, row.place, row.prize))
        behind.discard(player)
        unplaced.discard(player)
    return found + [payout(player, None, certain.get(player, 0)) for player in sorted(unplaced)]


def payout_to(state: State, player: int) -> Payout:
    """Work out what one player has won and been handed, without looking at the others."""
    paid = state.paid.get(player) or 0
    if state.phase == "cancelled":
        return Payout(player, None, 0, paid)
    standing, entries = standing_of(state, player), state.players[player].entries
    bounties = state.bounties_won.get(player) or 0
    if standing is None:
        return Payout(player, None, _locked(state).get(entries[-1], 0) if entries else 0, paid, bounties)
    if state.phase == "finished" and standing == state.final_standings[0]:
        bounties += _left_to_the_winner(state)
    return Payout(player, standing.place, standing.prize, paid, bounties)


def pay_for(state: State, entry: int) -> int:
    """The prize that an entry has won with its place, without bounties."""
    standing = None if state.phase == "cancelled" else standing_of(state, state.entries[entry].player)
    return standing.prize if standing and standing.entry == entry else 0


def in_the_money(state: State) -> Iterable[Standing]:
    """Only the paid places are looked at, so that a large field costs nothing before the money."""
    last_paid = _last_paid(state)
    return takewhile(lambda row: row.place <= last_paid, _standings(state))


def _standings(state: State) -> Iterable[Standing]:
    return () if state.phase == "cancelled" else state.final_standings or derive_standings(state)


def _last_paid(state: State) -> int:
    return max(len(current_prizes(state)) + state.forfeits, len(state.deal.shares) if state.deal else 0)


def _locked(state: State) -> dict[int, int]:
    return at_stake(state).locked if state.deal else {}


def bounties_won(state: State) -> dict[int, int]:
    """By player. The winner keeps his own, and gets those of players who were disqualified or never came."""
    won = dict(state.bounties_won.items())
    if state.phase == "finished" and (rest := _left_to_the_winner(state)):
        winner = state.entries[state.final_standings[0].entry].player
        won[winner] = won.get(winner, 0) + rest
    return won


def _left_to_the_winner(state: State) -> int:
    return state.ledger.bounties - state.bounties_out


def knockouts(state: State) -> Counter[int]:
    """By player. A shared one counts for each, and keeping one's own bounty is none."""
    return Counter(by for entry in state.entries.values() for by in entry.knocked_out_by if by != entry.player)


def unclaimed_bounties(state: State) -> int:
    return sum(state.entries[entry].bounty for entry in state.unclaimed)


def _has_place(state: State, player: int) -> bool:
    return any(state.entries[entry].status != "playing" for entry in state.players[player].entries[-1:])


def to_settle(state: State) -> list[Payout]:
    """Prizes that were paid, and then turned out to be different. Bounties are paid as they come, and so grow."""
    rows = payouts(state) if state.paid else ()
    return [row for row in rows if row.paid and (row.owed < 0 or (row.owed and not row.bounties))]
