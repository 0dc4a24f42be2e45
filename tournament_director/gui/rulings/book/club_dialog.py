"""Writing or changing one of the club's own rules."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.club import club_rules
from tournament_director.wording.phrases import explain
from tournament_director.wording.rulebook.entry import ClubRule

from ...kit.dialogs import Dialog, form
from ...kit.widgets import label, on_ctrl_enter


class ClubRuleDialog(Dialog):
    topic = "rulings"

    saved = Signal(ClubRule)

    def __init__(self, parent: QWidget, rule: ClubRule | None = None) -> None:
        super().__init__(parent, _("Edit the club rule") if rule else _("New club rule"), _("Save the rule"), width=620)
        self._rule = rule
        self.title = QLineEdit(rule.title if rule else "", placeholderText=_("Phones at the table"))
        self.text = QPlainTextEdit(rule.text if rule else "", tabChangesFocus=True)
        self.text.setPlaceholderText(_("One sentence that can be read out"))
        self.text.setFixedHeight(110)
        self.words = QLineEdit(rule.words if rule else "", placeholderText=_("Optional: mobile, ringing, headphones"))
        fields = form((_("Title"), self.title), (_("Rule"), self.text), (_("Also found by"), self.words))
        self.lay_out(
            fields,
            label(
                _("It holds for every event on this laptop, and is printed on the table sheets."), "muted", wrap=True
            ),
        )
        on_ctrl_enter(self, self.ok.click)
        self.title.setFocus()

    def submit(self) -> str | None:
        typed = self.title.text(), self.text.toPlainText(), self.words.text()
        try:
            rule = club_rules.put(ClubRule(self._rule.number, *typed)) if self._rule else club_rules.add(*typed)
        except Refusal as refusal:
            return explain(refusal)
        self.saved.emit(rule)
        return None
