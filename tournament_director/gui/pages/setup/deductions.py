"""The Setup card for deductions and added money."""

from tournament_director.base.i18n import _

from ...kit.desk import Desk
from .card import PricedCard


class DeductionsCard(PricedCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Deductions and added money"), "added")
        self.add_price("added", _("Added money"), if_none=_("Nothing added"))
