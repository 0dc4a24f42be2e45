"""The test frame, for a TV that cuts off the edge of its picture."""

from collections.abc import Iterator

from tournament_director.base.i18n import pgettext

from ..marks import LEAST, Box, Mark, Text
from ..stage import Moment, Stage

_RIM = 12


def frame_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    yield Box(0, 0, stage.width, stage.height, "accent")
    yield Box(_RIM, _RIM, stage.width - 2 * _RIM, stage.height - 2 * _RIM, "window")
    lines = (
        (pgettext("TV", "Test frame"), 330, 120),
        (pgettext("TV", "Widen the margin until all four edges show"), 490, 72),
        (pgettext("TV", "This is the smallest lettering. Read it from the farthest seat"), 640, LEAST),
    )
    for text, y, size in lines:
        yield Text(text, stage.middle, stage.y(y), stage.inner, size, bold=size > LEAST)
