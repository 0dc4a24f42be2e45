"""Hand for hand and the head count at any time, not only when To do asks for them."""

from PySide6.QtWidgets import QMenu, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.tournament.play import bubble

from ..kit.desk import Desk
from ..kit.widgets import add_action
from .actions import BubbleActions


def add_bubble_actions(menu: QMenu, desk: Desk, parent: QWidget) -> None:
    """For a menu that is built as it opens."""
    act, state = BubbleActions(desk, parent), desk.state
    if state.round and not state.over:
        add_action(menu, _("Tick off tables…"), act.tick_off_tables)
        desk.allow(add_action(menu, _("End the round…"), act.end_round), do.EndRound())
        desk.allow(add_action(menu, _("End hand for hand"), act.end_and_ask), do.HandForHand(on=False))
    else:
        desk.allow(add_action(menu, _("Start hand for hand"), act.start), do.HandForHand())
    as_listed = tuple(do.TableHeads(table.number, table.count) for table in state.floor)
    desk.allow(add_action(menu, _("Head count…"), act.count_heads), do.HeadCount(as_listed))
    if bubble.off_the_money(state) == 0 and not state.money_announced:
        desk.allow(add_action(menu, _("Announce the money"), act.announce), do.AnnounceMoney())
