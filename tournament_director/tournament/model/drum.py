"""The envelopes that are left, in runs, so that taking one out does not copy or walk through the others."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain
from operator import itemgetter

from msgspec import Struct
from rpds import HashTrieMap

from .maps import tallied

_RUN = 256
_last = itemgetter(-1)


class Drum(Struct, frozen=True):
    """Amounts in rising order. That is no order of drawing: the lot is cast anew for each envelope."""

    runs: tuple[tuple[int, ...], ...] = ()
    counts: HashTrieMap[int, int] = HashTrieMap()  # by amount
    size: int = 0
    total: int = 0

    @classmethod
    def holding(cls, amounts: Iterable[int]) -> Drum:
        rising = tuple(sorted(amounts))
        runs = tuple(rising[first : first + _RUN] for first in range(0, len(rising), _RUN))
        return cls(runs, HashTrieMap(Counter(rising)), len(rising), sum(rising))

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.runs)

    def __contains__(self, amount: int) -> bool:
        return amount in self.counts

    def __getitem__(self, index: int) -> int:
        ends = list(accumulate(map(len, self.runs)))
        run = bisect_left(ends, index + 1)
        return self.runs[run][index - ends[run]]

    def tiers(self) -> Iterator[tuple[int, int]]:
        """Yield each amount with the number of its envelopes, the largest first."""
        index = self.size
        while index:
            amount = self[index - 1]
            yield amount, self.counts[amount]
            index -= self.counts[amount]

    def at_least(self, amount: int) -> int:
        """Return the smallest envelope that holds this much, or else the largest."""
        run, index = self._find(amount)
        return self.runs[run][min(index, len(self.runs[run]) - 1)]

    def without(self, amount: int) -> Drum:
        if amount not in self:
            raise LookupError(amount)
        run, index = self._find(amount)
        return self._changed(run, self.runs[run][:index] + self.runs[run][index + 1 :], amount, -1)

    def plus(self, amount: int) -> Drum:
        if not self:
            return Drum.holding([amount])
        run, index = self._find(amount)
        return self._changed(run, (*self.runs[run][:index], amount, *self.runs[run][index:]), amount, 1)

    def _find(self, amount: int) -> tuple[int, int]:
        run = min(bisect_left(self.runs, amount, key=_last), len(self.runs) - 1)
        return run, bisect_left(self.runs[run], amount)

    def _changed(self, run: int, amounts: tuple[int, ...], amount: int, sign: int) -> Drum:
        parts = tuple(filter(None, (amounts[:_RUN], amounts[_RUN:]))) if len(amounts) > 2 * _RUN else (amounts,)
        runs = self.runs[:run] + (parts if amounts else ()) + self.runs[run + 1 :]
        return Drum(runs, tallied(self.counts, amount, sign), self.size + sign, self.total + sign * amount)
