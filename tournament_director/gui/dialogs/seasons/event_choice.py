"""The editor's page on which a season's events are ticked among those that the laptop knows."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.base.refusal import Refusal
from tournament_director.club import people_words
from tournament_director.club.people import EventInfo
from tournament_director.club.seasons.season import MOST_MULTIPLIER, Season, SeasonEvent
from tournament_director.tournament.model.names import folded

from ...kit.dialogs import form
from ...kit.lists import style_table
from ...kit.widgets import STRETCH, Button, column, label, row
from .points_field import read_points, typed_points

_NAME, _DATE, _PLAYERS, _STATE, _MULTIPLIER = range(5)
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def _state(event: EventInfo) -> str:
    return {"finished": "", "cancelled": _("Cancelled")}.get(event.phase, _("Not finished"))


class EventChoice(QWidget):
    def __init__(self, season: Season, known: Mapping[str, EventInfo]) -> None:
        super().__init__()
        self._known, self._listed = known, {each.key: each for each in season.events if each.key != season.final}
        self._final = tuple(each for each in season.events if each.key == season.final)
        latest_first = sorted(known, key=lambda key: (known[key].date, known[key].saved_at), reverse=True)
        self._keys = [key for key in dict.fromkeys([*latest_first, *self._listed]) if key != season.final]
        self._search = QLineEdit(placeholderText=_("Search by name or date"))
        self._search.setAccessibleName(self._search.placeholderText())
        self._multiplier, self._count = QLineEdit(), label(kind="muted")
        self._multiplier.setFixedWidth(90)
        self._as_it_stands = QCheckBox(_("Count it as it stands, though it is not finished"))
        self._list = QTableWidget(len(self._keys), 5)
        self._fill()
        top = row(
            self._search,
            Button(_("Tick all shown"), lambda: self._tick_shown(_TICKED)),
            Button(_("Untick all shown"), lambda: self._tick_shown(_UNTICKED)),
        )
        chosen = form((_("Multiplier of the selected event"), self._multiplier))
        self.setLayout(column(top, self._list, row(chosen, 12, self._as_it_stands, STRETCH, self._count)))
        self._search.textChanged.connect(self._filter)
        self._list.itemChanged.connect(self._show_tick)
        self._list.itemSelectionChanged.connect(self._show_selected)
        self._multiplier.textEdited.connect(self._set_multiplier)
        self._as_it_stands.clicked.connect(self._set_as_it_stands)
        self._list.selectRow(0)
        self._show_selected()

    def _fill(self) -> None:
        view = self._list
        style_table(view, _("Events to choose from"))
        view.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        view.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        view.setHorizontalHeaderLabels([pgettext("directory", "Event"), _("Date"), _("Players"), "", _("Multiplier")])
        view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        view.horizontalHeader().setDefaultSectionSize(124)
        view.horizontalHeader().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        for at, key in enumerate(self._keys):
            texts = [_("An event that cannot be found"), "", "", ""]
            if event := self._known.get(key):
                texts = [event.name, people_words.day(event), formats.number(event.players), _state(event)]
            listed = self._listed.get(key)
            for place, text in enumerate((*texts, typed_points(listed.multiplier) if listed else "")):
                view.setItem(at, place, QTableWidgetItem(text))
            self._cell(at, _NAME).setCheckState(_TICKED if listed else _UNTICKED)

    def _cell(self, at: int, place: int) -> QTableWidgetItem:
        return self._list.item(at, place) or QTableWidgetItem()

    def _ticked(self, at: int) -> bool:
        return self._keys[at] in self._listed

    def _event(self, at: int) -> SeasonEvent:
        return self._listed.get(self._keys[at]) or SeasonEvent(self._keys[at])

    def terms(self) -> dict[str, object]:
        """Return the ticked events, earliest first, or select and refuse one whose multiplier is wrong."""
        ticked = [at for at in reversed(range(len(self._keys))) if self._ticked(at)]
        return {"events": (*(replace(self._event(at), multiplier=self._read(at)) for at in ticked), *self._final)}

    def _read(self, at: int) -> float:
        try:
            multiplier = read_points(self._cell(at, _MULTIPLIER).text().strip() or "1")
        except Refusal:
            multiplier = -1
        if not 0 <= multiplier <= MOST_MULTIPLIER:
            self._search.clear()
            self._list.selectRow(at)
            raise Refusal(
                "bad_multiplier",
                "The multiplier of “{name}” must be a number from 0 to {limit}, with at most two decimals.",
                name=self._cell(at, _NAME).text(),
                limit=MOST_MULTIPLIER,
            )
        return multiplier

    def _filter(self, text: str) -> None:
        words = folded(text).split()
        for at in range(len(self._keys)):
            told = folded(f"{self._cell(at, _NAME).text()} {self._cell(at, _DATE).text()}")
            self._list.setRowHidden(at, not all(word in told for word in words))

    def _tick_shown(self, state: Qt.CheckState) -> None:
        for at in range(len(self._keys)):
            if not self._list.isRowHidden(at):
                self._cell(at, _NAME).setCheckState(state)

    def _show_tick(self, item: QTableWidgetItem) -> None:
        if item.column() == _NAME:
            at = item.row()
            if item.checkState() == _TICKED:
                self._listed[self._keys[at]] = self._event(at)
            else:
                self._listed.pop(self._keys[at], None)
            self._cell(at, _MULTIPLIER).setText(typed_points(self._event(at).multiplier) if self._ticked(at) else "")
            self._show_selected()

    def _show_selected(self) -> None:
        at = self._list.currentRow()
        ticked = at >= 0 and self._ticked(at)
        event = self._known.get(self._keys[at]) if ticked else None
        self._multiplier.setEnabled(ticked)
        self._multiplier.setText(self._cell(at, _MULTIPLIER).text())
        self._as_it_stands.setVisible(bool(event and event.phase == "running"))
        self._as_it_stands.setChecked(ticked and self._event(at).count_unfinished)
        self._count.setText(_("Ticked: {count}").format(count=formats.number(len(self._listed))))

    def _set_multiplier(self, text: str) -> None:
        self._cell(self._list.currentRow(), _MULTIPLIER).setText(text)

    def _set_as_it_stands(self, counted: bool) -> None:
        event = self._event(self._list.currentRow())
        self._listed[event.key] = replace(event, count_unfinished=counted)
