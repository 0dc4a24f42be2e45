"""The fields of one deduction."""

from decimal import Decimal
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from tournament_director.base.i18n import _, current_region, formats
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.money_terms import Deduction

from ...kit.fields import Choice
from ...kit.widgets import Button, row, set_tip


class DeductionFields(QWidget):
    edited = Signal()
    removed = Signal()

    def __init__(self, deduction: Deduction | None, currency: str) -> None:
        super().__init__()
        self._currency = currency
        self.name, self.kind, self.figure = QLineEdit(), Choice(), QLineEdit()
        self.for_final, self.remove = QCheckBox(_("For the final")), Button(_("Remove"), self.removed.emit)
        self.name.setPlaceholderText(_("Name, such as Staff"))
        self.figure.setFixedWidth(84)
        set_tip(self.for_final, _("This money is saved for the season’s final."))
        for kind, text in (("percent", _("Percent")), ("each", _("Sum per entry")), ("amount", _("Fixed sum"))):
            self.kind.addItem(text, kind)
        if deduction:
            self._show(deduction)
        self.setLayout(row(*self.stops, grow=self.name))
        for signal in (self.name.textEdited, self.figure.textEdited, self.kind.activated, self.for_final.toggled):
            signal.connect(self.edited)

    @property
    def stops(self) -> tuple[QWidget, ...]:
        """The fields in the order in which Tab reaches them."""
        return self.name, self.kind, self.figure, self.for_final, self.remove

    def number(self, number: int) -> None:
        """Name the fields for a screen reader, by the deduction's place in the list."""
        self.name.setAccessibleName(_("Name of deduction {number}").format(number=number))
        self.kind.setAccessibleName(_("Kind of deduction {number}").format(number=number))
        self.figure.setAccessibleName(_("Size of deduction {number}").format(number=number))

    def _show(self, deduction: Deduction) -> None:
        self.name.setText(deduction.name)
        self.name.setCursorPosition(0)
        self.for_final.setChecked(deduction.for_final)
        if deduction.percent is not None:
            self.figure.setText(str(Decimal(deduction.percent) / 100).replace(".", current_region().decimal))
        else:
            self.kind.setCurrentIndex(self.kind.findData("amount" if deduction.each is None else "each"))
            self.figure.setText(formats.plain_money(deduction.each or deduction.amount or 0, self._currency))

    def deduction(self) -> Deduction | None:
        """Read the fields. None if they are empty, and a refusal if they are not yet a deduction."""
        name, text, kind = self.name.text().strip(), self.figure.text().strip(), self.kind.currentData()
        if not (name or text):
            return None
        if not name:
            raise Refusal("bad_terms", "Give each deduction a name.")
        figure = _hundredths(text) if kind == "percent" else formats.parse_money(text, self._currency)
        if figure is None and kind == "percent":
            raise Refusal("bad_terms", "Type a percentage for “{name}”, such as 3 or 2.5.", name=name)
        if figure is None:
            raise Refusal("bad_terms", "Type an amount for “{name}”, such as 5 or 2.50.", name=name)
        size: dict[str, Any] = {kind: figure}
        return Deduction(name=name, for_final=self.for_final.isChecked(), **size)


def _hundredths(text: str) -> int | None:
    percent = formats.parse_number(text.removesuffix("%").strip())
    return int(percent * 100) if percent is not None and percent * 100 == int(percent * 100) else None
