"""Makes a league's events for one window, and keeps each event's terms and the club's file saying the same."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.club.seasons.season import Season
from tournament_director.club.weekly.final import Final, create_final
from tournament_director.club.weekly.joining import list_event, note_final, scores_knockouts, season_terms
from tournament_director.club.weekly.series import Series, next_event, series_of
from tournament_director.session.director import Director, Now, system_now
from tournament_director.tournament.commands import Command, SetTerms
from tournament_director.tournament.model.league import League
from tournament_director.tournament.model.state import State
from tournament_director.wording.phrases import explain

from ..kit.desk import Desk
from .directory import DirectoryService


class LeagueService(QObject):
    open_wanted = Signal(Path)
    failed = Signal(str)  # the club's file could not be changed

    def __init__(self, directory: DirectoryService, now: Now | None) -> None:
        super().__init__(directory)
        self.directory, self._now = directory, now or system_now
        self._asked_for: set[str] = set()  # the events that were made to name their knockouts
        directory.changed.connect(self._ask_for_knockouts)

    @property
    def today(self) -> date:
        return self._now().date()

    def series(self, season: Season | None, league: League | None = None) -> Series:
        return series_of(season, league, self.directory.seasons, self.directory.events)

    def series_with(self, key: str, league: League | None) -> Series:
        return self.series(self.directory.season_of(key), league)

    def next_week(self, series: Series, after: Path | None = None) -> str | None:
        """Open a series' next event, made like its latest or like `after` unless it is waiting. Returns why not."""
        waiting = series.waiting(self.today)
        if waiting and not (after and waiting.path == after.resolve()):
            self.open(waiting.path)
            return None

        def make() -> Director:
            like = library.read_model(after) if after else series.model()
            return self.follow_on(series, like, series.next_day(self.today))

        return self._begin(make)

    def follow_on(self, series: Series, like: State | None, day: date, entering: Iterable[Command] = ()) -> Director:
        """Create the event that follows one, and list it in the season."""
        director = next_event(series, like, day, entering, self._now)
        if series.season:
            listing = partial(list_event, key=director.journal.event_id, joins=series.season.id)
            self.directory.change(listing, refused=self.failed.emit)
        return director

    def final(self, season: Season, final: Final, like: State) -> str | None:
        """Create and open a season's final, or return why not."""

        def make() -> Director:
            director = create_final(final, like, self.directory.roster, self._now)
            noting = partial(note_final, key=director.journal.event_id, season_id=season.id)
            self.directory.change(noting, refused=self.failed.emit)
            return director

        return self._begin(make)

    def _begin(self, make: Callable[[], Director]) -> str | None:
        try:
            director = make()
        except Refusal as refusal:
            return explain(refusal)
        director.close()
        self.open(director.path)
        return None

    def open(self, path: Path) -> None:
        """Have the window open an event, on the Players page if it has yet to start."""
        self.open_wanted.emit(path)
        desk = self.directory.desk
        if desk and desk.director.path.resolve() == path.resolve() and desk.state.phase == "registering":
            desk.page_wanted.emit("players")
            text = _("{name} is set for {day}. Both can be changed in Setup.")
            desk.tell(text.format(name=desk.state.terms.name, day=formats.day(desk.state.terms.date)))

    def move(self, desk: Desk, season: Season | None) -> str | None:
        """Put an event into a season or into none, or return why not."""
        key, terms = desk.director.journal.event_id, desk.state.terms
        others = self.series(season).events
        changes = season_terms(season, terms, others[-1].info.league if others else None) if season else {}
        asks = changes.get("name_knockouts") and not desk.state.over
        command = SetTerms(league=changes.get("league"), name_knockouts=asks or terms.name_knockouts)
        refusal = desk.preview(command).why_not
        if not (refusal and refusal.code == "unchanged") and (problem := desk.attempt(command)):
            return problem
        listing = partial(list_event, key=key, joins=season.id if season else None)
        self.directory.change(listing, refused=self.failed.emit)
        return None

    def _ask_for_knockouts(self) -> None:
        """Have an open event name its knockouts when its season comes to score them. Once, so that undo holds."""
        desks = {desk.director.journal.event_id: desk for desk in self.directory.open_events.desks}
        for key, desk in desks.items():
            season = None if desk.state.over or key in self._asked_for else self.directory.season_of(key)
            if season and scores_knockouts(season, desk.state.terms.league):
                self._asked_for.add(key)
                if not desk.state.names_knockouts and desk.run(SetTerms(name_knockouts=True)):
                    desk.tell(_("The season scores knockouts, so each elimination asks who won the hand."))


def league_service_of(widget: QWidget) -> LeagueService | None:
    """Return the league service of a widget's window, or None for a page shown outside the app's window."""
    return widget.window().findChild(LeagueService)
