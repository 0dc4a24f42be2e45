"""The clock's commands, and those for the end of a day."""

from .base import Command, Time


class Pause(Command, frozen=True, tag="pause"):
    """`since` is for play that stopped while the app was not running."""

    since: Time | None = None


class TimeChanged(Command, frozen=True, tag="time_changed"):
    """The system clock was set: the present moment would have been called `was`."""

    was: Time


class Resume(Command, frozen=True, tag="resume"):
    pass


class NextLevel(Command, frozen=True, tag="next_level"):
    pass


class PreviousLevel(Command, frozen=True, tag="previous_level"):
    pass


class AddTime(Command, frozen=True, tag="add_time"):
    seconds: int


class EndDay(Command, frozen=True, tag="end_day"):
    pass


class OpenDay(Command, frozen=True, tag="open_day"):
    """With `draw_only` the day's seats and button are drawn, or drawn again, and the chips stay bagged."""

    draw_only: bool = False
