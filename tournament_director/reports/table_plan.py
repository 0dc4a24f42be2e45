"""One table drawn from above: its seats run clockwise from the dealer, who sits at the top."""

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


def draw_table(sheet: Sheet, state: State, table: Table, hand: Hand | None) -> None:
    sheet.make_room(HEIGHT)
    pdf_page, fit = sheet.pdf_page, sheet.lettering.fit
    x, y = sheet.left + sheet.width / 2, sheet.y + HEIGHT / 2
    names = [None if entry is None else state.name_of(entry) for entry in table.seats]
    button = hand.button if hand and hand.button <= table.size else None
    pdf_page.box(x - _FELT_WIDTH / 2, y - _FELT_HEIGHT / 2, _FELT_WIDTH, _FELT_HEIGHT, _FELT_HEIGHT / 2, 2.5)
    middle = y - 13 if button else y
    pdf_page.write_centred(fit(phrases.table_name(table.number), 170, 24, bold=True, smallest=1), x, middle - 9)
    pdf_page.write_centred(fit(phrases.players(table.count), 160, 10.5, smallest=1), x, middle + 13)
    if button:
        name = names[button - 1]
        words = _("Button: seat {seat}, {name}") if name else _("Button: seat {seat}, which is empty")
        line = sheet.lettering.fit_box(words.format(seat=button, name=name), _FELT_WIDTH - 56, 28, 12, bold=True)
        pdf_page.write_centred(line, x, y + 22)
    for seat, ((across, down), name) in enumerate(zip(seat_centres(table.size), names, strict=True), 1):
        _draw_seat(sheet, (x + across, y + down), seat, name, has_button=seat == button)
        if name is None and Seat(table.number, seat) in state.room.blocked:
            word = fit("× " + _("blocked"), _name_width(seat == button), 11, smallest=1)
            pdf_page.write_centred(word, x + across - _SEAT_WIDTH / 2 + _NUMBER_WIDTH + 1, y + down, "left")
    sheet.y += HEIGHT + 26


def _name_width(has_button: bool) -> float:
    return _SEAT_WIDTH - _NUMBER_WIDTH - 5 - (2 * _BUTTON + 4 if has_button else 0)


def _draw_seat(sheet: Sheet, centre: Point, seat: int, name: str | None, *, has_button: bool) -> None:
    """Draw a seat. The button lies inside its frame, since on the felt it could be taken for a neighbour's."""
    pdf_page, left, middle = sheet.pdf_page, centre[0] - _SEAT_WIDTH / 2, centre[1]
    weight = 3 if has_button else 0.9 if name else 0.5
    pdf_page.box(left, middle - _SEAT_HEIGHT / 2, _SEAT_WIDTH, _SEAT_HEIGHT, 7, weight, dashed=not name)
    number = sheet.lettering.fit(str(seat), _NUMBER_WIDTH, 15, bold=True)
    pdf_page.write_centred(number, left + _NUMBER_WIDTH / 2 + 1, middle)
    if name:
        block = sheet.lettering.fit_box(name, _name_width(has_button), _SEAT_HEIGHT - 3, 14)
        pdf_page.write_centred(block, left + _NUMBER_WIDTH + 1, middle, "left")
    if has_button:
        disc = left + _SEAT_WIDTH - _BUTTON - 5
        pdf_page.box(disc - _BUTTON, middle - _BUTTON, 2 * _BUTTON, 2 * _BUTTON, _BUTTON, 2)
        pdf_page.write_centred(sheet.lettering.fit("D", 2 * _BUTTON, 12, bold=True), disc, middle)
