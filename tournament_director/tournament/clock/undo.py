"""What undo and redo do to the clock. It runs on, unless the action itself had stopped or moved it."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from ..model import clock
from ..model.clock import Anchor
from ..model.state import State


class ClockChange(Struct, frozen=True):
    """The clock as an action found it, and as it left it."""

    found: Anchor | None
    left: Anchor | None


def after_undo(state: State, before: State, anchor: Anchor | None, around: ClockChange, now: datetime) -> Anchor | None:
    found, left = around.found, around.left
    reading = clock.read(state.levels, anchor, now)
    if before.phase == "registering":
        return None
    if state.over and not before.over:
        # The end stopped the clock; taken back, it is as if it had not.
        return found
    if (before.over or before.bagged) and reading.running:
        return _stopped(reading, now)
    if anchor is None:
        return None
    if before.levels != state.levels:
        # The edit may have cut or removed the level being played, which carrying the clock back cannot mend.
        same_row = anchor == left and reading.row == clock.read(state.levels, anchor, anchor.at).row
        return found if same_row else clock.reanchor(reading, before.levels, now)
    if found and left and left.running and not found.running:
        # Hand for hand was ended and the clock resumed. The time played since then stays played.
        return _stopped(reading, now) if reading.running else anchor
    if found and found != left == anchor:
        # Hand for hand or bagging moved the clock, and nobody has touched it since. A night does not count.
        return replace(anchor, running=True, at=now) if found.running else found
    return anchor


def after_redo(
    state: State,
    after: State,
    anchor: Anchor | None,
    around: ClockChange,
    now: datetime,
    *,
    moved_clock: bool,
    resumed: bool,
    paused: bool,
) -> Anchor | None:
    """Return the clock after a redo. `around.left` is the clock at the undo; `moved_clock`: by a round or new day."""
    reading = clock.read(state.levels, anchor, now)
    if state.phase == "registering" and after.phase == "running":
        return around.left
    if reading.running and (paused or after.over or after.bagged or (after.round and not state.round)):
        return _stopped(reading, now)
    if resumed and not reading.running:
        return replace(reading.anchored(now), running=True)
    if moved_clock and anchor == around.found != around.left:
        return around.left
    return clock.reanchor(reading, after.levels, now) if anchor and after.levels != state.levels else anchor


def _stopped(reading: clock.Reading, now: datetime) -> Anchor:
    return replace(reading.anchored(now), running=False)
