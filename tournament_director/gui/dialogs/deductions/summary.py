"""What an event withholds and adds, as Setup and Money show it."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.views.deductions import in_use
from tournament_director.wording.deductions import about_the_pool

from ...kit.desk import Desk
from ...kit.widgets import STRETCH, Button, card, column, label, row, scrolling, set_kind
from .dialog import DeductionsDialog
from .pool_sum import PoolSum

_SUM_WIDTH = 460


class DeductionsSummary(QWidget):
    """The terms in words, or once anyone has registered what they come to, and the button for their editor."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._words, self._sum = label(wrap=True), PoolSum()
        self._edit = Button("", lambda: DeductionsDialog(self, desk).open())
        self._words.setMinimumWidth(60)
        self._sum.setMaximumWidth(_SUM_WIDTH)
        self.setLayout(column(self._words, self._sum, row(self._edit, STRETCH), STRETCH))

    def refresh(self) -> None:
        state = self.desk.state
        sentences, summed = about_the_pool(state), in_use(state) and state.entry_count > 0
        none = _("Nothing is withheld from the prize pool, and nothing is added to it.")
        self._words.setText(" ".join(sentences) or none)
        set_kind(self._words, "" if sentences else "muted")
        self._words.setVisible(not summed)
        self._sum.setVisible(summed)
        if summed:
            self._sum.show_pool(state.pool, state.terms.currency)
        self._edit.setText(_("Change deductions…") if sentences else _("Withhold or add money…"))
        self._edit.setVisible(not state.over)


class DeductionsTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._summary = DeductionsSummary(desk)
        self.setLayout(column(scrolling(card(self._summary))))

    def refresh(self) -> None:
        self._summary.refresh()
