"""Where breaks and dinner fall in a day's play, for levels of one length."""

from collections.abc import Iterator
from itertools import takewhile
from math import inf
from typing import NamedTuple

from ..model import limits
from ..model.structure import DAY


def clock_time(minute: int) -> str:
    return f"{minute % DAY // 60:02}:{minute % 60:02}"


class Hours(NamedTuple):
    start: int  # minutes after midnight
    finish: int  # likewise; before the start, it is after the next midnight

    @property
    def minutes(self) -> int:
        return (self.finish - self.start) % DAY


class Breaks(NamedTuple):
    every: int = 90  # minutes of play; 0: no breaks
    minutes: int = 10
    dinner_at: int = 0  # minutes after midnight
    dinner_minutes: int = 0  # 0: no dinner break

    def levels_between(self, length: int) -> int:
        return max(1, round(self.every / length)) if self.every else limits.LEVELS


class Slot(NamedTuple):
    """The place of one level in its day."""

    break_before: int  # minutes
    over: int  # minutes after the day's start
    after_dinner: bool = False


def slots(start: int, length: int, breaks: Breaks) -> Iterator[Slot]:
    """Yield a day's slots without end. Dinner follows the level that ends nearest to it, and replaces a near break."""
    block = breaks.levels_between(length)
    dinner = ((breaks.dinner_at - start) % DAY or inf) if breaks.dinner_minutes else inf
    rest = over = unbroken = 0
    fed = False
    while True:
        over += rest + length
        yield Slot(rest, over, fed)
        rest, unbroken = 0, unbroken + 1
        if fed := dinner - over <= length / 2:
            rest, unbroken, dinner = breaks.dinner_minutes, 0, inf
        elif unbroken >= block and dinner - over > block * length / 2:
            rest, unbroken = breaks.minutes, 0


def slots_within(hours: Hours, length: int, breaks: Breaks) -> list[Slot]:
    """List the slots of the levels that are over by the day's finish."""
    return list(takewhile(lambda slot: slot.over <= hours.minutes, slots(hours.start, length, breaks)))
