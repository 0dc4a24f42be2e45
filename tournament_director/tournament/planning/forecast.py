"""When an event is likely to end, and how the average stack grows until then. docs/structures.md has the model."""

from bisect import bisect_right
from datetime import datetime, timedelta
from itertools import accumulate
from typing import NamedTuple

from ..model.clock import Reading
from ..model.state import State
from ..model.structure import Level, Structure

BLINDS_AT_THE_END = 20
_LAST_PLAYERS = 3  # who pay the ante near the end, if each pays one
_GROWTH = 0.85  # stacks grow a little more slowly than the blinds


class Point(NamedTuple):
    minute: float  # from the start, breaks included
    average: float


def weight(level: Level) -> float:
    """Return what a level weighs in the forecast: the big blind, and half the antes of a hand."""
    return level.big + level.ante * (_LAST_PLAYERS if level.ante_by == "each" else 1) / 2


def ends_play(level: Level, chips: int) -> bool:
    return not level.is_break and weight(level) * BLINDS_AT_THE_END >= chips


def last_row(levels: Structure, chips: int, row: int = 0) -> int | None:
    """Find the row, from `row` on, in which play should end. None if the blinds never get high enough."""
    return next((at for at in range(row, len(levels)) if ends_play(levels[at], chips)), None)


def starts(levels: Structure) -> list[int]:
    """List the minute at which each row begins, and last the minute at which the structure ends."""
    return list(accumulate((level.minutes for level in levels), initial=0))


def day_starts(levels: Structure) -> list[int]:
    """List the minute at which each day begins. The structure's minutes leave the nights out."""
    return [0, *(end for level, end in zip(levels[:-1], starts(levels)[1:], strict=False) if level.ends_day)]


def day_and_minute(levels: Structure, minute: float) -> tuple[int, int]:
    """Return the day on which a minute of the structure falls, and how far into that day's play it is."""
    days = day_starts(levels)
    day = bisect_right(days, minute)
    return day, round(minute - days[day - 1])


def day_end_row(levels: Structure, row: int) -> int | None:
    """Find the break that ends the day of this row, if one is planned."""
    return next((at for at in range(row, len(levels)) if levels[at].ends_day), None)


def minute_of(reading: Reading) -> float:
    """Return the minute of the structure at which the clock stands."""
    return max(0.0, starts(reading.levels)[reading.row + 1] - reading.left_ms / 60_000)


def time_at(minute: float, reading: Reading, now: datetime) -> datetime:
    """Work out when the clock gets to a minute of the structure, if it runs from now on. It holds for today only."""
    return now + timedelta(seconds=round((minute - minute_of(reading)) * 60))


def expected_end(state: State, reading: Reading, now: datetime) -> datetime | None:
    """Estimate when the event ends. None unless it is being played and has a level ahead that should end it today.

    It is None for a flight too, which is not played to a winner.
    """
    return None if state.terms.flight else _won_at(state, reading, now)


def _won_at(state: State, reading: Reading, now: datetime) -> datetime | None:
    if state.phase != "running" or state.bagged or not reading.left_ms:
        return None
    today = reading.levels[: day_end_row(reading.levels, reading.row)]
    row = last_row(today, state.chips, reading.row)
    return None if row is None else time_at(starts(today)[row + 1], reading, now)


def end_of_today(state: State, reading: Reading, now: datetime) -> datetime | None:
    """Estimate when today's play stops. None unless it is going on and the event should need another day."""
    row = day_end_row(reading.levels, reading.row)
    if state.phase != "running" or state.bagged or row is None or row == reading.row:
        return None
    return None if _won_at(state, reading, now) else time_at(starts(reading.levels)[row], reading, now)


def average_stacks(levels: Structure, chips: int, players: int, row: int = 0, minute: float = 0) -> list[Point]:
    """Forecast the average stack at the end of every row, from `players` at `minute` down to the last two."""
    average, ends, last = chips / players, starts(levels)[1:], last_row(levels, chips, row)
    before = [weight(level) for level in levels[:row] if not level.is_break]
    reached = before[-1] if before else 0.0
    ahead = levels[row : None if last is None else last + 1]
    low = reached**_GROWTH
    high = (chips / BLINDS_AT_THE_END if last is None else max(map(weight, ahead))) ** _GROWTH
    points = [Point(minute, average)]
    for at, level in enumerate(ahead, row):
        reached = max(reached, weight(level))
        share = (reached**_GROWTH - low) / (high - low) if high > low else float(at == last)
        points.append(Point(ends[at], average + max(chips / 2 - average, 0) * share))
    return points
