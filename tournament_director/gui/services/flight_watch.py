"""Keeps open flights and day 2s told of each other: whether a flight is merged, and whether it was corrected since."""

from PySide6.QtCore import QObject

from tournament_director.base.worker import Report
from tournament_director.club.preferences import Preferences
from tournament_director.session.session import Session
from tournament_director.session.venue import Joined, VenueUpdate
from tournament_director.tournament.model.flight_links import FlightLinks
from tournament_director.tournament.timeline import Record

from ..kit.background import BackgroundJobs
from .open_events import OpenEvents


class FlightWatch(QObject):
    """Looks through the known events in the background, and only when a flight or a day 2 gives cause."""

    def __init__(self, events: OpenEvents, preferences: Preferences) -> None:
        super().__init__(events)
        self._events, self._preferences = events, preferences
        self._jobs = BackgroundJobs(self, "flights")
        self._jobs.done.connect(self._tell)
        events.venue.listen(self._follow)

    def _follow(self, session: Session, news: VenueUpdate) -> None:
        state, links = session.director.state, session.director.timeline.flight_links
        if not (state.terms.flight or state.merged or links.day_two):
            return
        # Play itself changes nothing between the files: only a merged flight does, or a day 2 that has not opened.
        concerned = links != FlightLinks() or (state.merged and state.day == 1)
        if isinstance(news, Joined) or (isinstance(news, Record) and concerned):
            self._look()

    def _look(self) -> None:
        from tournament_director.club.flights import StageSearch, family_of

        search = StageSearch(self._events.venue, self._preferences.recent)
        wanted = [each.director.journal.event_id for each in self._events.venue.sessions]

        def links(report: Report) -> dict[str, FlightLinks]:
            stages = search.run(report)
            return {event_id: family_of(event_id, stages).links(event_id) for event_id in wanted}

        self._jobs.drop()
        self._jobs.start(links)

    def _tell(self, found: dict[str, FlightLinks]) -> None:
        for desk in self._events.desks:
            timeline = desk.director.timeline
            links = found.get(desk.director.journal.event_id, timeline.flight_links)
            if links != timeline.flight_links:
                timeline.flight_links = links
                desk.changed.emit()
