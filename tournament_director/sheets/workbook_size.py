"""How much a workbook holds once it is spread out. A few bytes can place one cell far away, or repeat a million."""

import re
from collections.abc import Mapping
from functools import lru_cache
from xml.parsers import expat

from .table import check_bytes, check_cells, check_rows, not_a_sheet

Attributes = dict[str, str]


def check_extent(parts: Mapping[str, bytes]) -> None:
    """Refuse a workbook that would fill the memory. Empty cells do not count: they may be formatted to the last row."""
    xlsx = _Xlsx()
    for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
        if name.lower().endswith("content.xml"):
            _Ods().scan(parts[name])
        elif b"sheetData" in parts[name] or "sharedstrings" in name.lower():
            xlsx.scan(parts[name])


class _Scan:
    def __init__(self) -> None:
        self.row = self.column = 0
        self._height = self._width = self._cells_before = self._characters = 0

    def scan(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: self.start(tag.rpartition(":")[2], attributes)
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text
        parser.StartDoctypeDeclHandler = _refuse
        parser.Parse(xml, True)

    def next_sheet(self) -> None:
        self._cells_before += self._height * self._width
        self.row = self._height = self._width = 0

    def fill(self) -> None:
        if self.row > self._height or self.column > self._width:
            self._height, self._width = max(self._height, self.row), max(self._width, self.column)
            check_rows(self._height)
            check_cells(self._cells_before + self._height * self._width)

    def spend(self, characters: int) -> None:
        self._characters += characters
        check_bytes(self._characters)

    def start(self, tag: str, attributes: Attributes) -> None: ...

    def end(self, tag: str) -> None: ...

    def text(self, text: str) -> None: ...


def _refuse(*_declaration: object) -> None:
    raise not_a_sheet()


@lru_cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,9}", letters):
        raise not_a_sheet()
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


class _Xlsx(_Scan):
    """A scan of an xlsx file, in which each text is stored once, and cells refer to it by number."""

    def __init__(self) -> None:
        super().__init__()
        self._lengths: list[int] = []
        self._text = ""
        self._refers = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self._refers = attributes.get("t") == "s"
            if "r" in attributes:
                self._go_to(attributes["r"])
            else:
                self.column += 1
        elif tag in ("v", "is", "f"):
            self._text = ""
            self.fill()
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "si":
            self._text = ""
        elif tag == "sheetData":
            self.next_sheet()
        elif tag == "sst":
            check_cells(int(attributes.get("uniqueCount", 0)))

    def _go_to(self, address: str) -> None:
        letters = address.rstrip("0123456789")
        self.row, self.column = int(address[len(letters) :]), _column(letters)

    def text(self, text: str) -> None:
        self._text += text

    def end(self, tag: str) -> None:
        if tag == "si":
            self._lengths.append(len(self._text))
        elif tag == "v" and self._refers and self._text:
            self.spend(self._lengths[int(self._text)])


class _Ods(_Scan):
    """A scan of an ods file, in which rows, cells and spaces each say how often they are repeated."""

    _rows = _columns = 1

    def start(self, tag: str, attributes: Attributes) -> None:
        values = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if tag == "table":
            self.next_sheet()
        elif tag == "table-row":
            self._rows = max(1, int(values.get("number-rows-repeated", 1)))
            self.row, self.column = self.row + self._rows, 0
        elif tag in ("table-cell", "covered-table-cell"):
            self._columns = max(1, int(values.get("number-columns-repeated", 1)))
            self.column += self._columns
            if any("value" in name or name == "formula" for name in values):
                self.fill()
                self.text(values.get("string-value", "") + values.get("formula", ""))
        elif tag == "s":
            self.spend(abs(int(values.get("c", 1))) * self._rows * self._columns)

    def end(self, tag: str) -> None:
        if tag == "table-row":
            self._rows = 1
        elif tag in ("table-cell", "covered-table-cell"):
            self._columns = 1

    def text(self, text: str) -> None:
        if self._columns * self._rows == 1 or not text.isspace():
            self.spend(len(text) * self._rows * self._columns)
