"""The scene between two days: the chip leaders."""

from collections.abc import Iterator

from tournament_director.i18n import formats, pgettext
from tournament_director.tournament.chips import chip_count
from tournament_director.wording import phrases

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
    yield Text(
        pgettext("TV", "End of day {day}").format(day=state.day), middle, stage.y(185), 1200, 100, "accent", bold=True
    )
    heading = " · ".join(filter(None, (pgettext("TV", "Chip leaders"), page)))
    yield Text(heading, middle, stage.y(275), width, 44, "muted")
    for line, stack in enumerate(rows):
        place, name = amounts.index(stack.chips) + 1, state.name_of(stack.entry)
        yield from ranked_line(middle, stage.y(350 + line * 76), place, name, formats.number(stack.chips))
    back = pgettext("TV", "{players} return to blinds of {blinds}")
    text = back.format(
        players=phrases.players(state.remaining), blinds=phrases.blinds_and_ante(moment.clock.blinds_ahead)
    )
    yield Text(text, middle, stage.y(900), width, 50)
