"""The tills: each one's open period with its running totals, the closed periods, and what was booked beside the sales.

Postings hold every sale as it was last corrected. What a correction changed after a closing, and a debt that another
till collected, is kept here as an amendment. A till's own line is the posting less its amendments, so it stays put.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap, List

from .booking import MAIN_TILL, Amounts, BookingKey, Method, Source, TillKind, TillLine, key_of, summed
from .maps import merged
from .names import identity

Movement = tuple[str, TillKind, Method, int]  # an amount at a till
Change = tuple[Source, int, Amounts]  # by how much a player's booking is restated


class CashCount(Struct, frozen=True, forbid_unknown_fields=True):
    float: int = 0  # what was put in the box for change
    counted: int | None = None


class Closing(Struct, frozen=True):
    """A signed count: the one that closed a period, or a later one that puts it right."""

    at: datetime
    count: CashCount
    cashier: str
    note: str


class Share(Struct, frozen=True, forbid_unknown_fields=True):
    """What one event has booked in a cash box that serves several."""

    event: str  # its id
    name: str
    period: int  # its own number for the till's period
    until: int  # its last receipt
    cash: int  # below zero, it has paid out cash that another took in


class Sharing(Struct, frozen=True, forbid_unknown_fields=True):
    """The events that were closed with one count. The first holds the float and books the difference."""

    shares: tuple[Share, ...]
    own: int = 0  # this event's place among them

    @property
    def beside(self) -> int:
        return sum(share.cash for share in self.shares[1:])


class Period(Struct, frozen=True):
    """The time for which one cashier answers: from a till's first booking or float to its closing."""

    till: str
    number: int = 1  # among the periods of its till
    after: int = 0  # its receipts have higher numbers than this
    until: int = 0  # and, once it is closed, none higher than this
    totals: Mapping[tuple[TillKind, Method], int] = {}
    count: CashCount = CashCount()  # the latest
    closings: tuple[Closing, ...] = ()  # the closing, then each recount
    sharing: Sharing | None = None  # if it was closed with other events; its counts are then its own part

    @property
    def closed(self) -> bool:
        return bool(self.closings)

    def holds(self, line: TillLine) -> bool:
        return line.till == self.till and self.after < line.number and (not self.closed or line.number <= self.until)

    def total(self, method: Method, *kinds: TillKind) -> int:
        """Add up what came in by one payment method, less what went out: in these kinds of booking, or in all."""
        return sum(cents for (kind, way), cents in self.totals.items() if way == method and kind in (kinds or (kind,)))

    def due(self, count: CashCount | None = None) -> int:
        """Return the cash that should be in the till, with the float of this count or of the latest."""
        return (count or self.count).float + self.total("cash")

    def difference(self, count: CashCount | None = None) -> int | None:
        """Return the cash counted less the cash due, or None before the count. Below zero, the till is short."""
        count = count or self.count
        return None if count.counted is None else count.counted - self.due(count)

    def whole(self, count: CashCount) -> CashCount:
        """Give one of its counts as the cashier made it: with the other events' cash, if this one holds the count."""
        beside = self.sharing.beside if self.sharing and not self.sharing.own else 0
        return count if count.counted is None else CashCount(count.float, count.counted + beside)


class Tills(Struct, frozen=True):
    open: Mapping[str, Period] = {}  # by till
    closed: tuple[Period, ...] = ()  # in the order of closing
    at_console: str = MAIN_TILL
    booking_at: str = MAIN_TILL  # where the next booking goes
    amendments: HashTrieMap[BookingKey, tuple[TillLine, ...]] = HashTrieMap()
    cash_moves: List[TillLine] = List()  # latest first

    @property
    def periods(self) -> list[Period]:
        """All periods, till by till with the console's own first."""
        return sorted((*self.closed, *self.open.values()), key=lambda each: (each.till.casefold(), each.number))

    @property
    def names(self) -> set[str]:
        return {MAIN_TILL, self.at_console, *self.open, *(period.till for period in self.closed)}

    @property
    def count(self) -> CashCount:
        """The floats and the counts of all periods together. It is not counted until all of them are."""
        counts = [period.count for period in self.periods]
        counted = [count.counted for count in counts if count.counted is not None]
        complete = counts and len(counted) == len(counts)
        return CashCount(sum(count.float for count in counts), sum(counted) if complete else None)

    def called(self, name: str) -> str:
        """Spell a name as the till of that name has it, whatever its letter case."""
        return next((till for till in self.names if identity(till) == identity(name)), name)

    def last_closed(self, till: str) -> Period | None:
        return next((period for period in reversed(self.closed) if period.till == till), None)

    def current(self, till: str) -> Period:
        """Return a till's open period, or the empty one that its next booking would begin."""
        if period := self.open.get(till):
            return period
        last = self.last_closed(till)
        return Period(till, last.number + 1, last.until) if last else Period(till)

    def locked_before(self, earlier: Source, number: int) -> bool:
        """Tell whether a booking's period had been closed when the receipt with this number was made."""
        return any(each.till == earlier.till and earlier.number <= each.until < number for each in self.closed)

    def moved(self, movements: Iterable[Movement]) -> Tills:
        """Add amounts to the running totals of the open periods."""
        totals: dict[str, dict[tuple[TillKind, Method], int]] = {}
        for till, kind, method, amount in movements:
            if (own := totals.get(till)) is None:
                own = totals[till] = dict(self.current(till).totals)
            own[kind, method] = own.get((kind, method), 0) + amount
        changed = {till: replace(self.current(till), totals=own) for till, own in totals.items()}
        return replace(self, open={**self.open, **changed})

    def restated(self, changes: Iterable[Change], count: int, at: datetime) -> tuple[Tills, int]:
        """Book restatements, and return the last receipt number with the tills.

        Each goes into the latest line of its booking. It becomes a new line where that one is locked, or where
        another till takes in the money for a debt.
        """
        amendments: dict[BookingKey, tuple[TillLine, ...]] = {}
        movements: list[Movement] = []
        locked = {period.till: period.until for period in self.closed}
        for source, player, amounts in changes:
            lines = self.amendments.get(key_of(source)) or ()
            last: Source | TillLine = lines[-1] if lines else source
            collects = _pays_a_debt(source, amounts)
            is_locked = last.number <= locked.get(last.till, 0)
            if is_locked or (collects and last.till != self.booking_at):
                count += 1
                kind: TillKind = "collection" if collects and source.kind == "sale" else "correction"
                sale = player, source.entry, source.index
                last = TillLine(count, at, kind, self.booking_at, amounts, *sale, last.number, is_locked)
                amendments[key_of(source)] = (*lines, last)
            elif lines:
                left = summed(lines[-1].amounts, amounts)
                amendments[key_of(source)] = (*lines[:-1], replace(lines[-1], amounts=left)) if left else lines[:-1]
            movements += ((last.till, last.kind, method, amount) for (_, method), amount in amounts.items())
        return replace(self.moved(movements), amendments=merged(self.amendments, amendments)), count


def _pays_a_debt(source: Source, amounts: Amounts) -> bool:
    """Tell whether a change turns what was not paid into money. The refund of such a sale changes with it."""
    unpaid = sum(amount for (_, method), amount in amounts.items() if method == "unpaid")
    return (unpaid < 0 if source.kind == "sale" else unpaid > 0) and not sum(amounts.values())
