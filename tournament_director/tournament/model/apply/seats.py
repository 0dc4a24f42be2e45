"""Records changes to single entries, and to the size and the numbers of tables."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import reduce

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from ..state import Entry, State
from ..table import Seat, Table
from .knockouts import following

_GONE = 0  # no table has this number


def with_table(state: State, table: Table) -> State:
    return replace(state, floor=state.floor.with_table(table))


def with_entry(state: State, entry: Entry) -> State:
    waits = entry.status == "playing" and entry.seat is None
    unseated = state.unseated.insert(entry.id) if waits else state.unseated.discard(entry.id)
    absent = entry.absent or (entry.status == "pulled" and not entry.given_up)
    absentees = state.absentees.insert(entry.id) if absent else state.absentees.discard(entry.id)
    former = state.entries[entry.id]
    state = replace(state, entries=state.entries.insert(entry.id, entry), unseated=unseated, absentees=absentees)
    return following(state, [(former, entry)])


def resized(state: State, size: int) -> State:
    for table in state.floor:
        state = with_table(state, replace(table, seats=(table.seats + (None,) * size)[:size]))
    return state


def _freed(state: State, numbers: Collection[int]) -> State:
    """Forget the calls, chip races and ticks of the broken tables whose numbers go to other tables."""
    playing = state.round
    if playing and (ticked := [number for number in numbers if number in playing.done]):
        # Whoever went out there is still out in this round.
        out = tuple(stack for number in (_GONE, *ticked) for stack in playing.done.get(number) or ())
        done = reduce(HashTrieMap.discard, ticked, playing.done)
        playing = replace(playing, done=done.insert(_GONE, out) if out else done)
    raced = HashTrieSet((chip, table) for chip, table in state.raced if table not in numbers)
    return replace(state, round=playing, raced=raced, calls=reduce(HashTrieMap.discard, numbers, state.calls))


def opened(state: State, numbers: Collection[int]) -> State:
    """Give new tables a clean start. A chip that has left every running table does not come back with them."""
    chips = {chip for chip, _table in state.raced}
    gone = [chip for chip in chips if all((chip, table) in state.raced for table in state.floor.numbers)]
    state = replace(_freed(state, set(numbers)), postponed_break=None)
    return replace(state, raced=state.raced.update((chip, number) for chip in gone for number in numbers))


def renumbered(state: State, numbers: Mapping[int, int]) -> State:
    """Move all that is kept by table number to the new numbers. The ruling log keeps those of its time."""
    state = _freed(state, set(numbers.values()))
    for old, new in numbers.items():
        table = state.floor[old]
        state = with_table(with_table(state, replace(table, seats=())), replace(table, number=new))
        for seat, entry in table.taken.items():
            state = with_entry(state, replace(state.entries[entry], seat=Seat(new, seat)))
    if playing := state.round:
        done = HashTrieMap({numbers.get(table, table): out for table, out in playing.done.items()})
        state = replace(state, round=replace(playing, done=done))
    # A head count has to add up, so a broken table's line stays, under the number that has come free.
    swapped = {new: old for old, new in numbers.items()} | dict(numbers)
    head_count = tuple(replace(h, table=swapped[h.table]) if h.table in swapped else h for h in state.head_count)
    # A seat is fixed for one player only: the one who comes with the table.
    moving = {player: seat.renumbered(numbers) for player, seat in state.fixed.items() if seat.table in numbers}
    staying = {player: seat for player, seat in state.fixed.items() if seat not in moving.values()}
    return replace(
        state,
        renumberings=(*state.renumberings, numbers),
        room=state.room.renumbered(numbers),
        calls=HashTrieMap({numbers.get(table, table): since for table, since in state.calls.items()}),
        raced=HashTrieSet((chip, numbers.get(table, table)) for chip, table in state.raced),
        fixed=HashTrieMap(staying | moving),
        head_count=head_count,
    )
