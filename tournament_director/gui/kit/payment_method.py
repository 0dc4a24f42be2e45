"""Choosing the way of paying. It is cash again after each use, since a forgotten choice misbooks the next player."""

from collections import Counter
from typing import Literal
from weakref import WeakKeyDictionary

from PySide6.QtGui import QShowEvent

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.tournament.cash.sales import Sale, sales_to
from tournament_director.tournament.model.events import PaymentSet, PrizePaid
from tournament_director.tournament.model.state import Method
from tournament_director.wording.money_events import METHODS

from .desk import Desk
from .fields import Choice

Purpose = Literal["entry", "purchase", "debt", "payout"]
_chosen: WeakKeyDictionary[Desk, dict[Purpose, Method]] = WeakKeyDictionary()


def usual_way(desk: Desk, purpose: Purpose) -> Method:
    """What is chosen just now, for a dialog that has no choice of its own."""
    return _chosen.get(desk, {}).get(purpose, "cash")


class WayChoice(Choice):
    def __init__(self, desk: Desk, purpose: Purpose) -> None:
        super().__init__()
        self._desk, self._purpose = desk, purpose
        self.setAccessibleName(_("Way of paying"))
        self.setToolTip(_("Way of paying"))
        for method, name in METHODS.items():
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
        if not event.spontaneous():  # as it is when the window comes back from being minimised
            self.back_to_cash()

    def _follow_entries(self) -> None:
        before, self._entries = self._entries, len(self._desk.state.entries)
        if self._entries > before:
            self.back_to_cash()

    def _remember(self) -> None:
        _chosen.setdefault(self._desk, {})[self._purpose] = self.method


def ways_paid(desk: Desk) -> dict[int, Counter[Method]]:
    """By player, what he was handed in each way."""
    paid: dict[int, Counter[Method]] = {}
    for record in desk.director.timeline.records if desk.state.paid else ():
        for event in record.action.events if record.undone_state is None else ():
            if isinstance(event, PrizePaid):
                paid.setdefault(event.player, Counter())[event.method] += event.amount
    return paid


def sales_set_off(desk: Desk, player: int) -> dict[int, Sale]:
    """What was set against his prize, unless that was taken back since. By its number among his sales."""
    found: set[tuple[int, int | None]] = set()
    for record in desk.director.timeline.records:
        if record.action.made_by(do.PayPrize) and record.undone_state is None:
            paid, *others = record.action.events
            if isinstance(paid, PrizePaid) and paid.player == player:
                sold = {(each.entry, each.index) for each in others if isinstance(each, PaymentSet)}
                found = found | sold if paid.amount > 0 else set()
    numbered = enumerate(sales_to(desk.state, player), 1)
    return {number: sale for number, sale in numbered if (sale.entry, sale.index) in found and sale.method != "unpaid"}
