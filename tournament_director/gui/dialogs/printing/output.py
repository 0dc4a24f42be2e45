"""Sending a report to a printer or a file, by way of the system's dialogs."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from tournament_director.base.i18n import _, ngettext

from ...kit.desk import Desk
from ...kit.dialogs import Progress, show_message
from .print_job import PrintJob, set_up
from .saving import file_name, last_folder, remember_folder, save_file


class Output(QObject):
    """The printing and saving of reports. What was on show when a dialog opened goes out, whatever happens since."""

    busy_changed = Signal()

    def __init__(self, desk: Desk, page: QWidget) -> None:
        super().__init__(page)
        self._desk, self._page = desk, page
        self._printer: QPrinter | None = None  # made late: looking for printers can be slow
        self._job: PrintJob | None = None
        self._pdf = b""
        self.progress = Progress(_("Printing…"), self._cancel)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ask_printer(self, pdf: bytes, title: str, paper: str, pages: int) -> None:
        self._pdf = pdf
        self._printer = self._printer or QPrinter(QPrinter.PrinterMode.HighResolution)
        set_up(self._printer, f"{title} · {self._desk.state.terms.name}", paper, pages)
        dialog = QPrintDialog(self._printer, self._page)
        dialog.setMinMax(1, pages)
        dialog.finished.connect(self._print)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)  # QPrintDialog's own wants a slot by name

    def ask_file(self, pdf: bytes, title: str) -> None:
        self._pdf = pdf
        dialog = QFileDialog(self._page, _("Save PDF"), str(last_folder(self._desk)), "PDF (*.pdf)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        dialog.selectFile(file_name(self._desk.state.terms, title))
        dialog.fileSelected.connect(self._save)
        dialog.open()

    def _save(self, name: str) -> None:
        file = Path(name)
        if problem := save_file(self._pdf, file, self._desk.director.path):
            show_message(self._page, _("The PDF was not saved"), problem)
        else:
            remember_folder(self._desk, file)
            self._desk.tell(_("Saved as {file}").format(file=file))

    def _print(self, answer: int) -> None:
        if answer != QPrintDialog.DialogCode.Accepted or self._printer is None:
            return
        job = PrintJob(self._pdf, self._printer, self)
        if not job.pages:
            job.stop()
            self._desk.refuse(_("Nothing was printed: the sheet has none of the pages chosen."))
            return
        job.progressed.connect(self.progress.advance)
        job.ended.connect(self._printed)
        self._set_job(job)
        job.start()

    def _printed(self, whole: bool) -> None:
        pages = len(self._job.pages) if self._job else 0
        self._set_job(None)
        if whole:
            sent = ngettext("{count} page sent to the printer.", "{count} pages sent to the printer.", pages)
            self._desk.tell(sent.format(count=pages))
        else:
            advice = _("The printer did not take the sheet. Check that it is on and connected, or save a PDF instead.")
            show_message(self._page, _("Printing failed"), advice)

    def _cancel(self) -> None:
        if self._job:
            self._job.stop()
        self._set_job(None)
        self._desk.tell(_("Printing stopped. Pages already sent may still come out."))

    def _set_job(self, job: PrintJob | None) -> None:
        self._job = job
        if job:
            self.progress.begin()
        else:
            self.progress.end()
        self.busy_changed.emit()
