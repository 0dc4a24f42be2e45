"""The known events as a list model. Their files are read in the background, the latest first."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal

from tournament_director.base import paths
from tournament_director.base.i18n import _, formats, ngettext, pgettext
from tournament_director.base.worker import Report
from tournament_director.club import library
from tournament_director.gui.kit.background import BackgroundJobs
from tournament_director.gui.kit.lists import TOP, Index
from tournament_director.gui.kit.widgets import as_tip
from tournament_director.storage.restored import is_restored
from tournament_director.wording import phrases

_LEFT_BEHIND = timedelta(days=30)  # longer than the days of one event lie apart


@dataclass
class ListedEvent:
    """An event in the list, which has neither a summary nor a problem until its file is read."""

    path: Path
    summary: library.Summary | None = None
    problem: str = ""
    has_twin: bool = False  # another event has its name and its date
    outdated: bool = False  # another file of the same event has a later action
    left_behind: bool = False  # other events have been played long after its last action

    @property
    def running(self) -> bool:
        """Whether a real event is running. The sample, older copies and old unfinished saves must not draw Enter."""
        running = self.summary is not None and self.summary.phase == "running"
        if self.summary and self.summary.flight and self.summary.bagged:
            return False  # its play is over
        return running and not (self.outdated or self.left_behind or self.is_sample)

    @cached_property
    def is_sample(self) -> bool:
        return paths.is_sample(self.path)  # it asks the disk, and the whole list is asked whenever a file has been read

    @property
    def title(self) -> str:
        return self.summary.name if self.summary else self.path.name

    @property
    def details(self) -> str:
        if not (summary := self.summary):
            return self.problem or _("Reading…")
        facts = [formats.day(summary.date), summary.venue, phrases.players(summary.players)]
        if summary.winner:
            facts.append(_("won by {name}").format(name=summary.winner))
        elif summary.phase == "running" and summary.flight and summary.bagged:
            facts.append(_("{count} through to day 2").format(count=formats.number(summary.remaining)))
        elif summary.phase == "running":
            facts.append(_("{count} still in").format(count=formats.number(summary.remaining)))
        if summary.flight:
            facts.insert(0, _("Flight"))
        elif count := summary.merged_from:
            facts.insert(0, ngettext("From {count} flight", "From {count} flights", count).format(count=count))
        if self.has_twin:
            facts.insert(1, _("changed {time}").format(time=formats.time_of_day(summary.saved_at, seconds=True)))
        if is_restored(self.path):
            facts.insert(0, _("Restored"))
        return " · ".join(filter(None, facts))

    @property
    def status(self) -> str:
        if not self.summary:
            return _("Cannot be opened") if self.problem else ""
        if self.is_sample:
            return _("Sample")
        if self.outdated:
            return _("Older copy")
        if self.summary.phase == "running" and self.summary.bagged and self.summary.flight:
            return _("Bagged")
        if self.summary.phase == "running" and self.summary.merged_from and self.summary.day == 1:
            return _("Ready for day {day}").format(day=2)
        if self.summary.phase == "running" and self.left_behind:
            return pgettext("imported event", "Unfinished")
        if self.summary.phase == "running" and (self.summary.bagged or self.summary.day > 1):
            return (_("Bagged after day {day}") if self.summary.bagged else _("Day {day}")).format(day=self.summary.day)
        words = {
            "registering": _("Not started"),
            "running": _("Still running"),
            "finished": _("Finished"),
            "cancelled": _("Cancelled"),
        }
        return words[self.summary.phase]


def _read(file: Path, report: Report) -> library.Summary:
    return library.summary(file)


class EventListModel(QAbstractListModel):
    learned = Signal()  # one more file has been read

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.items: list[ListedEvent] = []
        self._shown = 0
        self._first_of: dict[object, ListedEvent] = {}  # by name and date
        self._copies: dict[str, list[tuple[datetime, ListedEvent]]] = {}  # by event, with the last action's time
        self._reader = BackgroundJobs(self, "events")
        self._reader.done.connect(self._show_next)
        self._reader.failed.connect(self._show_next)

    @property
    def reading(self) -> bool:
        return self._reader.busy

    def fill(self, files: list[Path]) -> None:
        self.stop()
        self.beginResetModel()
        self.items, self._shown = [ListedEvent(path) for path in files], 0
        self._first_of, self._copies = {}, {}
        self.endResetModel()
        for file in files:
            self._reader.start(partial(_read, file))

    def stop(self) -> None:
        self._reader.drop()

    def _show_next(self, read: library.Summary | str) -> None:
        item = self.items[self._shown]
        item.summary, item.problem = (None, read) if isinstance(read, str) else (read, "")
        self._note_twin(item)
        self._note_copy(item)
        self._note_left_behind()
        self._shown += 1
        self.dataChanged.emit(self.index(0), self.index(self._shown - 1))
        self.learned.emit()

    def _note_twin(self, item: ListedEvent) -> None:
        if (
            item.summary
            and (first := self._first_of.setdefault((item.summary.name, item.summary.date), item)) is not item
        ):
            first.has_twin = item.has_twin = True

    def _note_copy(self, item: ListedEvent) -> None:
        if item.summary:
            copies = self._copies.setdefault(item.summary.event_id, [])
            copies.append((item.summary.saved_at, item))
            latest = max(saved_at for saved_at, _copy in copies)
            for saved_at, copy in copies:
                copy.outdated = saved_at < latest

    def _note_left_behind(self) -> None:
        started = [
            (item, item.summary.saved_at)
            for item in self.items
            if item.summary and item.summary.phase in ("running", "finished") and not item.is_sample
        ]
        latest = max((saved_at for _item, saved_at in started), default=None)
        for item, saved_at in started:
            item.left_behind = latest is not None and latest - saved_at > _LEFT_BEHIND

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        item = self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return item.title
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{item.title}. {item.status}. {item.details}"
        return as_tip(str(item.path)) if role == Qt.ItemDataRole.ToolTipRole else None
