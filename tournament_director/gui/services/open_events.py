"""The events that one window holds, and which of them is on show."""

from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.club.preferences import Preferences
from tournament_director.club.ticket_office import TicketOffice
from tournament_director.session.director import Director, Now
from tournament_director.session.session import Session
from tournament_director.session.venue import Venue
from tournament_director.session.venue_lines import VenueLines, badges

from ..kit.desk import Desk


class OpenEvents(QObject):
    """The desks of a window's venue. A session joins the venue before `opened`, and leaves it after `closing`."""

    opened = Signal(object)  # a desk, which is not yet on show
    closing = Signal(object)  # a desk, which can still be used
    closed = Signal(object)  # a desk, once another or none is on show
    switched = Signal(object)  # the desk on show, or None for the start page
    relabelled = Signal()  # a desk's badge has changed
    moved = Signal()  # an event has gone on in a new file
    noticed_elsewhere = Signal(str, bool)  # a notice of an event that is not on show, with its label in front
    refused = Signal(object, object)  # a file that cannot be opened, and the refusal

    def __init__(self, window: QWidget, preferences: Preferences, now: Now | None = None) -> None:
        super().__init__(window)
        self.venue = Venue()
        self.tickets = TicketOffice(self.venue)
        self.lines = VenueLines(self.venue)
        self.desks: tuple[Desk, ...] = ()  # in the order of their opening
        self.current: Desk | None = None  # none while the start page is on show, even if events are open
        self._preferences, self._now = preferences, now
        self._last_shown: Desk | None = None
        self._printer = preferences.printer

    def desk_of(self, session: Session | None) -> Desk | None:
        return next((desk for desk in self.desks if desk.session is session), None)

    def show(self, desk: Desk | None) -> None:
        if desk is not self.current:
            self._last_shown, self.current = self.current, desk
            for each in self.desks:
                each.set_on_show(each is desk)
                each.changing_over = True
            try:
                self.switched.emit(desk)
            finally:
                for each in self.desks:
                    each.changing_over = False

    def show_next(self) -> None:
        """Show the next event in the strip, or from the start page the one that was left for it."""
        if self.current:
            self.show(self.desks[(self.desks.index(self.current) + 1) % len(self.desks)])
        elif self.desks:
            self.show(self._last_shown if self._last_shown in self.desks else self.desks[0])

    def open(self, path: Path) -> Desk | None:
        """Show the event in a file, opening it beside the others if need be. None, after `refused`, if that fails."""
        return self._begin([self._find_or_open(path)])

    def open_all(self, files: Iterable[Path], shown: Path | None = None) -> None:
        """Open those of these events that can be opened, in their order, and show `shown` or else the first."""
        found = [self._find_or_open(path) for path in files]
        self._begin(found, self.desk_of(self.venue.with_file(shown)) if shown else None)

    def take(self, director: Director) -> Desk | None:
        """Open an event beside the others and show it. None, after `refused`, if there is no room: it is closed."""
        return self._begin([self._add(director)])

    def _begin(self, found: list[Desk | None], shown: Desk | None = None) -> Desk | None:
        desks = [desk for desk in found if desk]
        if desks:
            self.show(shown or desks[0])
        for desk in desks:
            desk.tick()  # only now is there a console for what the session has to say
        return next(iter(desks), None)

    def _find_or_open(self, path: Path) -> Desk | None:
        if desk := self.desk_of(self.venue.with_file(path)):
            return desk
        try:
            director = library.open_event(path, now=self._now)
        except Refusal as refusal:
            self.refused.emit(path, refusal)
            return None
        return self._add(director)

    def _add(self, director: Director) -> Desk | None:
        try:
            self.venue.require_room_for(director)
        except Refusal as refusal:
            director.close()
            self.refused.emit(director.path, refusal)
            return None
        self._preferences.remember(director.path)
        desk = Desk(library.begin_session(director, self._preferences), self._preferences, self.venue)
        desk.set_on_show(False)
        desk.changed.connect(self._label)
        desk.noticed.connect(partial(self._pass_on_notice, desk))
        desk.printer_changed.connect(self._share_printer)
        self.desks += (desk,)
        self.venue.add(desk.session)
        self._label()
        self.opened.emit(desk)
        return desk

    def _label(self) -> None:
        found = badges(self.venue) if len(self.desks) > 1 else {}
        changed = [desk for desk in self.desks if desk.badge != found.get(desk.session)]
        for desk in changed:
            desk.badge = found.get(desk.session)
            desk.badge_changed.emit()
        if changed:
            self.relabelled.emit()

    def _pass_on_notice(self, desk: Desk, text: str, warning: bool) -> None:
        if text and desk is not self.current:
            name = desk.badge.label if desk.badge else desk.state.terms.name
            self.noticed_elsewhere.emit(f"{name}: {text}", warning)

    def _share_printer(self) -> None:
        if self._printer != self._preferences.printer:
            self._printer = self._preferences.printer
            for desk in self.desks:
                desk.printer_changed.emit()

    def close(self, desk: Desk) -> None:
        """Close an event. If it was on show, its neighbour takes its place."""
        place = self.desks.index(desk)
        self._release(desk)
        self._label()
        if desk is self.current:
            self.show(self.desks[max(0, place - 1)] if self.desks else None)
        self.closed.emit(desk)

    def close_all(self) -> None:
        """Close every event as the window goes, and show nothing in their place."""
        with ExitStack() as closing:  # trouble with one must not keep the others from their last backup
            for desk in self.desks:
                closing.callback(self._release, desk)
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
