"""The room's tables: their settings, and those that run, indexed by their number of players so no action scans them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap

from .table import Seat, Table
from .terms import MAX_SEATS


class TableSet(Struct, frozen=True):
    """Table numbers as the bits of one integer: ordered, immutable, and quick at thousands of tables."""

    bits: int = 0

    @classmethod
    def of(cls, numbers: Iterable[int]) -> TableSet:
        return cls(sum(1 << number for number in set(numbers)))

    def __and__(self, other: TableSet) -> TableSet:
        return TableSet(self.bits & other.bits)

    def __or__(self, other: TableSet) -> TableSet:
        return TableSet(self.bits | other.bits)

    def __sub__(self, other: TableSet) -> TableSet:
        return TableSet(self.bits & ~other.bits)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __iter__(self) -> Iterator[int]:
        bits = self.bits
        while bits:
            lowest = bits & -bits
            yield lowest.bit_length() - 1
            bits ^= lowest

    def __getitem__(self, index: int) -> int:
        low, high = 0, self.bits.bit_length()
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.index(middle) <= index else (low, middle)
        return low

    def __contains__(self, number: int) -> bool:
        return bool(self.bits >> number & 1)

    def index(self, number: int) -> int:
        """Count the tables in the set whose numbers are lower than this one."""
        return (self.bits & ((1 << number) - 1)).bit_count()

    def only(self, numbers: Iterable[int]) -> TableSet:
        return self & TableSet.of(numbers)

    def without(self, numbers: Iterable[int]) -> TableSet:
        return TableSet(self.bits & ~self.only(numbers).bits)

    def between(self, lowest: int, highest: int) -> TableSet:
        return TableSet(self.bits & ((2 << highest) - (1 << lowest)))

    def minus(self, number: int) -> TableSet:
        return TableSet(self.bits & ~(1 << number))

    @property
    def lowest(self) -> int:
        return next(iter(self))

    @property
    def highest(self) -> int:
        return self.bits.bit_length() - 1

    def drawn(self, rng: Random) -> int:
        return self[rng.randrange(len(self))]


class Floor(Struct, frozen=True):
    tables: HashTrieMap[int, Table] = HashTrieMap()
    numbers: TableSet = TableSet()
    by_count: tuple[TableSet, ...] = (TableSet(),) * (MAX_SEATS + 1)
    seated: int = 0
    lagging: TableSet = TableSet()  # those whose button is ahead of the round of hand for hand, or behind it

    def __len__(self) -> int:
        return len(self.tables)

    def __iter__(self) -> Iterator[Table]:
        return (self.tables[number] for number in self.numbers)

    def __getitem__(self, number: int) -> Table:
        return self.tables[number]

    def get(self, number: int) -> Table | None:
        return self.tables.get(number)

    def with_table(self, table: Table) -> Floor:
        """Put a table in place of its former self. One with no players closes."""
        number, count = table.number, table.count
        former = self.tables.get(number)
        before = former.count if former else 0
        lagging = self.lagging
        if table.lag or lagging.bits:
            lagging = TableSet(lagging.bits | 1 << number) if table.lag and count else lagging.minus(number)
        if before == count != 0:
            return Floor(self.tables.insert(number, table), self.numbers, self.by_count, self.seated, lagging)
        by_count, bit = list(self.by_count), 1 << number
        if before:
            by_count[before] = TableSet(by_count[before].bits ^ bit)
        if count:
            by_count[count] = TableSet(by_count[count].bits | bit)
        numbers = self.numbers if bool(before) == bool(count) else TableSet(self.numbers.bits ^ bit)
        tables = self.tables.insert(number, table) if count else self.tables.discard(number)
        return Floor(tables, numbers, tuple(by_count), self.seated + count - before, lagging)

    def shortest_first(self) -> Iterator[TableSet]:
        return (tables for tables in self.by_count if tables)

    def fullest_first(self) -> Iterator[TableSet]:
        return (tables for tables in reversed(self.by_count) if tables)


class Room(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    tables: tuple[int, ...] = ()  # in the order that they open; none: the venue's, lowest first
    break_order: tuple[int, ...] = ()  # those not named follow, highest first
    locked: frozenset[int] = frozenset()
    blocked: frozenset[Seat] = frozenset()

    def usable_seats(self, table: int, size: int) -> list[int]:
        return [seat for seat in range(1, size + 1) if Seat(table, seat) not in self.blocked]

    def in_break_order(self, tables: Iterable[int]) -> list[int]:
        """Sort tables into the order in which they break, without regard to locks and fixed players."""
        turn = {table: index for index, table in enumerate(self.break_order)}
        return sorted(tables, key=lambda table: (turn.get(table, len(turn)), -table))

    def breaking_as(self, order: Sequence[int]) -> Room:
        """Extend the break order by as few of the tables that it does not name as will make them break in `order`."""
        named = set(self.break_order)
        others = [table for table in order if table not in named]
        needed = max((index for index in range(1, len(others)) if others[index - 1] < others[index]), default=0)
        return replace(self, break_order=(*self.break_order, *others[:needed]))

    def renumbered(self, numbers: Mapping[int, int]) -> Room:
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
