"""Keeps the knockouts and their winnings up with the entries. A correction walks only the chain that it touches."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from msgspec.structs import replace
from rpds import HashTrieSet

from .. import events as ev
from ..bounties import knockout_of, last_life, life_with, lives_of
from ..exit_order import Turn
from ..knockouts import Bounties, EarlierKnockout, Knockout, LifeId
from ..maps import as_dict, tallied
from ..state import Entry, State


def following(state: State, changed: Iterable[tuple[Entry, Entry]]) -> State:
    """Bring the knockouts up to date with entries that have changed, each given as it was and as it is."""
    stale: set[LifeId] = set()
    for former, entry in changed:
        was, now = lives_of(former), lives_of(entry)
        stale.update(life.id for life in {*was} ^ {*now})
        if [life.turn for life in was] != [life.turn for life in now]:
            stale.update(_on_a_head(state, entry.player))
    return worked_out(state, stale)


def reentered(state: State, players: Iterable[int]) -> State:
    """Let the new heads of these players carry what they were named for while they were out."""
    return worked_out(state, {life for player in players for life in _on_a_head(state, player)})


def worked_out_anew(state: State) -> State:
    """Work out every knockout again, because the terms say something else about what one wins."""
    # The totals hold no knockout that is unnamed and was worth nothing, as a mystery bounty is without its envelope.
    fallen = (each for each in as_dict(state.entries).values() if each.turn or each.earlier_knockouts)
    return worked_out(state, (life.id for entry in fallen for life in lives_of(entry) if life.knocked_out))


def _on_a_head(state: State, player: int) -> Iterable[LifeId]:
    """List the knockouts whose winnings depend on when this player was in."""
    return (state.bounties.by_winner.get(player) or ()) if state.terms.bounty_kind == "progressive" else ()


def worked_out(state: State, stale: Iterable[LifeId]) -> State:
    """Work out these knockouts again, earliest first, and then those of the heads that this changes."""

    def in_turn(life: LifeId) -> tuple[Turn, LifeId]:
        found = life_with(state, life)
        return found.turn if found else 0, life

    queue = [in_turn(life) for life in stale]
    heapify(queue)
    while queue:
        _turn, life_id = heappop(queue)
        life, former = life_with(state, life_id), state.bounties.knockouts.get(life_id)
        fresh = knockout_of(state, life, life.by) if life and life.knocked_out else None
        knockout = fresh if fresh and (fresh.bounty or fresh.wins) else None
        if knockout != former:
            bounties = _counted(_counted(state.bounties, life_id, former, -1), life_id, knockout, 1)
            state = replace(state, bounties=bounties)
            for head in {win.head for each in (former, knockout) if each for win in each.wins if win.head}:
                heappush(queue, in_turn(head))
    return state


def _counted(bounties: Bounties, life: LifeId, knockout: Knockout | None, sign: int) -> Bounties:
    """Add a knockout to the totals or, with a sign of -1, take it out."""
    if knockout is None:
        return bounties
    by_winner, won, grown, fallen = bounties.by_winner, bounties.won, bounties.grown, knockout.bounty
    for win in knockout.wins:
        losers = by_winner.get(win.player) or HashTrieSet()
        losers = losers.insert(life) if sign > 0 else losers.discard(life)
        by_winner = by_winner.insert(win.player, losers) if losers else by_winner.discard(win.player)
        won = tallied(won, win.player, sign * win.cash)
        if win.head:
            grown, fallen = tallied(grown, win.head, sign * win.on_head), fallen - win.on_head
    return Bounties(
        bounties.knockouts.insert(life, knockout) if sign > 0 else bounties.knockouts.discard(life),
        by_winner,
        won,
        grown,
        bounties.unclaimed if knockout.wins else tallied(bounties.unclaimed, life, sign * knockout.bounty),
        bounties.fallen + sign * fallen,
    )


def named(entry: Entry, event: ev.KnockedOut) -> Entry:
    """Give an entry the winners of one of its knockouts."""
    if event.life in (None, last_life(entry).number):
        return replace(entry, knocked_out_by=event.by)
    earlier = enumerate(entry.earlier_knockouts, 1)
    renamed = tuple(replace(each, by=event.by) if number == event.life else each for number, each in earlier)
    return replace(entry, earlier_knockouts=renamed)


def with_new_life(entry: Entry, turn: Turn) -> Entry:
    """Let an entry's knockout stand, now that its latest purchase has bought him back in."""
    knockout = EarlierKnockout(len(entry.purchases) - 1, turn, entry.knocked_out_by)
    return replace(entry, earlier_knockouts=(*entry.earlier_knockouts, knockout), knocked_out_by=())


def without_life(entry: Entry, rebuy: int) -> Entry:
    """Drop the knockout that a voided rebuy followed: the entry carries its former bounty again."""
    return replace(entry, earlier_knockouts=tuple(each for each in entry.earlier_knockouts if each.rebuy != rebuy))
