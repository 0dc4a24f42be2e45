"""One table drawn from above: its seats run clockwise from the dealer, who sits at the top."""

import math
from functools import cache

from tournament_director.base.i18n import _
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.table import Hand, Seat, Table
from tournament_director.wording import phrases

from .sheet import Sheet

HEIGHT = 182
_SEAT_WIDTH, _SEAT_HEIGHT, _SEAT_GAP, _NUMBER_WIDTH = 126, 38, 6, 25
_FELT_WIDTH, _FELT_HEIGHT = 256, 96
_BUTTON = 10  # radius

Point = tuple[float, float]


@cache
def seat_centres(seats: int) -> list[Point]:
    """List the centre of each seat from seat 1 on, measured from the middle of the table."""
    on_top = 2 if seats > 2 else 0
    on_a_side = 2 if seats >= 8 else 0 if seats in (3, 4) else 1
    below = seats - on_top - 2 * on_a_side
    edge, side, pitch = (HEIGHT - _SEAT_HEIGHT) / 2, (_FELT_WIDTH + _SEAT_WIDTH) / 2 + 7, _SEAT_WIDTH + _SEAT_GAP
    right = [(pitch * 0.62, -edge)] if on_top else []
    right += [(side, (index - (on_a_side - 1) / 2) * (_SEAT_HEIGHT + 10)) for index in range(on_a_side)]
    bottom = [(((below - 1) / 2 - index) * pitch, edge) for index in range(below)]
    return [*right, *bottom, *((-x, y) for x, y in reversed(right))]


def _on_the_felt(seat: Point) -> Point:
    """Find the spot just inside the rail that is nearest to a seat."""
    straight, reach = (_FELT_WIDTH - _FELT_HEIGHT) / 2, _FELT_HEIGHT / 2 - _BUTTON - 4
    x, y = seat
    spine = max(-straight, min(straight, x))
    distance = math.hypot(x - spine, y)
    return spine + (x - spine) * reach / distance, y * reach / distance


def draw_table(sheet: Sheet, state: State, table: Table, hand: Hand | None) -> None:
    sheet.make_room(HEIGHT)
    pdf_page, fit = sheet.pdf_page, sheet.lettering.fit
    x, y = sheet.left + sheet.width / 2, sheet.y + HEIGHT / 2
    pdf_page.box(x - _FELT_WIDTH / 2, y - _FELT_HEIGHT / 2, _FELT_WIDTH, _FELT_HEIGHT, _FELT_HEIGHT / 2, 2.5)
    pdf_page.write_centred(fit(phrases.table_name(table.number), 170, 24, bold=True, smallest=1), x, y - 9)
    facts = [phrases.players(table.count)]
    centres = seat_centres(table.size)
    if hand and hand.button <= table.size:
        facts.append(_("Button: seat {seat}").format(seat=hand.button))
        across, down = _on_the_felt(centres[hand.button - 1])
        pdf_page.box(x + across - _BUTTON, y + down - _BUTTON, 2 * _BUTTON, 2 * _BUTTON, _BUTTON, 2)
        pdf_page.write_centred(fit("D", 2 * _BUTTON, 12, bold=True), x + across, y + down)
    pdf_page.write_centred(fit(" · ".join(facts), 160, 10.5, smallest=1), x, y + 13)
    for seat, ((across, down), entry) in enumerate(zip(centres, table.seats, strict=True), 1):
        _draw_seat(sheet, (x + across, y + down), seat, None if entry is None else state.name_of(entry))
        if entry is None and Seat(table.number, seat) in state.room.blocked:
            word = fit("× " + _("blocked"), _SEAT_WIDTH - _NUMBER_WIDTH, 11, smallest=1)
            pdf_page.write_centred(word, x + across + _NUMBER_WIDTH / 4, y + down)
    sheet.y += HEIGHT + 26


def _draw_seat(sheet: Sheet, centre: Point, seat: int, name: str | None) -> None:
    pdf_page, left, middle = sheet.pdf_page, centre[0] - _SEAT_WIDTH / 2, centre[1]
    pdf_page.box(left, middle - _SEAT_HEIGHT / 2, _SEAT_WIDTH, _SEAT_HEIGHT, 7, 0.9 if name else 0.5, dashed=not name)
    number = sheet.lettering.fit(str(seat), _NUMBER_WIDTH, 15, bold=True)
    pdf_page.write_centred(number, left + _NUMBER_WIDTH / 2 + 1, middle)
    if name:
        block = sheet.lettering.fit_box(name, _SEAT_WIDTH - _NUMBER_WIDTH - 5, _SEAT_HEIGHT - 3, 14)
        pdf_page.write_centred(block, left + _NUMBER_WIDTH + 1, middle, "left")
