"""The only way to change an event: the director takes commands, commits them, and tells its listeners."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from random import Random, SystemRandom
from typing import Self

from msgspec.structs import replace

from tournament_director.base import i18n, paths
from tournament_director.base.refusal import Refusal
from tournament_director.base.timekeeper import Now as Now
from tournament_director.base.timekeeper import Timekeeper, system_uptime
from tournament_director.base.timekeeper import system_now as system_now
from tournament_director.storage import restored
from tournament_director.storage.erasure import Erasure
from tournament_director.storage.faults import damaged
from tournament_director.storage.journal import Journal
from tournament_director.tournament.commands import Command, Create, TimeChanged
from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.state import State
from tournament_director.tournament.timeline import Record, Timeline, first_action

from .preview import Preview
from .warnings import RegisteredNames


class Director:
    def __init__(self, journal: Journal, now: Now | None = None, rng: Random | None = None) -> None:
        self.journal = journal
        self.time = Timekeeper(now) if now else Timekeeper(system_now, system_uptime)
        self.reopened = False
        self.names = RegisteredNames()
        self._rng = rng or SystemRandom()
        self._listeners: list[Callable[[Record], None]] = []
        try:
            self.timeline = _replay(journal)
        except BaseException:
            journal.close()
            raise

    @classmethod
    def create(
        cls,
        path: Path,
        command: Create,
        at: datetime | None = None,
        now: Now | None = None,
        rng: Random | None = None,
    ) -> Self:
        return cls(Journal(path, first=first_action(command, at or (now or system_now)())), now, rng)

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False, now: Now | None = None, rng: Random | None = None) -> Self:
        director = cls(Journal(path, read_only=read_only), now, rng)
        director.reopened = True
        return director

    @property
    def path(self) -> Path:
        return self.journal.path

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def saved_at(self) -> datetime:
        return self.timeline.records[-1].action.at

    def now(self) -> datetime:
        return self.time.now()

    def follow_system_clock(self) -> None:
        """Record that the system clock was set. Until that is possible, the event stays on the former time."""
        was, ahead = self.now(), self.time.ahead
        if not ahead or self.time.away_since:
            return
        # Listeners read the clock as soon as the action is on disk, so the time has to change first.
        self.time.ahead = timedelta()
        try:
            if self.clock(was).running:
                self.do(TimeChanged(was=was), was - ahead)
        except Refusal:
            self.time.ahead = ahead

    def clock(self, at: datetime | None = None) -> Reading:
        return self.timeline.reading(at or self.now())

    def do(
        self, gesture: Command | Sequence[Command], at: datetime | None = None, *, device: str = "", request: str = ""
    ) -> Record | None:
        """Commit one command, or several as one action, or raise a Refusal. None if there was nothing to do."""
        if at is None:
            self.follow_system_clock()
        draft = self.timeline.draft(at or self.now(), self._rng, device=device)
        draft.as_of = at
        action = self.timeline.decide(draft, (gesture,) if isinstance(gesture, Command) else gesture)
        if action is None:
            return None
        action = replace(action, device=device, request=request)
        self.journal.append(action, event_name=self.state.terms.name)
        record = self.timeline.add(action, draft.state)
        with i18n.speaking(None):  # a phone's action must not redraw the console in the phone's language
            for listener in list(self._listeners):
                listener(record)
        return record

    def preview(self, *commands: Command, device: str = "") -> Preview:
        return Preview(self.timeline, commands, self.now(), self.names, device=device)

    def erase(self, erasure: Erasure) -> bool:
        """Take a person's name out of the whole event, beyond undo. False if he is not in it."""
        former = self.timeline
        if not erasure.apply(self.journal, self.timeline):
            return False
        self.timeline = _replay(self.journal)
        # Others follow this very list.
        former.records[:] = self.timeline.records
        self.timeline.records = former.records
        self.timeline.membership, self.timeline.neighbours = former.membership, former.neighbours
        self.timeline.tickets = former.tickets
        self.timeline.move_into(former.state.premises)
        return True

    def move_to_new_file(self, folder: Path | None = None) -> None:
        """Write the whole event from memory to a new file, and go on there. A sample stays among the samples."""
        usual = self.path.parent if paths.is_sample(self.path.resolve()) else paths.events_folder()
        with restored.new_file(folder or usual, self.state.terms.date) as path:
            self.journal.move_to(path)

    def listen(self, listener: Callable[[Record], None], *, first: bool = False) -> Callable[[], None]:
        """Tell a listener of each action once it is on disk. Returns the function that removes it."""
        self._listeners.insert(0 if first else len(self._listeners), listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def close(self) -> None:
        self._listeners.clear()
        self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _replay(journal: Journal) -> Timeline:
    actions = journal.actions()
    try:
        return Timeline.replay(actions)
    except (LookupError, ValueError) as error:
        raise damaged(journal.path, repr(error)) from error
