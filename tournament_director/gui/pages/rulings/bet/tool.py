"""The tab that settles whether a bet was a call or a raise, and asks who it was and whether he posted a blind."""

from datetime import datetime

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.base.refusal import Refusal
from tournament_director.gui.kit.widgets import STRETCH, Button, column, row, scrolling
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.betting import Bet, BetRuling, rule_on
from tournament_director.tournament.commands import RecordRuling, SetBlinds
from tournament_director.views import disputes
from tournament_director.views.buttons import A_HAND_LASTS
from tournament_director.wording import bets
from tournament_director.wording.phrases import explain

from ..answer import AnswerBar
from ..question import QuestionCard
from .comparison import ProfileComparison
from .earlier_bets import EarlierBetsForm
from .parsing import is_unfinished, read_amount
from .player_action import PlayerActionForm


class BetTool(QWidget):
    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
        self.so_far, self.player_action = EarlierBetsForm(context), PlayerActionForm(context)
        self.profiles, self.answer = ProfileComparison(context), AnswerBar(context)
        self.question = QuestionCard(context)
        self._tapped: tuple[disputes.Blind, datetime | None] | None = None  # the blind in the field, and since when
        self.player_action.setFixedWidth(460)
        figures = scrolling(self.profiles)
        figures.setMinimumHeight(1)  # it is empty while a question is asked
        side = column(self.question, figures, grow=figures)
        if context.desk is None:  # with an event, the page has a button that starts afresh
            side.addLayout(row(STRETCH, Button(_("New question"), self._begin)))
        top = row(self.so_far, self.player_action, spacing=10, grow=self.so_far)
        top.addLayout(side, 1)
        self.answer.setMinimumHeight(100)
        self.setLayout(column(top, self.answer, spacing=10, grow=top))
        self._start_afresh()
        self.so_far.changed.connect(self.refresh)
        self.so_far.finished.connect(self.player_action.pushed.setFocus)
        for signal in (
            self.question.answered,
            self.player_action.pushed.returnPressed,
            self.player_action.amount.returnPressed,
        ):
            signal.connect(self._go_on)
        for other_case in (self.player_action.player, self.so_far.street):
            other_case.currentIndexChanged.connect(self._forget_blind)
        self.so_far.big_blind.textEdited.connect(self._forget_blind)
        self.player_action.in_front.textEdited.connect(self._keep_typed)
        context.hand_changed.connect(self.refresh)
        self.player_action.changed.connect(self.refresh)
        context.changed.connect(self._start_afresh)

    def take_focus(self) -> None:
        self.so_far.take_focus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    @property
    def is_blank(self) -> bool:
        return self.player_action.is_blank and self.so_far.is_blank

    def refresh(self) -> None:
        self.player_action.player.follow(self.so_far.last_seat)
        asking = False
        try:
            asking = self._rule_or_ask()
        except Refusal as refusal:
            self.profiles.show_nothing()
            self.answer.show_refusal(explain(refusal))
        self.question.setVisible(asking)

    def _rule_or_ask(self) -> bool:
        """Show the ruling, or ask for what it depends on. Tell whether a question is open."""
        if self.player_action.pushed.hasFocus() and is_unfinished(self.player_action.pushed.text()):
            self.profiles.show_nothing()
            self.answer.show_hint(_("Type each chip, such as 1000 500 or 3x100, or tap the chips."))
            return self.question.is_asking
        bet = self._bet()
        asking = self._ask_for_player(bet)
        if self.is_blank:
            self.profiles.show_nothing()
            self.answer.show_hint(_("Enter the bets so far, then what the player pushed or said."))
            return asking
        if asking or self._ask_for_blind(bet):
            self.profiles.show_nothing()
            self.answer.show_hint(_("The ruling depends on the question above. Enter after the chips goes there."))
            return True
        ruling = rule_on(bet, self._context.rules)
        self.profiles.show_bet(bet, ruling)
        sentence = bets.verdict(bet, ruling, self._context.name)
        self.answer.show_answer(sentence, self._detail(bet, ruling), RecordRuling(bet=bet), self._marking)
        return False

    def _ask_for_player(self, bet: Bet) -> bool:
        seats, why = self._context.names, _("Tap the seat, or type its number.")
        if wager := next((wager for wager in bet.actions if not wager.seat), None):
            title = _("Who put in {amount}?").format(amount=formats.number(wager.to)) if wager.to else _("Who checked?")
            self.question.ask_for_seat(title, why, self.so_far.choose_next_player, seats)
        elif not bet.seat:
            self.question.ask_for_seat(_("Which player is it about?"), why, self.player_action.player.choose, seats)
        return wager is not None or not bet.seat

    def _ask_for_blind(self, bet: Bet) -> bool:
        blinds = self._blinds
        if not disputes.blind_decides(bet, blinds["small"]):
            return False
        answers = {
            0: _("No blind"),
            1: _("Small blind, {amount}").format(amount=formats.number(blinds["small"])),
            2: _("Big blind, {amount}").format(amount=formats.number(blinds["big"])),
        }
        title = _("Has {name} posted a blind in this hand?").format(name=self._context.name(bet.seat))
        why = _("The desk does not know where the blinds are. Tap the answer, or type 0, 1 or 2.")
        self.question.ask(title, why, answers, self._take_blind, columns=1)
        return True

    @property
    def _blinds(self) -> dict[disputes.Blind, int]:
        level, big = self._context.blinds, read_amount(self.so_far.big_blind.text()) or 0
        return {"none": 0, "small": level.small if big == level.big else big // 2, "big": big}

    def _take_blind(self, answer: int) -> None:
        blind, amount = list(self._blinds.items())[answer]
        self._tapped = blind, self._context.desk.now if self._context.desk else None
        self.player_action.in_front.setText(formats.number(amount))

    def _forget_blind(self) -> None:
        if self._tapped:
            self._tapped = None
            self.player_action.in_front.clear()

    def _keep_typed(self) -> None:
        self._tapped = None

    def _marking(self) -> list[SetBlinds]:
        """Make the command that marks the big blind, if the floor-man has just said who has it."""
        desk, table = self._context.desk, self._context.table
        blind, since = self._tapped or ("none", None)
        if not (desk and table and since and blind == "big" and self._context.same_players):
            return []
        mark = SetBlinds(table.number, self.player_action.player.seat)
        return [mark] if desk.now - since < A_HAND_LASTS and desk.why_not(mark) is None else []

    def _go_on(self) -> None:
        if self.question.is_asking:
            self.question.take_focus()
        else:
            self.player_action.pushed.setFocus()

    def _bet(self) -> Bet:
        context, blinds, seat = self._context, self._blinds, self.player_action.player.seat
        big_blind = blinds["big"]
        self.player_action.rack.start_at(min(context.chip, big_blind) if context.desk else big_blind // 4)
        bet = Bet(big_blind=big_blind, street=self.so_far.street.currentData(), seat=seat, actions=self.so_far.wagers())
        # With another big blind typed in, it is not the hand that the desk knows.
        hand = context.hand if seat and big_blind == context.blinds.big else None
        return self.player_action.added_to(bet, blinds[disputes.blind_of(hand, seat)] if hand else None)

    def _detail(self, bet: Bet, ruling: BetRuling) -> str:
        notes = [disputes.settling_up(bet, ruling)]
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
