"""What the rules ask of the tables next: seat, break, balance, or draw the final table. Changes nothing."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from ..model.floor import TableSet
from ..model.state import State
from ..model.table import Seat, Table
from .button import next_big_blind
from .sharing import spare_tables


class SeatWaiting(Struct, frozen=True):
    entry: int


class OpenTable(Struct, frozen=True):
    table: int


class FinalTable(Struct, frozen=True):
    table: int


class BreakTable(Struct, frozen=True):
    table: int


class MovePlayer(Struct, frozen=True):
    entry: int
    origin: Seat
    to: Seat


Step = SeatWaiting | OpenTable | FinalTable | BreakTable | MovePlayer


def free_seats(state: State, table: Table) -> list[int]:
    return [seat for seat in state.room.usable_seats(table.number, table.size) if table.entry_at(seat) is None]


def open_seats(state: State) -> Iterator[Seat]:
    """Give every free seat, at the shortest tables first."""
    tables = (state.floor[number] for numbers in state.floor.shortest_first() for number in numbers)
    return (Seat(table.number, seat) for table in tables for seat in free_seats(state, table))


def shortest_with_room(state: State, without: int | None = None) -> TableSet:
    with_blocks = state.floor.numbers.only(seat.table for seat in state.room.blocked)
    closed = [number for number in with_blocks if not free_seats(state, state.floor[number])]
    for tables in state.floor.shortest_first():
        tables = tables.without([*closed, without] if without else closed)
        if tables and free_seats(state, state.floor[tables.lowest]):
            return tables
    return TableSet()


def worst_seat(state: State, table: Table, big_blind: int) -> int:
    """Find a table's worst position: the first empty seat clockwise, starting with the last big blind's own."""
    free = free_seats(state, table)
    return next(seat for seat in table.clockwise(big_blind - 1) if seat in free)


def is_fixed(state: State, entry: int) -> bool:
    return state.entries[entry].player in state.fixed


def fixed_seats(state: State) -> dict[int, Seat]:
    """Return the fixed seats of those still in, by entry."""
    last = {entry: seat for player, seat in sorted(state.fixed.items()) for entry in state.players[player].entries[-1:]}
    return {entry: seat for entry, seat in last.items() if state.entries[entry].status == "playing"}


def _tables_of_fixed(state: State) -> list[int]:
    return [seat.table for entry in fixed_seats(state) if (seat := state.entries[entry].seat)]


def next_mover(state: State, table: Table) -> int:
    """Find the seat of the player to move: the next big blind, passing over players who are fixed."""
    due = next_big_blind(table)
    seats = (seat for seat in table.clockwise(due - 1) if table.entry_at(seat) is not None)
    return next((seat for seat in seats if not is_fixed(state, table.taken[seat])), due)


def _first_to_go(state: State, tables: TableSet) -> int | None:
    unlocked = tables.without(state.room.locked)
    tables = unlocked.without(_tables_of_fixed(state)) or unlocked
    return next((number for number in state.room.break_order if number in tables), tables.highest) if tables else None


def next_to_break(state: State) -> int | None:
    """Find the next table to break. A locked one never does, and one with a fixed player only when no other can."""
    return _first_to_go(state, state.floor.numbers)


def break_order(state: State) -> list[int]:
    """List the running tables in the order in which they will break, without those that are locked."""
    tables, order = state.floor.numbers, []
    while number := _first_to_go(state, tables):
        order.append(number)
        tables = tables.minus(number)
    return order


def last_table(state: State) -> int:
    """Return the number of the table at which the final table is played."""
    running, room = state.floor.numbers, state.room
    kept = running.only(_tables_of_fixed(state)) or running.only(room.locked) or running
    unnamed = kept.without(room.break_order)
    return unnamed.lowest if unnamed else next(number for number in reversed(room.break_order) if number in kept)


def final_seats(state: State) -> list[int]:
    return state.room.usable_seats(last_table(state), max(state.terms.seats, state.terms.options.final_table))


def final_at(state: State) -> int:
    return min(state.terms.options.final_table, len(final_seats(state)))


def final_is_due(state: State) -> bool:
    return state.phase == "running" and len(state.floor) > 1 and state.remaining <= final_at(state)


def final_is_next(state: State) -> bool:
    return state.phase == "running" and (len(state.floor) == 2 or next_to_break(state) is None)


def breaks_at(state: State) -> int | None:
    """Return the number of players at which the next table breaks."""
    if len(state.floor) < 2:
        return None
    if final_is_next(state):
        return final_at(state)
    if (going := next_to_break(state)) is None:
        return None
    others, seats = state.floor.numbers.minus(going), state.terms.seats
    return len(others) * seats - sum(seat.table in others and seat.seat <= seats for seat in state.room.blocked)


def unused_table(state: State) -> int | None:
    """Find the next table to open, or None if all that the event may use are in play, here or in another event."""
    if state.room.tables:
        return next(
            (
                number
                for number in state.room.tables
                if number not in state.floor.numbers and state.premises.offers(number)
            ),
            None,
        )
    return next(iter(spare_tables(state)), None)


def room_is_full(state: State) -> bool:
    return not shortest_with_room(state) and unused_table(state) is None


def next_step(state: State, *, breaking: bool = True) -> Step | None:
    """Work out what the tables need next, if anything. Breaking comes before balancing, unless it is turned off."""
    floor = state.floor
    if state.over or state.bagged or (not floor and state.phase == "registering"):
        return None
    if breaking and final_is_due(state):
        return FinalTable(last_table(state))
    if state.unseated:
        if shortest_with_room(state):
            return SeatWaiting(min(state.unseated))
        return OpenTable(number) if (number := unused_table(state)) else None
    if breaking and state.remaining <= (breaks_at(state) or 0) and (number := next_to_break(state)):
        return BreakTable(number)
    return _balancing_move(state)


def _balancing_move(state: State) -> MovePlayer | None:
    shortest = shortest_with_room(state)
    if not shortest:
        return None
    short, full = state.floor[shortest.lowest], state.floor[next(state.floor.fullest_first()).highest]
    if full.count - short.count < 2:
        return None
    seat = next_mover(state, full)
    to = Seat(short.number, worst_seat(state, short, short.hand.big_blind if short.hand else 1))
    return MovePlayer(full.taken[seat], Seat(full.number, seat), to)


def moves_due(state: State) -> int:
    """Count the moves that balance the running tables."""
    floor = state.floor
    with_blocks = floor.numbers.only(seat.table for seat in state.room.blocked)
    # Tables are counted by their players and their usable seats, so that a large field is not walked.
    kinds = Counter((floor[n].count, floor[n].count + len(free_seats(state, floor[n]))) for n in with_blocks)
    for players, tables in enumerate(floor.by_count):
        kinds[players, state.terms.seats] += len(tables.without(with_blocks))
    moves = 0
    while short := min((kind for kind in +kinds if kind[0] < kind[1]), default=None):
        full = max(+kinds)
        if full[0] - short[0] < 2:
            break
        pairs = min(kinds[short], kinds[full])
        for (players, seats), change in ((short, 1), (full, -1)):
            kinds[players, seats] -= pairs
            kinds[players + change, seats] += pairs
        moves += pairs
    return moves


def short_tables(state: State, by: int = 2) -> TableSet:
    """Find the tables with a free seat that have at least `by` players fewer than the fullest."""
    if not state.floor:
        return TableSet()
    most = state.floor[next(state.floor.fullest_first()).lowest].count
    short = TableSet(sum(tables.bits for tables in state.floor.by_count[: max(most - by + 1, 0)]))
    with_blocks = short.only(seat.table for seat in state.room.blocked)
    return short.without(number for number in with_blocks if not free_seats(state, state.floor[number]))


def halted(state: State) -> TableSet:
    """Find the tables that have to wait, because they are three or more players short (TDA 12)."""
    return short_tables(state, 3) if state.phase == "running" and not state.bagged else TableSet()
