"""An open event with all that looks after it, for any client: the window, or the server with no window."""

import time
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Self, get_args

from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.storage.erasure import Erasure
from tournament_director.storage.watch import FileFault
from tournament_director.tournament.commands import Command
from tournament_director.tournament.timeline import Record

from .backups import BackupScheduler, LaptopProblem
from .clock_call import ClockCall
from .conflicts import ConflictCheck
from .director import Director
from .heartbeat import Heartbeat
from .mirror import MirrorFeed, PackSettings
from .rescue import Rescue
from .taking_back import phone_in, require_phone_may
from .warnings import Unconfirmed, WarningCode

_SECONDS_TO_CLOSE = 5


class Announcement(Struct, frozen=True):
    """A line for every screen in the room. It is no part of the event, and is not saved."""

    text: str = ""
    until: datetime | None = None


class Notice(Struct, frozen=True):
    """A sentence for whoever runs the laptop, in the current language."""

    text: str
    warning: bool


class RoomNews(Struct, frozen=True):
    """The news that another event has taken or freed a table, or that the venue's list has changed."""


SessionUpdate = Record | Announcement | Notice | RoomNews  # a record is an action that is on disk


class Session:
    """An open event with its heartbeat, backups and mirror.

    Its one thread calls `tick` each second. It closes the director.
    """

    def __init__(
        self,
        director: Director,
        second_backup_folder: Path | None = None,
        *,
        pack_settings: PackSettings | None = None,
    ) -> None:
        self.director = director
        self.heartbeat = Heartbeat(director)
        self.backups = BackupScheduler(director, second_backup_folder)
        self.rescue = Rescue(director, self.backups, lambda text: self._tell(Notice(text, warning=True)))
        self.conflicts = ConflictCheck(director)
        self.announcement = Announcement()
        self.call = ClockCall(director.now)
        self._closed = False
        self._listeners: list[Callable[[SessionUpdate], None]] = []
        self.mirror: MirrorFeed | None = None
        self._sample, self._pack_settings = paths.is_sample(director.path.resolve()), pack_settings
        self._follow_second_folder()
        director.listen(self._pass_on)

    @property
    def problems(self) -> list[LaptopProblem]:
        """What is wrong with the file, the backups and the mirror, as of the last tick."""
        return [*self.rescue.problems, *self.backups.problems.values(), *(self.mirror.problems if self.mirror else ())]

    def listen(self, listener: Callable[[SessionUpdate], None]) -> Callable[[], None]:
        """Tell a listener of each action, announcement and notice. Returns the function that removes it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def do(
        self,
        commands: Sequence[Command],
        *,
        device: str = "",
        request: str = "",
        seen: int | None = None,
        confirmed: Collection[WarningCode] | None = None,
    ) -> Record | None:
        """Commit commands as one action, or raise a Refusal. None if there was nothing to do.

        A `request` that was carried out before gives its record again. `seen` is the version that the client saw.
        A client that gives `confirmed` is stopped by every warning that is not among them.
        A phone gives its name as `device`, and begins each `request` with its pairing's id and a colon.
        """
        if record := self.director.timeline.by_request.get(request):
            if not record.action.made_by(*map(type, commands)):
                raise Refusal("request_used", "This request id was used for another command. Send a new one.")
            if record.undone_state:
                raise Refusal("undone", "That was done, and then undone.")
            return record
        if seen is not None:
            self.conflicts.require_none(commands, seen)
        if device:
            require_phone_may(self.director.timeline, self.director.now(), commands, phone_in(request), seen)
        if confirmed is not None and not (preview := self.director.preview(*commands, device=device)).why_not:
            codes = (code for code in get_args(WarningCode) if code not in confirmed)
            if warnings := list(filter(None, map(preview.warning, codes))):
                raise Unconfirmed(warnings)
        try:
            return self.director.do(commands, device=device, request=request)
        except FileFault as fault:
            if not self.rescue.notice(fault):
                raise
        return self.director.do(commands, device=device, request=request)

    def erase(self, erasure: Erasure) -> bool:
        """Take a person's name out of the event and its mirror, beyond undo. False if he is not in it."""
        found = self.director.erase(erasure)
        if self.mirror:
            self.mirror.follow()
        return found

    def announce(self, text: str, minutes: int | None = None) -> None:
        """Show a line on every screen, for so many minutes or until an empty text takes it down."""
        until = self.director.now() + timedelta(minutes=minutes) if text and minutes else None
        self.announcement = Announcement(text, until)
        self._tell(self.announcement)

    def tell_of_room(self) -> None:
        self._tell(RoomNews())

    def tick(self) -> None:
        """Do what has become due with time."""
        self.rescue.tick()
        self.director.follow_system_clock()
        if self.heartbeat.time_was_set_back:
            self.heartbeat.time_was_set_back = False
            text = _("The laptop's time was set back. The clock goes on from where it was: check it.")
            self._tell(Notice(text, warning=True))
        self.call.tick()
        self.heartbeat.tick()
        self.backups.tick()
        self._follow_second_folder()
        if self.mirror:
            self.mirror.tick(self.heartbeat.alive_at)
        self._tell_of_backups()
        if self.announcement.until and self.director.now() >= self.announcement.until:
            self.announce("")

    def wait(self, seconds: float) -> None:
        """Wait until the backups, the mirror and the beat are written, but no longer than this. Any thread may."""
        end = time.monotonic() + seconds
        for writer in filter(None, (self.mirror, self.heartbeat, *self.backups.writers)):
            writer.worker.wait(max(0, end - time.monotonic()))

    def close(self) -> None:
        """Write the last beat and backup, tell if that failed, and close the event. A second call does nothing."""
        if self._closed:
            return
        self._closed = True
        with self.director:
            self.call.stop()
            self.rescue.close()
            self.heartbeat.close()
            self.backups.close()
            if self.mirror:
                self.mirror.close(self.heartbeat.alive_at)
            self.wait(_SECONDS_TO_CLOSE)
            self._tell_of_backups()
            self._listeners.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _follow_second_folder(self) -> None:
        """Keep the mirror where the second backups go. The sample has none: nobody would go on with it."""
        folder = self.backups.second.root if self.backups.second and not self._sample else None
        if folder != (self.mirror.folder if self.mirror else None):
            if self.mirror:
                self.mirror.close(self.heartbeat.alive_at)
            self.mirror = MirrorFeed(self.director, folder, self._pack_settings) if folder else None

    def _pass_on(self, record: Record) -> None:
        if self.mirror:
            self.mirror.follow()
        self._tell(record)

    def _tell_of_backups(self) -> None:
        for writer, problem in self.backups.update_problems():
            text = problem.explained() if problem else _("Backups to {folder} have resumed.").format(folder=writer.root)
            self._tell(Notice(text, warning=problem is not None))
        for text, warning in self.mirror.update_problems() if self.mirror else ():
            self._tell(Notice(text, warning))

    def _tell(self, news: SessionUpdate) -> None:
        for listener in list(self._listeners):
            listener(news)
