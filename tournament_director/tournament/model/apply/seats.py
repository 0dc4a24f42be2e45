"""Records who sits where."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import datetime
from functools import reduce

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from .. import events as ev
from ..exit_order import Turn
from ..floor import Floor
from ..maps import merged, tallied
from ..state import Entry, EntryStatus, State
from ..table import Seat, Table

_GONE = 0  # no table has this number


def with_table(state: State, table: Table) -> State:
    return replace(state, floor=state.floor.with_table(table))


def with_entry(state: State, entry: Entry) -> State:
    waits = entry.status == "playing" and entry.seat is None
    unseated = state.unseated.insert(entry.id) if waits else state.unseated.discard(entry.id)
    if (former := state.entries.get(entry.id)) and (former.bounty or entry.bounty):
        state = _with_bounty(state, former, entry)
    return replace(state, entries=state.entries.insert(entry.id, entry), unseated=unseated)


def _with_bounty(state: State, former: Entry, entry: Entry) -> State:
    won = state.bounties_won
    for shares, sign in ((former.bounty_shares, -1), (entry.bounty_shares, 1)):
        for player, share in shares.items():
            won = tallied(won, player, sign * share)
    is_open = entry.bounty and entry.status == "out" and not entry.knocked_out_by
    unclaimed = state.unclaimed.insert(entry.id) if is_open else state.unclaimed.discard(entry.id)
    out = state.bounties_out + entry.bounty * (entry.status == "out") - former.bounty * (former.status == "out")
    return replace(state, bounties_won=won, unclaimed=unclaimed, bounties_out=out)


def _with_occupant(table: Table, seat: int, entry: int | None) -> Table:
    owed = table.big_blind_again and not (table.hand and table.hand.big_blind == seat)
    seats = list(table.seats)
    seats[seat - 1] = entry
    return replace(table, seats=tuple(seats), big_blind_again=owed)


def stand_up(state: State, entry_id: int, status: EntryStatus = "playing", turn: Turn = 0) -> State:
    former = state.entries[entry_id]
    if not (seat := former.seat):
        return with_entry(state, replace(former, status=status, turn=turn))
    entry = replace(former, seat=None, last_seat=seat, renumberings=len(state.renumberings), status=status, turn=turn)
    # Every elimination comes this way, so the state is copied only once.
    return replace(
        _with_bounty(state, former, entry) if entry.bounty else state,
        floor=state.floor.with_table(_with_occupant(state.floor[seat.table], seat.seat, None)),
        entries=state.entries.insert(entry_id, entry),
        unseated=state.unseated.insert(entry_id) if status == "playing" else state.unseated,
    )


def seated(state: State, event: ev.Seated, at: datetime) -> State:
    """Each table is put back once, however many come and go: a draw moves the whole field."""
    tables: dict[int, Table] = {}
    moved: dict[int, Entry] = {}
    unseated = state.unseated
    for move in event.moves:
        entry = state.entries[move.entry]
        if left := entry.seat:
            tables[left.table] = _with_occupant(tables.get(left.table) or state.floor[left.table], left.seat, None)
            moved[entry.id] = replace(entry, seat=move.to, last_seat=left, renumberings=len(state.renumberings))
        else:
            unseated = unseated.discard(entry.id)
            moved[entry.id] = replace(entry, status="playing", seat=move.to)
    # A table that is empty only for the moment keeps its button, unless all its seats are drawn anew.
    if event.reason in ("draw", "final_table"):
        tables |= {number: Table(number, (None,) * event.size) for number, table in tables.items() if not table.count}
    for move in event.moves:
        number = move.to.table
        table = tables.get(number) or state.floor.get(number) or Table(number, (None,) * event.size)
        tables[number] = _with_occupant(table, move.to.seat, move.entry)
    if state.floor and (opening := [number for number in tables if not state.floor.get(number)]):
        state = _opened(state, opening)
    floor = reduce(Floor.with_table, tables.values(), state.floor)
    state = replace(state, floor=floor, entries=merged(state.entries, moved), unseated=unseated)
    if event.reason == "draw":
        state = replace(state, drawn_while_bagged=state.bagged)
        return replace(state, seat_draws=(*state.seat_draws, at), drawn_by_lot=True, button_draw=None)
    return state


def cleared(state: State) -> State:
    for entry in state.playing:
        state = stand_up(state, entry)
    return replace(state, button_draw=None, drawn_by_lot=False)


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


def _opened(state: State, numbers: Collection[int]) -> State:
    """Give new tables a clean start. A chip that has left every running table does not come back with them."""
    chips = {chip for chip, _table in state.raced}
    gone = [chip for chip in chips if all((chip, table) in state.raced for table in state.floor.numbers)]
    state = _freed(state, set(numbers))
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
