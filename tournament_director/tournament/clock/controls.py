"""The clock's commands. Only `resume` ever un-pauses it."""

from datetime import datetime

from msgspec.structs import replace

from tournament_director.base.refusal import Refusal

from ..model import clock, limits
from ..model import events as ev
from ..model.draft import Command, Draft, Time, rule, unchanged


def stop_clock(draft: Draft) -> None:
    if draft.clock.running:
        draft.record(ev.ClockSet(replace(draft.clock.anchored(draft.now), running=False)))


class Pause(Command, frozen=True, tag="pause"):
    """Pause the clock. `since` dates the pause back, for play that stopped while the app was not running."""

    since: Time | None = None


@rule
def pause(draft: Draft, command: Pause) -> None:
    draft.require_running()
    if not draft.clock.running:
        raise Refusal("paused", "The clock is already paused.")
    if command.since:
        _read_as_of(draft, min(command.since, draft.now), running=False)
    else:
        stop_clock(draft)


class TimeChanged(Command, frozen=True, tag="time_changed"):
    """Record that the system clock was set: the present moment would have been called `was`."""

    was: Time


@rule
def time_changed(draft: Draft, command: TimeChanged) -> None:
    """Keep the blind clock where it would be had the system clock not been set."""
    if draft.anchor and (draft.anchor.running or draft.now < draft.anchor.at):
        _read_as_of(draft, command.was, running=draft.anchor.running)


def _read_as_of(draft: Draft, moment: datetime, *, running: bool) -> None:
    draft.as_of = moment
    reading = clock.read(draft.state.levels, draft.anchor, moment)
    draft.record(ev.ClockSet(replace(reading.anchored(draft.now), running=running)))


class Resume(Command, frozen=True, tag="resume"):
    pass


@rule
def resume(draft: Draft, command: Resume) -> None:
    draft.require_play()
    if draft.clock.running:
        raise Refusal("running", "The clock is already running.")
    draft.record(ev.ClockSet(replace(draft.clock.anchored(draft.now), running=True)))


class NextLevel(Command, frozen=True, tag="next_level"):
    pass


@rule
def next_level(draft: Draft, command: NextLevel) -> None:
    draft.require_running()
    reading = draft.clock
    if reading.row + 1 < len(reading.levels):
        draft.record(ev.ClockSet(clock.row_start(reading.levels, reading.row + 1, reading.running, draft.now)))
    elif reading.on_break:
        draft.record(ev.ClockSet(replace(reading.anchored(draft.now), left_ms=0)))
    else:
        raise Refusal("last_level", "This is the last level, and it runs on. Add another to the structure first.")


class PreviousLevel(Command, frozen=True, tag="previous_level"):
    pass


@rule
def previous_level(draft: Draft, command: PreviousLevel) -> None:
    draft.require_running()
    reading = draft.clock
    draft.record(ev.ClockSet(clock.row_start(reading.levels, max(reading.row - 1, 0), reading.running, draft.now)))


class AddTime(Command, frozen=True, tag="add_time"):
    seconds: int


@rule
def add_time(draft: Draft, command: AddTime) -> None:
    draft.require_running()
    if not command.seconds:
        raise unchanged()
    reading = draft.clock
    left = reading.left_ms + command.seconds * 1000
    if left <= 0:
        raise Refusal("no_time", "Less time than that is left. End the level instead.")
    if left > limits.MINUTES * clock.MINUTE_MS:
        raise Refusal("too_long", "A level lasts at most {limit} minutes.", limit=limits.MINUTES)
    draft.record(ev.ClockSet(clock.Anchor(reading.row, left, reading.running, draft.now), command.seconds))


def take_off_a_hand(draft: Draft) -> None:
    """Take one hand of hand for hand off the clock. An overrun carries into the next level, but not into a break."""
    reading, ms = draft.clock, draft.state.terms.options.hand_seconds * 1000
    if reading.running or reading.on_break or not min(ms, reading.left_ms):
        return
    levels, row, left = reading.levels, reading.row, reading.left_ms - ms
    while left <= 0 and row + 1 < len(levels):
        row += 1
        left = levels[row].minutes * clock.MINUTE_MS + (0 if levels[row].is_break else left)
    draft.record(ev.ClockSet(clock.Anchor(row, max(left, 0), False, draft.now), -ms // 1000))
