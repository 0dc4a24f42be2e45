"""Handing the prizes over: who has been paid, and what is owed either way."""

from collections import Counter
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from tournament_director.i18n import _, formats, pgettext
from tournament_director.tournament.commands import PayPrize
from tournament_director.tournament.money import Payout, payouts
from tournament_director.tournament.rules.entries import entry_open
from tournament_director.tournament.state import Method
from tournament_director.wording.money_events import METHODS

from ..cash.finding import SearchedList
from ..cash.ways import WayChoice, ways_paid
from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.fields import MoneyField
from ..kit.lists import Column
from ..kit.widgets import Button, ElidedLabel, column, empty_hint, label, row, set_tip
from ..printing.dialog import offer_payout_slip
from .instructions import what_is_owed

_BOUNTIES = 3  # the column


class PayoutsPart(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._state = desk.state
        self._payouts: list[Payout] = []
        self._ways: dict[int, Counter[Method]] = {}
        self.way = WayChoice(desk, "payout")
        self.list = SearchedList(_("Payouts"), self._columns(), lambda each: each.owed)
        self._empty = empty_hint(
            _("Nobody has won a prize yet"), _("Each prize appears here once it is won, to be ticked off as paid.")
        )
        self._no_match = empty_hint(_("No such payout"), _("Clear the name or the tick above the list."))
        self._totals = label(kind="strong", wrap=True)
        self._totals.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._provisional = label(_("Provisional: entry is still open, so places and prizes may change."), "warning")
        self._settle = Button("", self._settle_chosen, "primary")
        self._part = Button(_("Part of it…"), self._ask_for_part)
        self._take_back = Button(_("Not paid after all"), self._untick)
        self._slip = Button(_("Payout slip…"), self._print_slip)
        self._lay_out()
        self.list.search.textChanged.connect(self._find)
        self.list.search.returnPressed.connect(self._settle_found)
        self.list.only_unpaid.toggled.connect(self._find)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.list.activated.connect(self._settle_chosen)

    def _lay_out(self) -> None:
        self._body = QStackedLayout()
        buttons = row(self.way, self._settle, self._part, self._take_back, self._slip, self._totals, grow=self._totals)
        self.setLayout(column(self.list.controls, self._provisional, self._body, buttons, grow=self._body))
        for body in (self.list, self._empty, self._no_match):
            self._body.addWidget(body)
        finding = self.list.search, self.list.only_unpaid, self.list
        for first, second in pairwise((*finding, self.way, self._settle, self._part, self._take_back, self._slip)):
            self.setTabOrder(first, second)

    def _columns(self) -> list[Column[Payout]]:
        money = self.desk.money
        return [
            Column(pgettext("result", "Place"), lambda each: formats.ordinal(each.place) if each.place else "–", 72),
            Column(_("Player"), lambda each: self._state.players[each.player].name),
            Column(_("Prize"), lambda each: money(each.prize) if each.prize else "–", 120, right=True),
            Column(_("Bounties"), lambda each: money(each.bounties) if each.bounties else "–", 100, right=True),
            Column(_("Paid so far"), lambda each: money(each.paid) if each.paid else "–", 120, right=True),
            Column(_("To settle"), self._to_settle, 220, True, _colour),
        ]

    def _to_settle(self, payout: Payout) -> str:
        ways = +self._ways[payout.player] if payout.player in self._ways else ()
        paid = " · ".join((_("✓ paid"), *(_(METHODS[way]) for way in ways)))
        return what_is_owed(self.desk, payout.owed) or paid

    def refresh(self) -> None:
        self._state, self._ways = self.desk.state, ways_paid(self.desk)
        self._payouts = rows = payouts(self._state)
        self.list.setColumnHidden(_BOUNTIES, not self._state.ledger.bounties)
        self.list.count_unpaid(rows)
        totals = (
            (_("Paid out: {amount}"), sum(each.paid for each in rows)),
            (_("Still to pay: {amount}"), sum(each.owed for each in rows if each.owed > 0)),
            (_("To be handed back: {amount}"), -sum(each.owed for each in rows if each.owed < 0)),
        )
        self._totals.setText(" · ".join(text.format(amount=self.desk.money(cents)) for text, cents in totals if cents))
        self._provisional.setVisible(bool(rows) and entry_open(self._state, self.desk.clock))
        self._show_list()

    def _show_list(self) -> None:
        rows, entries = self._payouts, self._state.entries
        if text := self.list.search.text().strip():
            found = {entries[entry].player for entry in self.desk.finder.find(self._state, text)}
            rows = [each for each in rows if each.player in found]
        self.list.show_found(rows, lambda each: each.player)
        self._body.setCurrentWidget(self.list if self.list.rows else self._no_match if self._payouts else self._empty)
        self._offer()

    def _find(self) -> None:
        self._show_list()
        self.list.choose_unpaid()

    def take_focus(self) -> None:
        self.list.choose_unpaid()
        (self.list if self.list.rows else self.list.search).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.list.search.clear()
        super().hideEvent(event)

    def _offer(self) -> None:
        payout = self.list.chosen
        self._settle.setText(_("Mark as handed back") if payout and payout.owed < 0 else _("Mark as paid"))
        self._slip.setEnabled(True)
        set_tip(self._slip, "")
        if payout is None:
            for button in (self._settle, self._part, self._take_back, self._slip):
                button.setEnabled(False)
                set_tip(button, _("Choose a row first."))
            return
        for button in (self._settle, self._part):
            button.setEnabled(bool(payout.owed))
            set_tip(button, "" if payout.owed else self.desk.why_not(PayPrize(payout.player)) or "")
        self._take_back.setEnabled(bool(payout.paid))
        set_tip(self._take_back, "" if payout.paid else _("Nothing has been paid to this player."))

    def _settle_found(self) -> None:
        """Enter pays only a name that leaves no doubt."""
        if len(self.list.rows) == 1 and self.list.search.text().strip():
            self._settle_chosen()
        elif self.list.chosen:
            self.list.setFocus()

    def _settle_chosen(self) -> None:
        payout, index = self.list.chosen, self.list.currentIndex().row()
        if payout is None or not self.desk.run(PayPrize(payout.player, method=self.way.method)):
            return
        _tell_paid(self.desk, payout.player, payout.owed, self.way.method)
        if self.list.search.text():
            # Ready for the next name, with nobody chosen whom one Enter too many would pay.
            self.list.search.clear()
            self.list.clearSelection()
            self.list.search.setFocus()
        else:
            self.list.choose_unpaid(index)

    def _ask_for_part(self) -> None:
        if payout := self.list.chosen:
            PartDialog(self, self.desk, payout, self.way.method).open()

    def _print_slip(self) -> None:
        if payout := self.list.chosen:
            offer_payout_slip(self, self.desk, payout.player)

    def _untick(self) -> None:
        """Each part is taken back the way that it was paid, or the cash box would be off."""
        if payout := self.list.chosen:
            rest = payout.paid
            for way, cents in self._ways[payout.player].most_common():
                if (back := min(cents, rest)) > 0 and self.desk.run(PayPrize(payout.player, -back, way)):
                    rest -= back


def _tell_paid(desk: Desk, player: int, cents: int, way: Method) -> None:
    text = _("Paid {amount} to {name} ({way}).") if cents > 0 else _("{name} handed back {amount} ({way}).")
    desk.tell(text.format(name=desk.state.players[player].name, amount=desk.money(abs(cents)), way=_(METHODS[way])))


def _colour(payout: Payout) -> str | None:
    if not payout.owed:
        return "good"
    return "danger" if payout.owed < 0 else "accent_text" if payout.paid else None


class PartDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, payout: Payout, way: Method) -> None:
        back = payout.owed < 0
        title = _("Part of it is handed back") if back else _("Pay part of a prize")
        super().__init__(parent, title, _("Mark as handed back") if back else _("Mark as paid"))
        self.desk, self._payout, self._way = desk, payout, way
        self.amount = MoneyField(desk.state.terms.currency)
        self.lay_out(
            ElidedLabel(desk.state.players[payout.player].name, "heading"),
            form(
                (_("To settle"), label(what_is_owed(desk, payout.owed))),
                (_("Way of paying"), label(_(METHODS[way]))),
                (_("Amount"), self.amount),
            ),
        )
        self.amount.setFocus()

    def submit(self) -> str | None:
        cents, owed = self.amount.value() or 0, self._payout.owed
        if not 0 < cents <= abs(owed):
            return _("Type an amount above zero, up to {most}.").format(most=self.desk.money(abs(owed)))
        player, cents = self._payout.player, cents if owed > 0 else -cents
        if not (problem := self.desk.attempt(PayPrize(player, cents, self._way))):
            _tell_paid(self.desk, player, cents, self._way)
        return problem
