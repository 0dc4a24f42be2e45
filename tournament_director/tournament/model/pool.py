"""The way from what the sales put in to the prize pool: deductions, guarantee, added money and a deal's tip."""

from bisect import bisect_left

from msgspec import Struct

from . import limits
from .deductions import ALL
from .money_terms import Deduction
from .terms import Terms


class Withheld(Struct, frozen=True):
    deduction: Deduction
    amount: int
    short: int  # what it asks for beyond that, which the takings do not cover


class Pool(Struct, frozen=True):
    takings: int  # what the sales have put in
    deductions: tuple[Withheld, ...] = ()
    overlay: int = 0
    added: int = 0
    tip: int = 0

    @property
    def withheld(self) -> int:
        return sum(each.amount for each in self.deductions) + self.tip

    @property
    def for_final(self) -> int:
        """What the deductions save for a season's final."""
        return sum(each.amount for each in self.deductions if each.deduction.for_final)

    @property
    def paid_out(self) -> int:
        """The prize pool: all that the players win for their places."""
        return self.takings - self.withheld + self.overlay + self.added

    @property
    def listed(self) -> int:
        """The sum of the listed prizes. A tip is part of a deal, and so leaves them as they are."""
        return self.paid_out + self.tip


def pool_of(terms: Terms, takings: int, entries: int, tip: int = 0) -> Pool:
    """Work out the pool. Deductions are served in their order, the guarantee holds after them, added money is on top.

    A percentage is of all the takings, rounded down to the cent.
    """
    withheld, left = [], takings
    for each in terms.deductions:
        asked = takings * (each.percent or 0) // ALL + entries * (each.each or 0) + (each.amount or 0)
        amount = min(asked, left)
        withheld.append(Withheld(each, amount, asked - amount))
        left -= amount
    return Pool(takings, tuple(withheld), max(terms.guarantee - left, 0), terms.added, tip)


def with_more_entries(terms: Terms, takings: int, entries: int, more: int) -> Pool:
    """Work out the pool after so many more entries at the usual buy-in."""
    return pool_of(terms, takings + more * terms.buy_in, entries + more)


def entries_short(terms: Terms, takings: int, entries: int) -> int | None:
    """Count the further entries that would meet the guarantee. None if no number of them would."""
    counts = range(limits.CENTS + 1)
    short = bisect_left(counts, True, key=lambda more: not with_more_entries(terms, takings, entries, more).overlay)
    return short if short in counts else None
