"""Text as typed, turned into measured lines that fit. Nothing is ever cut off or read as markup."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from anyascii import anyascii

from tournament_director.base.i18n import _, formats

from .fonts import Font, own_font, system_font

LEADING = 1.25
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f]")
_WORDS = re.compile(r"[^ -]*-+ *|[^ -]+ *| +")
_SMALLEST_UNBROKEN = 8
_SHOWN_IN_NOTICE = 12

Direction = Literal["L", "R"]
Runs = tuple[tuple[Font, str], ...]  # from left to right


class Line(NamedTuple):
    runs: Runs
    width: float  # at a size of one point


class Block(NamedTuple):
    lines: list[Line]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


class Lettering:
    """The typesetter of one document. It remembers what it could not set as typed."""

    def __init__(self) -> None:
        self._own = own_font(False), own_font(True)
        self._fallbacks: dict[str, Font | None] = {}
        self._lines: dict[tuple[str, bool, Direction | None], Line] = {}
        self._respelled: dict[str, str] = {}

    def line(self, text: str, bold: bool = False, direction: Direction | None = None) -> Line:
        key = text, bold, direction
        if key not in self._lines:
            self._lines[key] = self._set(text, bold, direction)
        return self._lines[key]

    def fit(self, text: str, width: float, size: float, *, bold: bool = False, smallest: float | None = None) -> Block:
        """Fit a text to a width: on one line if that takes no less than `smallest`, or else wrapped at that size."""
        smallest = smallest or size
        if "\n" not in text and (line := self.line(text, bold)).width * smallest <= width:
            return Block([line], size if line.width * size <= width else width / line.width)
        lines = [line for paragraph in text.split("\n") for line in self._wrap(paragraph, width / smallest, bold)]
        return Block(lines, smallest)

    def fit_box(self, text: str, width: float, height: float, size: float, *, bold: bool = False) -> Block:
        """Fit a text into a box, as large as that allows. It would rather shrink than break a word."""
        block = self.fit(text, width, size, bold=bold, smallest=size * 0.9)
        if len(block.lines) > 1:
            longest = max(self.line(word.rstrip(), bold).width for word in _WORDS.findall(text))
            size = min(size * 0.9, max(_SMALLEST_UNBROKEN, 0.99 * width / longest))
            while (block := self.fit(text, width, size, bold=bold)).height > height:
                size *= 0.92
        return block

    def notices(self) -> list[str]:
        if not self._respelled:
            return []
        shown = [f"{typed} → {printed}" for typed, printed in self._respelled.items()][:_SHOWN_IN_NOTICE]
        if more := len(self._respelled) - len(shown):
            shown.append(f"+{formats.number(more)}")
        notice = _("No font here can print some characters, so they are spelled in Latin letters: {characters}")
        return [notice.format(characters=", ".join(shown))]

    def _wrap(self, paragraph: str, room: float, bold: bool) -> Iterator[Line]:
        direction, text = _direction(paragraph), ""
        for word in _WORDS.findall(paragraph):
            too_long = self.line(word.rstrip(), bold).width > room
            for piece in word if too_long else (word,):
                if text and self._set((text + piece).rstrip(), bold, direction).width > room:
                    yield self.line(text.rstrip(), bold, direction)
                    text = ""
                text += piece
        yield self.line(text.rstrip(), bold, direction)

    def _set(self, text: str, bold: bool, direction: Direction | None) -> Line:
        own = self._own[bold]
        if not _RIGHT_TO_LEFT.search(text):
            try:
                return Line(((own, text),), sum(map(own.widths.__getitem__, text)))
            except KeyError:
                shown = self._printable(text, own)
        else:
            shown = _in_visual_order(self._printable(_reshaper().reshape(text), own), direction)
        runs = [(font or own, "".join(run)) for font, run in groupby(shown, lambda each: self._font(each, own))]
        width = sum(font.widths.get(character, 0) for font, run in runs for character in run)
        return Line(tuple(runs), width)

    def _font(self, character: str, own: Font) -> Font | None:
        if character in own.widths:
            return own
        if character not in self._fallbacks:
            self._fallbacks[character] = system_font(character)
        return self._fallbacks[character]

    def _printable(self, text: str, own: Font) -> str:
        spaced = (each if each in own.widths or not each.isspace() else " " for each in _JOINERS.sub("", text))
        return "".join(each if self._font(each, own) else self._respell(each) for each in spaced)

    def _respell(self, character: str) -> str:
        silent = unicodedata.category(character) in ("Mn", "Cf")
        spelling = anyascii(character) or ("" if silent else "?")
        if spelling:
            self._respelled[character] = spelling
        return spelling


def _direction(paragraph: str) -> Direction:
    """Find a paragraph's direction from its first letter; all its lines have to agree on it."""
    kinds = (unicodedata.bidirectional(character) for character in paragraph)
    return "L" if next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") == "L" else "R"


@cache
def _reshaper() -> Any:
    """Load the joiner of Arabic letters. Most events never need it, so it is imported late."""
    from arabic_reshaper import ArabicReshaper

    return ArabicReshaper({"delete_harakat": False, "shift_harakat_position": True})


def _in_visual_order(text: str, direction: Direction | None) -> str:
    from bidi.algorithm import get_display  # unlike the package's default, this one mirrors brackets

    return str(get_display(text, base_dir=direction))
