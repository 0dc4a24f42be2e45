"""One table, seat by seat: the draw for the button, and the final table."""

from collections.abc import Iterator

from tournament_director.base.i18n import pgettext
from tournament_director.views.bounties import on_the_head
from tournament_director.views.buttons import known_hand

from ..marks import LEAST, Align, Box, Card, Mark, Text
from ..stage import CORNER, MARGIN, Moment, Stage
from .frame import header, headline

_FELT, _DISC = 640, 64


def button_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    yield from header(moment, stage)
    if (draw := moment.state.button_draw) is None:
        return
    yield headline(stage, pgettext("TV", "Draw for the button"))
    step = min(260, stage.inner / max(1, len(draw.cards)))
    height, y = step * 1.15, stage.y(460)
    for place, (seat, card) in enumerate(draw.cards):
        x, won = stage.middle + (place - (len(draw.cards) - 1) / 2) * step, seat == draw.seat
        if won:
            yield Box(x - step / 2, y - height / 2 - 16, step, height + 116, "accent", 24)
        yield Card(card, x, y, height)
        yield Text(str(seat), x, y + height / 2 + 52, step, 72, "on_accent" if won else "muted", bold=True)
    result = pgettext("TV", "The button starts at seat {seat}").format(seat=draw.seat)
    yield Text(result, stage.middle, stage.y(830 if draw.cards else 520), stage.inner, 110, bold=True)


def final_table_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    """Draw the final table with its seats clockwise: down the right side, and up the left."""
    state, middle = moment.state, stage.middle
    table = next(iter(state.floor))
    hand = known_hand(moment, table.number, moment.now)
    button = hand.button if hand else None
    top, bottom, a_side = CORNER + 30, stage.height - 24, (table.size + 1) // 2
    yield from header(moment, stage)
    yield headline(stage, pgettext("TV", "Final table"))
    yield Box(middle - _FELT / 2, top, _FELT, bottom - top, "control", 170)
    yield Box(middle - _FELT / 2 + 14, top + 14, _FELT - 28, bottom - top - 28, "raised", 156)
    for seat in range(1, table.size + 1):
        side, line = (1, seat - 1) if seat <= a_side else (-1, table.size - seat)
        y = top + 30 + (bottom - top - 60) * (line + 0.5) / a_side
        rim, entry = middle + side * (_FELT / 2 - 10), table.entry_at(seat)
        yield Box(rim - 40, y - 40, 80, 80, "muted" if entry is not None else "control", 40)
        yield Text(str(seat), rim, y, 70, 48, "window" if entry is not None else "text", bold=True)
        if entry is not None:
            width = middle - MARGIN - _FELT / 2 - 46
            name, ink = state.name_of(entry), "accent" if seat == button else "text"
            x, head = rim + side * 56, on_the_head(state, state.entries[entry])
            align: Align = "left" if side > 0 else "right"
            yield Text(name, x, y - 26 if head else y, width, 60, ink, align, bold=True, name=True)
            if head:
                yield Text(head, x, y + 34, width, LEAST, "muted", align)
        if seat == button:
            yield Box(rim - side * 84 - _DISC / 2, y - _DISC / 2, _DISC, _DISC, "accent", _DISC / 2)
            yield Text("D", rim - side * 84, y, _DISC, LEAST, "on_accent", bold=True)
    if button:
        centre = (top + bottom) / 2
        yield Text(pgettext("TV", "Button: seat {seat}").format(seat=button), middle, centre, 380, 50, bold=True)
