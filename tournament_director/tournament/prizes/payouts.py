"""What is owed: prizes and bounties."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from msgspec import Struct

from ..model.maps import as_dict
from ..model.state import Standing, State
from .payout_structure import current_prizes
from .standings import at_stake, derive_standings, standing_of
from .winnings import Winnings, as_paid, winnings


class Payout(Struct, frozen=True, gc=False):
    player: int
    place: int | None  # None: in play again, or no longer entered
    prize: int  # the part in cash
    paid: int
    bounties: int = 0

    @property
    def owed(self) -> int:
        """The amount still owed to the player. Below zero, he owes it back."""
        return self.prize + self.bounties - self.paid


def payouts(state: State) -> list[Payout]:
    """List everyone who has won or been handed money, best place first."""
    certain, bounties = _certain(state), {} if state.phase == "cancelled" else bounties_won(state)
    paid, last_paid = as_dict(state.paid), _last_paid(state)
    entries, unplaced, found = as_dict(state.entries), {*paid, *bounties, *certain}, []
    for row in _standings(state):
        if row.place > last_paid and not unplaced:
            break
        player = entries[row.entry].player
        if (cash := winnings(state, row).cash) or player in unplaced:
            found.append(Payout(player, row.place, cash, paid.get(player, 0), bounties.get(player, 0)))
            unplaced.discard(player)
    for player in sorted(unplaced):
        found.append(Payout(player, None, certain.get(player, 0), paid.get(player, 0), bounties.get(player, 0)))
    return found


def payout_to(state: State, player: int) -> Payout:
    """Work out what one player has won and been handed, without looking at the others."""
    paid, bounties = state.paid.get(player) or 0, _bounties_of(state, player)
    if standing := None if state.phase == "cancelled" else standing_of(state, player):
        return Payout(player, standing.place, winnings(state, standing).cash, paid, bounties)
    return Payout(player, None, _certain(state).get(player, 0), paid, bounties)


def pay_for(state: State, entry: int) -> Winnings:
    """Return the prize that an entry has won with its place, without bounties."""
    standing = None if state.phase == "cancelled" else standing_of(state, state.entries[entry].player)
    return winnings(state, standing) if standing and standing.entry == entry else Winnings()


def in_the_money(state: State) -> Iterable[Standing]:
    """Yield the standings of the paid places only, so that a large field costs nothing before the money."""
    last_paid = _last_paid(state)
    return takewhile(lambda row: row.place <= last_paid, _standings(state))


def _standings(state: State) -> Iterable[Standing]:
    return () if state.phase == "cancelled" else state.final_standings or derive_standings(state)


def _last_paid(state: State) -> int:
    return max(len(current_prizes(state)) + state.forfeits, len(state.deal.shares) if state.deal else 0)


def _certain(state: State) -> dict[int, int]:
    """Return the cash that a deal has made certain for those still in, by player."""
    locked = at_stake(state).locked if state.deal and not state.over else {}
    cash = ((entry, as_paid(state, amount).cash) for entry, amount in locked.items())
    return {state.entries[entry].player: amount for entry, amount in cash if amount}


def bounties_won(state: State) -> dict[int, int]:
    """Return the bounties won, by player. The winner keeps his own, and gets those of the disqualified and no-shows."""
    won = as_dict(state.bounties_won)
    if (winner := _winner(state)) and (amount := _bounties_of(state, winner)):
        won[winner] = amount
    return won


def bounties_won_in_all(state: State) -> dict[int, int]:
    """Return the bounties won for the results, by player: on day 2 also those that the flights have paid."""
    won = Counter(state.merged.bounties_won if state.merged else {})
    won.update({} if state.phase == "cancelled" else bounties_won(state))
    return dict(won)


def _bounties_of(state: State, player: int) -> int:
    if state.phase == "cancelled":
        return 0
    # The last envelope is known only once all the others are.
    collects = player == _winner(state) and not (state.envelopes and state.envelopes.due)
    rest = state.ledger.bounties - state.bounties.fallen if collects else 0
    return (state.bounties_won.get(player) or 0) + rest


def _winner(state: State) -> int | None:
    return state.entries[state.final_standings[0].entry].player if state.phase == "finished" else None


def knockouts(state: State) -> Counter[int]:
    """Count the knockouts by player. A shared one counts for each, and keeping one's own bounty is none."""
    named = as_dict(state.bounties.knockouts).items()
    return Counter(
        win.player for life, each in named for win in each.wins if win.player != state.entries[life.entry].player
    )


def unclaimed_bounties(state: State) -> int:
    return sum(as_dict(state.unclaimed).values())


def to_settle(state: State) -> list[Payout]:
    """List the prizes that were paid, and then turned out different. Bounties are paid as they come, and so grow."""
    if not state.paid:
        return []
    placed = {state.entries[row.entry].player: row for row in in_the_money(state)}
    certain, found = _certain(state), []
    for player, paid in as_dict(state.paid).items():
        row, bounties = placed.get(player), _bounties_of(state, player)
        payout = Payout(
            player,
            row.place if row else None,
            winnings(state, row).cash if row else certain.get(player, 0),
            paid,
            bounties,
        )
        if payout.owed < 0 or (payout.owed and not bounties):
            found.append(payout if row else payout_to(state, player))
    return sorted(found, key=lambda each: (each.place is None, each.place, each.player))
