"""One person's page in the directory."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, pgettext
from tournament_director.club.people import Occasion, Person, Visit
from tournament_director.tournament.model.log import Penalty

from ..kit.lists import ROW_HEIGHT, Column, RowList
from ..kit.widgets import ElidedLabel, column, label
from . import words

_PENALTIES_IN_SIGHT = 3


class PersonView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._career = ElidedLabel(kind="title"), label(wrap=True)
        self._merged = ElidedLabel(kind="muted")
        self.visits: RowList[Visit] = RowList(
            _("Events played"),
            [
                Column(_("Date"), lambda visit: words.day(visit.event), 116),
                Column(pgettext("directory", "Event"), lambda visit: visit.event.name),
                Column(pgettext("column", "Place"), words.place, 130),
                Column(_("Winnings"), words.won, 120, right=True),
            ],
        )
        self._heading = label(kind="heading")
        self.penalties: RowList[tuple[Occasion, Penalty]] = RowList(
            _("Penalties"),
            [Column("", lambda row: words.day(row[0]), 116), Column("", lambda row: words.penalty(row[1]))],
            header=False,
        )
        parts = self._name, self._merged, self._career, self.visits, self._heading, self.penalties
        self.setLayout(column(*parts, grow=self.visits))

    def show_person(self, person: Person) -> None:
        penalties = person.penalties
        self._name.setText(person.name)
        self._merged.setText(_("Also written: {names}").format(names=", ".join(person.merged)))
        self._merged.setVisible(bool(person.merged))
        self._career.setText(words.career(person))
        self.visits.show_rows(person.visits)
        self._heading.setText(_("Penalties") if penalties else _("No penalties"))
        self.penalties.show_rows(penalties)
        self.penalties.setFixedHeight(min(len(penalties), _PENALTIES_IN_SIGHT) * ROW_HEIGHT + 4)
        self.penalties.setVisible(bool(penalties))
