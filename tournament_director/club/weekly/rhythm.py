"""The day of a series' next event, from the days on which it has been played."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from itertools import count, pairwise
from statistics import median_low

_RECENT = 7  # events, so that a club may change its rhythm
_WEEK = 7
_LONGEST_WAIT = 400  # days; a rhythm that gives no day within them is none

# What stays the same from month to month.
_MONTHLY: tuple[Callable[[date], object], ...] = (
    lambda day: (day.weekday(), (day.day - 1) // _WEEK),  # the second Friday
    lambda day: day.weekday() if (day + timedelta(_WEEK)).month != day.month else day,  # the last Friday
    lambda day: day.day,
)


def next_day(played: Iterable[date], today: date) -> date:
    """Find the first day in the rhythm that is after the last event and not in the past. One event makes it weekly."""
    days = sorted(set(played))[-_RECENT:]
    if not days:
        return today
    fits, first = _rhythm(days), max(today, days[-1] + timedelta(1))
    coming = (first + timedelta(wait) for wait in count())
    return next(day for day in coming if fits(day) or (day - first).days > _LONGEST_WAIT)


def _rhythm(days: list[date]) -> Callable[[date], bool]:
    """Make the test of whether a day is one on which these events would go on."""
    last, gaps = days[-1], [(later - earlier).days for earlier, later in pairwise(days)]
    usual = median_low(gaps or [_WEEK])
    if 4 * _WEEK <= usual <= 5 * _WEEK and gaps[-3:] != [4 * _WEEK] * 3:
        for mark in _MONTHLY:
            if len({mark(day) for day in days[-3:]}) == 1:
                return lambda day: mark(day) == mark(last) and day.replace(day=1) > last
    weekdays = [day.weekday() for day in days]
    usual_days = {each for each in weekdays if weekdays.count(each) > 1}
    if usual < _WEEK - 1 and len(usual_days) > 1:
        return lambda day: day.weekday() in usual_days
    # One evening that was moved to another day does not move the rest.
    moved = len(days) > 2 and weekdays[-3] == weekdays[-2] != weekdays[-1]
    anchor = last + timedelta((weekdays[-2] - weekdays[-1] + 3) % _WEEK - 3) if moved else last
    weeks = max(1, round(usual / _WEEK))
    kept = sum(round(gap / _WEEK) == weeks for gap in gaps) > max(1, len(gaps) / 2)
    step = _WEEK * weeks if kept or weeks <= 2 else _WEEK  # long gaps that do not repeat are pauses
    return lambda day: day > anchor and (day - anchor).days % step == 0
