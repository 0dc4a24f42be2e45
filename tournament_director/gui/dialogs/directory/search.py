"""Finding a person in the directory, and merging two spellings of one."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.club.members.member import Known
from tournament_director.club.people import People, Person
from tournament_director.tournament.model.names import Lookalikes

from ...kit.dialogs import Dialog, form
from ...kit.fields import Choice
from ...kit.lists import Column, RowList
from ...kit.widgets import column, label
from ...services.directory import DirectoryService


class PeopleSearch(QWidget):
    chose = Signal()

    def __init__(self, without: Known | None = None) -> None:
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
        """List the people, keeping whoever was chosen, even under a new spelling."""
        chosen = people.named(self.list.chosen.name, self.list.chosen.member) if self.list.chosen else None
        self._people = people
        self._unsearched = sorted(people.everyone, key=lambda person: person is not first)
        self._show(chosen)

    def _show(self, chosen: Person | None) -> None:
        text = self.box.text().strip()
        found = self._people.index.matching(text) if text else self._unsearched
        rows = [person for person in found if person.known != self._without]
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


class MergeDialog(Dialog):
    topic = "directory"

    def __init__(self, parent: QWidget, directory_service: DirectoryService, person: Person) -> None:
        super().__init__(parent, _("Merge two spellings"), _("Merge"), width=520)
        self._directory_service, self._person = directory_service, person
        self._pair: list[Person] = []
        self.search, self.kept = PeopleSearch(without=person.known), Choice()
        self.kept.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.search.list.make_room_for(5)
        self.search.chose.connect(self._follow_choice)
        self._doubt = label(kind="strong", wrap=True)
        question = _("Who else is {name}? The events keep the names as they were typed.").format(name=person.name)
        fields = form((_("Spelling to keep"), self.kept))
        self.lay_out(label(question, wrap=True), self.search, fields, self._doubt, grow=self.search)
        like = Lookalikes([person.name])
        self.search.show_people(
            directory_service.people,
            next((each for each in directory_service.people.everyone if each != person and like.of(each.name)), None),
        )
        self.search.setFocus()

    def _follow_choice(self) -> None:
        other = self.search.list.chosen
        self._pair = pair = sorted([self._person, other], key=lambda person: -person.played) if other else []
        self.kept.clear()
        self.kept.addItems([person.name for person in pair])
        played = [{visit.event for visit in person.visits if visit.result.entries} for person in pair]
        both = max(played[0] & played[1], key=lambda event: event.date, default=None) if played else None
        self._doubt.setText(
            _("Both played in “{event}”, so they may be two people.").format(event=both.name) if both else ""
        )
        self._doubt.setVisible(both is not None)

    def submit(self) -> str | None:
        if not self.kept.count():
            return _("Nobody matches. Type fewer letters.")
        kept = self.kept.currentIndex()
        self._directory_service.merge(self._pair[1 - kept].known, self._pair[kept].known)
        return None
