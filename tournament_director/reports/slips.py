"""Slips to cut out, two side by side."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.model.terms import Terms
from tournament_director.wording import phrases

from .sheet import Sheet

_INSET, _AMOUNT = 14, 70

T = TypeVar("T")


class Slip(NamedTuple):
    """The room to write in, inside the line to cut along."""

    sheet: Sheet
    left: float
    top: float
    width: float
    height: float

    def line(self, text: str, down: float, size: float, *, bold: bool = False) -> None:
        block = self.sheet.lettering.fit(text, self.width, size, bold=bold, smallest=1)
        self.sheet.pdf_page.write(block, self.left, self.top + down)

    def amount(self, text: str, amount: str, down: float, *, bold: bool = False) -> None:
        self._replace(width=self.width - _AMOUNT - 6).line(text, down, 10, bold=bold)
        block = self.sheet.lettering.fit(amount, _AMOUNT, 10, bold=bold, smallest=1)
        self.sheet.pdf_page.write(block, self.left + self.width, self.top + down, "right")

    def rule(self, down: float) -> None:
        self.sheet.pdf_page.rule(self.left, self.left + self.width, self.top + down, 0.7)

    def name(self, name: str, middle: float) -> None:
        block = self.sheet.lettering.fit_box(name, self.width, 30, 15)
        self.sheet.pdf_page.write_centred(block, self.left, self.top + middle, "left")

    def event(self, terms: Terms) -> None:
        block = self.sheet.lettering.fit_box(f"{terms.name} · {formats.day(terms.date)}", self.width, 22, 9)
        self.sheet.pdf_page.write(block, self.left, self.top + 10)


def slips(sheet: Sheet, items: Sequence[T], height_of: Callable[[T], float]) -> Iterator[tuple[T, Slip]]:
    half = sheet.width / 2
    for first in range(0, len(items), 2):
        pair = items[first : first + 2]
        height = max(map(height_of, pair))
        sheet.make_room(height)
        for side, item in enumerate(pair):
            left = sheet.left + side * half
            sheet.pdf_page.box(left, sheet.y, half, height, 0, 0.5, dashed=True)
            yield item, Slip(sheet, left + _INSET, sheet.y, half - 2 * _INSET, height)
        sheet.y += height


def table_and_seat(seat: Seat) -> str:
    return f"{phrases.table_name(seat.table)} · " + _("Seat {seat}").format(seat=seat.seat)
