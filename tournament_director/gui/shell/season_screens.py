"""Brings the club's season tables to the TVs and the phones of a window."""

from datetime import timedelta
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from tournament_director.club.preferences import Preferences

from ..services.directory import DirectoryService
from ..services.phones import PhoneService
from ..tv.open_windows import TvWindows
from ..tv.settings import Featured

if TYPE_CHECKING:
    from tournament_director.club.seasons.board import SeasonBoard

    from ..tv.season_window import SeasonWindow

_FEATURED_FOR = timedelta(minutes=2)  # then the evening's own scenes come back, so nobody can forget it


class SeasonScreens(QObject):
    """Shows the open event's season, and the one that the floor-man has put on the TV from the Club window."""

    def __init__(self, service: DirectoryService, preferences: Preferences) -> None:
        super().__init__(service)
        self._service, self._preferences = service, preferences
        self._tvs: TvWindows | None = None
        self._phones: PhoneService | None = None
        self._boards: dict[str, SeasonBoard] = {}
        self.window: SeasonWindow | None = None  # the TV while no event is open
        service.changed.connect(self._refresh)

    def follow(self, tvs: TvWindows, phones: PhoneService) -> None:
        """Serve the event that the service has begun to follow. Its TV takes over from the one without an event."""
        window = self.window
        place = (window.monitor, window.isFullScreen()) if window else None
        self._boards.clear()
        self.close()
        self._tvs, self._phones = tvs, phones
        if desk := self._service.desk:
            desk.ticked.connect(self._end_feature)
        if place:
            tvs.show_on(place[0], full_screen=place[1])
        self._refresh()

    def release(self) -> None:
        """Let go of the open event, if there is one."""
        if self._tvs:
            self._tvs = self._phones = None
            self._boards.clear()
            self.close()

    def close(self) -> None:
        """Take off the TV what was put there by hand."""
        self._service.put_on_tv(None)

    def _board(self, season_id: str | None) -> "SeasonBoard | None":
        if season_id is None:
            return None
        from tournament_director.club.seasons.board import SeasonBoard

        service = self._service
        service.want_table(season_id)
        if (table := service.tables.get(season_id)) is None:
            return None
        if season_id not in self._boards or self._boards[season_id].table is not table:
            event = service.desk.director.journal.event_id if service.desk else None
            self._boards[season_id] = SeasonBoard(table, service.roster, event)
        return self._boards[season_id]

    def _refresh(self) -> None:
        service = self._service
        chosen, desk = self._board(service.on_tv), service.desk
        if not (desk and self._tvs and self._phones):
            self._show_alone(chosen)
            return
        season, settings = service.open_season, self._tvs.tv_settings
        own, before = self._board(season.id if season else None), settings.featured
        goes_on = before and before.board.table.season.id == service.on_tv
        settings.show_season(
            own, Featured(chosen, before.since if before and goes_on else desk.now) if chosen else None
        )
        self._phones.show_season(desk, own)
        if chosen and not goes_on and not self._tvs.windows:
            self._tvs.toggle()

    def _end_feature(self) -> None:
        tvs, desk = self._tvs, self._service.desk
        featured = tvs.tv_settings.featured if tvs else None
        if tvs and desk and featured and (not tvs.windows or desk.now - featured.since >= _FEATURED_FOR):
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
