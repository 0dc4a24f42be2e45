"""What printing and saving need around them, whether or not an event is open."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tournament_director.club.preferences import Preferences


class Subject(NamedTuple):
    """What print jobs and saved files are named after: an event or a season."""

    name: str
    date: date
    file: Path | None = None  # which no export may replace


class Office(QObject):
    """The laptop's preferences, a subject, and a line on which the floor-man is told how things went."""

    noticed = Signal(str, bool)  # a line for the floor-man, and whether it is a refusal
    printer_changed = Signal()  # another one is remembered

    def __init__(self, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.folder: Path | None = None  # in which a file was last saved

    @property
    def subject(self) -> Subject:
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        self.noticed.emit(reason, True)

    def tell(self, text: str) -> None:
        self.noticed.emit(text, False)
