"""The ruling on a bet in figures, by the house rules and by the TDA's where they differ."""

from PySide6.QtWidgets import QFrame, QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.gui.kit.widgets import STRETCH, column, label, row, set_kind
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.betting import Bet, BetRuling, rule_on
from tournament_director.poker.rules import HOUSE, TDA
from tournament_director.wording import bets, phrases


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
