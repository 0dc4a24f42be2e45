"""The countdown to the start."""

from collections.abc import Iterator
from math import ceil

from tournament_director.base.i18n import formats, pgettext
from tournament_director.wording import phrases

from ..marks import Mark, Text
from ..stage import Moment, Stage
from .clock import between_the_sides, centre_width, heading


def seconds_to_start(moment: Moment) -> int:
    return max(0, ceil((moment.start - moment.now).total_seconds())) if moment.start else 0


def countdown_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    seconds, width = seconds_to_start(moment), centre_width(stage)
    caption = pgettext("TV", "Cards in the air in") if seconds else heading(moment)
    yield Text(caption, stage.middle, stage.y(185), width, 60, "accent", bold=True)
    yield Text(formats.countdown(seconds), stage.middle, stage.y(410), width, stage.size(350), bold=True)
    start = pgettext("TV", "Start at {time}").format(time=formats.time_of_day(moment.start or moment.now))
    first = pgettext("TV", "First blinds {blinds}").format(blinds=phrases.blinds_and_ante(moment.clock.blinds))
    yield from between_the_sides(moment, stage, start, "", first)
