"""Records moves, eliminations and hands. They are most of a journal, so many of them cost the state one copy."""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieSet

from .. import events as ev
from ..exit_order import Exit, Turn
from ..maps import merged
from ..state import Entry, EntryStatus, State
from ..table import Table
from .knockouts import following
from .seats import opened


class _Seats(Struct):
    """A table whose seats are being changed."""

    table: Table
    seats: list[int | None]

    def put(self, seat: int, entry: int | None) -> None:
        self.seats[seat - 1] = entry
        if self.table.big_blind_again and self.table.hand and self.table.hand.big_blind == seat:
            self.table = replace(self.table, big_blind_again=False)


class Batch:
    """Changes to entries, tables and the order of eliminations, kept in dicts and lists until they are settled."""

    def __init__(self, state: State) -> None:
        self.base = state  # up to date in all but those three
        self._entries: dict[int, Entry] = {}
        self._waits: dict[int, bool] = {}  # for a seat, by entry
        self._tables: dict[int, _Seats] = {}
        self._exits: list[Exit] = []
        self._left: list[int] = []  # entries that are no longer playing

    def settle(self) -> State:
        """Put the changes into the state, and return it."""
        if self._entries or self._tables:
            state, floor = self.base, self.base.floor
            for each in self._tables.values():
                floor = floor.with_table(replace(each.table, seats=tuple(each.seats)))
            entries, exits = merged(state.entries, self._entries), state.exits.followed_by(self._exits)
            self.base = replace(state, floor=floor, entries=entries, unseated=self._unseated(), exits=exits)
            if self._left and state.has_bounties:
                self.base = following(self.base, ((state.entries[each], entries[each]) for each in self._left))
            self._entries, self._waits, self._tables, self._exits, self._left = {}, {}, {}, [], []
        return self.base

    def _unseated(self) -> "HashTrieSet[int]":
        former = self.base.unseated
        gone = [entry for entry, waits in self._waits.items() if not waits and entry in former]
        others = HashTrieSet() if len(gone) == len(former) else reduce(HashTrieSet.discard, gone, former)
        return others.update([entry for entry, waits in self._waits.items() if waits])

    def _table(self, number: int) -> _Seats:
        if (found := self._tables.get(number)) is None:
            table = self.base.floor[number]
            found = self._tables[number] = _Seats(table, list(table.seats))
        return found

    def _is_running(self, number: int) -> bool:
        changed = self._tables.get(number)
        return any(changed.seats) if changed else number in self.base.floor.tables

    def stand_up(self, entry_id: int, status: EntryStatus = "playing", turn: Turn = 0) -> None:
        former = self._entries.get(entry_id) or self.base.entries[entry_id]
        if seat := former.seat:
            self._table(seat.table).put(seat.seat, None)
            since = len(self.base.renumberings)
            entry = replace(former, seat=None, last_seat=seat, renumberings=since, status=status, turn=turn)
        else:
            entry = replace(former, status=status, turn=turn)
        self._entries[entry_id] = entry
        if status == "playing" or not seat:
            self._waits[entry_id] = status == "playing"
        if status != "playing":
            self._left.append(entry_id)

    def eliminated(self, event: ev.Eliminated, at: datetime) -> None:
        by_place: dict[int, list[int]] = {}
        tables: set[int] = set()
        for bust in reversed(event.busts):
            by_place.setdefault(bust.place, []).append(bust.entry)
            if seat := (self._entries.get(bust.entry) or self.base.entries[bust.entry]).seat:
                tables.add(seat.table)
        for changed in map(self._table, tables):
            changed.table = replace(changed.table, eliminations=changed.table.eliminations + 1)
        for tied in by_place.values():
            turn = self._exits[-1].turn + 1 if self._exits else self.base.exits.next_turn
            self._exits.append(Exit(tuple(sorted(tied)), at, event.level, turn, len(tied), len(tied)))
            for entry in tied:
                self.stand_up(entry, "out", turn)

    def seated(self, event: ev.Seated, at: datetime) -> None:
        targets = {move.to.table for move in event.moves}
        if opening := [number for number in targets if not self._is_running(number)]:
            if self.settle().floor:
                self.base = opened(self.base, opening)
            self._lay(opening, event.size)
        entries, since = self._entries, len(self.base.renumberings)
        for move in event.moves:
            entry = entries.get(move.entry) or self.base.entries[move.entry]
            if left := entry.seat:
                self._table(left.table).put(left.seat, None)
                entries[entry.id] = replace(entry, seat=move.to, last_seat=left, renumberings=since)
            else:
                entries[entry.id] = replace(entry, status="playing", seat=move.to)
                self._waits[entry.id] = False
        # A table that is empty only for the moment keeps its button, unless all its seats are drawn anew.
        if event.reason in ("draw", "final_table"):
            self._lay([number for number in targets if not self._is_running(number)], event.size)
        for move in event.moves:
            self._table(move.to.table).put(move.to.seat, move.entry)
        if event.reason == "draw":
            state = replace(self.base, drawn_while_bagged=self.base.bagged)
            self.base = replace(state, seat_draws=(*state.seat_draws, at), drawn_by_lot=True, button_draw=None)

    def _lay(self, numbers: Iterable[int], size: int) -> None:
        """Set up new, empty tables."""
        self._tables |= {number: _Seats(Table(number, ()), [None] * size) for number in numbers}

    def hand_set(self, event: ev.HandSet | ev.BigBlindOwed, at: datetime) -> None:
        if not self._is_running(event.table):
            raise LookupError(event.table)
        changed = self._table(event.table)
        if isinstance(event, ev.BigBlindOwed):
            changed.table = replace(changed.table, big_blind_again=True)
        else:
            table = changed.table
            seen_at = at if event.seen else table.hand_at
            # Moving a button on unseen does not find one that was lost.
            missed = 0 if event.seen or table.eliminations <= 1 else table.eliminations
            changed.table = replace(table, hand=event.hand, hand_at=seen_at, big_blind_again=False, eliminations=missed)


def stand_up(state: State, entry: int, status: EntryStatus = "playing", turn: Turn = 0) -> State:
    batch = Batch(state)
    batch.stand_up(entry, status, turn)
    return batch.settle()


def cleared(state: State) -> State:
    batch = Batch(state)
    for entry in state.playing:
        batch.stand_up(entry)
    return replace(batch.settle(), button_draw=None, drawn_by_lot=False)
