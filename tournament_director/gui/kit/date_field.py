"""A date, typed or picked from a calendar. QDateEdit misreads a date that is typed with its separators."""

import re
from datetime import date

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QWidgetAction

from tournament_director.base.i18n import current_locale, current_region

from .fields import Choice


class DateField(Choice):
    finished = Signal()  # the typing is done, or a day was picked

    def __init__(self) -> None:
        super().__init__()
        self.box = QLineEdit()
        self.setLineEdit(self.box)
        self.setInsertPolicy(Choice.InsertPolicy.NoInsert)
        self.setLocale(QLocale(str(current_locale())))
        self._format = current_region().date_format
        self.shown = date.min
        self.box.editingFinished.connect(self.finished)

    def set_value(self, day: date) -> None:
        self.shown = day
        self.setEditText(self.written(day))

    def written(self, day: date) -> str:
        return QDate(day.year, day.month, day.day).toString(self._format)

    def value(self) -> date | None:
        """Return the date typed in the locale's order or as 2027-12-24, or None. The year may be short or left out."""
        text, order = self.currentText().strip(), "".join(sorted("dMy", key=self._format.index))
        if re.fullmatch(r"\d{8}", text):
            text = QDate.fromString(text, "".join(part * (4 if part == "y" else 2) for part in order)).toString(
                "yyyy-MM-dd"
            )
        if not re.fullmatch(r"\d{1,4}([-./ ]+\d{1,4}){1,2}\.?", text):
            return None
        numbers = re.findall(r"\d+", text)
        if len(numbers) == 2:
            order = order.replace("y", "")
        elif len(numbers[0]) == 4:
            order = "yMd"
        parts = dict(zip(order, map(int, numbers), strict=True))
        year = parts.get("y", self.shown.year)
        try:
            day = date(year + 2000 if year < 100 else year, parts["M"], parts["d"])
        except ValueError:
            return None
        return day if day.year >= 1900 else None

    def showPopup(self) -> None:
        menu, calendar = QMenu(self), QCalendarWidget()
        calendar.setLocale(self.locale())
        calendar.setFirstDayOfWeek(Qt.DayOfWeek(current_region().locale.first_week_day + 1))
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        calendar.setSelectedDate(QDate(self.shown.year, self.shown.month, self.shown.day))
        calendar.setMinimumSize(280, 240)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())  # Qt's red is unreadable in the dark theme
        for picked in (calendar.clicked, calendar.activated):
            picked.connect(self._pick)
            picked.connect(menu.close)
        action = QWidgetAction(menu)
        action.setDefaultWidget(calendar)
        menu.addAction(action)
        menu.aboutToHide.connect(self.hidePopup)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        calendar.setFocus()

    def _pick(self, day: QDate) -> None:
        self.setEditText(day.toString(self._format))
        self.finished.emit()
