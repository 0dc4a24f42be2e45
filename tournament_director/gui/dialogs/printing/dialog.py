"""A short sheet that is printed without leaving the page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.reports import Rendered, Snapshot, regional_paper

from ...kit.desk import Desk
from ...kit.dialogs import Dialog
from ...kit.widgets import Button, label
from .output import Output
from .preview import Preview


class SheetDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, build: Callable[[Snapshot, str], Rendered]) -> None:
        paper = desk.preferences.paper or regional_paper()
        sheet = build(Snapshot.take(desk.director.timeline, desk.now), paper)
        super().__init__(parent, sheet.title, _("Print…"), width=820)
        self.rendered, self._paper = sheet, paper
        self._output, self._preview = Output(desk, self), Preview()
        self._preview.setMinimumHeight(460)
        self._preview.show_pdf(sheet.pdf)
        notices = [label(notice, "warning", wrap=True) for notice in sheet.notices]
        save = Button(_("Save PDF…"), partial(self._output.ask_file, sheet.pdf, sheet.title))
        self.cancel.setText(_("Close"))
        self.lay_out(*notices, self._preview, grow=self._preview, extra=(save, self._output.progress))
        self._output.busy_changed.connect(self._enable)
        self.ok.setFocus()

    def submit(self) -> str:
        pages = self._preview.document().pageCount()
        self._output.ask_printer(self.rendered.pdf, self.rendered.title, self._paper, pages)
        return ""

    def reject(self) -> None:
        """Closing would cut off the pages on their way to the printer."""
        if not self._output.busy:
            super().reject()

    def _enable(self) -> None:
        for button in (self.ok, self.cancel):
            button.setEnabled(not self._output.busy)
