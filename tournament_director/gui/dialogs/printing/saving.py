"""Saving a report or an export to a file."""

import re
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tournament_director.base.files import write_whole
from tournament_director.base.i18n import _
from tournament_director.club import library
from tournament_director.storage.backups import BACKUP_SUFFIX
from tournament_director.tournament.model.terms import Terms

from ...kit.desk import Desk
from ...kit.dialogs import show_message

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


def ask_for_pdf_file(desk: Desk, parent: QWidget, pdf: bytes, title: str) -> None:
    def save(name: str) -> None:
        file = Path(name)
        if problem := save_file(pdf, file, desk.director.path):
            show_message(parent, _("The PDF was not saved"), problem)
        else:
            remember_folder(desk, file)
            desk.tell(_("Saved as {file}").format(file=file))

    dialog = QFileDialog(parent, _("Save PDF"), str(last_folder(desk)), "PDF (*.pdf)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("pdf")
    dialog.selectFile(file_name(desk.state.terms, title))
    dialog.fileSelected.connect(save)
    dialog.open()
