"""Which cue is due, judged from one reading of the clock to the next. No Qt and no system clock."""

import math
from datetime import datetime, timedelta
from enum import StrEnum

from babel.numbers import format_decimal
from msgspec.structs import replace

from tournament_director.base.i18n import _, language, ngettext
from tournament_director.tournament.model.clock import MINUTE_MS, Reading, reanchor
from tournament_director.tournament.model.structure import Structure

# A level that was begun by mistake and taken back still needs its cue when its time comes.
_STILL_IN_THE_EAR = timedelta(minutes=2)
_TOO_LATE_TO_WARN_MS = 10_000
_BEFORE_THE_START = -1
_JUST_BEGUN = 0.01  # of the level


class Cue(StrEnum):
    MINUTE = "minute"
    LEVEL = "level"
    BREAK = "break"
    BREAK_OVER = "break-over"


STROKES = ("stroke-middle", "stroke-high", "stroke-low")
_MOST_STROKES = 4  # more cannot be counted without attending


def strokes_of(colour: int) -> tuple[str, ...]:
    """Return the tone of the open event with this colour: one to four strokes, at one of three pitches."""
    pitch, count = divmod(colour, _MOST_STROKES)
    return (STROKES[pitch],) * (count + 1)


class CueTracker:
    """A follower of the clock that gives at most one cue a reading, about the present. The first reading is no news."""

    def __init__(self, reading: Reading, started: bool) -> None:
        self._levels = _structure(reading)
        self._row = _position(reading) if started else _BEFORE_THE_START  # where the room last saw the clock run
        self._started, self._on_break = started, _short_break(reading)
        self._warned = reading.left_ms <= MINUTE_MS
        self._heard: dict[tuple[int, Cue], datetime] = {}

    def due(self, reading: Reading, started: bool, now: datetime) -> Cue | None:
        """Return the cue that is due, if any. What is changed while the clock stands is told when it runs again."""
        if _structure(reading) != self._levels:
            self._follow_edit(reading, now)
        was_started, self._started = self._started, started
        # A start that was undone and is made afresh is news; one that is redone goes on where it was.
        if started and not was_started and reading.row == 0 and reading.progress < _JUST_BEGUN:
            self._row, self._on_break = _BEFORE_THE_START, False
        if not reading.running:
            return None
        cue = self._warning(reading) if _position(reading) == self._row else self._enter(reading)
        if cue is None:
            return None
        heard = self._heard.get((self._row, cue))
        if heard and abs(now - heard) < _STILL_IN_THE_EAR:
            return None
        self._heard[self._row, cue] = now
        return cue

    def _warning(self, reading: Reading) -> Cue | None:
        runs_on = reading.row == len(reading.levels) - 1 and not reading.on_break
        if self._warned or runs_on or reading.ends_day or reading.left_ms > MINUTE_MS:
            return None
        self._warned = True
        return Cue.MINUTE if reading.left_ms > _TOO_LATE_TO_WARN_MS else None

    def _enter(self, reading: Reading) -> Cue | None:
        forward, from_break = _position(reading) > self._row, self._on_break
        self._row, self._on_break = _position(reading), _short_break(reading)
        self._warned = reading.left_ms <= MINUTE_MS
        if not forward:
            return None
        if reading.on_break:
            return Cue.BREAK
        return Cue.BREAK_OVER if from_break else Cue.LEVEL

    def _follow_edit(self, reading: Reading, now: datetime) -> None:
        old, new = self._levels, _structure(reading)
        self._levels = new
        self._heard = {
            (moved, cue): at
            for (row, cue), at in self._heard.items()
            if now - at < _STILL_IN_THE_EAR and (moved := _row_after_edit(old, new, row, now)) is not None
        }
        if self._row == _BEFORE_THE_START:
            return
        row = _row_after_edit(old, new, self._row, now)
        if row is not None:
            self._row = row
        elif reading.spent_breaks:
            self._row = len(new)
        else:
            self._row = reading.row - 1  # whatever has taken its place is news


def _short_break(reading: Reading) -> bool:
    """Tell whether the clock is in a break from which players come back the same day."""
    return reading.on_break and not reading.ends_day


def _structure(reading: Reading) -> Structure:
    return reading.levels + reading.spent_breaks


def _position(reading: Reading) -> int:
    """Return the row that the clock is in. Play after a closing break lies beyond the last row."""
    return len(_structure(reading)) if reading.spent_breaks else reading.row


def _row_after_edit(old: Structure, new: Structure, row: int, now: datetime) -> int | None:
    """Follow a row through an edit of the structure. Return None if the row is gone."""
    if row >= len(old):
        return None
    moved = reanchor(Reading(old, row, MINUTE_MS, False), new, now).row
    before, after = old[row], new[moved]
    removed = len(new) < len(old) and replace(before, minutes=after.minutes) != after
    return None if removed or before.is_break != after.is_break else moved


def spoken(cue: Cue, reading: Reading) -> str:
    if cue is Cue.MINUTE:
        return _("Last minute of the break.") if reading.on_break else _("Last minute of this level.")
    if cue is Cue.BREAK and reading.ends_day:
        return _("Play is over for today. Finish the hand, then count and bag the chips.")
    if cue is Cue.BREAK:
        minutes = math.ceil(reading.left_ms / MINUTE_MS)
        text = ngettext("A break of one minute.", "A break of {minutes} minutes.", minutes)
        return text.format(minutes=minutes)
    if cue is Cue.BREAK_OVER:
        return " ".join((_("The break is over."), _blinds(reading)))
    return _blinds(reading)


def _blinds(reading: Reading) -> str:
    level = reading.blinds_ahead
    number = reading.level + bool(reading.on_break and reading.next_blinds)
    sentences = [
        _("Level {level}. The blinds are {small} and {big}.")
        if level.small
        else _("Level {level}. The big blind is {big}.")
    ]
    if level.ante:
        by_each = level.ante_by == "each"
        sentences.append(_("Everyone antes {ante}.") if by_each else _("The big blind antes {ante}."))
    return " ".join(sentences).format(
        level=number, small=_chips(level.small), big=_chips(level.big), ante=_chips(level.ante)
    )


def _chips(chips: int) -> str:
    """Format chips in the language's way, not the region's: a voice would read the Swiss 1’000 as two numbers."""
    return format_decimal(chips, locale=language())
