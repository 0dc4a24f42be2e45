"""The card in To do for prizes that were paid in part, or paid and then corrected."""

import html
from functools import partial

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, ngettext
from tournament_director.tournament import todo
from tournament_director.tournament.cash.sales import winnings_paid
from tournament_director.tournament.prizes.payouts import Payout
from tournament_director.wording.money_events import METHODS

from ...kit.desk import Desk
from ...kit.instruction import Choice, Instruction
from ...kit.widgets import with_bold


def what_is_owed(desk: Desk, owed: int) -> str:
    """The direction is in words, because a minus sign is easily missed."""
    if not owed:
        return ""
    return (_("pay {amount}") if owed > 0 else _("collect {amount}")).format(amount=desk.money(abs(owed)))


def settle_instruction(desk: Desk, parent: QWidget, task: todo.Settle) -> Instruction:
    """One player at a time, and money that comes back first, since the others are paid from it."""
    payout = min(task.payouts, key=lambda each: each.owed > 0)
    markup = _sentence(desk, payout)
    if others := len(task.payouts) - 1:
        more = ngettext("{count} more player follows.", "{count} more players follow.", others)
        markup += " " + html.escape(more.format(count=others))
    way = winnings_paid(desk.state, payout.player).most_common(1)[0][0]
    if way != "cash":
        markup += " " + with_bold(_("The same way as before: {way}."), way=_(METHODS[way]))
    title = _("The rest of a prize") if payout.owed > 0 else _("Settle a prize")
    return Instruction(title, markup, (Choice(_("Go to Payouts"), partial(desk.money_wanted.emit, "payouts")),))


def _sentence(desk: Desk, payout: Payout) -> str:
    text = (
        _("{name} was paid {paid} and is owed {amount} more.")
        if payout.owed > 0
        else _("{name} was paid {paid} and has to hand back {amount}.")
    )
    name = desk.state.players[payout.player].name
    return with_bold(text, name=name, paid=desk.money(payout.paid), amount=desk.money(abs(payout.owed)))
