"""Who wins? The form, and beside it the answer as it is typed."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.dialogs.play.eliminate_dialog import EliminateDialog
from tournament_director.gui.kit.widgets import STRETCH, Button, column, row, set_kind, set_tip
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.showdown import Outcome, Showdown
from tournament_director.tournament.commands import RecordRuling
from tournament_director.views.disputes import OpenPoint, open_point
from tournament_director.wording.phrases import listed
from tournament_director.wording.showdown import verdict

from ..answer import AnswerBar
from ..question import QuestionCard
from .form import ShowdownForm
from .reading import IncompleteShowdown, read
from .result import ShowdownResult


class ShowdownTool(QWidget):
    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
        self._losers: dict[int, int] = {}  # chips at the start of the hand, by entry
        self.form, self.answer, self.result = ShowdownForm(context), AnswerBar(context), ShowdownResult()
        self.question = QuestionCard(context)
        self.form.setFixedWidth(520)
        self.eliminate = Button("", self._eliminate, "danger")
        buttons = row(self.eliminate, STRETCH)
        if context.desk is None:  # with an event, the page has a button that starts afresh
            buttons.addWidget(Button(_("New hand"), self._new_hand))
        answers = column(self.answer, self.result, self.question, buttons, grow=self.result)
        self.setLayout(row(self.form, answers, spacing=16, grow=answers))
        self.form.changed.connect(self.refresh)
        context.changed.connect(self.form.start_afresh)
        context.hand_changed.connect(self.form.follow_button)
        if context.desk:
            context.desk.changed.connect(self._follow)
        self.form.start_afresh()

    def take_focus(self) -> None:
        self.form.board.setFocus()

    @property
    def is_blank(self) -> bool:
        return not (self.form.board.text() or any(each.bet.text() + each.cards.text() for each in self.form.rows))

    def refresh(self) -> None:
        wrong: tuple[QWidget, ...] = ()
        try:
            showdown, outcome = read(self.form, self._context)
        except IncompleteShowdown as unready:
            wrong = unready.wrong
            (self.answer.show_refusal if wrong else self.answer.show_hint)(unready.text)
            self.result.clear()
            self.question.hide()
            self._offer_elimination({})
        else:
            self._show(showdown, outcome)
        for field in self.form.fields:
            set_kind(field, "invalid" if field in wrong else "")

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def _show(self, showdown: Showdown, outcome: Outcome) -> None:
        name = self._context.name
        sentence = verdict(showdown, outcome, name)
        button_known, river_known = (each.currentIndex() >= 0 for each in (self.form.button, self.form.aggressor))
        point = open_point(showdown, outcome, button_known=button_known, river_known=river_known)
        self.result.show_outcome(showdown, outcome, name, point)
        self._ask(point, outcome)
        if point == "odd_chips":
            self.answer.show_unfinished(sentence, _("Say who has the button before the pot is paid out."))
        elif outcome.pots:
            self.answer.show_answer(sentence, "", RecordRuling(showdown=showdown))
        else:
            self.answer.show_answer(sentence, _("Enter the bets to see the pots."), RecordRuling(hands=showdown))
        self._offer_elimination(self._left_with_nothing(outcome))

    def _ask(self, point: OpenPoint | None, outcome: Outcome) -> None:
        if point is None:
            self.question.hide()
        elif point == "aggressor":
            answers = {0: _("Nobody")} | {seat: self._context.seat_and_name(seat) for seat in sorted(outcome.hands)}
            title, why = (
                _("Who bet or raised last on the river?"),
                _("It decides only who shows first and who may muck."),
            )
            self.question.ask(title, why, answers, self.form.choose_aggressor, columns=4)
        else:
            odd = _("It decides who gets the odd chips.")
            why = odd if point == "odd_chips" else _("It decides only who shows first and who may muck.")
            seats = [each.seat for each in self.form.rows]
            answers = {seat: self._context.seat_and_name(seat) for seat in seats}
            self.question.ask(_("Who has the button?"), why, answers, self.form.choose_button, columns=4)

    def _left_with_nothing(self, outcome: Outcome) -> dict[int, int]:
        blinds = self._context.blinds
        # A big blind ante does not count towards the stack that decides a place.
        ante = blinds.ante if blinds.ante_by == "each" and self.form.antes.value() else 0
        stacks = {
            each.seat: (each.bet.value() or 0) + ante
            for each in self.form.rows
            if each.all_in.isChecked() and each.seat not in outcome.won
        }
        return self._context.still_playing(stacks) if outcome.pots else {}

    def _offer_elimination(self, losers: dict[int, int]) -> None:
        self._losers = losers
        self.eliminate.setVisible(bool(losers))
        if losers and self._context.desk:
            names = listed([self._context.desk.state.name_of(entry) for entry in losers])
            short = len(names) <= 44
            self.eliminate.setText(
                _("Eliminate {names}…").format(names=names) if short else _("Eliminate those with no chips left…")
            )
            set_tip(self.eliminate, "" if short else names)

    def _eliminate(self) -> None:
        if self._context.desk:
            dialog = EliminateDialog(self, self._context.desk, None)
            dialog.take_losers(self._losers)
            dialog.open()

    def _new_hand(self) -> None:
        self.form.start_afresh()
        self.take_focus()
