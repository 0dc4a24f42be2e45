"""The time in which hands were dealt that the desk did not see. It tells how old a table's button is."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap, List

from ..model import clock
from ..model.structure import Structure


class _Stretch(Struct, frozen=True):
    """A span in which the clock was not set."""

    since: datetime | None = None
    anchor: clock.Anchor | None = None  # None while no time counts
    levels: Structure = ()
    earlier: timedelta = timedelta()  # played before it

    def played_by(self, moment: datetime) -> timedelta:
        if self.since is None or self.anchor is None:
            return self.earlier
        first, last = (_in_breaks(clock.read(self.levels, self.anchor, at)) for at in (self.since, moment))
        return self.earlier + (moment - self.since) - (last - first)


def _in_breaks(reading: clock.Reading) -> timedelta:
    """Add up the time of the breaks, from the structure's first row to this reading."""
    begun = (*reading.levels[: reading.row + 1], *reading.spent_breaks)
    minutes = sum(level.minutes for level in begun if level.is_break)
    return timedelta(minutes=minutes, milliseconds=-reading.left_ms * reading.on_break)


class PlayTime(Struct, frozen=True):
    """Counts while the clock runs in a level. Hand for hand does not count, because the desk sees each round."""

    _stretch: _Stretch = _Stretch()
    _marks: HashTrieMap[datetime, timedelta] = HashTrieMap()  # the time played by each
    _latest: List[timedelta] = List()  # the same times, latest first and each once

    def following(self, anchor: clock.Anchor | None, levels: Structure, at: datetime, *, rounds: bool) -> PlayTime:
        """Go on counting by the clock as an action has left it."""
        counting, stretch = anchor if anchor and anchor.running and not rounds else None, self._stretch
        if counting is stretch.anchor and (counting is None or levels is stretch.levels):
            return self
        return replace(self, _stretch=_Stretch(at, counting, levels, stretch.played_by(at)))

    def marked(self, at: datetime) -> PlayTime:
        """Keep the present moment, so that `since` can count from it."""
        played, latest = self._stretch.played_by(at), self._latest
        latest = latest if next(iter(latest), None) == played else latest.push_front(played)
        return replace(self, _marks=self._marks.insert(at, played), _latest=latest)

    def since_each_mark(self, now: datetime) -> Iterator[timedelta]:
        """Yield the time played since each mark, the shortest first. Marks with no play between them are one."""
        played = self._stretch.played_by(now)
        return (played - then for then in self._latest)

    def since(self, mark: datetime, now: datetime) -> timedelta | None:
        """Return the time played since a marked moment, or None if the system clock has been set in between."""
        if (then := self._marks.get(mark)) is None:
            return None
        played = self._stretch.played_by(now) - then
        # The clock reads in whole milliseconds.
        return played if played > timedelta(seconds=-1) else None
