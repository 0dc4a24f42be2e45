"""The plan of the venue: which event has which table, how many sit there, what breaks next, and what is free."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament.model.floor import TableSet
from tournament_director.tournament.model.premises import Premises
from tournament_director.tournament.model.state import State
from tournament_director.tournament.seating import balancing
from tournament_director.tournament.seating.sharing import held
from tournament_director.wording import phrases

_FREE_SHOWN = 2  # beyond the highest in play, where the venue has no list


class PlannedTable(Struct, frozen=True):
    number: int
    events: tuple[int, ...]  # indexes of those that hold it: none if it is free, and several in a clash
    holder: str
    players: str
    note: str
    stressed: bool  # the note asks for attention


class VenuePlan:
    """The plan of these events in a venue with this list of tables. A table is worded only when it is asked for."""

    def __init__(self, states: Sequence[State], tables: TableSet) -> None:
        self.states, self._listed = states, tables
        self._held = [held(state) for state in states]
        self._in_play = TableSet()
        for numbers in self._held:
            self._in_play |= numbers
        self._free = Premises(tables).available - self._in_play
        if not tables:
            gaps = self._free.between(0, max(self._in_play.highest, 0))
            self._free = gaps | TableSet.of(islice(self._free - gaps, _FREE_SHOWN))
        self.numbers = self._in_play | self._free

    def table(self, number: int) -> PlannedTable:
        events = tuple(index for index, numbers in enumerate(self._held) if number in numbers)
        states = [self.states[index] for index in events]
        if not states:
            return PlannedTable(number, (), _("Free"), "", "", stressed=False)
        holder = phrases.listed([state.terms.name for state in states])
        if len(states) > 1:
            return PlannedTable(number, events, holder, "", _("In two events"), stressed=True)
        (state,) = states
        table = state.floor[number]
        seats = len(state.room.usable_seats(number, table.size))
        players = _("{count} of {seats} seats").format(count=table.count, seats=seats)
        return PlannedTable(number, events, holder, players, *_outlook(state, number))

    @property
    def summary(self) -> str:
        """Say which tables are free."""
        if not self._listed:
            return _("The venue has no list of tables, so events take the lowest free numbers.")
        if not self._free:
            return _("No table is free.")
        text = ngettext("Table {tables} is free.", "Tables {tables} are free.", len(self._free))
        return text.format(tables=phrases.numbers(list(self._free)))

    @property
    def event_lines(self) -> list[str]:
        return list(map(_event_line, self.states))


def _event_line(state: State) -> str:
    """Say which tables an event has, and how many wait there."""
    numbers = list(held(state))
    parts = [phrases.tables_named(numbers), phrases.players(state.floor.seated)] if numbers else [_("no table")]
    if state.unseated and not (state.over or state.bagged):
        parts.append(_("{players} without a seat").format(players=phrases.players(len(state.unseated))))
    return f"{state.terms.name}: {' · '.join(parts)}"


def _outlook(state: State, number: int) -> tuple[str, bool]:
    """Say whether a table is the next of its event to come free, and when."""
    if (players := balancing.breaks_at(state)) is None:
        return "", False
    if balancing.final_is_next(state):
        if number == balancing.last_table(state):
            return phrases.last_table(state), False
    elif number != balancing.next_to_break(state):
        return _("locked") if number in state.room.locked else "", False
    if state.remaining <= players:
        return _("Due to break"), True
    return _("Breaks next, at {count} players").format(count=formats.number(players)), True
