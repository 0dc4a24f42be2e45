"""Logging a ruling (house rule 15)."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.commands import RecordRuling
from tournament_director.tournament.house_rules import RULES
from tournament_director.wording import rules_in_force, rulings

from ...kit.choices import OpenChoice
from ...kit.desk import Desk
from ...kit.dialogs import Dialog, form
from ...kit.fields import CountField
from ...kit.widgets import label, on_ctrl_enter, row
from .involved import InvolvedPlayers


class RulingDialog(Dialog):
    topic = "rulings"

    def __init__(self, parent: QWidget, desk: Desk, table: int | None = None, players: tuple[int, ...] = ()) -> None:
        super().__init__(parent, _("Log a ruling"), _("Log the ruling"), width=720)
        self.desk = desk
        self._when = label(kind="strong")
        self.table = CountField(table)
        self.table.setAccessibleName(_("Table"))
        self.table.setFixedWidth(90)
        self._at_table = label(kind="muted")
        self.involved = InvolvedPlayers(desk, players)
        self._numbers = {rulings.rule_in_short(number): number for number in map(str, RULES)}
        self.rule = OpenChoice(self._numbers, _("A house rule’s number, or any text"))
        self._rule_text = label(kind="muted", wrap=True)
        self.decision = QPlainTextEdit(tabChangesFocus=True)
        self.decision.setPlaceholderText(_("What happened, and what was decided. Ctrl+Enter logs it."))
        self.decision.setMinimumHeight(90)
        fields = form(
            (_("Time"), self._when),
            (_("Table"), row(self.table, self._at_table, spacing=12, grow=self._at_table)),
            (_("Players"), self.involved),
            (_("Rule"), self.rule),
            ("", self._rule_text),
            (_("Decision"), self.decision),
        )
        self.lay_out(fields, grow=fields)
        self.resize(720, 560)

        self.table.textChanged.connect(self._offer_players)
        self.involved.found.connect(self._suggest_table)
        self.rule.currentTextChanged.connect(self._show_rule)
        desk.ticked.connect(self._show_time)
        on_ctrl_enter(self, self.ok.click)
        self._show_time()
        self._offer_players()
        (self.decision if players else self.involved.picker if table else self.table).setFocus()

    def _show_time(self) -> None:
        started = self.desk.director.timeline.anchor is not None
        self._when.setText(rulings.moment(formats.time_of_day(self.desk.now), self.desk.clock.level if started else 0))

    def _offer_players(self) -> None:
        number = self.table.value()
        self.involved.offer_table(number)
        if number is None:
            self._at_table.setText(_("Its number brings up its players."))
        elif self.desk.state.floor.get(number):
            self._at_table.setText(_("Tick the players involved."))
        else:
            self._at_table.setText(_("Nobody sits at this table now."))

    def _suggest_table(self, entry: int) -> None:
        seat = self.desk.state.entries[entry].seat
        if seat and not self.table.text().strip():
            self.table.set_value(seat.table)

    def _cited(self) -> str:
        """Return the cited rule as it is stored: a house rule as its bare number, which reads in either language."""
        text = self.rule.currentText().strip()
        return self._numbers.get(text, text)

    def _show_rule(self) -> None:
        self._rule_text.setText(rules_in_force.about_to_cite(self._cited(), self.desk.state.terms.options))

    def submit(self) -> str | None:
        table, rule = self.table.value(), self._cited()
        if table is None and self.table.text().strip():
            self.table.setFocus()
            return _("Type the table as a number, or leave it empty.")
        if rule.isdecimal() and not rulings.house_rule(rule):
            self.rule.setFocus()
            text = _("The house rules are numbered 1 to {last}. For another rule book add its name, as in “TDA 47”.")
            return text.format(last=formats.number(max(RULES)))
        self.decision.setFocus()
        return self.desk.attempt(RecordRuling(self.decision.toPlainText(), table, tuple(self.involved.players), rule))
