"""Places and prizes, derived from the order of eliminations (house rule 11) and the deal in force."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Self

from msgspec import Struct

from ..model.events import Bust
from ..model.state import Deal, Standing, State
from .payout_structure import current_prizes
from .winnings import ticket_takers, tie_among


class Stake(Struct, frozen=True):
    """What those still in are playing for."""

    prizes: tuple[int, ...]  # one for each of them, first place first; zero where a place pays nothing
    locked: dict[int, int]  # by entry: what an earlier deal has made certain

    @property
    def total(self) -> int:
        return sum(self.prizes) + sum(self.locked.values())


def deal_in_force(state: State) -> Deal | None:
    """Return the deal, unless a correction, entry or forfeit has changed who has its places, or what they pay."""
    deal = state.deal
    if deal is None or state.remaining > len(deal.shares):
        return None
    top = set(state.playing)
    for step in state.exits:
        if len(top) >= len(deal.shares):
            break
        top.update(entry for entry in step.entries if state.player_of(entry).entries[-1] == entry)
    same_players = top == {share.entry for share in deal.shares}
    shared_out = sum(share.amount for share in deal.shares) + deal.left + deal.tip
    same_money = sum(current_prizes(state)[: len(top)]) == shared_out
    return deal if same_players and same_money and not any(state.entries[entry].forfeits for entry in top) else None


def at_stake(state: State) -> Stake:
    deal, playing = deal_in_force(state), set(state.playing)
    prizes = (deal.left,) if deal else current_prizes(state)
    locked = {share.entry: share.amount for share in deal.shares if share.entry in playing} if deal else {}
    return Stake((*prizes, *[0] * len(playing))[: len(playing)], locked)


def place_busts(
    state: State, chips: Mapping[int, int | None], ordered: Mapping[int, int] = {}, *, by_chips_alone: bool = False
) -> tuple[Bust, ...]:
    """Place entries that are out in one hand, best first (house rule 11). Equal ranks share the better place.

    `ordered` ranks stacks that were compared and not counted, from 1 for the largest.
    """
    rank = {entry: ordered.get(entry) or -(stack or 0) for entry, stack in chips.items()}
    if state.terms.options.across_tables == "tie" and not by_chips_alone:
        rank = _rank_within_tables(state, rank)
    best = state.remaining - len(chips) + 1
    order = sorted(rank, key=lambda entry: (rank[entry], entry))
    ahead = {rank[entry]: index for index, entry in reversed(list(enumerate(order)))}
    return tuple(Bust(entry, chips[entry], best + ahead[rank[entry]]) for entry in order)


def _rank_within_tables(state: State, rank: Mapping[int, int]) -> dict[int, int]:
    """Rank entries within their own tables, so that each table's best tie, then each table's second best."""
    tables: defaultdict[int | None, list[int]] = defaultdict(list)
    for entry in rank:
        seat = state.entries[entry].seat
        tables[seat.table if seat else None].append(entry)
    return {
        entry: sum(rank[other] < rank[entry] for other in together)
        for together in tables.values()
        for entry in together
    }


def derive_standings(state: State) -> Iterator[Standing]:
    """Yield the standings, best first: one row a person, by that person's last entry."""
    award = _Award.of(state)
    if _is_won(state):
        yield from award.to(sorted(state.playing), 0, 0)
    placed = paid = state.remaining
    paying = max(len(award.prizes), len(award.agreed))
    for step in state.exits:
        if paid >= paying and step.places == len(step.entries):
            # Most of a large field wins nothing, and needs no more than its place.
            for entry in step.entries:
                yield Standing(entry, placed + 1, 0)
        elif step.prizes == len(step.entries) == 1 and not award.agreed:
            yield Standing(step.entries[0], placed + 1, award.prizes[paid])
        else:
            yield from award.to(step.entries, placed, paid)
        placed, paid = placed + step.places, paid + step.prizes


def standing_of(state: State, player: int) -> Standing | None:
    """Find one player's row of the standings, without working out the others."""
    if not (entries := state.players[player].entries):
        return None
    if step := state.exit_of(entries[-1]):
        ahead = state.exits.ahead_of(step.turn)
        tied, placed, paid = step.entries, state.remaining + ahead.places, state.remaining + ahead.prizes
    elif state.winners:
        return state.final_standings[bisect_left(state.winners, entries[-1])]
    elif _is_won(state):
        tied, placed, paid = entries[-1:], 0, 0
    else:
        return None
    rows = state.final_standings[placed : placed + len(tied)] or _Award.of(state).to(tied, placed, paid)
    return next(row for row in rows if row.entry == entries[-1])


def _is_won(state: State) -> bool:
    return state.phase == "finished" or (state.phase == "running" and state.remaining == 1 and not state.terms.flight)


class _Award(Struct, frozen=True):
    """What the places pay."""

    state: State
    prizes: tuple[int, ...]
    agreed: dict[int, int]  # by entry, under the deal in force
    left: int

    @classmethod
    def of(cls, state: State) -> Self:
        deal = deal_in_force(state)
        agreed = {share.entry: share.amount for share in deal.shares} if deal else {}
        return cls(state, current_prizes(state), agreed, deal.left if deal else 0)

    def to(self, entries: Sequence[int], placed: int, paid: int) -> Iterator[Standing]:
        """Place entries that tie, behind so many places and so many prizes."""
        state = self.state
        tied = [entry for entry in entries if state.player_of(entry).entries[-1:] == (entry,)]
        # Who forfeits his prize keeps his place, and those behind him move up in the money.
        prizes = self._shared(tuple(entry for entry in tied if not state.entries[entry].forfeits), paid)
        for entry in tied:
            prize = prizes.get(entry, 0)
            if entry in self.agreed:
                yield Standing(entry, placed + 1, self.agreed[entry] + (0 if placed else self.left), listed=prize)
            else:
                yield Standing(entry, placed + 1, prize)

    def _shared(self, entries: tuple[int, ...], paid: int) -> dict[int, int]:
        """Split the prizes that a tie covers. Whoever was awarded one of its tickets takes that prize whole."""
        takers = ticket_takers(self.state, tie_among(self.state, entries, paid))
        sharing = [entry for entry in entries if entry not in takers]
        share, odd_cents = divmod(sum(self.prizes[paid + len(takers) : paid + len(entries)]), len(sharing) or 1)
        shares = {entry: share + (index < odd_cents) for index, entry in enumerate(sharing)}
        return shares | {entry: self.prizes[place - 1] for entry, place in takers.items()}


def standings(state: State, first: int | None = None) -> tuple[Standing, ...]:
    if state.phase == "finished":
        return state.final_standings[:first]
    return tuple(islice(derive_standings(state), first))
