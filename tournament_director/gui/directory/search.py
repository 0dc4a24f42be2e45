"""A list of people with a box that narrows it. The arrow keys choose while the typing goes on."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.club.people import People, Person

from ..kit.lists import Column, RowList
from ..kit.widgets import column


class PeopleSearch(QWidget):
    chose = Signal()

    def __init__(self, without: str = "") -> None:
        super().__init__()
        self._people, self._without = People(), without
        self._unsearched: Sequence[Person] = ()
        self.box = QLineEdit(placeholderText=_("Search for a name"))
        self.box.setAccessibleName(self.box.placeholderText())
        self.list: RowList[Person] = RowList(
            _("People"),
            [
                Column(_("Name"), lambda person: person.name),
                Column(pgettext("directory", "Events"), lambda person: formats.number(person.played), 84, right=True),
            ],
        )
        self.box.textChanged.connect(lambda: self._show(None))
        self.list.selectionModel().selectionChanged.connect(self.chose)
        self.setLayout(column(self.box, self.list, grow=self.list))
        self.setFocusProxy(self.box)

    def show_people(self, people: People, first: Person | None = None) -> None:
        """Whoever was chosen stays so, also under a new spelling."""
        chosen = people.named(self.list.chosen.name) if self.list.chosen else None
        self._people = people
        self._unsearched = sorted(people.everyone, key=lambda person: person is not first)
        self._show(chosen)

    def _show(self, chosen: Person | None) -> None:
        text = self.box.text().strip()
        found = self._people.matching(text) if text else self._unsearched
        rows = [person for person in found if person.name != self._without]
        self.list.clearSelection()
        self.list.show_rows(rows)
        if rows:
            self.list.selectRow(next((row for row, person in enumerate(rows) if person is chosen), 0))
        self.chose.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.list.rows:
            row = self.list.currentIndex().row() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self.list.selectRow(max(0, min(row, len(self.list.rows) - 1)))
        else:
            super().keyPressEvent(event)
