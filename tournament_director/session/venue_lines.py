"""The lines of a venue's events, cheap enough to ask for every second."""

from tournament_director.base import i18n
from tournament_director.views.todo import to_do
from tournament_director.views.todo.card import Card
from tournament_director.views.venue import Badge, EventLine, due_cards, event_line, short_labels

from .session import Session
from .venue import Venue, VenueUpdate


def badges(venue: Venue) -> dict[Session, Badge]:
    """Give each open event its label and colour, in the order of their opening."""
    labels = short_labels([each.director.state.terms.name for each in venue.sessions])
    return {
        each: Badge(each.director.journal.event_id, label, venue.colours[each])
        for each, label in zip(venue.sessions, labels, strict=True)
    }


class VenueLines:
    """Sums up the open events on the desk's thread. To do is worked out anew only when it can have changed."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._due: dict[Session, tuple[object, tuple[Card, ...]]] = {}
        self.close = venue.listen(self._forget)

    def all(self) -> list[EventLine]:
        return [self._line(session, badge) for session, badge in badges(self._venue).items()]

    def of(self, session: Session) -> EventLine:
        return self._line(session, badges(self._venue)[session])

    def _line(self, session: Session, badge: Badge) -> EventLine:
        director = session.director
        now, reading = director.now(), director.clock()
        moment = (
            director.timeline.version,
            reading.row,
            now.replace(second=0, microsecond=0),
            i18n.language(),
            i18n.current_locale(),
        )
        if session not in self._due or self._due[session][0] != moment:
            self._due[session] = moment, due_cards(to_do(director.timeline, now))
        return event_line(badge, director.state, reading, self._due[session][1])

    def _forget(self, session: Session, news: VenueUpdate) -> None:
        self._due.pop(session, None)
