"""The room: its tables, the order in which they break, and the seats that cannot be used."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from .table import Seat


class Room(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    tables: tuple[int, ...] = ()  # in the order that they open; none: 1, 2, 3 and so on without end
    break_order: tuple[int, ...] = ()  # those not named follow, highest first
    locked: frozenset[int] = frozenset()
    blocked: frozenset[Seat] = frozenset()

    def opening_order(self) -> Iterator[int]:
        return iter(self.tables) if self.tables else count(1)

    def usable_seats(self, table: int, size: int) -> list[int]:
        return [seat for seat in range(1, size + 1) if Seat(table, seat) not in self.blocked]

    def in_break_order(self, tables: Iterable[int]) -> list[int]:
        """Sort tables into the order in which they break, without regard to locks and fixed players."""
        turn = {table: index for index, table in enumerate(self.break_order)}
        return sorted(tables, key=lambda table: (turn.get(table, len(turn)), -table))

    def breaking_as(self, order: Sequence[int]) -> "Room":
        """Extend the break order by as few of the tables that it does not name as will make them break in `order`."""
        named = set(self.break_order)
        others = [table for table in order if table not in named]
        needed = max((index for index in range(1, len(others)) if others[index - 1] < others[index]), default=0)
        return replace(self, break_order=(*self.break_order, *others[:needed]))

    def renumbered(self, numbers: Mapping[int, int]) -> "Room":
        """Move each table's settings to its new number, in place of what was set for that number."""
        taken = set(numbers.values())
        return Room(
            # Taking the number of another of the room's tables is moving there: both stay.
            tables=tuple(
                table if numbers.get(table, table) in self.tables else numbers[table] for table in self.tables
            ),
            break_order=tuple(numbers.get(table, table) for table in self.break_order if table not in taken),
            locked=frozenset(numbers.get(table, table) for table in self.locked - taken),
            blocked=frozenset(seat.renumbered(numbers) for seat in self.blocked if seat.table not in taken),
        )
