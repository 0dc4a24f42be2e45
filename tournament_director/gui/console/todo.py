"""To do: the next thing that the rules ask for, as an instruction with one button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy, QWidget

from tournament_director.i18n import _
from tournament_director.tournament import todo
from tournament_director.tournament.reminders import PayCashes, Reminder, reminders

from ..kit.desk import Desk
from ..kit.instruction import Instruction
from ..kit.widgets import STRETCH, Button, Part, card, column, label, panel, row, scrolling
from .instructions import Instructions
from .reminders import reminder_instruction

_WIDTH, _INSIDE = 308, 280
_MOST_CARDS = 3
_TALLEST = 430
_FOLDED, _GAP = 36, 8

Job = todo.Task | Reminder


class TodoPanel(QWidget):
    shown = Signal()
    focus_freed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._instructions = Instructions(desk, self)
        self._shown: list[Instruction] = []
        self._unfolded: type[Job] | None = None
        self._area = scrolling(QWidget())
        self.setLayout(column(label(_("To do"), "heading"), self._area))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._height = 0
        self.floor_waits = False  # for what is first in the list
        self._reminders: list[Reminder] = []
        self._moment = self._clock_moment()
        desk.changed.connect(self._refresh)
        desk.ticked.connect(self._follow_clock)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, self._height)

    @property
    def first(self) -> Instruction:
        return self._shown[0]

    def do_first(self) -> None:
        if self.first.choices:
            self.first.choices[0].act()

    def _clock_moment(self) -> tuple[int, int]:
        return self.desk.clock.row, self.desk.now.minute

    def _due_reminders(self) -> list[Reminder]:
        self._moment = self._clock_moment()
        return [each for each in reminders(self.desk.state, self.desk.clock) if each not in self.desk.ticked_off]

    def _follow_clock(self) -> None:
        if self._moment != self._clock_moment() and self._due_reminders() != self._reminders:
            self._refresh()

    def _tick_off(self, reminder: Reminder) -> None:
        self.desk.ticked_off.add(reminder)
        self._refresh()

    def _refresh(self) -> None:
        state = self.desk.state
        tasks = todo.tasks(state)
        self._reminders = self._due_reminders()
        due = [self._instructions.for_task(task) for task in tasks]
        due += [reminder_instruction(self.desk, self, each, partial(self._tick_off, each)) for each in self._reminders]
        ahead = [self._instructions.for_outlook(item) for item in todo.outlook(state)]
        idle = Instruction(_("Nothing to do"), _("The tables are balanced.") if len(state.floor) > 1 else _("Play on."))
        self._shown = (due or [idle]) + ahead[: max(0, _MOST_CARDS - len(due or [idle]))]
        self.floor_waits = state.phase == "running" and bool(tasks) and isinstance(tasks[0], todo.HOLDS_UP_PLAY)
        jobs: list[Job] = [*tasks, *self._reminders]
        if not any(type(job) is self._unfolded for job in jobs):
            self._unfolded = None
        cards = [
            _card(each, first=index == 0, job=jobs[index] if index < len(jobs) else None)
            for index, each in enumerate(self._shown)
        ]
        content = panel(column(*self._fitted(cards, jobs), STRETCH, spacing=_GAP))
        had_focus = (focused := QApplication.focusWidget()) and self._area.isAncestorOf(focused)
        # A button in the old cards may be what caused this.
        if former := self._area.takeWidget():
            former.setParent(self)
            former.hide()
            former.deleteLater()
        self._area.setWidget(content)
        content.setAutoFillBackground(False)
        content.show()
        self._height = min(content.heightForWidth(_WIDTH), _TALLEST) + 30
        self.updateGeometry()
        if had_focus:
            # Not the next card's button: a doubled Enter would carry that out unread.
            self.focus_freed.emit()
        self.shown.emit()

    def _fitted(self, cards: list[QFrame], jobs: list[Job]) -> list[QWidget]:
        """The least urgent fold to their titles, so that none is scrolled out of sight."""
        parts: list[QWidget] = list(cards)
        heights = [each.heightForWidth(_WIDTH) + _GAP for each in cards]
        for index in reversed(range(1, len(jobs))):
            if sum(heights[: len(jobs)]) - _GAP > _TALLEST and type(jobs[index]) is not self._unfolded:
                parts[index] = _folded(self._shown[index].title, partial(self._unfold, type(jobs[index])))
                heights[index] = _FOLDED + _GAP
        return parts

    def _unfold(self, kind: type[Job]) -> None:
        self._unfolded = kind
        self._refresh()


def _folded(title: str, unfold: Callable[[], object]) -> Button:
    button = Button("› " + title, unfold)
    button.setAccessibleName(title)
    button.setStyleSheet("text-align: left")
    button.setFixedHeight(_FOLDED)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button


def _card(instruction: Instruction, *, first: bool, job: Job | None) -> QFrame:
    """Without a job, it tells what is coming. Alternates and prizes can wait, so they are never urgent."""
    urgent = isinstance(job, todo.Halt) or (first and not isinstance(job, todo.AlternatesWait | PayCashes | None))
    text = label(kind="" if job else "muted", wrap=True)
    text.setTextFormat(Qt.TextFormat.RichText)
    text.setText(instruction.markup)
    text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    buttons = [
        Button(choice.text, choice.act, "primary" if urgent and index == 0 else "")
        for index, choice in enumerate(instruction.choices)
    ]
    words = column(label(instruction.title, "strong", wrap=True), text, spacing=3)
    return card(words, *_button_rows(buttons), kind="urgent" if urgent else "card")


def _button_rows(buttons: list[Button]) -> list[Part]:
    rows: list[list[Button]] = []
    for button in buttons:
        button.ensurePolished()
        if rows and sum(each.sizeHint().width() + 8 for each in (*rows[-1], button)) - 8 <= _INSIDE:
            rows[-1].append(button)
        else:
            rows.append([button])
    return [row(*together, STRETCH) for together in rows]
