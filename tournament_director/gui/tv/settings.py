"""What the floor-man has chosen for the TVs, and the club's look. None of it is part of the event."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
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
from tournament_director.views.lobby import LobbyRow, lobby_row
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
    unsaved = Signal(str)  # what to tell the floor-man

    def __init__(self) -> None:
        super().__init__()
        self.load()

    def load(self) -> None:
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

    def choose(self, screen: str, showing: Showing) -> None:
        self.keep(replace(self.settings, screens=self.settings.screens | {screen: showing}))

    def set_colours(self, background: str | None, accent: str | None) -> None:
        self.paints = self.paints._replace(colours=palette(background, accent))
        self.keep(replace(self.settings, background=background, accent=accent))

    def set_logo(self, image: QImage | None) -> None:
        self.paints = self.paints._replace(logo=image)
        with self._saving():
            keep_logo(image)

    def keep(self, changed: ScreenSettings) -> None:
        self.settings = changed
        with self._saving():
            SCREENS.write(changed)
            self.damaged = False

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except (OSError, Refusal):
            self.unsaved.emit(_("The TV shows this now, but it could not be saved. Check that the disk has room."))
        self.changed.emit()


class TvSettings(QObject):
    """What the TVs show of one event beside its state."""

    moved = Signal(object)  # itself: its picture may have changed
    changed = Signal()  # its season

    def __init__(self, desk: Desk, look: TvLook) -> None:
        super().__init__()
        self.desk, self.look = desk, look
        self.id, self.colour = desk.director.journal.event_id, desk.venue.colours[desk.session]
        self._row: LobbyRow | None = None
        for signal in (desk.changed, desk.ticked, desk.call_timer.changed, desk.room_changed, self.changed):
            signal.connect(self.stir)
        self.season: SeasonBoard | None = None  # the one that holds the event
        self.featured: Featured | None = None
        self._masked: tuple[State, State] | None = None  # a state, and the same with short names
        self._heads: tuple[State, tuple[Head, ...]] | None = None

    @property
    def state(self) -> State:
        """The event with names as the room may see them. They are shortened anew only when a player changes."""
        state, known = self.desk.state, self._masked
        if not self.desk.preferences.short_names:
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
        state, known = self.desk.state, self._heads
        if known is None or known[0] is not state:
            known = self._heads = state, largest_heads(state, _HEADS_SHOWN)
        return known[1]

    def show_season(self, season: "SeasonBoard | None", featured: Featured | None = None) -> None:
        if (season, featured) != (self.season, self.featured):
            self.season, self.featured = season, featured
            self.changed.emit()

    @property
    def start(self) -> datetime | None:
        return self.look.settings.starts.get(str(self.desk.director.path))

    def set_start(self, start: datetime | None) -> None:
        event, now = str(self.desk.director.path), self.desk.now
        others = {file: time for file, time in self.look.settings.starts.items() if file != event and time > now}
        self._row = None
        self.look.keep(replace(self.look.settings, starts=others | ({event: start} if start else {})))

    def follow_file(self, former: Path) -> None:
        """Keep the time of the start for an event that has moved to a new file."""
        if start := self.look.settings.starts.get(str(former)):
            self.set_start(start)

    @property
    def lobby_row(self) -> LobbyRow:
        """The event in the lobby. It is worded on the event's own second, and not on those of all the others."""
        if self._row is None:
            desk, start = self.desk, self.start
            starts_in_ms = max(0, (start - desk.now) // timedelta(milliseconds=1)) if start else None
            self._row = lobby_row(desk.state, desk.clock, self.colour, starts_in_ms)
        return self._row

    def stir(self) -> None:
        self._row = None
        self.moved.emit(self)
