"""Money at the door: what to ask for, and collecting what a player has not paid yet."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, pgettext
from tournament_director.tournament.commands import SetPayment
from tournament_director.tournament.model.state import Method
from tournament_director.wording.money_events import METHODS

from ..cash.ways import WayChoice
from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.widgets import ElidedLabel, label


def to_collect(desk: Desk, cents: int, method: Method) -> str:
    texts = {"cash": _("Collect {amount}."), "unpaid": _("{amount} is not paid yet.")}
    return texts.get(method, _("Collect {amount} ({way}).")).format(amount=desk.money(cents), way=_(METHODS[method]))


class CollectDialog(Dialog):
    topic = "players"

    def __init__(self, parent: QWidget, desk: Desk, player: int, *extra: QWidget) -> None:
        title = pgettext("money in", "Mark as paid")
        super().__init__(parent, title, title, width=560)
        self.desk, self._player = desk, desk.state.players[player]
        self._due = desk.state.unpaid.get(player) or 0
        self.way = WayChoice(desk, "debt")
        amount = label(desk.money(self._due), "figure")
        fields = form((_("Not paid yet"), amount), (_("Way of paying"), self.way))
        self.lay_out(ElidedLabel(self._player.name, "heading"), fields, extra=extra)
        self.way.setFocus()

    def submit(self) -> str | None:
        if self.desk.state.unpaid.get(self._player.id) != self._due:
            return _("The amount has changed meanwhile. Cancel, and choose the player again.")
        problem = self.desk.attempt(SetPayment(self._player.id, self.way.method))
        if problem is None:
            amount, way = self.desk.money(self._due), _(METHODS[self.way.method])
            self.desk.tell(
                _("{name} has paid {amount} ({way}).").format(name=self._player.name, amount=amount, way=way)
            )
        return problem
