"""A receipt, printed without leaving the page at which the queue stands."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.reports import Rendered, Snapshot, build, regional_paper

from ...kit.background import Background
from ...kit.desk import Desk
from ...kit.dialogs import Dialog
from ...kit.widgets import Button, column, label
from ..printing.output import Output
from ..printing.preview import Preview


class ReceiptPrinter(QWidget):
    """Never shown. It outlasts the dialog, so that the job ends and the printer stays chosen."""

    def __init__(self, desk: Desk, page: QWidget) -> None:
        super().__init__(page)
        self.desk, self.output = desk, Output(desk, page)
        self.setLayout(column(self.output.progress))
        self.hide()

    def offer(self, *players: int) -> None:
        ReceiptDialog(self, players).open()


class ReceiptDialog(Dialog):
    def __init__(self, printer: ReceiptPrinter, players: tuple[int, ...]) -> None:
        super().__init__(printer, _("Receipt"), _("Print…"), width=720)
        desk, self._output = printer.desk, printer.output
        self._paper = desk.preferences.paper or regional_paper()
        self.rendered: Rendered | None = None
        self._preview, self._notice = Preview(), label(_("Preparing…"), "muted", wrap=True)
        self._save = Button(_("Save PDF…"), self._ask_file)
        self.lay_out(self._preview, self._notice, grow=self._preview, extra=(self._save,))
        self.resize(720, 520)
        self._save.setEnabled(False)
        self.ok.setFocus()
        self._wanted: Callable[[], None] | None = None
        self._builder = Background(self, "receipts")
        self._builder.done.connect(self._show)
        self._builder.failed.connect(self.show_problem)
        self.finished.connect(self._builder.drop)
        snapshot = replace(Snapshot.take(desk.director.timeline, desk.now), players=players)
        self._builder.start(partial(build, "receipts", snapshot, self._paper))

    def _show(self, rendered: Rendered) -> None:
        self.rendered = rendered
        self._preview.show_pdf(rendered.pdf)
        self._notice.setText("\n".join(rendered.notices))
        self._save.setEnabled(True)
        if self._wanted:
            self._wanted()

    def submit(self) -> str | None:
        if self._output.busy:
            return _("The last receipt is still being printed.")
        if self.rendered is None:
            self._wanted = self.ok.click  # a quick Enter is not lost
            return ""
        pdf, pages = self.rendered.pdf, self._preview.document().pageCount()
        self.accepted.connect(partial(self._output.ask_printer, pdf, _("Receipt"), self._paper, pages))
        return None

    def _ask_file(self) -> None:
        if self.rendered:
            self.accept()
            self._output.ask_file(self.rendered.pdf, _("Receipt"))
