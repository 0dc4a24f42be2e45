"""The Setup card for deductions and added money."""

from tournament_director.base.i18n import _

from ...dialogs.deductions.summary import DeductionsSummary
from ...kit.desk import Desk
from .card import TermsCard


class DeductionsCard(TermsCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Deductions and added money"))
        self._summary = DeductionsSummary(desk)
        self.body.addWidget(self._summary)

    def refresh(self) -> None:
        self._summary.refresh()
