"""The scene between two days: the chip leaders."""

from collections.abc import Iterator

from tournament_director.base.i18n import formats, pgettext
from tournament_director.tournament.play.chips import chip_count
from tournament_director.wording.structure import planned_start

from ..marks import Mark, Text
from ..stage import Moment, Stage
from .ending import ranked_line
from .header import header

_LEADERS, _A_PAGE = 21, 7


def day_end_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    state, middle, width = moment.state, stage.middle, stage.inner
    leaders = chip_count(state).stacks[:_LEADERS]
    amounts = [stack.chips for stack in leaders]
    rows, page = moment.page_of(leaders, _A_PAGE, moment.records[-1].action.at)
    yield from header(moment, stage)
    title = pgettext("TV", "End of day {day}").format(day=state.day)
    yield Text(title, middle, stage.y(185), 1200, stage.size(96), "accent", bold=True)
    restart = planned_start(state.levels, state.day + 1).removesuffix(".")
    heading = " · ".join(filter(None, (restart, pgettext("TV", "Chip leaders"), page)))
    yield Text(heading, middle, stage.y(283), width, 44, "muted")
    for line, stack in enumerate(rows):
        place, name = amounts.index(stack.chips) + 1, state.name_of(stack.entry)
        yield from ranked_line(middle, stage.y(365 + line * 84), place, name, formats.number(stack.chips))
