"""Sending a report to a printer, and saving a report or an export to a file."""

import re
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QSizeF, QStandardPaths, Qt, Signal
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from tournament_director.base.files import write_whole
from tournament_director.base.i18n import _, ngettext
from tournament_director.club import library
from tournament_director.reports import PAPERS
from tournament_director.storage.backups import BACKUP_SUFFIX
from tournament_director.tournament.model.terms import Terms

from ...kit.desk import Desk
from ...kit.dialogs import JobProgressBar, show_message
from .print_job import PrintJob, set_up

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\s]+')
_NAME_BYTES = 150
_folders: WeakKeyDictionary[Desk, Path] = WeakKeyDictionary()


def last_folder(desk: Desk) -> Path:
    """Return the folder in which this event's files were last saved, from whichever page."""
    folder = _folders.get(desk) or Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def remember_folder(desk: Desk, file: Path) -> None:
    _folders[desk] = file.parent


def file_name(terms: Terms, title: str) -> str:
    """Return a name for a report's file that sorts by date and is allowed on every system."""
    event = _NOT_IN_FILE_NAMES.sub(" ", terms.name).encode()[:_NAME_BYTES].decode(errors="ignore").strip()
    return f"{terms.date.isoformat()} {event} - {title}.pdf"


def save_file(content: bytes, file: Path, event: Path) -> str | None:
    """Write the file, unless it would replace an event or a backup. Returns what went wrong, if anything."""
    try:
        if file.suffix.lower() in (library.SUFFIX, BACKUP_SUFFIX) or (file.exists() and file.samefile(event)):
            return _("{file} is the name of an event or a backup. Choose another name.").format(file=file.name)
        write_whole(file, content)
    except (OSError, ValueError) as error:
        problem = _("{file} could not be saved ({cause}). Close it in other programs, or choose another folder.")
        return problem.format(file=file, cause=getattr(error, "strerror", None) or error)
    return None


class ReportOutput(QObject):
    """The printing and saving of reports. What was on show when a dialog opened goes out, whatever happens since."""

    busy_changed = Signal()

    def __init__(self, desk: Desk, page: QWidget) -> None:
        super().__init__(page)
        self._desk, self._page = desk, page
        self._printer: QPrinter | None = None  # made late: looking for printers can be slow
        self._job: PrintJob | None = None
        self._pdf = b""
        self.progress = JobProgressBar(_("Printing…"), self._cancel)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ask_printer(self, pdf: bytes, title: str, paper: str, pages: int) -> None:
        self._pdf = pdf
        self._printer = self._printer or QPrinter(QPrinter.PrinterMode.HighResolution)
        set_up(
            self._printer,
            f"{title} · {self._desk.state.terms.name}",
            QPageSize(QSizeF(*PAPERS[paper]), QPageSize.Unit.Point),
        )
        self._printer.setFromTo(1, pages)
        self._printer.setPrintRange(QPrinter.PrintRange.AllPages)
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
        job = PrintJob(self._pdf, self._printer, self, 36, enlarge=True)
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
