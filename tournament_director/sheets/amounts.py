"""Chips, blinds and lengths of time as they stand in a cell. None is the answer to whatever is not certain."""

import re
from decimal import Decimal

from tournament_director.base.i18n import formats
from tournament_director.tournament.model import limits

_LONGEST = 60
_NOTHING = re.compile(r"[-–—/.\s]*|no(ne)?|nein|keine?s?|ohne|n/?a|no ante|[$€£]\s?-", re.IGNORECASE)
_CHIPS = re.compile(r"(?:T\$?\s?)?(.*?)\s*(k|tsd\.?|m|mio\.?)?\s*(?:chips?)?", re.IGNORECASE)
# Two numbers in a cell, a share, an error such as #DIV/0!, or the letter O for a zero.
_NO_AMOUNT = re.compile(r"\d\s+(?!\d{3}(?!\d))\d|\d{4}\s+\d|^\(|[%#?<>]|OO")
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?E\+\d\d?", re.IGNORECASE)
_BLINDS = re.compile(r"\s*(?:[/|\\+(]|(?<=[\dkKmM€$ ])[-–—](?=.*\d))\s*")
_ANTE_WORD = re.compile(r",?\s*\(?\s*\b(?:bba|(?:bb[ -]?)?ante)\b:?", re.IGNORECASE)
_HOURS, _MINUTES = r"(?:h|hrs?|hours?|std|stunden?)\.?", r"(?:m|mins?|minutes?|minuten|minütige|['′’])\.?"
_WITH_UNIT = rf"(?:(\d+(?:[.,]\d+)?)[ -]?{_HOURS}(?: ?(\d+) ?(?:{_MINUTES})?)?|(\d+(?:[.,]\d+)?)[ -]?{_MINUTES})"
DURATION = re.compile(rf"(?<![\d.,:]){_WITH_UNIT}(?![^\W\d])", re.IGNORECASE)
CLOCK = re.compile(rf"(\d{{1,3}}):([0-5]\d)(?::([0-5]\d))? ?(?:({_HOURS})|({_MINUTES}))?", re.IGNORECASE)
_SHORTEST_LEVEL = 5  # so "5:00" is minutes, and "1:00" an hour


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def chips(cell: str) -> int | None:
    """Read a number of chips, such as `1.200`, `1 200`, `$1,200`, `1.5k` or `2M`."""
    found = _CHIPS.fullmatch(cell) if len(cell) <= _LONGEST else None
    if not found or _NO_AMOUNT.search(cell):
        return None
    digits, unit = found[1], (found[2] or "").lower()
    if unit and re.search(r"[.,]\d{3}", digits):
        return None  # "1.200k" is 1,200 or 1,200,000
    value = Decimal(digits.replace(",", ".")) if _EXPONENT.fullmatch(digits) else formats.parse_number(digits)
    if value is None:
        return None
    return _whole(value * (10**6 if unit.startswith("m") else 1000 if unit else 1), 0, limits.CHIPS)


def blinds(cell: str) -> tuple[int, ...] | None:
    """Read blinds: `100/200`, `100 - 200`, or with an ante `100/200/200`, `100/200 (200)` or `100/200 ante 200`."""
    if len(cell) > _LONGEST:
        return None
    parts = _BLINDS.split(_ANTE_WORD.sub("/", cell).rstrip(") "))
    values = tuple(value for part in parts if (value := chips(part)) is not None)
    return values if len(values) == len(parts) and len(values) in (2, 3) else None


def minutes(cell: str) -> int | None:
    """Read a length in minutes, such as `20`, `20m`, `20 Min.`, `1 h 30`, `0:20`, `20:00` or `00:20:00`."""
    if len(cell) > _LONGEST:
        return None
    if clock := CLOCK.fullmatch(cell):
        return _on_the_clock(clock)
    if found := DURATION.fullmatch(cell):
        hours, beside, alone = (Decimal(part.replace(",", ".")) for part in found.groups("0"))
        return _whole(hours * 60 + beside + alone, 1, limits.MINUTES)
    plain = re.fullmatch(r"(\d+)(?:[.,]00?)?", cell)
    return _whole(Decimal(plain[1]), 1, limits.MINUTES) if plain else None


def _on_the_clock(clock: re.Match[str]) -> int | None:
    first, second, seconds = int(clock[1]), int(clock[2]), int(clock[3] or 0)
    if seconds:
        return None
    if clock[5] or (first >= _SHORTEST_LEVEL and not clock[4]):  # a spreadsheet makes 20:00:00 of a typed 20:00
        return None if second else _whole(Decimal(first), 1, limits.MINUTES)
    in_hours = first < 2 or second or clock[3] or clock[4]
    return _whole(Decimal(first * 60 + second), 1, limits.MINUTES) if in_hours else None


def _whole(value: Decimal, least: int, most: int) -> int | None:
    return int(value) if least <= value <= most and value == value.to_integral_value() else None
