"""Edits to a structure that fill in what follows from them, so that the floor-man has less to type."""

import math

from msgspec.structs import replace

from ..model.structure import Level, Structure

_ROUND_BLINDS = sorted({step * 10**power // 10 for power in range(13) for step in (10, 15, 20, 30, 40, 50, 75, 80)})
_RISE = 1.3
_BREAK_MINUTES = 10


def with_big(level: Level, big: int) -> Level:
    """Set a level's big blind. A small blind above it becomes half of it, and an ante of one big blind stays one."""
    follows = level.ante_by == "big_blind" and level.ante == level.big
    small = level.small if level.small <= big else big // 2
    return replace(level, small=small, big=big, ante=big if follows else level.ante)


def with_small(level: Level, small: int) -> Level:
    """Set a level's small blind. It is typed first, so a big blind below it becomes twice as much."""
    return replace(with_big(level, 2 * small) if small > level.big else level, small=small)


def usual_break(levels: Structure) -> Level:
    return Level(minutes=next((level.minutes for level in levels if level.is_break), _BREAK_MINUTES), is_break=True)


def break_at(levels: Structure, row: int) -> int | None:
    """Return this row or the next, whichever is a break, or None."""
    return next((at for at, level in enumerate(levels[row : row + 2], row) if level.is_break), None)


def day_end_switched(levels: Structure, row: int) -> Structure:
    """Toggle whether the break at this row ends the day. A level without a break after it gets one."""
    at = break_at(levels, row)
    if at is None:
        return (*levels[: row + 1], replace(usual_break(levels), ends_day=True), *levels[row + 1 :])
    return (*levels[:at], replace(levels[at], ends_day=not levels[at].ends_day), *levels[at + 1 :])


def level_after(levels: Structure, row: int) -> Level:
    """Propose the level after this row: about half as much again in the chips then in play, or halfway to the next."""
    before = [level for level in levels[: row + 1] if not level.is_break]
    last = before[-1]
    chip = math.gcd(*(blind for level in before[-3:] for blind in (level.small, level.big)))
    blind = last.small or last.big
    higher = next((each for each in _ROUND_BLINDS if blind * _RISE <= each <= 2 * blind and not each % chip), 2 * blind)
    following = next((level.small for level in levels[row + 1 :] if not level.is_break), 0)
    if blind < following <= higher:
        halfway = ((blind + following) // 2 // unit * unit for unit in (chip, chip // 5 or 1))
        higher = next((each for each in halfway if each > blind), blind)
    big = 2 * higher if last.small else higher
    ante = big if last.ante == last.big else last.ante
    return replace(last, small=higher if last.small else 0, big=big, ante=ante)
