"""What a tool asks because the desk cannot know it. One tap or one number key answers."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from tournament_director.poker.rules import MOST_SEATS

from ...kit.seat_question import SeatQuestion
from ...kit.widgets import STRETCH, Button, Paragraph, column, panel
from .context import RulingContext

_LONGEST_ANSWER = 24


class QuestionCard(QFrame):
    """A question with its answers, each of which has a number: a seat's, or its place in the list."""

    answered = Signal()

    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
        self._take: Callable[[int], object] = bool
        self._offered: object = None
        self._keys: Iterable[int] = ()
        self.title, self.why = Paragraph("heading"), Paragraph("muted")
        self.answers = QWidget()
        self._layout = column(self.title, self.why, self.answers, margin=11, spacing=4, grow=self.answers)
        self.setProperty("kind", "urgent")
        self.setLayout(self._layout)
        self.hide()

    @property
    def is_asking(self) -> bool:
        return not self.isHidden()

    def ask(
        self, title: str, why: str, answers: Mapping[int, str], take: Callable[[int], object], columns: int
    ) -> None:
        """Ask with a button for each answer."""
        self._ask(title, why, take, dict(answers), partial(self._buttons, answers, columns))
        self._keys = answers

    def ask_for_seat(self, title: str, why: str, take: Callable[[int], object], seats: Iterable[int]) -> None:
        """Ask for a seat on the drawn table, or with buttons if there is none or its players have changed."""
        desk, table = self._context.desk, self._context.table
        if desk and table and self._context.same_players:
            self._ask(title, why, take, table.number, partial(self._table, table.number))
            self._keys = ()
        else:
            answers = {seat: self._context.seat_and_name(seat) for seat in seats}
            self.ask(title, why, answers, take, columns=2 if table else 4)

    def take_focus(self) -> None:
        (self.answers.findChild(Button) or self.answers).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = int(event.text()) if event.text().isdecimal() and not event.isAutoRepeat() else None
        number = MOST_SEATS if digit == 0 and MOST_SEATS in self._keys else digit
        if number is not None and number in self._keys:
            self._answer(number)
        else:
            super().keyPressEvent(event)

    def _ask(
        self, title: str, why: str, take: Callable[[int], object], offered: object, make: Callable[[], QWidget]
    ) -> None:
        self._take = take
        self.title.say(title)
        self.why.say(why)
        self.setAccessibleName(title)
        if offered != self._offered:
            self._offered, old, self.answers = offered, self.answers, make()
            self._layout.replaceWidget(old, self.answers)
            self.answers.show()
            old.hide()
            old.deleteLater()
        self.show()

    def _buttons(self, answers: Mapping[int, str], columns: int) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(6)
        for place, (number, text) in enumerate(answers.items()):
            short = text if len(text) <= _LONGEST_ANSWER else text[: _LONGEST_ANSWER - 1] + "…"
            button = Button(short, partial(self._answer, number))
            button.setMinimumWidth(60)
            grid.addWidget(button, *divmod(place, columns))
        return panel(column(grid, STRETCH))

    def _table(self, number: int) -> QWidget:
        assert self._context.desk
        table = SeatQuestion(self._context.desk, number)
        table.setMinimumSize(table.minimumSize() * 0.75)
        table.answered.connect(self._answer)
        return table

    def _answer(self, number: int) -> None:
        self._take(number)
        self.answered.emit()
