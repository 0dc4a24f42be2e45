"""The Setup card for deductions and added money."""

from tournament_director.base.i18n import _
from tournament_director.views.deductions import in_use
from tournament_director.wording.deductions import announced

from ...dialogs.deductions.dialog import DeductionsDialog
from ...dialogs.deductions.pool_sum import PoolSum
from ...kit.desk import Desk
from ...kit.widgets import STRETCH, Button, label, row, set_kind
from .card import TermsCard

_SUM_WIDTH = 460


class DeductionsCard(TermsCard):
    """Says what is withheld and added, and once anyone has registered, what that comes to."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Deductions and added money"))
        self._words, self._sum = label(wrap=True), PoolSum()
        self._edit = Button("", lambda: DeductionsDialog(self, desk).open())
        self._words.setMinimumWidth(60)
        self._sum.setMaximumWidth(_SUM_WIDTH)
        self.body.addWidget(self._words)
        self.body.addWidget(self._sum)
        self.body.addLayout(row(self._edit, STRETCH))

    def refresh(self) -> None:
        state = self.desk.state
        sentences, summed = announced(state.terms), in_use(state) and state.entry_count > 0
        none = _("Nothing is withheld from the prize pool, and nothing is added to it.")
        self._words.setText(" ".join(sentences) or none)
        set_kind(self._words, "" if sentences else "muted")
        self._words.setVisible(not summed)
        self._sum.setVisible(summed)
        if summed:
            self._sum.show_pool(state.pool, state.terms.currency)
        self._edit.setText(_("Change deductions…") if sentences else _("Withhold or add money…"))
        self._edit.setEnabled(not state.over)
