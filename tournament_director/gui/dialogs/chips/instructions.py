"""The words and the buttons in To do between two days."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import todo
from tournament_director.tournament.model.clock import next_day
from tournament_director.tournament.play.chips import next_day_drawn
from tournament_director.wording import phrases
from tournament_director.wording.structure import clock_position

from ...kit.desk import Desk
from ...kit.instruction import Choice, Instruction
from ...kit.widgets import with_bold
from .actions import ChipActions


def day_instruction(desk: Desk, parent: QWidget, task: todo.OpenDay) -> Instruction:
    act, clock = ChipActions(desk, parent), clock_position(next_day(desk.clock))
    open_day = Choice(_("Open day {day}").format(day=task.day), act.open_day)
    if next_day_drawn(desk.state):
        text = _("The seats are drawn. Once the day is opened, the clock waits at {clock}.")
        return Instruction(
            _("Ready for day {day}").format(day=task.day),
            with_bold(text, clock=clock),
            (open_day, Choice(_("Seats and button…"), act.show_draw)),
        )
    text = _("{players} come back. Draw their seats now to print them tonight; otherwise opening the day draws them.")
    return Instruction(
        _("The chips are bagged"),
        with_bold(text, players=phrases.players(desk.state.remaining)),
        (
            Choice(_("Draw the seats for day {day}").format(day=task.day), act.draw_next_day),
            open_day,
            Choice(_("Print the counts"), act.print_counts),
        ),
    )
