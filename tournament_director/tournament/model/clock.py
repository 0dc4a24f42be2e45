"""The blind clock: a function of its last anchor, the structure and the time. It never ticks."""

import math
from collections.abc import Iterator
from datetime import datetime, timedelta
from difflib import SequenceMatcher

from msgspec import Struct
from msgspec.structs import replace

from .structure import Level, Structure, level_number

MINUTE_MS = 60_000
_MS = timedelta(milliseconds=1)


class Anchor(Struct, frozen=True, forbid_unknown_fields=True):
    """The clock as it was last set: at `at`, row `row` of the structure had `left_ms` to go."""

    row: int
    left_ms: int
    running: bool
    at: datetime


class Reading(Struct, frozen=True):
    """What the clock shows at one moment."""

    levels: Structure
    row: int
    left_ms: int
    running: bool
    spent_breaks: Structure = ()  # those after the last level, once they are over; `levels` then ends before them

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.left_ms / 1000)

    @property
    def on_break(self) -> bool:
        return self.levels[self.row].is_break

    @property
    def ends_day(self) -> bool:
        return self.levels[self.row].ends_day

    @property
    def colour_up(self) -> int:
        """The largest chip that leaves play in this break; 0 if none does."""
        return self.levels[self.row].colour_up

    @property
    def level(self) -> int:
        return level_number(self.levels, self.row)

    @property
    def blinds(self) -> Level:
        """The level being played, or in a break the one before it."""
        return next(level for level in self.levels[self.row :: -1] if not level.is_break)

    @property
    def next_blinds(self) -> Level | None:
        return next((level for level in self.levels[self.row + 1 :] if not level.is_break), None)

    @property
    def blinds_ahead(self) -> Level:
        """The level being played, or in a break the one that players return to."""
        return (self.on_break and self.next_blinds) or self.blinds

    @property
    def progress(self) -> float:
        return max(0.0, 1 - self.left_ms / (self.levels[self.row].minutes * MINUTE_MS))

    @property
    def next_break_ends_day(self) -> bool:
        return next((level.ends_day for level in self.levels[self.row + 1 :] if level.is_break), False)

    @property
    def seconds_to_break(self) -> int | None:
        seconds = self.seconds_left
        for level in self.levels[self.row + 1 :]:
            if level.is_break:
                return seconds
            seconds += level.minutes * 60
        return None

    def anchored(self, now: datetime) -> Anchor:
        return Anchor(self.row + len(self.spent_breaks), self.left_ms, self.running, now)


def row_start(levels: Structure, row: int, running: bool, now: datetime) -> Anchor:
    return Anchor(row, levels[row].minutes * MINUTE_MS, running, now)


def read(levels: Structure, anchor: Anchor | None, now: datetime) -> Reading:
    """Read the clock at a moment. An overrun carries into the next row, not the next day; the last level runs on."""
    if anchor is None:
        return Reading(levels, 0, levels[0].minutes * MINUTE_MS, False)
    row, left = anchor.row, anchor.left_ms
    if anchor.running:
        left -= max(0, (now - anchor.at) // _MS)
    while left <= 0 and row + 1 < len(levels):
        if levels[row].ends_day and row < _last_level(levels):
            return Reading(levels, row, 0, anchor.running)
        row += 1
        left += levels[row].minutes * MINUTE_MS
    if left <= 0 and levels[row].is_break:
        last = _last_level(levels)
        return Reading(levels[: last + 1], last, 0, anchor.running, levels[last + 1 :])
    return Reading(levels, row, max(left, 0), anchor.running)


def _last_level(levels: Structure) -> int:
    return max(row for row, level in enumerate(levels) if not level.is_break)


def next_day(reading: Reading) -> Reading:
    """Return where the clock waits on the next day, if this one ends now.

    Neither a break nor the rest of a day's last level is carried over. Any other level goes on where it stopped.
    """
    levels, after = reading.levels, reading.row + 1
    row = next((row for row in range(after, len(levels)) if not levels[row].is_break), None)
    if row is None or not (reading.on_break or any(level.ends_day for level in levels[after:row])):
        return replace(reading, running=False)
    return Reading(levels, row, levels[row].minutes * MINUTE_MS, False)


def rows_begun(levels: Structure, anchor: Anchor, until: datetime) -> Iterator[tuple[datetime, int]]:
    """Yield each row after the anchor's that began by itself up to `until`, with the time at which it did."""
    begins = anchor.at + anchor.left_ms * _MS
    for row in range(anchor.row + 1, len(levels)):
        if not anchor.running or begins > until or levels[row - 1].ends_day:
            return
        yield begins, row
        begins += timedelta(minutes=levels[row].minutes)


def reanchor(reading: Reading, levels: Structure, now: datetime) -> Anchor:
    """Carry the clock over to an edited structure: the same row, with the time already played."""
    if reading.spent_breaks:
        reading = Reading(reading.levels + reading.spent_breaks, reading.anchored(now).row, 0, reading.running)
    row = _same_row(reading.levels, levels, reading.row)
    if row is None:
        gap = min(_rows_kept_before(reading.levels, levels, reading.row), len(levels) - 1)
        return row_start(levels, gap, reading.running, now)
    longer_by = (levels[row].minutes - reading.levels[reading.row].minutes) * MINUTE_MS
    # A level cut below the time already played gives a minute's warning.
    left = max(reading.left_ms + longer_by, min(reading.left_ms, MINUTE_MS))
    return Anchor(row, left, reading.running, now)


def _edit_at(old: Structure, new: Structure, row: int) -> tuple[int, int, int]:
    """Find the start of the run of rows that holds `row`, and the start and end of what an edit made of that run."""
    before, after = ([(level.small, level.big, level.ante) for level in levels] for levels in (old, new))
    edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return next((start, new_start, new_end) for _, start, end, new_start, new_end in edits if start <= row < end)


def _same_row(old: Structure, new: Structure, row: int) -> int | None:
    """Follow a row through rows added or removed before it; None if it was removed itself."""
    if [level.is_break for level in old] == [level.is_break for level in new]:
        return row
    start, new_start, new_end = _edit_at(old, new, row)
    moved = min(new_start + row - start, new_end - 1)
    return moved if moved >= new_start and new[moved].is_break == old[row].is_break else None


def _rows_kept_before(old: Structure, new: Structure, row: int) -> int:
    start, new_start, new_end = _edit_at(old, new, row)
    return min(new_start + row - start, new_end)
