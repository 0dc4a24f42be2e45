"""Keeps the directory for one window. All its work is done in the background, and none of it during play."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base import paths
from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.club.directory import Directory, Erased, EventSnapshot
from tournament_director.club.members.member import Known
from tournament_director.club.people import EventInfo, People
from tournament_director.club.preferences import Preferences
from tournament_director.storage.erasure import Erasure
from tournament_director.tournament.model.log import Penalty
from tournament_director.tournament.model.names import identity
from tournament_director.wording.phrases import explain

from ..kit.background import BackgroundJobs
from ..kit.desk import Desk

_HEAD_START_MS = 300  # for the console, which would come up slowly beside this work
_SECONDS_FOR_BACKUPS = 20


class DirectoryService(QObject):
    changed = Signal()  # `people`, `busy` or `problem`
    rebuilt = Signal(str)
    erased = Signal(object)  # an Erased
    erased_in_open_event = Signal()

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self.desk: Desk | None = None
        self.people = People()
        self.problem = ""  # why the last job failed
        self.damage = ""  # said for as long as the window is open
        self._preferences, self._directory = preferences, Directory(paths.home())
        self._outcomes: list[object] = []  # of the jobs since it was last idle; a text is a failure
        self._jobs = BackgroundJobs(self, "directory")
        self._jobs.done.connect(self._note)
        self._jobs.failed.connect(self._note)
        self._soon = QTimer(self, singleShot=True, interval=_HEAD_START_MS)
        self._soon.timeout.connect(self.update)

    @property
    def busy(self) -> bool:
        return self._jobs.busy or self._soon.isActive()

    def follow(self, desk: Desk | None) -> None:
        self.desk = desk
        if desk:
            self._soon.start()
        else:
            self.update()

    def update(self) -> None:
        self._soon.stop()
        files = [path for path in library.known_events(self._preferences.recent) if not paths.is_sample(path)]
        self._begin(partial(self._directory.update, files, self._snapshot()))

    def merge(self, one: Known, into: Known) -> None:
        self._begin(partial(self._directory.merge, one, into))

    def separate(self, one: Known) -> None:
        self._begin(partial(self._directory.separate, one))

    @property
    def stick(self) -> str | None:
        """The second folder, which is the only stick that erasing reaches."""
        return self._preferences.second_backup_folder

    def erase(self, erasure: Erasure) -> str | None:
        """Erase a person everywhere. If the open event cannot be changed, change nothing and return why."""
        session, directory = self.desk.session if self.desk else None, self._directory
        try:
            here = bool(self.desk and self._snapshot() and self.desk.session.erase(erasure))
        except Refusal as refusal:
            return explain(refusal)
        snapshot, stick = self._snapshot(), self.stick
        folders = [paths.backups_folder(), *([Path(stick)] if stick else [])]

        def elsewhere() -> Erased:
            if session:
                session.wait(_SECONDS_FOR_BACKUPS)  # a backup that is under way still has his name
            done = directory.erase(erasure, folders, snapshot)
            if stick and not Path(stick).is_dir():
                done.missed.append((Path(stick), Refusal("no_file", "The backup stick is not plugged in.")))
            return done._replace(events=done.events + here)

        self._begin(elsewhere)
        if here:
            self.erased_in_open_event.emit()
        return None

    def earlier_penalties(self, name: str) -> list[tuple[EventInfo, Penalty]]:
        """Return a person's penalties at events other than the open one, the latest first."""
        state = self.desk.state if self.desk else None
        player = state.players.get(state.by_name.get(identity(name), 0)) if state else None
        person = self.people.named(name, player.member if player else None)
        here = self.desk.director.journal.event_id if self.desk else None
        return [(event, penalty) for event, penalty in person.penalties if event.key != here] if person else []

    def close(self) -> None:
        self.desk = None
        self._soon.stop()
        self._jobs.forget()
        self._jobs.close()

    def _snapshot(self) -> EventSnapshot | None:
        director = self.desk.director if self.desk else None
        return EventSnapshot.at(director) if director and not paths.is_sample(director.path.resolve()) else None

    def _begin(self, job: Callable[[], object]) -> None:
        self._jobs.start(lambda report: job())
        self.changed.emit()

    def _note(self, outcome: object) -> None:
        self._outcomes.append(outcome)
        if self._jobs.busy:
            return
        outcomes, self._outcomes = self._outcomes, []
        self.people = self._directory.people
        self.problem = next((each for each in outcomes if isinstance(each, str)), "")
        if self._directory.rebuilt:
            self._directory.rebuilt = False
            self.damage = _("The player directory was damaged and has been rebuilt from the events.")
            self.rebuilt.emit(self.damage)
        if self._directory.club_restored:
            self._directory.club_restored = False
            self.damage = _(
                "The club’s file was damaged. It was set aside in {folder}, and the latest sound backup, "
                "if there was one, is in force. Check your last changes to it."
            ).format(folder=self._directory.club.backup_folder)
            self.rebuilt.emit(self.damage)
        self.changed.emit()
        for outcome in outcomes:
            if isinstance(outcome, Erased):
                self.erased.emit(outcome)


def directory_service_of(widget: QWidget) -> DirectoryService | None:
    """Return the directory service of a widget's window, or None for a page shown outside the app's window."""
    return widget.window().findChild(DirectoryService)
