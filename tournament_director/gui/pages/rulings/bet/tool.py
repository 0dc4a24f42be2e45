"""The tab that settles whether a bet was a call or a raise, by the house rules and by the TDA's where they differ."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.base.refusal import Refusal
from tournament_director.gui.kit.widgets import STRETCH, Button, column, label, row, scrolling, set_kind
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.betting import Bet, BetRuling, rule_on
from tournament_director.poker.rules import HOUSE, TDA
from tournament_director.tournament.commands import RecordRuling
from tournament_director.wording import bets, phrases
from tournament_director.wording.phrases import explain

from ..answer import AnswerBar
from .earlier_bets import EarlierBetsForm
from .parsing import is_unfinished, read_amount
from .player_action import PlayerActionForm


class _Figures(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._mark = label(kind="strong"), label(kind="muted")
        self._outcome, self._rule = label(kind="heading", wrap=True), label(kind="caption")
        self._least_caption, self._least, self._open = (
            label(kind="caption"),
            label(kind="heading"),
            label(kind="heading"),
        )
        figures = row(
            column(self._least_caption, self._least, spacing=0),
            column(label(_("Betting for this player"), "caption"), self._open, spacing=0),
        )
        head = row(self._title, STRETCH, self._mark)
        self.setLayout(column(head, self._outcome, self._rule, STRETCH, figures, margin=11, spacing=2))

    def show_ruling(self, title: str, mark: str, outcome: str, ruling: BetRuling) -> None:
        set_kind(self, "urgent" if mark else "card")
        self._title.setText(title)
        self._mark.setText(mark)
        self._outcome.setText(outcome)
        self._rule.setText(phrases.rule_name(ruling.rule))
        self._least_caption.setText(_("Smallest raise to") if ruling.facing else _("Smallest bet"))
        self._least.setText(formats.number(ruling.min_raise_to))
        self._open.setText(_("is open") if bets.is_open(ruling) else _("is closed"))
        self.show()


def _substance(ruling: BetRuling) -> object:
    return bets.is_open(ruling), ruling.min_raise_to, ruling.verdict and (ruling.verdict.action, ruling.verdict.to)


class ProfileComparison(QWidget):
    """The ruling under the profile in force, followed by that under the other where they differ."""

    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
        self.in_force, self.other = _Figures(), _Figures()
        self.setLayout(column(self.in_force, self.other, STRETCH, spacing=8))

    def show_nothing(self) -> None:
        self.in_force.hide()
        self.other.hide()

    def show_bet(self, bet: Bet, ruling: BetRuling) -> None:
        context, titles = self._context, [_("House rules"), _("TDA rules")]
        house = context.rules.raises == HOUSE.raises
        title, other_title = titles if house else reversed(titles)
        other, outcome = rule_on(bet, TDA if house else HOUSE), bets.outcome(bet, ruling, context.name)
        if _substance(other) == _substance(ruling):
            self.in_force.show_ruling(_("House rules and TDA agree"), "", outcome, ruling)
            self.other.hide()
        else:
            self.in_force.show_ruling(title, _("in this event") if context.desk else _("chosen"), outcome, ruling)
            self.other.show_ruling(other_title, "", bets.outcome(bet, other, context.name), other)


class BetTool(QWidget):
    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
        self.so_far, self.player_action = EarlierBetsForm(context), PlayerActionForm(context)
        self.profiles, self.answer = ProfileComparison(context), AnswerBar(context)
        self.player_action.setFixedWidth(460)
        figures = scrolling(self.profiles)
        side = column(figures, grow=figures)
        if context.desk is None:  # with an event, the page has a button that starts afresh
            side.addLayout(row(STRETCH, Button(_("New question"), self._begin)))
        top = row(self.so_far, self.player_action, spacing=10, grow=self.so_far)
        top.addLayout(side, 1)
        self.answer.setMinimumHeight(100)
        self.setLayout(column(top, self.answer, spacing=10, grow=top))
        self._start_afresh()
        self.so_far.changed.connect(self.refresh)
        self.so_far.finished.connect(self.player_action.pushed.setFocus)
        self.player_action.changed.connect(self.refresh)
        context.changed.connect(self._start_afresh)

    def take_focus(self) -> None:
        self.so_far.take_focus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        self.player_action.player.follow(self.so_far.last_seat)
        if self.player_action.pushed.hasFocus() and is_unfinished(self.player_action.pushed.text()):
            self.profiles.show_nothing()
            self.answer.show_hint(_("Type each chip, such as 1000 500 or 3x100, or tap the chips."))
            return
        try:
            bet = self._bet()
            ruling = rule_on(bet, self._context.rules)
        except Refusal as refusal:
            self.profiles.show_nothing()
            self.answer.show_refusal(explain(refusal))
            return
        self.profiles.show_bet(bet, ruling)
        if ruling.verdict or bet.actions:
            sentence = bets.verdict(bet, ruling, self._context.name)
            self.answer.show_answer(sentence, self._detail(bet, ruling), RecordRuling(bet=bet))
        else:
            self.answer.show_hint(_("Enter the bets so far, then what the player pushed or said."))

    def _bet(self) -> Bet:
        big_blind = read_amount(self.so_far.big_blind.text()) or 0
        self.player_action.rack.start_at(min(self._context.chip, big_blind) if self._context.desk else big_blind // 4)
        street, actions = self.so_far.street.currentData(), self.so_far.wagers()
        return self.player_action.added_to(
            Bet(big_blind=big_blind, street=street, seat=self.player_action.player.seat, actions=actions)
        )

    def _detail(self, bet: Bet, ruling: BetRuling) -> str:
        notes = [bets.settling_up(bet, ruling)]
        if ruling.verdict and ruling.verdict.ground == "undercall":
            notes.append(_("That holds heads-up or against the opening bet; otherwise the floor-man decides."))
        return " ".join(filter(None, (*notes, bets.situation(bet, self._context.name))))

    def _start_afresh(self) -> None:
        self.player_action.start_afresh()
        self.so_far.start_afresh()
        self.refresh()

    def _begin(self) -> None:
        self._start_afresh()
        self.take_focus()
