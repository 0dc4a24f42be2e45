"""What a scene is given: the event at one moment, and the room it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING, TypeVar

from tournament_director.base.i18n import formats
from tournament_director.session.clock_call import Countdown
from tournament_director.tournament.clock.play_time import PlayTime
from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.state import State
from tournament_director.views.bounties import Head
from tournament_director.views.clock_face import ClockFace, clock_face
from tournament_director.views.moves import RoomNews

if TYPE_CHECKING:
    from tournament_director.club.seasons.shown import ShownTable

WIDTH, HEIGHT = 1920, 1080  # the least room that any screen is scaled to
MARGIN = 70
CORNER = 230  # the top right corner is kept free for the QR code
SECONDS_A_PAGE = 8

Item = TypeVar("Item")


@dataclass(frozen=True)
class Moment:
    state: State
    play_time: PlayTime
    clock: Reading
    now: datetime
    news: RoomNews
    day_ahead: int | None
    began: datetime  # a fixed time from which to turn pages
    changed_at: datetime
    call: Countdown | None = None
    start: datetime | None = None
    announcement: str = ""
    url: str | None = None
    logo: float | None = None  # its width over its height
    by_surname: bool = False
    largest_heads: tuple[Head, ...] = ()
    finished_at: datetime | None = None
    season: "ShownTable | None" = None
    season_held: datetime | None = None  # since when it stays on, instead of taking turns
    colour: int | None = None  # the event's, while others are open too

    @cached_property
    def face(self) -> ClockFace:
        return clock_face(self.state, self.clock)

    def money(self, cents: int) -> str:
        return formats.money(cents, self.state.terms.currency)

    def page_of(self, items: Sequence[Item], size: int, since: datetime) -> tuple[Sequence[Item], str]:
        """Return the part of a long list whose turn it is, and a count such as `2/3` if there are others."""
        pages = ceil(len(items) / size)
        if pages <= 1:
            return items, ""
        page = int((self.now - since).total_seconds() // SECONDS_A_PAGE) % pages
        return items[page * size : (page + 1) * size], f"{page + 1}/{pages}"


@dataclass(frozen=True)
class Stage:
    """The area of a scene, which is drawn for 1920 x 960. A taller one spreads its lines; a lower also shrinks them."""

    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.width / 2

    @property
    def inner(self) -> float:
        return self.width - 2 * MARGIN

    def y(self, drawn_at: float) -> float:
        return drawn_at * self.height / 960

    def size(self, drawn_as: float) -> float:
        return drawn_as * min(1, self.height / 960)
