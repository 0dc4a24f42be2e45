"""The lobby: every open event's clock on one screen. Up to six events have a wide card each, and more share a line."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tournament_director.base.i18n import pgettext
from tournament_director.views.lobby import LobbyRow

from ..club_look import event_ink
from ..marks import LEAST, Box, Mark, Text, width_of, without_middle, wrapped
from ..stage import CORNER, MARGIN, SECONDS_A_PAGE, Stage
from .frame import masthead

_MOST_WIDE, _MOST_UNDER_THE_CODE, _MOST_UNDER_THE_TITLE = 6, 8, 10
_HEAD, _FOOT, _TALLEST, _THREE_LINES = 122, 24, 400, 185
_STRIPE, _PAD, _RIM, _SPACE = 16, 24, 6, 40


class Lobby(NamedTuple):
    rows: Sequence[LobbyRow]
    sounding: int | None  # the colour of the event whose sound the room has just heard
    announcements: Sequence[str]
    seconds: float  # from any fixed time, for turning pages
    logo: float | None
    url: str | None


class _Place(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x + _STRIPE + 2 * _PAD

    @property
    def right(self) -> float:
        return self.x + self.width - _PAD

    def at(self, share: float) -> float:
        return self.y + self.height * share


def lobby_scene(lobby: Lobby, stage: Stage) -> Iterator[Mark]:
    count = len(lobby.rows)
    url = lobby.url if count <= _MOST_UNDER_THE_CODE else None
    head = _HEAD if count <= _MOST_UNDER_THE_TITLE else 76 if lobby.announcements else _FOOT
    if lobby.announcements:
        yield from _announcement(lobby, stage, head - 10)
    elif count <= _MOST_UNDER_THE_TITLE:
        yield from masthead(stage, pgettext("lobby", "All events"), lobby.logo, url)
    columns = 1 if count <= _MOST_WIDE else 2
    lines, top = ceil(count / columns), CORNER + 12 if url else head
    gap, room = 20 if lines <= 4 else 10, stage.height - top - _FOOT
    width, height = (stage.inner - 20 * (columns - 1)) / columns, min(_TALLEST, (room + gap) / lines - gap)
    first = top + (room + gap - lines * (height + gap)) / 2
    for number, row in enumerate(lobby.rows):
        column, line = divmod(number, lines)
        place = _Place(MARGIN + column * (width + 20), first + line * (height + gap), width, height)
        yield from _card(row, place, columns == 1, row.colour == lobby.sounding)


def _announcement(lobby: Lobby, stage: Stage, height: float) -> Iterator[Mark]:
    lines = [line for text in lobby.announcements for line in wrapped(text, stage.inner, 56)]
    line = lines[int(lobby.seconds // SECONDS_A_PAGE) % len(lines)]
    yield Box(0, 0, stage.width, height, "accent")
    yield Text(line, stage.middle, height / 2 - 2, stage.inner, 50, "on_accent", bold=True)


@lru_cache(maxsize=64)
def _card(row: LobbyRow, place: _Place, wide: bool, sounding: bool) -> tuple[Mark, ...]:
    x, y, _width, height = place
    ink = event_ink(row.colour)
    ground = Box(*place, ink if sounding else "raised", 18)
    stripe = Box(x + _PAD - _RIM, y + 18, _STRIPE, height - 36, "window" if sounding else ink, _STRIPE / 2)
    layout = _narrow if not wide else _tall if height >= _THREE_LINES else _low
    words = (text for text in layout(row, place) if text.text)
    return (ground, stripe, *(text._replace(colour="window") if sounding else text for text in words))


def _tall(row: LobbyRow, place: _Place) -> Iterator[Text]:
    """Set the name, the level with its blinds, and the notes one below the other, beside a large clock."""
    scale = min(max(place.height / 200, 1), 1.45)
    small, clock_width = LEAST * min(scale, 1.12), 380 * scale
    left, width = place.left, place.right - clock_width - 2 * _PAD - place.left
    yield _name(row, left, place.at(0.21), width, 56 * scale)
    level, blinds = (row.level, small, _level_ink(row), True), (row.blinds, 56 * scale, "text", True)
    yield from _side_by_side(left, place.at(0.52), width, level, blinds, (row.ante, small, "muted", False))
    notes = (row.entry, small, "accent", False), (row.until, small, "muted", False)
    yield from _side_by_side(left, place.at(0.81), width, *notes)
    yield Text(row.time, place.right, place.at(0.38), clock_width, 128 * scale, _time_ink(row), "right", bold=True)
    yield Text(row.players, place.right, place.at(0.81), clock_width, small, "muted", "right")


def _side_by_side(x: float, y: float, width: float, *parts: tuple[str, float, str, bool]) -> Iterator[Text]:
    """Set texts, each with its size, ink and boldness, on one line. They shrink to the least size, then the last go."""
    shown = [part for part in parts if part[0]]
    while len(shown) > 1 and sum(width_of(text, LEAST, bold) + _SPACE for text, _, _, bold in shown) > width + _SPACE:
        shown.pop()
    spare = width + _SPACE - sum(width_of(text, LEAST, bold) + _SPACE for text, _, _, bold in shown)
    wanted = sum(width_of(text, size, bold) - width_of(text, LEAST, bold) for text, size, _, bold in shown)
    for text, size, ink, bold in shown:
        fitted = int(LEAST + (size - LEAST) * min(1, max(spare, 0) / (wanted or 1)))
        taken = min(width, width_of(text, fitted, bold) + 1)
        yield Text(text, x, y, taken, fitted, ink, "left", bold)
        x += taken + _SPACE


def _low(row: LobbyRow, place: _Place) -> Iterator[Text]:
    """Set two lines: the name over one note, the blinds over the level, and the time over the players."""
    clock_width, blinds_width = 370, place.width * 0.3
    middle = place.right - clock_width - _PAD - blinds_width / 2
    name_width = middle - blinds_width / 2 - _PAD - place.left
    first, second = place.at(0.31), place.at(0.75)
    yield _name(row, place.left, first, name_width, 58)
    yield _note(row, place.left, second, name_width)
    yield Text(row.blinds, middle, first, blinds_width, 60, bold=True)
    yield Text(row.level, middle, second if row.blinds else first, blinds_width, LEAST, _level_ink(row), bold=True)
    yield Text(row.time, place.right, first + 2, clock_width, place.height * 0.56, _time_ink(row), "right", bold=True)
    yield Text(row.players, place.right, second, clock_width, LEAST, "muted", "right")


def _narrow(row: LobbyRow, place: _Place) -> Iterator[Text]:
    """Set three lines: the name and the time, the level and the blinds, one note and the players."""
    left, right, large = place.left, place.right, place.height >= 180
    first, second, third = map(place.at, (0.19, 0.505, 0.81))
    time_size, inner = 76 if large else 56, right - left
    time_width = width_of(row.time, time_size, True) + 1
    yield _name(row, left, first, inner - time_width - _PAD, 54 if large else LEAST)
    yield Text(row.time, right, first, time_width, time_size, _time_ink(row), "right", bold=True)
    level_width = min(width_of(row.level, LEAST, True) + 1, inner * (0.55 if row.blinds else 1))
    yield Text(row.level, left, second, level_width, LEAST, _level_ink(row), "left", bold=True)
    yield Text(row.blinds, right, second, inner - level_width - _PAD, 52 if large else LEAST, align="right", bold=True)
    players_width = width_of(row.players, LEAST) + 1
    yield _note(row, left, third, inner - players_width - _PAD)
    yield Text(row.players, right, third, players_width, LEAST, "muted", "right")


def _name(row: LobbyRow, x: float, y: float, width: float, size: float) -> Text:
    name = without_middle(row.name, width)
    return Text(name, x, y, width, size, "muted" if row.mood == "over" else "text", "left", bold=True, name=True)


def _note(row: LobbyRow, x: float, y: float, width: float) -> Text:
    """Set the offer to register, without its deadline if room is short, or else the next break."""
    note = row.entry or row.until
    fitting = note if width_of(note, LEAST) <= width else note.partition(" · ")[0]
    return Text(fitting, x, y, width, LEAST, "accent" if row.entry else "muted", "left")


def _level_ink(row: LobbyRow) -> str:
    return "accent" if row.mood == "halt" else "muted"


def _time_ink(row: LobbyRow) -> str:
    return "accent" if row.mood == "halt" else "text"
