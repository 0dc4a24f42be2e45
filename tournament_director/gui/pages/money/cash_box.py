"""The cash box: what should be in it, against what was counted."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from tournament_director.base.i18n import _
from tournament_director.tournament.cash.closing import ClosingSums, closing
from tournament_director.tournament.commands import CountCash
from tournament_director.tournament.model.state import CashCount
from tournament_director.wording.money_events import METHODS

from ...kit.desk import Desk
from ...kit.dialogs import form
from ...kit.fields import MoneyField
from ...kit.widgets import STRETCH, ElidedLabel, column, label, set_kind


class CashBox(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._books: ClosingSums | None = None
        self.setProperty("kind", "card")
        self.float, self.counted = MoneyField(desk.state.terms.currency), MoneyField(desk.state.terms.currency)
        self.float.setPlaceholderText(_("at the start"))
        self._due, self._verdict = ElidedLabel(kind="figure"), label(wrap=True)
        self._others = {method: (label(_(name), "muted"), label()) for method, name in METHODS.items()}
        del self._others["cash"]
        others = QGridLayout()
        others.setVerticalSpacing(2)
        for line, (name, amount) in enumerate(self._others.values()):
            others.addWidget(name, line, 0)
            others.addWidget(amount, line, 1, Qt.AlignmentFlag.AlignRight)
        due = column(label(_("Cash that should be in the box"), "caption"), self._due, spacing=0)
        count = form((_("Float"), self.float), (_("Counted"), self.counted))
        self.setLayout(column(due, count, self._verdict, STRETCH, others, margin=13, spacing=6))
        for field in (self.float, self.counted):
            field.textChanged.connect(self._compare)
            field.editingFinished.connect(self._store)

    def refresh(self) -> None:
        state = self.desk.state
        self._books = books = closing(state)
        for field, cents in ((self.float, state.cash_count.float or None), (self.counted, state.cash_count.counted)):
            field.currency = state.terms.currency
            if not field.isModified():  # a late entry must not wipe what is being typed
                field.setText("" if cents is None else self.desk.money(cents))
        for method, (name, amount) in self._others.items():
            amount.setText(self.desk.money(books.in_hand(method)))
            set_kind(amount, "warning" if method == "unpaid" else "")
            for part in (name, amount):
                part.setVisible(bool(books.in_hand(method)))
        self._compare()

    def _typed(self) -> CashCount:
        return CashCount(self.float.value() or 0, self.counted.value())

    def _unreadable(self) -> str:
        return next(
            (each.text() for each in (self.float, self.counted) if each.text().strip() and each.value() is None), ""
        )

    def _store(self) -> None:
        if self._unreadable() or not (self.float.isModified() or self.counted.isModified()):
            return
        count = self._typed()
        for field in (self.float, self.counted):
            field.setModified(False)
        if count == self.desk.state.cash_count or not self.desk.run(CountCash(count.float, count.counted)):
            self.refresh()

    def _compare(self) -> None:
        if self._books:
            self._due.setText(self.desk.money(self._books.due_in_box(self._typed())))
            text, look = self._finding(self._books, self._typed())
            self._verdict.setText(text)
            set_kind(self._verdict, look)

    def _finding(self, books: ClosingSums, count: CashCount) -> tuple[str, str]:
        if text := self._unreadable():
            return _("“{text}” is not an amount such as 1250 or 12.50.").format(text=text[:20]), "error"
        unpaid = _("{amount} is booked as not paid yet. Mark what has come in as paid.")
        debts = unpaid.format(amount=self.desk.money(cents)) if (cents := books.in_hand("unpaid")) else ""
        if (difference := books.difference(count)) is None:
            if books.due_in_box(count) < 0:
                return debts or _("More cash went out than came in. Type what was put in as the float."), "warning"
            return _("Count the box, and type the sum."), "muted"
        if not difference:
            return _("✓ The box is right."), "good"
        text = _("{amount} too much.") if difference > 0 else _("{amount} short.")
        verdict = text.format(amount=self.desk.money(abs(difference)))
        return f"{verdict} {debts}" if debts and difference > 0 else verdict, "error"
