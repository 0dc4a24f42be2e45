"""When the open event is backed up, and what is wrong when that fails."""

from datetime import timedelta
from pathlib import Path

from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.i18n import N_, _
from tournament_director.storage import backups
from tournament_director.storage.backup_writer import BackupWriter
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.timeline import Action, Record

from .director import Director

_ROUTINE_EVERY = timedelta(minutes=3)
_CHECK_EVERY = timedelta(seconds=5)
_CORRECTIONS = (do.Reinstate, do.Exchange, do.Reorder, do.VoidEntry, do.Reopen)

_MISSING = N_("The backup folder {folder} is missing. Play goes on, and its backups resume when the stick is back.")
_FAILING = N_("No backup can be written to {folder} ({cause}). Check that its disk is not full or write-protected.")


class LaptopProblem(Struct, frozen=True):
    """Something wrong with the laptop, shown for as long as it lasts. In English, since the language may change."""

    headline: str
    advice: str
    facts: dict[str, str] = {}

    def explained(self) -> str:
        return _(self.advice).format(**self.facts)


def problem_with(writer: BackupWriter) -> LaptopProblem | None:
    if not (failure := writer.failure):
        return None
    facts = {"folder": str(writer.root), "cause": failure.cause}
    if failure.missing:
        return LaptopProblem(N_("Stick missing"), _MISSING, facts)
    return LaptopProblem(N_("Backup failed"), _FAILING, facts)


class BackupScheduler:
    """Backs up at opening, at each milestone, every few minutes of change, and at closing."""

    def __init__(self, director: Director, second_folder: Path | None) -> None:
        self._director = director
        self.here = BackupWriter(director.journal, paths.backups_folder(), self._name, removable=False)
        self.second = self._second_copier(second_folder)
        self.problems: dict[BackupWriter, LaptopProblem] = {}
        self._copied_at = self._checked_at = director.now()
        self._copied = director.timeline.version
        self._break = self._break_row()
        self._stop_listening = director.listen(self._back_up_milestone)
        self.back_up("opened")

    @property
    def writers(self) -> list[BackupWriter]:
        return [self.here, self.second] if self.second else [self.here]

    def back_up(self, reason: str, *, before_last_action: bool = False) -> None:
        director = self._director
        self._copied_at, self._copied = director.now(), director.timeline.version - before_last_action
        for writer in self.writers:
            writer.copy(backups.Backup(self._copied_at, reason, self._copied, director.state.terms.name))

    def follow_file(self) -> None:
        """Keep the backups under the name of the event's new file from now on, since they are found by it."""
        for writer in self.writers:
            writer.move_to(self._name)
        self.back_up("opened")

    def choose_second_folder(self, chosen: Path | None) -> Path | None:
        """Keep backups in a folder inside this one too, and return it. An OSError changes nothing."""
        folder = backups.prepare_second_folder(chosen) if chosen else None
        if self.second:
            self.second.worker.close()
            self.problems.pop(self.second, None)
        self.second = self._second_copier(folder)
        if folder:
            self.back_up("by-hand")
        return folder

    def tick(self) -> None:
        now, former, self._break = self._director.now(), self._break, self._break_row()
        if self._break not in (None, former):
            self.back_up("break")
        elif self._changed and abs(now - self._copied_at) >= _ROUTINE_EVERY:
            self.back_up(backups.ROUTINE)
        elif abs(now - self._checked_at) >= _CHECK_EVERY:
            self._checked_at = now
            for writer in self.writers:
                writer.check()

    def update_problems(self) -> list[tuple[BackupWriter, LaptopProblem | None]]:
        """Bring `problems` up to date, and list the copiers that have begun or ceased to fail."""
        known, found = self.problems, {writer: problem_with(writer) for writer in self.writers}
        self.problems = {writer: problem for writer, problem in found.items() if problem}
        return [(writer, problem) for writer, problem in found.items() if (problem is None) == (writer in known)]

    def close(self) -> None:
        self._stop_listening()
        if self._changed:
            self.back_up("closed")
        for writer in self.writers:
            writer.check()
            writer.worker.close()

    @property
    def _name(self) -> str:
        return backups.folder_name(self._director.path.resolve(), self._director.timeline.created_at)

    @property
    def _changed(self) -> bool:
        return self._copied != self._director.timeline.version

    def _second_copier(self, folder: Path | None) -> BackupWriter | None:
        return BackupWriter(self._director.journal, folder, self._name, removable=True) if folder else None

    def _back_up_milestone(self, record: Record) -> None:
        if reason := _reason_before(record.action):
            self.back_up(reason, before_last_action=True)
        if reason := _reason_after(record.action):
            self.back_up(reason)

    def _break_row(self) -> int | None:
        reading = self._director.clock()
        return reading.row if reading.on_break else None


def _reason_before(action: Action) -> str | None:
    if action.has(ev.Cancelled):
        return "before-cancelling"
    return "before-correction" if action.made_by(*_CORRECTIONS) else None


def _reason_after(action: Action) -> str | None:
    """Name the weightiest milestone that an action has reached."""
    seatings = {event.reason for event in action.events if isinstance(event, ev.Seated)}
    reached = {
        "finish": action.has(ev.Finished),
        "day-end": action.has(ev.DayEnded),
        "start": action.has(ev.Started),
        "money": ev.MoneyAnnounced(True) in action.events,
        "final-table": "final_table" in seatings,
        "table-break": "break" in seatings,
        "draw": "draw" in seatings,
    }
    return next((reason for reason, holds in reached.items() if holds), None)
