"""Input fields. QSpinBox stops at 2³¹−1, and Qt lets a passing mouse wheel change a value."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from tournament_director.base.i18n import formats


class CountField(QLineEdit):
    """A whole number, such as chips, typed as `20000`, `20.000` or `20k`."""

    def __init__(self, value: int | None = None) -> None:
        super().__init__()
        self.set_value(value)

    def value(self) -> int | None:
        """Return the number, or None if the field is empty or holds no whole number."""
        return formats.parse_count(self.text())

    def set_value(self, value: int | None) -> None:
        self.setText("" if value is None else formats.number(value))


class MoneyField(QLineEdit):
    """An amount in the minor units of `currency`, typed as `12,50`, `12.50` or `€ 50`."""

    def __init__(self, currency: str, value: int | None = None) -> None:
        super().__init__()
        self.currency = currency
        self.set_value(value)

    def value(self) -> int | None:
        """Return the amount, or None if the field is empty or holds none that can be paid in the currency."""
        return formats.parse_money(self.text(), self.currency)

    def set_value(self, value: int | None) -> None:
        self.setText("" if value is None else formats.plain_money(value, self.currency))


class Choice(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ListChoice(Choice):
    """A drop-down that an arrow key opens, so that the values passed on the way are not saved one by one."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.showPopup()
        else:
            super().keyPressEvent(event)


class Spin(QSpinBox):
    def __init__(self, lowest: int = 0, highest: int = 99, value: int = 0) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setRange(lowest, highest)
        self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
