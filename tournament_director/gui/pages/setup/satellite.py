"""The card that makes an event a satellite for another. It is shown to a satellite, and beside other open events."""

from tournament_director.base.i18n import _

from ...dialogs.cash.satellite_target import TargetDialog
from ...kit.desk import Desk
from ...kit.widgets import Button, label, row
from .card import TermsCard


class SatelliteCard(TermsCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Satellite"))
        self.summary = label(wrap=True)
        self.choose = Button(_("Choose the event…"), lambda: TargetDialog(self, desk).open())
        self.body.insertLayout(1, row(self.summary, self.choose, grow=self.summary))

    def refresh(self) -> None:
        plan = self.desk.state.terms.prize_plan
        self.setVisible(plan.kind == "satellite" or len(self.desk.venue.sessions) > 1)
        if plan.target:
            text = _("Each ticket is worth {value}, and registers its winner in {event}.")
            self.summary.setText(text.format(value=self.desk.money(plan.seat), event=plan.seat_in))
        else:
            self.summary.setText(_("The prizes can be tickets that register their winners in another event."))
