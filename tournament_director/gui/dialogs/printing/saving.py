"""Saving a sheet as a file."""

import re
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QStandardPaths

from tournament_director.base.i18n import _
from tournament_director.tournament.model.terms import Terms

from ...kit.desk import Desk

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\s]+')
_NAME_BYTES = 150
_folders: WeakKeyDictionary[Desk, Path] = WeakKeyDictionary()


def last_folder(desk: Desk) -> Path:
    """Where this event's files were last saved, from whichever page."""
    folder = _folders.get(desk) or Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def remember_folder(desk: Desk, file: Path) -> None:
    _folders[desk] = file.parent


def file_name(terms: Terms, title: str) -> str:
    """Sorts by date, and is allowed on every system."""
    event = _NOT_IN_FILE_NAMES.sub(" ", terms.name).encode()[:_NAME_BYTES].decode(errors="ignore").strip()
    return f"{terms.date.isoformat()} {event} - {title}.pdf"


def save_pdf(pdf: bytes, file: Path, event_file: Path) -> str | None:
    """Returns what went wrong, if anything. A file of that name is replaced only by a complete one."""
    draft = file.with_name(f".{file.name}.part")
    try:
        if file.exists() and file.samefile(event_file):
            return _("The PDF would overwrite the event. Choose another name.")
        draft.write_bytes(pdf)
        draft.replace(file)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        problem = _("{file} could not be saved ({cause}). Close it in other programs, or choose another folder.")
        return problem.format(file=file, cause=error.strerror or error)
    return None
