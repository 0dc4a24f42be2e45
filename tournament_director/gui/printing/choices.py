"""The choices that a sheet offers: its parts, the order of names, and how many places."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from tournament_director.base.i18n import _
from tournament_director.reports import KINDS, Choices

from ..kit.fields import Choice
from ..kit.preferences import Preferences
from ..kit.widgets import STRETCH, row


class ChoicesRow(QWidget):
    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.parts = Choice()
        self.parts.setAccessibleName(_("Parts of the chart"))
        self.parts.addItem(_("Tables and A to Z"), "both")
        self.parts.addItem(_("Tables only"), "tables")
        self.parts.addItem(_("A to Z only"), "names")
        self._by_surname, self._paid_only = QCheckBox(_("By surname")), QCheckBox(_("Paid places only"))
        self._fields = {"parts": self.parts, "by_surname": self._by_surname, "paid_only": self._paid_only}
        self.setLayout(row(*self._fields.values(), STRETCH, spacing=18))
        self.parts.setCurrentIndex(self.parts.findData(preferences.chart_parts))
        self._by_surname.setChecked(preferences.by_surname)
        self._by_surname.setToolTip(_("The TV lists the seats in the same order."))
        self._paid_only.setChecked(preferences.paid_places_only)
        for signal in (self.parts.currentIndexChanged, self._by_surname.toggled, self._paid_only.toggled):
            signal.connect(self._remember)

    def _remember(self) -> None:
        kept, value = self._preferences, self.value
        kept.chart_parts, kept.by_surname, kept.paid_places_only = value.parts, value.by_surname, value.paid_only
        kept.save()
        self.changed.emit()

    @property
    def value(self) -> Choices:
        return Choices(self.parts.currentData(), self._by_surname.isChecked(), self._paid_only.isChecked())

    def offer(self, kind: str) -> None:
        offered = KINDS[kind].choices
        for name, field in self._fields.items():
            field.setVisible(name in offered)
        self._by_surname.setEnabled("parts" not in offered or self.value.parts != "tables")
        self.setVisible(bool(offered))
