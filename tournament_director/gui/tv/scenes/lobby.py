"""The lobby: every open event's clock on one screen. Up to six events have a wide card each, and more share a line."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tournament_director.base.i18n import pgettext
from tournament_director.views.lobby import LobbyRow
from tournament_director.views.venue import short_labels

from ..club_look import event_ink
from ..marks import LEAST, Box, Mark, Text, width_of, wrapped
from ..stage import CORNER, MARGIN, SECONDS_A_PAGE, Stage
from .frame import masthead

_MOST_WIDE, _MOST_UNDER_THE_CODE = 6, 8
_HEAD, _FOOT, _TALLEST = 122, 24, 400
_STRIPE, _PAD, _RIM = 16, 24, 6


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
    if lobby.announcements:
        yield from _announcement(lobby, stage)
    else:
        yield from masthead(stage, pgettext("lobby", "All events"), lobby.logo, url)
    columns = 1 if count <= _MOST_WIDE else 2
    lines, top = ceil(count / columns), CORNER + 12 if url else _HEAD
    gap, room = 20 if lines <= 4 else 10, stage.height - top - _FOOT
    width, height = (stage.inner - 20 * (columns - 1)) / columns, min(_TALLEST, (room + gap) / lines - gap)
    top += (room + gap - lines * (height + gap)) / 2
    for number, row in enumerate(lobby.rows):
        column, line = divmod(number, lines)
        place = _Place(MARGIN + column * (width + 20), top + line * (height + gap), width, height)
        yield from _card(row, place, columns == 1, row.colour == lobby.sounding)


def _announcement(lobby: Lobby, stage: Stage) -> Iterator[Mark]:
    lines = [line for text in lobby.announcements for line in wrapped(text, stage.inner, 56)]
    line = lines[int(lobby.seconds // SECONDS_A_PAGE) % len(lines)]
    yield Box(0, 0, stage.width, _HEAD - 14, "accent")
    yield Text(line, stage.middle, _HEAD / 2 - 5, stage.inner, 54, "on_accent", bold=True)


@lru_cache(maxsize=64)
def _card(row: LobbyRow, place: _Place, wide: bool, sounding: bool) -> tuple[Mark, ...]:
    x, y, _width, height = place
    ink = event_ink(row.colour)
    ground = Box(*place, ink if sounding else "raised", 18)
    stripe = Box(x + _PAD - _RIM, y + 18, _STRIPE, height - 36, "window" if sounding else ink, _STRIPE / 2)
    words = (text for text in (_wide if wide else _narrow)(row, place) if text.text)
    return (ground, stripe, *(text._replace(colour="window") if sounding else text for text in words))


def _wide(row: LobbyRow, place: _Place) -> Iterator[Text]:
    """Set the name and the notes on the left, the blinds in the middle, and the time on the right."""
    tall, scale = place.height >= 185, min(max(place.height / 190, 1), 1.5)
    clock_width, blinds_width = 370 * scale, place.width * 0.28
    middle = place.right - clock_width - _PAD - blinds_width / 2
    name_width = middle - blinds_width / 2 - _PAD - place.left
    first, second, third = map(place.at, (0.23, 0.54, 0.8) if tall else (0.31, 0.75, 0.75))
    notes = [(text, ink) for text, ink in ((row.entry, "accent"), (row.until, "muted")) if text]
    yield _name(row, place.left, first, name_width, 58 * scale)
    for (text, ink), y in zip(notes, (second, third) if tall else (second,), strict=False):
        yield Text(text, place.left, y, name_width, LEAST * min(scale, 1.15), ink, "left")
    if not row.blinds:
        yield Text(row.level, middle, place.at(0.5), blinds_width, 56 * scale, "muted", bold=True)
    elif tall:
        yield Text(row.level, middle, place.at(0.19), blinds_width, LEAST * scale, _level_ink(row), bold=True)
        yield Text(row.blinds, middle, place.at(0.51 if row.ante else 0.6), blinds_width, 72 * scale, bold=True)
        yield Text(row.ante, middle, place.at(0.82), blinds_width, LEAST * min(scale, 1.15), "muted")
    else:
        yield Text(row.blinds, middle, first, blinds_width, 60, bold=True)
        yield Text(row.level, middle, third, blinds_width, LEAST, _level_ink(row), bold=True)
    time_y, time_size = (place.at(0.38), 124 * scale) if tall else (place.at(0.33), place.height * 0.56)
    yield Text(row.time, place.right, time_y, clock_width, time_size, _time_ink(row), "right", bold=True)
    players_y = place.at(0.5) if not row.time else place.at(0.82 if tall else 0.77)
    yield Text(row.players, place.right, players_y, clock_width, LEAST * min(scale, 1.15), "muted", "right")


def _narrow(row: LobbyRow, place: _Place) -> Iterator[Text]:
    """Set three lines: the name and the time, the level and the blinds, one note and the players."""
    left, right, large = place.left, place.right, place.height >= 180
    first, second, third = map(place.at, (0.21, 0.53, 0.82))
    time_size, inner = 76 if large else 56, right - left
    time_width = width_of(row.time, time_size, True) + 1
    yield _name(row, left, first, inner - time_width - _PAD, 54 if large else 46)
    yield Text(row.time, right, first, time_width, time_size, _time_ink(row), "right", bold=True)
    level_width = min(width_of(row.level, LEAST, True) + 1, inner * (0.55 if row.blinds else 1))
    yield Text(row.level, left, second, level_width, LEAST, _level_ink(row), "left", bold=True)
    yield Text(row.blinds, right, second, inner - level_width - _PAD, 52 if large else LEAST, align="right", bold=True)
    players_width = width_of(row.players, LEAST) + 1
    note, note_width = row.entry or row.until, inner - players_width - _PAD
    if width_of(note, LEAST) > note_width:
        note = note.partition(" · ")[0]
    yield Text(note, left, third, note_width, LEAST, "accent" if row.entry else "muted", "left")
    yield Text(row.players, right, third, players_width, LEAST, "muted", "right")


def _name(row: LobbyRow, x: float, y: float, width: float, size: float) -> Text:
    name = row.name if width_of(row.name, LEAST, True) <= width else short_labels([row.name])[0]
    return Text(name, x, y, width, size, "muted" if row.mood == "over" else "text", "left", bold=True, name=True)


def _level_ink(row: LobbyRow) -> str:
    return "accent" if row.mood == "halt" else "muted"


def _time_ink(row: LobbyRow) -> str:
    return "accent" if row.mood == "halt" else "text"
