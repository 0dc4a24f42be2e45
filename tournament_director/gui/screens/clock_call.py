"""A called clock on the TV: large, with its table, and with the blinds still in sight."""

from collections.abc import Iterator

from tournament_director.base.i18n import _, formats
from tournament_director.wording import phrases

from ..kit.clock_call import COUNT, TO_ACT, Countdown
from .marks import Box, Mark, Text
from .stage import MARGIN, Moment, Stage

SHOWN_AFTER = 6  # seconds after the end


def clock_call_scene(call: Countdown, moment: Moment, stage: Stage) -> Iterator[Mark]:
    middle, width, ink = stage.middle, stage.inner, "danger" if call.counting else "accent"
    title = [phrases.table_name(call.table)] if call.table else []
    title.append(_("Time is up") if call.over else _("The clock is called"))
    yield Text(" · ".join(title), middle, stage.y(105), width, 104, bold=True)
    yield Text(str(max(0, call.left)), middle, stage.y(420), width, 600, ink, bold=True)
    yield Box(MARGIN, stage.y(680), width, 24, "control", 12)
    if not call.over:
        yield Box(MARGIN, stage.y(680), width * call.left / (TO_ACT + COUNT), 24, ink, 12)
    yield Text(call.consequence, middle, stage.y(775), width, 62)
    clock = moment.clock
    level = (phrases.level_name(clock), formats.countdown(clock.seconds_left), phrases.blinds_and_ante(clock.blinds))
    yield Text(" · ".join(level[:2] if clock.on_break else level), middle, stage.y(890), width, 56, "muted")
