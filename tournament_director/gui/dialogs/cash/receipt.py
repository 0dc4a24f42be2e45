"""A receipt, printed without leaving the page at which the queue stands."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.reports import Rendered, Snapshot, build

from ...kit.desk import Desk
from ...kit.widgets import column
from ..printing.dialog import SheetDialog
from ..printing.output import Output


class ReceiptPrinter(QWidget):
    """A hidden owner of receipt dialogs. It outlasts them, so that the print job ends and the printer stays chosen."""

    def __init__(self, desk: Desk, page: QWidget) -> None:
        super().__init__(page)
        self.desk, self.output = desk, Output(desk, page)
        self.setLayout(column(self.output.progress))
        self.hide()

    def offer(self, *players: int) -> None:
        def receipts(snapshot: Snapshot, paper: str) -> Rendered:
            return build("receipts", replace(snapshot, players=players), paper)

        SheetDialog(self, self.desk, _("Receipt"), receipts, self.output).open()
