"""The words and the buttons in To do for a deal that has lapsed, and for the end of a satellite."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.kit.instruction import Choice, Instruction
from tournament_director.gui.kit.widgets import with_bold
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.wording import phrases

from .end_dialog import EndEarlyDialog
from .part import lapse_text


def deal_instruction(desk: Desk, parent: QWidget, task: todo.DealTask) -> Instruction:
    if isinstance(task, todo.EndSatellite):
        text = _("{players} are left, and each has won a seat. There is nothing more to play for.")
        return Instruction(
            _("The seats are won"),
            with_bold(text, players=phrases.players(desk.state.remaining)),
            (Choice(_("End early…"), lambda: EndEarlyDialog(parent, desk).open()),),
        )

    anew = () if desk.state.over else (Choice(_("New deal"), lambda: desk.money_wanted.emit("deal")),)
    drop = Choice(_("Drop the deal"), lambda: desk.run(do.DropDeal()))
    return Instruction(_("The deal has lapsed"), with_bold(lapse_text()), (*anew, drop))
