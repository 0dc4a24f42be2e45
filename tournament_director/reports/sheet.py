"""A document that is filled from the top down, with club, event, time and page number on every page."""

from datetime import datetime
from typing import NamedTuple

from tournament_director.base.i18n import _, current_region, formats

from .letterhead import Letterhead
from .lettering import LEADING, Block, Lettering
from .pdf import PdfPage, Picture, Progress, write_pdf

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
NONE = "\N{EN DASH}"  # in place of a value
SIGN_OFF = 58  # its height
MARGIN = 36  # blank on every side
_HEAD, _FOOT = 46, 22


def regional_paper() -> str:
    return current_region().paper


class Heading(NamedTuple):
    """What every page says of the event or season that it is about."""

    name: str
    details: str
    now: datetime


class Sheet:
    def __init__(self, title: str, heading: Heading, paper: str, progress: Progress) -> None:
        self._title, self._heading, self._size, self._progress = title, heading, PAPERS[paper], progress
        self._paper, self.lettering = paper, Lettering()
        self.left, self.right = MARGIN, self._size[0] - MARGIN
        self.width = self.right - self.left
        self.top, self.bottom = MARGIN + _HEAD + 12, self._size[1] - MARGIN - _FOOT
        self.y: float = self.top
        self._leaves = [PdfPage(self._size[1])]

    @property
    def pdf_page(self) -> PdfPage:
        return self._leaves[-1]

    def blank(self) -> "Sheet":
        """Return an empty sheet like this one, on which a layout can be tried."""
        return Sheet(self._title, self._heading, self._paper, self._progress)

    def stop_if_unwanted(self) -> None:
        """Give the report's reader a chance to end the work. A dropped report that runs on slows the desk."""
        self._progress(0, 0)

    def new_page(self) -> None:
        self.stop_if_unwanted()
        self._leaves.append(PdfPage(self._size[1]))
        self.y = self.top

    def make_room(self, height: float) -> None:
        if self.y + height > self.bottom:
            self.new_page()

    def paragraph(self, text: str, size: float = 11, *, bold: bool = False) -> None:
        self.stop_if_unwanted()
        for line in self.lettering.fit(text, self.width, size, bold=bold).lines:
            self.make_room(size * LEADING)
            self.pdf_page.write(Block([line], size), self.left, self.y)
            self.y += size * LEADING
        self.y += 8

    def figures(self, *figures: tuple[str, str]) -> None:
        """Draw key figures side by side, each under its caption."""
        width = self.width / max(4, len(figures))
        for index, (caption, value) in enumerate(figures):
            x = self.left + index * width
            self.pdf_page.write(self.lettering.fit(caption, width - 10, 9, smallest=1), x, self.y)
            self.pdf_page.write(self.lettering.fit(value, width - 10, 16, bold=True, smallest=1), x, self.y + 12)
        self.y += 44

    def explain_empty(self, what: str, why: str) -> None:
        self.y += 24
        self.paragraph(what, 17, bold=True)
        self.paragraph(why, 13)

    def lines_to_sign(self, *captions: str) -> None:
        """Draw lines to sign on, two side by side, each over its caption."""
        width = self.width / 2 - 15
        for first in range(0, len(captions), 2):
            self.make_room(SIGN_OFF)
            self.y += 42
            for x, caption in zip((self.left, self.right - width), captions[first : first + 2], strict=False):
                self.pdf_page.rule(x, x + width, self.y, 0.7)
                self.pdf_page.write(self.lettering.fit_box(caption, width, 18, 9), x, self.y + 3)

    def sign_off(self) -> None:
        """Draw the lines on which the floor-man dates and signs the report."""
        self.lines_to_sign(_("Date and time"), _("Floor-man's signature"))

    def finish(self, club: Letterhead) -> bytes:
        (subject, details, now), fit_box = self._heading, self.lettering.fit_box
        width, height = club.logo_size
        top = MARGIN + (_HEAD - 6 - height) / 2
        logo = Picture(club.logo, self.left, top, width, height) if club.logo else None
        left = self.left + width + 10 if logo else self.left
        title = self.lettering.fit(self._title, (self.right - left) * 0.45, 24, bold=True, smallest=1)
        name = self.lettering.fit(club.name, (self.right - left) * 0.5, 11, bold=True, smallest=1)
        room = self.right - left - max(block.lines[0].width * block.size for block in (title, name)) - 24
        event = fit_box(subject, room, 26, 14, bold=True)
        where = fit_box(details, room, 14, 10)
        printed = _("As of {date}, {time}").format(date=formats.day(now.date()), time=formats.time_of_day(now))
        base, foot = MARGIN + _HEAD, self.bottom + 10
        for number, pdf_page in enumerate(self._leaves, 1):
            pdf_page.write(name, left, MARGIN)
            pdf_page.write(title, left, base - 4 - title.height)
            pdf_page.write(event, self.right, base - 7 - where.height - event.height, "right")
            pdf_page.write(where, self.right, base - 7 - where.height, "right")
            pdf_page.rule(self.left, self.right, base, 1.5)
            page = _("Page {page} of {pages}").format(page=number, pages=len(self._leaves))
            pdf_page.write(self.lettering.fit(printed, self.width, 9), self.left, foot)
            pdf_page.write(self.lettering.fit(page, self.width, 9), self.right, foot, "right")
        return write_pdf(self._leaves, self._size, f"{self._title} · {subject}", self._progress, logo)
