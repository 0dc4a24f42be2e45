"""Who wins? The form, and beside it the answer as it is typed."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.dialogs.play.eliminate_dialog import EliminateDialog
from tournament_director.gui.kit.widgets import STRETCH, Button, column, row, set_kind, set_tip
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.views.ruling_desk.pots import breakdown
from tournament_director.views.ruling_desk.showdown import (
    Settled,
    left_with_nothing,
    showdown_answer,
    showdown_question,
)
from tournament_director.wording.phrases import listed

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
            settled = read(self.form, self._context)
        except IncompleteShowdown as unready:
            wrong = unready.wrong
            (self.answer.show_refusal if wrong else self.answer.show_hint)(unready.text)
            self.result.clear()
            self.question.hide()
            self._offer_elimination({})
        else:
            self._show(settled)
        for field in self.form.fields:
            set_kind(field, "invalid" if field in wrong else "")

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def _show(self, settled: Settled) -> None:
        table = self._context.asked
        self.result.show_breakdown(breakdown(settled.showdown, settled.outcome, table.name, settled.point))
        if question := showdown_question(settled, table, [each.seat for each in self.form.rows]):
            take = self.form.choose_aggressor if settled.point == "aggressor" else self.form.choose_button
            self.question.ask(question.title, question.why, question.answers, take, columns=4)
        else:
            self.question.hide()
        self.answer.show_ruling(showdown_answer(settled, table.name))
        self._offer_elimination(self._context.still_playing(left_with_nothing(settled, table)))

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
