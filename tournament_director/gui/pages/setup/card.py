"""A card with some of the terms. A field is saved when its editing ends."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import SetTerms
from tournament_director.views.repricing import bears_on_sales

from ...kit.date_field import DateField
from ...kit.desk import Desk
from ...kit.dialogs import Dialog, form
from ...kit.fields import CountField, MoneyField
from ...kit.widgets import STRETCH, column, label, panel, row, scrolling, set_kind
from .repricing import RepriceDialog

_CAPTION_WIDTH = 96
_EXPLAINED_CAPTION_WIDTH, _EXPLAINED_FIELD_WIDTH = 190, 330


class TermsCard(QFrame):
    """Fields for some of the terms, each under its name in `Terms`, with a line for what is wrong with them."""

    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__()
        self.desk = desk
        self.setProperty("kind", "card")
        self.form = form()
        self.problem = label(kind="error", wrap=True)
        self.hint = label(kind="caption", wrap=True)
        self.body = column(label(title, "heading"), self.form, self.problem, self.hint, margin=13)
        self.setLayout(self.body)
        self.problem.hide()
        self.hint.hide()
        self._fields: dict[str, tuple[QWidget, Callable[[Any], None]]] = {}
        self._shown: dict[str, object] = {}
        self._problems: dict[str, str] = {}
        self._asking = False

    def add(self, name: str, caption: str, field: QWidget, show: Callable[[Any], None]) -> None:
        text = label(caption, "muted")
        text.setMinimumSize(_CAPTION_WIDTH, 32)
        field.setAccessibleName(caption)
        self.form.addRow(text, field)
        self._fields[name] = field, show

    def add_explained(
        self, name: str, caption: str, field: QWidget, show: Callable[[Any], None], explanation: str, *beside: QWidget
    ) -> None:
        text = label(caption, "strong")
        text.setMinimumWidth(_EXPLAINED_CAPTION_WIDTH)
        text.setFixedHeight(32)  # level with the field, not with its explanation
        field.setAccessibleName(caption)
        field.setAccessibleDescription(explanation)
        field.setFixedWidth(_EXPLAINED_FIELD_WIDTH)
        line = row(field, *beside, STRETCH, spacing=10)
        self.form.addRow(text, column(line, label(explanation, "caption", wrap=True), 4, spacing=3))
        self._fields[name] = field, show

    def term(self, name: str) -> Any:
        return getattr(self.desk.state.terms, name)

    def command(self, changes: dict[str, Any]) -> SetTerms:
        return SetTerms(**changes)

    def lock_when_over(self) -> None:
        for field, _show in self._fields.values():
            field.setEnabled(not self.desk.state.over)

    def refresh(self) -> None:
        """Show anew only the terms that have changed, so that what is being typed, or was refused, stays."""
        for name in self._fields:
            if name not in self._shown or self._shown[name] != self.term(name):
                self.show_term(name)

    def show_term(self, name: str) -> None:
        self._shown[name] = self.term(name)
        self._fields[name][1](self._shown[name])
        self.complain(name, None)

    def save(self, name: str, value: object, **others: object) -> None:
        command = self.command({name: value, **others})
        if self._asking:
            return  # the question has taken the keyboard, which ends the editing once more
        if bears_on_sales(self.desk.director.timeline, self.desk.now, command):
            self.ask(name, lambda: RepriceDialog(self, self.desk, command))
            return
        field, refusal = self._fields[name][0], self.desk.preview(command).why_not
        problem = None if refusal and refusal.code == "unchanged" else self.desk.attempt(command)
        if problem is None:
            self.show_term(name)
            if isinstance(field, QLineEdit | DateField) and field.hasFocus():
                self.focusNextChild()  # editing was ended with Enter
        self.complain(name, problem)

    def ask(self, name: str, question: Callable[[], Dialog]) -> None:
        """Open a question about a field. Whatever the answer, the field then shows what applies."""

        def answered() -> None:
            self._asking = False
            self.show_term(name)

        self._asking = True
        dialog = question()
        dialog.finished.connect(answered)
        dialog.open()

    def save_count(self, name: str, field: CountField) -> None:
        if (count := field.value()) is None:
            self.complain(name, _("“{text}” is not a whole number.").format(text=field.text()))
        else:
            self.save(name, count)

    def complain(self, name: str, problem: str | None) -> None:
        field = self._fields[name][0]
        set_kind(field, "invalid" if problem else "")
        line = _("{field} not saved: {problem}").format(field=field.accessibleName(), problem=problem)
        self._problems[name] = line if problem else ""
        self.problem.setText("\n".join(filter(None, self._problems.values())))
        self.problem.setVisible(bool(self.problem.text()))


class PricedCard(TermsCard):
    """A card with amounts, which follow the event's currency."""

    def __init__(self, desk: Desk, title: str, *prices: str) -> None:
        super().__init__(desk, title)
        self.prices = {name: MoneyField(desk.state.terms.currency) for name in prices}
        for name, field in self.prices.items():
            field.editingFinished.connect(partial(self._save_price, name))

    def add_price(self, name: str, caption: str, if_none: str = "") -> None:
        field = self.prices[name]
        field.setPlaceholderText(if_none)
        self.add(name, caption, field, lambda cents: field.set_value(cents if cents or not if_none else None))

    def refresh(self) -> None:
        super().refresh()
        self.lock_when_over()
        for name, field in self.prices.items():
            if field.currency != self.desk.state.terms.currency:
                field.currency = self.desk.state.terms.currency
                self.show_term(name)

    def _save_price(self, name: str) -> None:
        field = self.prices[name]
        cents = 0 if name in ("fee", "bounty", "guarantee") and not field.text().strip() else field.value()
        if cents is None:
            self.complain(name, _("“{text}” is not an amount such as 1250 or 12.50.").format(text=field.text()))
        else:
            self.save(name, cents)


class Cards(QWidget):
    """Cards one below the other, which scroll when there are many."""

    def __init__(self, *cards: TermsCard) -> None:
        super().__init__()
        self._cards = cards
        self.setLayout(column(scrolling(panel(column(*cards, STRETCH, spacing=12)))))

    def refresh(self) -> None:
        for card in self._cards:
            card.refresh()
