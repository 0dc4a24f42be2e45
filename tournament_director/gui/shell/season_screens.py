"""Brings the club's season tables to the TVs and the phones of a window."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from tournament_director.club.preferences import Preferences

from ..kit.desk import Desk
from ..services.directory import DirectoryService
from ..services.phones import PhoneService
from ..tv.open_windows import TvWindows
from ..tv.settings import Featured

if TYPE_CHECKING:
    from tournament_director.club.seasons.board import SeasonBoard

    from ..tv.season_window import SeasonWindow

_FEATURED_FOR = timedelta(minutes=2)  # then the evening's own scenes come back, so nobody can forget it


class SeasonScreens(QObject):
    """Shows each open event's season, and the one that the floor-man has put on the TV from the Club window."""

    def __init__(
        self, service: DirectoryService, preferences: Preferences, tvs: TvWindows, phones: PhoneService
    ) -> None:
        super().__init__(service)
        self._service, self._preferences = service, preferences
        self._tvs, self._phones = tvs, phones
        self._boards: dict[tuple[str, str | None], SeasonBoard] = {}  # by season and open event
        self._since: tuple[str, datetime] | None = None  # the season that was put on the TVs, and when
        self.window: SeasonWindow | None = None  # the TV while no event is open
        service.changed.connect(self._refresh)

    def follow(self, desk: Desk) -> None:
        """Serve an event that has been opened. Its TV takes over from the one without an event."""
        window = self.window
        place = (window.monitor, window.isFullScreen()) if window else None
        self.close()
        if window:
            window.close()
        desk.ticked.connect(self._end_feature)
        if place:
            self._tvs.show_on(place[0], full_screen=place[1])
        self._refresh()

    def release(self) -> None:
        """Forget what was kept for an event that has been closed."""
        self._boards.clear()
        self.close()

    def close(self) -> None:
        """Take off the TV what was put there by hand."""
        self._service.put_on_tv(None)

    def _board(self, season_id: str | None, event: str | None = None) -> "SeasonBoard | None":
        if season_id is None:
            return None
        from tournament_director.club.seasons.board import SeasonBoard

        service = self._service
        service.want_table(season_id)
        if (table := service.tables.get(season_id)) is None:
            return None
        key = season_id, event
        if key not in self._boards or self._boards[key].table is not table:
            self._boards[key] = SeasonBoard(table, service.roster, event)
        return self._boards[key]

    def _refresh(self) -> None:
        service, desk = self._service, self._tvs.desk
        chosen, before = None if desk else self._board(service.on_tv), self._since
        self._show_alone(chosen)
        self._since = None
        if desk is None:
            return
        if service.on_tv and self._board(service.on_tv, self._tvs.tv_settings.id):
            self._since = before if before and before[0] == service.on_tv else (service.on_tv, desk.now)
        for event in self._tvs.channels.events.values():
            season = service.season_of(event.id)
            own, chosen = self._board(season.id if season else None, event.id), self._board(service.on_tv, event.id)
            event.show_season(own, Featured(chosen, self._since[1]) if chosen and self._since else None)
            self._phones.show_season(event.desk, own)
        if self._since and self._since is not before and not self._tvs.windows:
            self._tvs.toggle()

    def _end_feature(self) -> None:
        desk = self._tvs.desk
        if desk and self._since and (not self._tvs.windows or desk.now - self._since[1] >= _FEATURED_FOR):
            self._service.put_on_tv(None)

    def _show_alone(self, board: "SeasonBoard | None") -> None:
        if self.window and board:
            self.window.board = board
        elif self.window:
            self.window.close()
        elif board:
            from ..tv.season_window import SeasonWindow

            self.window = SeasonWindow(board, self._preferences)
            self.window.closed.connect(self._forget_window)
            if isinstance(application := QGuiApplication.instance(), QGuiApplication):
                application.screenRemoved.connect(self.window.leave)
            self.window.show()

    def _forget_window(self) -> None:
        self.window = None
        self._service.put_on_tv(None)
