"""Asking where an export goes, and writing it there."""

from collections.abc import Callable
from pathlib import Path

from babel.numbers import get_decimal_symbol
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tournament_director.base.i18n import _, current_locale, pgettext
from tournament_director.club import library
from tournament_director.sheets import export_files, export_tables
from tournament_director.sheets.export_tables import Books, Table
from tournament_director.storage.backups import BACKUP_SUFFIX, write_whole

from ..kit.desk import Desk
from ..kit.work import Report
from ..printing.saving import file_name, last_folder, remember_folder
from .job import ExportJob


def ask_for_workbook(desk: Desk, parent: QWidget) -> None:
    def content(books: Books, kind: str, report: Report) -> bytes:
        makers = export_tables.players, export_tables.results, export_tables.cash_book
        return export_files.as_xlsx([make(books) for make in makers], report)

    _ask(desk, parent, pgettext("file name", "Export"), "xlsx", [_("Excel workbook (*.xlsx)")], content)


def ask_for_csv(desk: Desk, parent: QWidget, title: str, make: Callable[[Books], Table]) -> None:
    dialects = {
        _("CSV for an English Excel: commas (*.csv)"): export_files.COMMAS,
        _("CSV for a German Excel: semicolons, decimal comma (*.csv)"): export_files.SEMICOLONS,
        _("CSV for a Swiss Excel: semicolons, decimal point (*.csv)"): export_files.SWISS,
    }
    usual = _usual_dialect()
    kinds = sorted(dialects, key=lambda kind: dialects[kind] != usual)

    def content(books: Books, kind: str, report: Report) -> bytes:
        return export_files.as_csv(make(books), dialects.get(kind, usual))

    _ask(desk, parent, title, "csv", kinds, content)


def _usual_dialect() -> export_files.Dialect:
    locale = current_locale()
    if locale.territory in ("CH", "LI"):
        return export_files.SWISS
    return export_files.SEMICOLONS if get_decimal_symbol(locale) == "," else export_files.COMMAS


def _ask(
    desk: Desk,
    parent: QWidget,
    title: str,
    suffix: str,
    kinds: list[str],
    content: Callable[[Books, str, Report], bytes],
) -> None:
    window = parent.window()
    chooser = QFileDialog(window, pgettext("verb", "Export"), str(last_folder(desk)))
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilters(kinds)
    chooser.setDefaultSuffix(suffix)
    chooser.selectFile(str(Path(file_name(desk.state.terms, title)).with_suffix(f".{suffix}")))

    def write() -> None:
        file, kind, event = Path(chooser.selectedFiles()[0]), chooser.selectedNameFilter(), desk.director.path
        books = Books.of(desk.director.timeline)
        remember_folder(desk, file)

        def errand(report: Report) -> str | None:
            made = content(books, kind, report)
            report(1, 1)  # the last chance to cancel
            return save(made, file, event)

        ExportJob(window, desk, errand, file)

    chooser.accepted.connect(write)
    chooser.open()


def save(content: bytes, file: Path, event: Path) -> str | None:
    """Returns what went wrong, if anything. A file of that name is replaced only by a complete one."""
    try:
        if file.suffix.lower() in (library.SUFFIX, BACKUP_SUFFIX) or (file.exists() and file.samefile(event)):
            return _("{file} is the name of an event or a backup. Choose another name.").format(file=file.name)
        write_whole(file, content)
    except (OSError, ValueError) as error:
        problem = _("{file} could not be saved ({cause}). Close it in other programs, or choose another folder.")
        return problem.format(file=file, cause=getattr(error, "strerror", None) or error)
    return None
