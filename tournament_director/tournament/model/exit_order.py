"""The order of eliminations, indexed so that finding, moving or placing one step does not walk through the others."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import datetime
from fractions import Fraction
from itertools import chain
from math import ceil, floor
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

Turn = int | Fraction  # a later exit has a higher one; a correction takes one between its neighbours'
_RUN = 128
_turn = attrgetter("turn")


class Exit(Struct, frozen=True, gc=False):
    """One step in the order of eliminations. Several entries tie."""

    entries: tuple[int, ...]
    at: datetime
    level: int
    turn: Turn
    places: int  # an entry takes none once its player has entered again
    prizes: int  # those places that do not forfeit their prize


class Ahead(NamedTuple):
    """How many steps finish ahead of one, and how many places and prizes they take."""

    steps: int
    places: int
    prizes: int


class _Run(Struct, frozen=True):
    """Neighbouring steps, earliest first, and their sums."""

    steps: tuple[Exit, ...]
    turn: Turn  # of the last
    places: int
    prizes: int


_NO_RUN = _Run((), 0, 0, 0)


class ExitOrder(Struct, frozen=True):
    """The order of eliminations, in runs of steps. The latest run is kept apart, so an elimination copies only that."""

    earlier: tuple[_Run, ...] = ()
    latest: _Run = _NO_RUN
    reserved: int = 0  # turns up to this one are not given again: a knockout that a rebuy let stand has one

    @property
    def runs(self) -> tuple[_Run, ...]:
        return (*self.earlier, self.latest)

    def __iter__(self) -> Iterator[Exit]:
        """Yield the steps, the latest first."""
        return chain.from_iterable(reversed(run.steps) for run in reversed(self.runs))

    def __len__(self) -> int:
        return sum(len(run.steps) for run in self.runs)

    def __getitem__(self, turn: Turn) -> Exit:
        run, index = self._find(turn)
        return self.runs[run].steps[index]

    @property
    def first(self) -> Exit:
        return self.latest.steps[-1]

    @property
    def next_turn(self) -> int:
        return max(int(self.latest.turn), self.reserved) + 1

    def reserving(self, turn: Turn) -> ExitOrder:
        return replace(self, reserved=max(self.reserved, ceil(turn)))

    def ahead_of(self, turn: Turn) -> Ahead:
        run, index = self._find(turn)
        steps, runs = self.runs[run].steps[index + 1 :], self.runs[run + 1 :]
        places, prizes = (sum(map(attrgetter(name), (*steps, *runs))) for name in ("places", "prizes"))
        return Ahead(len(steps) + sum(map(len, map(attrgetter("steps"), runs))), places, prizes)

    def turn_beside(self, turn: Turn, *, ahead: bool) -> Turn:
        """Find a free turn just ahead of a step, or just behind it."""
        run, index = self._find(turn)
        before = self.runs[run - 1].turn if run else 0
        after = self.runs[run + 1].steps[0].turn if run + 1 < len(self.runs) else self.next_turn
        turns = [before, *map(_turn, self.runs[run].steps), after]
        # Halfway to a whole turn is never one that is reserved.
        beside = min(turns[index + 2], floor(turn) + 1) if ahead else max(turns[index], ceil(turn) - 1)
        return Fraction(turn + beside, 2)

    def followed_by(self, steps: Sequence[Exit]) -> ExitOrder:
        """Add the latest steps, earliest first."""
        earlier, last, added = self.earlier, self.latest, 0
        while added < len(steps):
            if len(last.steps) >= _RUN:
                earlier, last = (*earlier, last), _NO_RUN
            more = steps[added : added + _RUN - len(last.steps)]
            places, prizes = sum(each.places for each in more), sum(each.prizes for each in more)
            last = _Run((*last.steps, *more), more[-1].turn, last.places + places, last.prizes + prizes)
            added += len(more)
        return ExitOrder(earlier, last, self.reserved) if steps else self

    def with_step(self, step: Exit) -> ExitOrder:
        """Put a step in at its turn, in place of any that is there. One with no entries leaves."""
        if step.turn > self.latest.turn:
            return self.followed_by([step])
        run, index = self._find(step.turn)
        former = self.runs[run].steps
        later = former[index + (former[index].turn == step.turn) :]
        steps = (*former[:index], *([step] if step.entries else ()), *later)
        places, prizes = sum(each.places for each in steps), sum(each.prizes for each in steps)
        changed = [_Run(steps, steps[-1].turn, places, prizes)] if steps else []
        runs = (*self.runs[:run], *changed, *self.runs[run + 1 :])
        return ExitOrder(runs[:-1], runs[-1] if runs else _NO_RUN, self.reserved)

    def _find(self, turn: Turn) -> tuple[int, int]:
        run = bisect_left(self.runs, turn, key=_turn)
        return run, bisect_left(self.runs[run].steps, turn, key=_turn)
