"""Choosing the payment method. It is cash again after each use, since a forgotten choice misbooks the next player."""

from typing import Literal
from weakref import WeakKeyDictionary

from PySide6.QtGui import QShowEvent

from tournament_director.base.i18n import _
from tournament_director.tournament.model.state import Method
from tournament_director.wording.money_events import OFFERED_METHODS

from .desk import Desk
from .fields import Choice

Purpose = Literal["entry", "purchase", "debt", "payout"]
_chosen: WeakKeyDictionary[Desk, dict[Purpose, Method]] = WeakKeyDictionary()


def chosen_payment_method(desk: Desk, purpose: Purpose) -> Method:
    """Return the payment method that is chosen just now, for a dialog that has no choice of its own."""
    return _chosen.get(desk, {}).get(purpose, "cash")


class PaymentMethodChoice(Choice):
    def __init__(self, desk: Desk, purpose: Purpose) -> None:
        super().__init__()
        self._desk, self._purpose = desk, purpose
        self.setAccessibleName(_("Way of paying"))
        self.setToolTip(_("Way of paying"))
        for method, name in OFFERED_METHODS.items():
            if method != "unpaid" or purpose in ("entry", "purchase"):
                self.addItem(_(name), method)
        self.currentIndexChanged.connect(self._remember)
        self._entries = len(desk.state.entries)
        if purpose == "entry":
            desk.changed.connect(self._follow_entries)

    @property
    def method(self) -> Method:
        method: Method = self.currentData()
        return method

    def back_to_cash(self) -> None:
        self.setCurrentIndex(self.findData("cash"))
        self._remember()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._desk.turns_page(event):
            self.back_to_cash()

    def _follow_entries(self) -> None:
        before, self._entries = self._entries, len(self._desk.state.entries)
        if self._entries > before:
            self.back_to_cash()

    def _remember(self) -> None:
        _chosen.setdefault(self._desk, {})[self._purpose] = self.method
