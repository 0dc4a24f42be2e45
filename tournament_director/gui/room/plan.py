"""What the room dialog lists: the tables that are or may come into play, and their seats."""

import math
from itertools import islice

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.seating import balancing

_FEWEST_LISTED = 4


class RoomPlan:
    def __init__(self, state: State) -> None:
        self.state = state
        self.owners = {seat: entry for entry, seat in balancing.fixed_seats(state).items()}
        self._order = {number: rank for rank, number in enumerate(self._break_order(), 1)}

    @property
    def tables(self) -> list[int]:
        """Also those that are only locked or blocked, so that this can be taken back."""
        state, room = self.state, self.state.room
        expected = max(_FEWEST_LISTED, math.ceil(state.remaining / state.terms.seats) + 1)
        usual = room.tables or islice(room.opening_order(), expected)
        marked = (seat.table for seat in (*room.blocked, *self.owners))
        return sorted({*usual, *state.floor.numbers, *room.locked, *marked})

    def seats(self, number: int) -> list[Seat]:
        table = self.state.floor.get(number)
        return [Seat(number, seat) for seat in range(1, (table.size if table else self.state.terms.seats) + 1)]

    def summary(self) -> str:
        state, tables = self.state, set(self.state.room.tables)
        if not tables:
            return _("With no numbers, tables open as they are needed, and nobody has to wait.")
        size = state.terms.seats
        seats = len(tables) * size - sum(seat.table in tables and seat.seat <= size for seat in state.room.blocked)
        text = ngettext(
            "{count} table with {seats} seats. Any further players wait as alternates.",
            "{count} tables with {seats} seats in all. Any further players wait as alternates.",
            len(tables),
        )
        return text.format(count=formats.number(len(tables)), seats=formats.number(seats))

    def players_at(self, number: int) -> str:
        table = self.state.floor.get(number)
        return str(table.count) if table else "–"

    def breaks(self, number: int) -> str:
        if number in self.state.room.locked:
            return _("locked")
        if self.state.floor and number == balancing.last_table(self.state):
            return _("Final table")
        return formats.ordinal(self._order[number]) if number in self._order else ""

    def who(self, seat: Seat) -> str:
        entry = self.owners.get(seat, self.state.entry_at(seat))
        return "" if entry is None else self.state.name_of(entry)

    def note(self, seat: Seat) -> str:
        if seat in self.state.room.blocked:
            return _("blocked")
        return _("fixed") if seat in self.owners else ""

    def _break_order(self) -> list[int]:
        state = self.state
        if not state.floor:
            known = set(self.tables) - state.room.locked
            return [number for number in state.room.break_order if number in known]
        last = balancing.last_table(state)
        return [number for number in balancing.break_order(state) if number != last]
