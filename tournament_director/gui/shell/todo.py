"""To do: the next thing that the rules ask for, as an instruction with one button."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QSize, Signal
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import todo
from tournament_director.tournament.reminders import (
    AnnouncePrizes,
    CollectDebts,
    LastLevel,
    PayCashes,
    PenaltyServed,
    Reminder,
    reminders,
)

from ..kit.desk import Desk
from ..kit.instruction import Choice, Instruction
from ..kit.widgets import STRETCH, Button, column, label, panel, scrolling
from .instructions import Instructions
from .reminders import reminder_instruction
from .todo_card import FOLDED, Card, FoldedCard

_WIDTH = 308
_MOST_CARDS = 3
_TALLEST = 430
_GAP = 8
_CAN_WAIT = todo.AlternatesWait | CollectDebts | PayCashes | None
_ELSEWHERE = todo.Settle | todo.CheckPrizes | todo.DealLapsed | AnnouncePrizes | CollectDebts | PayCashes
_NOT_ROUTINE = _ELSEWHERE | PenaltyServed | LastLevel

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
        self._jobs: list[Job] = []
        self._slots: list[tuple[Card, FoldedCard]] = []
        self._column = column(STRETCH, spacing=_GAP)
        self._content = panel(self._column)
        self._area = scrolling(self._content)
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

    @property
    def routine(self) -> Choice | None:
        """What Ctrl+D does. It is pressed blindly all evening, so during play it never leaves the page."""
        playing = self.desk.state.phase == "running"
        for job, instruction in zip(self._jobs, self._shown, strict=False):
            if not (playing and isinstance(job, _NOT_ROUTINE)):
                return next(iter(instruction.choices), None)
        return None

    def do_first(self) -> None:
        if self.routine:
            self.routine.act()

    def take_focus(self) -> None:
        """On the first button, from which Tab leads to the others."""
        shown = [each for each in self._content.findChildren(Button) if each.isVisible()]
        shown.sort(key=lambda each: (each.mapTo(self, QPoint()).y(), each.x()))
        for before, after in pairwise(shown):
            self.setTabOrder(before, after)
        if shown:
            shown[0].setFocus()

    def _clock_moment(self) -> tuple[int, int]:
        return self.desk.clock.row, self.desk.now.minute

    def _due_reminders(self) -> list[Reminder]:
        self._moment = self._clock_moment()
        desk = self.desk
        return [each for each in reminders(desk.state, desk.clock, desk.now) if each not in desk.ticked_off]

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
        self._jobs = [*tasks, *self._reminders]
        if not any(type(job) is self._unfolded for job in self._jobs):
            self._unfolded = None
        if (focused := QApplication.focusWidget()) and self._area.isAncestorOf(focused):
            # Not to the next card's button: a doubled Enter would carry that out unread.
            self.focus_freed.emit()
        self._show_cards()
        self.shown.emit()

    def _show_cards(self) -> None:
        while len(self._slots) < len(self._shown):
            self._add_slot()
        heights = []
        for index, (instruction, (card, folded)) in enumerate(zip(self._shown, self._slots, strict=False)):
            job = self._jobs[index] if index < len(self._jobs) else None
            urgent = isinstance(job, todo.Halt) or (index == 0 and not isinstance(job, _CAN_WAIT))
            card.say(instruction, urgent=urgent, due=job is not None)
            folded.say(instruction.title)
            heights.append(card.heightForWidth(_WIDTH) + _GAP)
        short = self._to_fold(heights)
        for index, (card, folded) in enumerate(self._slots):
            card.setVisible(index < len(self._shown) and index not in short)
            folded.setVisible(index in short)
        height = sum(FOLDED + _GAP if index in short else each for index, each in enumerate(heights)) - _GAP
        self._height = min(height, _TALLEST) + 30
        self.updateGeometry()

    def _add_slot(self) -> None:
        index = len(self._slots)
        self._slots.append((Card(self._content), FoldedCard(partial(self._unfold, index))))
        for offset, part in enumerate(self._slots[index]):
            self._column.insertWidget(2 * index + offset, part)

    def _to_fold(self, heights: list[int]) -> set[int]:
        """The least urgent fold to their titles, so that none is scrolled out of sight."""
        short, needed = set(), sum(heights[: len(self._jobs)]) - _GAP
        for index in reversed(range(1, len(self._jobs))):
            if needed > _TALLEST and type(self._jobs[index]) is not self._unfolded:
                short.add(index)
                needed -= heights[index] - FOLDED - _GAP
        return short

    def _unfold(self, index: int) -> None:
        self._unfolded = type(self._jobs[index])
        self._refresh()
