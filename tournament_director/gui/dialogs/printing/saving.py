"""Saving a report or an export to a file."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tournament_director.base.files import write_whole
from tournament_director.base.i18n import _
from tournament_director.club import library
from tournament_director.storage.backups import BACKUP_SUFFIX

from ...kit.dialogs import show_message
from ...kit.office import Office, Subject

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\s]+')
_NAME_BYTES = 150


def last_folder(office: Office) -> Path:
    """Return the folder in which the subject's files were last saved, from whichever page."""
    folder = office.folder or Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def file_name(subject: Subject, title: str, suffix: str) -> str:
    """Return a name for a report's file that sorts by date and is allowed on every system."""
    event = _NOT_IN_FILE_NAMES.sub(" ", subject.name).encode()[:_NAME_BYTES].decode(errors="ignore").strip()
    return f"{subject.date.isoformat()} {event} - {title}.{suffix}"


def save_file(content: bytes, file: Path, event: Path | None) -> str | None:
    """Write the file, unless it would replace an event or a backup. Returns what went wrong, if anything."""
    try:
        if file.suffix.lower() in (library.SUFFIX, BACKUP_SUFFIX) or (event and file.exists() and file.samefile(event)):
            return _("{file} is the name of an event or a backup. Choose another name.").format(file=file.name)
        write_whole(file, content)
    except (OSError, ValueError) as error:
        problem = _("{file} could not be saved ({cause}). Close it in other programs, or choose another folder.")
        return problem.format(file=file, cause=getattr(error, "strerror", None) or error)
    return None


def ask_for_pdf_file(office: Office, parent: QWidget, pdf: bytes, title: str) -> None:
    def save(name: str) -> None:
        file = Path(name)
        if problem := save_file(pdf, file, office.subject.file):
            show_message(parent, _("The PDF was not saved"), problem)
        else:
            office.folder = file.parent
            office.tell(_("Saved as {file}").format(file=file))

    dialog = QFileDialog(parent, _("Save PDF"), str(last_folder(office)), "PDF (*.pdf)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("pdf")
    dialog.selectFile(file_name(office.subject, title, "pdf"))
    dialog.fileSelected.connect(save)
    dialog.open()
