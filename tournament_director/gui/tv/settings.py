"""What the floor-man has chosen for the TVs, and the club's look. None of it is part of the event."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.club.preferences import SCREENS, ScreenSettings, Showing
from tournament_director.gui.kit.desk import Desk
from tournament_director.tournament.model.state import State
from tournament_director.views.bounties import Head, largest_heads
from tournament_director.views.short_names import with_short_names

from .club_look import keep_logo, kept_logo, palette
from .marks import Paints

if TYPE_CHECKING:
    from tournament_director.club.seasons.board import SeasonBoard

_HEADS_SHOWN = 7


class Featured(NamedTuple):
    """A season's table that all TVs show for a while, whatever is pinned."""

    board: "SeasonBoard"
    since: datetime


class TvLook(QObject):
    """The colours, the logo and each screen's choice, as they were saved. They need no event."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.settings, failure = SCREENS.read_or_defaults()
        self.damaged = failure is not None
        self.paints = Paints(palette(self.settings.background, self.settings.accent), kept_logo())

    @property
    def logo_shape(self) -> float | None:
        """The logo's width over its height."""
        logo = self.paints.logo
        return logo.width() / logo.height() if logo else None

    def showing(self, screen: str) -> Showing:
        return self.settings.screens.get(screen, Showing())


class TvSettings(TvLook):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.season: SeasonBoard | None = None  # the one that holds the event
        self.featured: Featured | None = None
        self._masked: tuple[State, State] | None = None  # a state, and the same with short names
        self._heads: tuple[State, tuple[Head, ...]] | None = None

    @property
    def state(self) -> State:
        """The event with names as the room may see them. They are shortened anew only when a player changes."""
        state, known = self._desk.state, self._masked
        if not self._desk.preferences.short_names:
            return state
        if known is None or known[0] is not state:
            players = (
                known[1].players if known and known[0].players is state.players else with_short_names(state.players)
            )
            known = self._masked = state, replace(state, players=players)
        return known[1]

    @property
    def largest_heads(self) -> tuple[Head, ...]:
        """The largest progressive bounties. They are looked for once for each state, not each second."""
        state, known = self._desk.state, self._heads
        if known is None or known[0] is not state:
            known = self._heads = state, largest_heads(state, _HEADS_SHOWN)
        return known[1]

    def show_season(self, season: "SeasonBoard | None", featured: Featured | None = None) -> None:
        if (season, featured) != (self.season, self.featured):
            self.season, self.featured = season, featured
            self.changed.emit()

    def choose(self, screen: str, showing: Showing) -> None:
        self._keep(replace(self.settings, screens=self.settings.screens | {screen: showing}))

    @property
    def start(self) -> datetime | None:
        return self.settings.starts.get(str(self._desk.director.path))

    def set_start(self, start: datetime | None) -> None:
        event, now = str(self._desk.director.path), self._desk.now
        others = {file: time for file, time in self.settings.starts.items() if file != event and time > now}
        self._keep(replace(self.settings, starts=others | ({event: start} if start else {})))

    def follow_file(self, former: Path) -> None:
        """Keep the time of the start for an event that has moved to a new file."""
        if start := self.settings.starts.get(str(former)):
            self.set_start(start)

    def set_colours(self, background: str | None, accent: str | None) -> None:
        self.paints = self.paints._replace(colours=palette(background, accent))
        self._keep(replace(self.settings, background=background, accent=accent))

    def set_logo(self, image: QImage | None) -> None:
        self.paints = self.paints._replace(logo=image)
        with self._saving():
            keep_logo(image)

    def _keep(self, changed: ScreenSettings) -> None:
        self.settings = changed
        with self._saving():
            SCREENS.write(changed)
            self.damaged = False

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except (OSError, Refusal):
            self._desk.refuse(_("The TV shows this now, but it could not be saved. Check that the disk has room."))
        self.changed.emit()
