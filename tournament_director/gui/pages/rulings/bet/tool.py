"""The tab that settles whether a bet was a call or a raise."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.gui.kit.widgets import STRETCH, Button, column, row, scrolling
from tournament_director.poker.betting import Bet, BetRuling, rule_on
from tournament_director.tournament.commands import RecordRuling
from tournament_director.wording import bets
from tournament_director.wording.phrases import explain

from ..answer import AnswerBar
from ..bench import Bench
from .deed import Deed
from .profiles import Profiles
from .so_far import BetsSoFar
from .typed import is_unfinished, read_amount


class BetTool(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self.so_far, self.deed = BetsSoFar(bench), Deed(bench)
        self.profiles, self.answer = Profiles(bench), AnswerBar(bench)
        self.deed.setFixedWidth(460)
        figures = scrolling(self.profiles)
        side = column(figures, grow=figures)
        if bench.desk is None:  # with an event, the page has a button that starts afresh
            side.addLayout(row(STRETCH, Button(_("New question"), self._begin)))
        top = row(self.so_far, self.deed, spacing=10, grow=self.so_far)
        top.addLayout(side, 1)
        self.answer.setMinimumHeight(100)
        self.setLayout(column(top, self.answer, spacing=10, grow=top))
        self._start_afresh()
        self.so_far.changed.connect(self.refresh)
        self.so_far.finished.connect(self.deed.pushed.setFocus)
        self.deed.changed.connect(self.refresh)
        bench.changed.connect(self._start_afresh)

    def take_focus(self) -> None:
        self.so_far.take_focus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        self.deed.player.follow(self.so_far.last_seat)
        if self.deed.pushed.hasFocus() and is_unfinished(self.deed.pushed.text()):
            self.profiles.show_nothing()
            self.answer.show_hint(_("Type each chip, such as 1000 500 or 3x100, or tap the chips."))
            return
        try:
            bet = self._bet()
            ruling = rule_on(bet, self._bench.rules)
        except Refusal as refusal:
            self.profiles.show_nothing()
            self.answer.show_refusal(explain(refusal))
            return
        self.profiles.show_bet(bet, ruling)
        if ruling.verdict or bet.actions:
            sentence = bets.verdict(bet, ruling, self._bench.name)
            self.answer.show_answer(sentence, self._detail(bet, ruling), RecordRuling(bet=bet))
        else:
            self.answer.show_hint(_("Enter the bets so far, then what the player pushed or said."))

    def _bet(self) -> Bet:
        big_blind = read_amount(self.so_far.big_blind.text()) or 0
        self.deed.rack.start_at(min(self._bench.chip, big_blind) if self._bench.desk else big_blind // 4)
        street, actions = self.so_far.street.currentData(), self.so_far.wagers()
        return self.deed.added_to(Bet(big_blind=big_blind, street=street, seat=self.deed.player.seat, actions=actions))

    def _detail(self, bet: Bet, ruling: BetRuling) -> str:
        notes = [bets.settling_up(bet, ruling)]
        if ruling.verdict and ruling.verdict.ground == "undercall":
            notes.append(_("That holds heads-up or against the opening bet; otherwise the floor-man decides."))
        return " ".join(filter(None, (*notes, bets.situation(bet, self._bench.name))))

    def _start_afresh(self) -> None:
        self.deed.start_afresh()
        self.so_far.start_afresh()
        self.refresh()

    def _begin(self) -> None:
        self._start_afresh()
        self.take_focus()
