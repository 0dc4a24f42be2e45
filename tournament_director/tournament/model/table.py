"""One table: who sits where, and the positions of its last recorded hand."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from msgspec import Struct


class Seat(Struct, frozen=True, order=True, array_like=True, forbid_unknown_fields=True):
    table: int
    seat: int

    def renumbered(self, numbers: Mapping[int, int]) -> "Seat":
        return Seat(numbers.get(self.table, self.table), self.seat)


class Hand(Struct, frozen=True, forbid_unknown_fields=True):
    """The seats of a hand's button and blinds. With no small blind posted, `small_position` is where it would be."""

    button: int
    small_blind: int | None
    big_blind: int
    small_position: int

    @property
    def heads_up(self) -> bool:
        return self.button == self.small_blind


class Table(Struct, frozen=True):
    number: int
    seats: tuple[int | None, ...]  # entries, from seat 1
    hand: Hand | None = None
    hand_at: datetime | None = None
    big_blind_again: bool = False  # a player was balanced into the last big blind's seat
    lag: int = 0  # hand for hand: 1 while its button waits for a move, -1 once it has been moved on by hand
    eliminations: int = 0  # hands in which someone has gone out here since `hand` was set

    @property
    def size(self) -> int:
        return len(self.seats)

    @property
    def count(self) -> int:
        return len(self.seats) - self.seats.count(None)

    @property
    def taken(self) -> dict[int, int]:
        """The entries at this table, by seat."""
        return {seat: entry for seat, entry in enumerate(self.seats, 1) if entry is not None}

    def entry_at(self, seat: int) -> int | None:
        return self.seats[seat - 1] if 1 <= seat <= self.size else None

    def clockwise(self, after: int) -> Iterator[int]:
        """Yield every seat once, clockwise from the one after `after` and ending with `after` itself."""
        return ((after + step) % self.size + 1 for step in range(self.size))

    def player_after(self, seat: int) -> int:
        return next(other for other in self.clockwise(seat) if self.entry_at(other) is not None)

    def player_before(self, seat: int) -> int:
        others = [other for other in self.clockwise(seat) if self.entry_at(other) is not None and other != seat]
        return others[-1] if others else seat
