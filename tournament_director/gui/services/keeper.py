"""Decides when the open event is backed up, and tells the floor-man when that fails."""

from datetime import timedelta
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tournament_director.base import paths
from tournament_director.base.i18n import N_, _
from tournament_director.club import library
from tournament_director.session import backups as milestones
from tournament_director.storage import backups
from tournament_director.storage.copier import Copier
from tournament_director.tournament.timeline import Record

from ..kit.desk import Desk, Worry

_ROUTINE_EVERY = timedelta(minutes=3)
_CHECK_EVERY = timedelta(seconds=5)

_MISSING = N_("The backup folder {folder} is missing. Play goes on, and its backups resume when the stick is back.")
_FAILING = N_("No backup can be written to {folder} ({cause}). Check that its disk is not full or write-protected.")


def worry_about(copier: Copier) -> Worry | None:
    if not (trouble := copier.trouble):
        return None
    facts = {"folder": str(copier.root), "cause": trouble.cause}
    return (
        Worry(N_("Stick missing"), _MISSING, facts) if trouble.missing else Worry(N_("Backup failed"), _FAILING, facts)
    )


class Keeper(QObject):
    looked = Signal()  # the copiers may have news

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._records = desk, desk.director.timeline.records
        self.here = self._copier(paths.backups_folder(), removable=False)
        chosen = desk.preferences.second_backup_folder
        self.second = self._copier(Path(chosen), removable=True) if chosen else None
        self._copied_at = self._checked_at = desk.now
        self._copied = len(self._records)
        self._break = self._break_row()
        desk.director.listen(self._after)
        desk.ticked.connect(self._look)
        self.back_up("opened")

    @property
    def copiers(self) -> list[Copier]:
        return [self.here, self.second] if self.second else [self.here]

    def back_up(self, reason: str, *, before_last_action: bool = False) -> None:
        self._copied_at, self._copied = self._desk.now, len(self._records) - before_last_action
        for copier in self.copiers:
            copier.copy(backups.Backup(self._copied_at, reason, self._copied, self._desk.state.terms.name))

    def choose_second_folder(self, chosen: Path | None) -> None:
        """Raises OSError, and changes nothing, if no folder for backups can be made there."""
        folder = backups.prepare_second_folder(chosen) if chosen else None
        if self.second:
            self.second.worker.close()
        self.second = self._copier(folder, removable=True) if folder else None
        self._desk.preferences.second_backup_folder = str(folder) if folder else None
        self._desk.preferences.save()
        self._desk.worry("second", None)
        if folder:
            self.back_up("by-hand")

    def close(self) -> None:
        if self._copied != len(self._records):
            self.back_up("closed")
        for copier in self.copiers:
            copier.check()
            copier.worker.close()

    def _copier(self, root: Path, *, removable: bool) -> Copier:
        event = self._desk.director.path.resolve()
        # Every sample is a new event; in one folder, their backups are pruned together.
        name = "sample" if library.is_sample(event) else backups.folder_name(event, self._records[0].action.at)
        return Copier(event, root, name, removable=removable)

    def _after(self, record: Record) -> None:
        if reason := milestones.reason_before(record.action):
            self.back_up(reason, before_last_action=True)
        if reason := milestones.reason_after(record.action):
            self.back_up(reason)

    def _break_row(self) -> int | None:
        reading = self._desk.clock
        return reading.row if reading.on_break else None

    def _look(self) -> None:
        now, former, self._break = self._desk.now, self._break, self._break_row()
        if self._break not in (None, former):
            self.back_up("break")
        elif self._copied != len(self._records) and abs(now - self._copied_at) >= _ROUTINE_EVERY:
            self.back_up(backups.ROUTINE)
        elif abs(now - self._checked_at) >= _CHECK_EVERY:
            self._checked_at = now
            for copier in self.copiers:
                copier.check()
        self._report("here", self.here)
        if self.second:
            self._report("second", self.second)
        self.looked.emit()

    def _report(self, topic: str, copier: Copier) -> None:
        worry, known = worry_about(copier), topic in self._desk.worries
        self._desk.worry(topic, worry)
        if worry and not known:
            self._desk.refuse(worry.explained())
        elif known and not worry:
            self._desk.tell(_("Backups to {folder} have resumed.").format(folder=copier.root))
