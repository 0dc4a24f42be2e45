"""Sharing the venue's tables: a table is in one event at a time."""

from collections.abc import Iterator
from itertools import chain

from tournament_director.base.refusal import Refusal

from ..model.floor import TableSet
from ..model.state import State


class TablesTaken(Refusal):
    """Refuses an action that would put an event at tables which others hold."""

    tables = TableSet()
    needed = TableSet()  # all that the event would hold


def held(state: State) -> TableSet:
    """Find the tables that an event keeps from the others. One that is over or bagged holds none."""
    return TableSet() if state.over or state.bagged else state.floor.numbers


def clashing(state: State) -> TableSet:
    """Find the tables that this event and another both hold, because they were seated apart."""
    return held(state) & state.premises.taken


def opening_order(state: State) -> Iterator[int]:
    """Give the tables that an event can play at, in the order in which they open."""
    return filter(state.premises.offers, state.room.tables) if state.room.tables else iter(state.premises.available)


def spare_tables(state: State) -> TableSet:
    """Find the venue's tables at which no event plays, this one included."""
    return state.premises.available - state.floor.numbers


def new_numbers(state: State, tables: TableSet) -> dict[int, int]:
    """Pair tables with free ones, as far as there are any. The event's own list comes first."""
    spare, own = spare_tables(state), state.room.tables
    return dict(zip(tables, chain((number for number in own if number in spare), spare.without(own)), strict=False))


def own_new_numbers(state: State, tables: TableSet, but: TableSet) -> dict[int, int]:
    """Pair tables with free ones at which the event may play: those of its own list, if it has one."""
    spare = spare_tables(state) - but
    return dict(zip(tables, (number for number in opening_order(state) if number in spare), strict=False))


def no_free_table() -> Refusal:
    return Refusal(
        "no_free_table", "No table is free for this event. Wait until one breaks, or add one in the room plan."
    )


def require_own_tables(before: State, after: State, *, going_back: bool = False) -> None:
    """Refuse a change that takes a table from another event, or opens one that the venue does not have.

    An undo or redo is `going_back`, and may return to a table that has left the venue's list since.
    """
    premises = before.premises
    if wanted := (held(after) - held(before)) & premises.taken:
        refusal = _taken(before, wanted.lowest, going_back=going_back)
        refusal.tables, refusal.needed = wanted, held(after)
        raise refusal
    if premises.tables and not going_back and (unknown := after.floor.numbers - before.floor.numbers - premises.tables):
        premises.require_known(unknown.lowest)


def _taken(state: State, table: int, *, going_back: bool) -> TablesTaken:
    event, spare = state.premises.holder_of(table), spare_tables(state)
    facts = {"table": str(table), "event": event}
    if going_back:
        cause = Refusal("table_taken", "That would bring back table {table}, where {event} now plays.", **facts)
    else:
        cause = Refusal("table_taken", "{event} plays at table {table}.", **facts)
    if not spare:
        way = Refusal("no_free_table", "No other table is free. Wait until one breaks, or add one in the room plan.")
    elif going_back:
        way = Refusal(
            "table_free",
            "Renumber it in that event first: table {table} is free. Or use “Correct a mistake”.",
            table=str(spare.lowest),
        )
    else:
        way = Refusal("table_free", "Table {table} is free.", table=str(spare.lowest))
    return TablesTaken("table_taken", "{cause} {way}", cause=cause, way=way)
