"""Records who sits where."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from functools import reduce

from msgspec.structs import replace
from rpds import HashTrieMap

from .. import events as ev
from ..exit_order import Turn
from ..floor import Floor
from ..maps import merged, tallied
from ..state import Entry, EntryStatus, State
from ..table import Seat, Table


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


def renumbered(state: State, numbers: Mapping[int, int]) -> State:
    for old, new in numbers.items():
        table = state.floor[old]
        state = with_table(with_table(state, replace(table, seats=())), replace(table, number=new))
        for seat, entry in table.taken.items():
            state = with_entry(state, replace(state.entries[entry], seat=Seat(new, seat)))
    if playing := state.round:
        done = HashTrieMap({numbers.get(table, table): out for table, out in playing.done.items()})
        state = replace(state, round=replace(playing, done=done))
    return replace(
        state,
        renumberings=(*state.renumberings, numbers),
        room=state.room.renumbered(numbers),
        calls=HashTrieMap({numbers.get(table, table): since for table, since in sorted(state.calls.items())}),
        fixed=HashTrieMap({player: seat.renumbered(numbers) for player, seat in state.fixed.items()}),
        head_count=tuple(replace(h, table=numbers[h.table]) if h.table in numbers else h for h in state.head_count),
    )
