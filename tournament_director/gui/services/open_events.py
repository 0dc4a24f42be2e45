"""The events that one window holds, and which of them is on show."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.club.preferences import Preferences
from tournament_director.session.director import Director, Now
from tournament_director.session.session import Session
from tournament_director.session.venue import Venue
from tournament_director.session.venue_lines import VenueLines

from ..kit.desk import Desk


class OpenEvents(QObject):
    """The desks of a window's venue. A session joins the venue before `opened`, and leaves it after `closing`."""

    opened = Signal(object)  # a desk, which is not yet on show
    closing = Signal(object)  # a desk, which can still be used
    closed = Signal(object)  # a desk, once another or none is on show
    switched = Signal(object)  # the desk on show, or None for the start page
    refused = Signal(object, object)  # a file that cannot be opened, and the refusal

    def __init__(self, window: QWidget, preferences: Preferences, now: Now | None = None) -> None:
        super().__init__(window)
        self.venue = Venue()
        self.lines = VenueLines(self.venue)
        self.desks: tuple[Desk, ...] = ()  # in the order of their opening
        self.current: Desk | None = None  # none while the start page is on show, even if events are open
        self._preferences, self._now = preferences, now

    def desk_of(self, session: Session | None) -> Desk | None:
        return next((desk for desk in self.desks if desk.session is session), None)

    def show(self, desk: Desk | None) -> None:
        if desk is not self.current:
            self.current = desk
            self.switched.emit(desk)

    def open(self, path: Path) -> Desk | None:
        """Show the event in a file, opening it beside the others if need be. None, after `refused`, if that fails."""
        if desk := self.desk_of(self.venue.with_file(path)):
            self.show(desk)
            return desk
        try:
            director = library.open_event(path, now=self._now)
        except Refusal as refusal:
            self.refused.emit(path, refusal)
            return None
        return self.take(director)

    def take(self, director: Director) -> Desk | None:
        """Open an event beside the others and show it. None, after `refused`, if there is no room: it is closed."""
        try:
            self.venue.require_room_for(director)
        except Refusal as refusal:
            director.close()
            self.refused.emit(director.path, refusal)
            return None
        self._preferences.remember(director.path)
        desk = Desk(library.begin_session(director, self._preferences), self._preferences, self.venue)
        self.desks += (desk,)
        self.venue.add(desk.session)
        self.opened.emit(desk)
        self.show(desk)
        desk.tick()  # only now is there a console for what the session has to say
        return desk

    def close(self, desk: Desk) -> None:
        """Close an event. If it was on show, its neighbour takes its place."""
        place = self.desks.index(desk)
        self._release(desk)
        if desk is self.current:
            self.show(self.desks[max(0, place - 1)] if self.desks else None)
        self.closed.emit(desk)

    def close_all(self) -> None:
        """Close every event as the window goes, and show nothing in their place."""
        for desk in reversed(self.desks):
            self._release(desk)
        self.current = None

    def _release(self, desk: Desk) -> None:
        desk.ask_for_new_file = lambda: False  # closing saves the event anyway
        if typing := QApplication.focusWidget():
            typing.clearFocus()  # a field commits what was typed in it
        self.closing.emit(desk)
        self.desks = tuple(each for each in self.desks if each is not desk)
        self.venue.remove(desk.session)
        desk.close()


def open_events_of(widget: QWidget) -> OpenEvents | None:
    """Return the open events of the window that a widget or its dialog belongs to, or None outside the app's window."""
    while parent := widget.parentWidget():
        widget = parent
    return widget.findChild(OpenEvents)
