"""What can be wrong with an event file, and how to tell from its bytes."""

import os
import re
from pathlib import Path

from tournament_director.base.refusal import Refusal

from .schema import APPLICATION_ID

_MARKS = b"SQLite format 3\0" + APPLICATION_ID.to_bytes(4)
_HEADER_BYTES = 100
_SAVE = re.compile(r'\ufeff?\s*\{\s*V\s*:\s*"\d')


def is_save(text: str) -> bool:
    """Tell whether a text begins as a save of The Tournament Director, the Windows program, does."""
    return bool(_SAVE.match(text))


def damaged(path: Path, cause: object) -> Refusal:
    return Refusal("damaged", "{file} is damaged and cannot be read ({cause}).", file=path.name, cause=str(cause))


def foreign(path: Path) -> Refusal:
    return Refusal("foreign_file", "{file} is not a Tournament Director event.", file=path.name)


def not_imported(path: Path) -> Refusal:
    return Refusal(
        "foreign_save",
        "{file} is a save of The Tournament Director, the Windows program. "
        "The app’s window imports it when you open it there with the ending .tdt.",
        file=path.name,
    )


def newer(path: Path) -> Refusal:
    return Refusal("newer_file", "{file} was saved by a newer version. Update the app to open it.", file=path.name)


def cut_off(path: Path) -> Refusal:
    return Refusal("damaged", "{file} is damaged: it is cut off, as when copying is interrupted.", file=path.name)


def unreadable(path: Path, error: object) -> Refusal:
    cause = getattr(error, "strerror", None) or str(error)
    return Refusal("unreadable", "{file} cannot be opened ({cause}).", file=path.name, cause=cause)


def judged_by_header(path: Path, cause: object) -> Refusal:
    """Tell a foreign file from a damaged event. Only for one that has failed already: closing it drops SQLite's locks.

    A file whose marks are an event's but for one byte is a damaged event.
    """
    try:
        with path.open("rb") as file:
            header, size = file.read(_HEADER_BYTES), file.seek(0, os.SEEK_END)
    except OSError as error:
        return unreadable(path, error)
    if is_save(header.decode(errors="replace")):
        return not_imported(path)
    wrong = sum(found != mark for found, mark in zip(header[:16] + header[68:72], _MARKS, strict=False))
    if wrong > (size >= _HEADER_BYTES):
        return foreign(path)
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    return cut_off(path) if size < max(_HEADER_BYTES, page_size * pages) else damaged(path, cause)


def require_writable(path: Path) -> None:
    """Refuse a write-protected file on opening, not at the first elimination, and even for an administrator."""
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise Refusal(
            "write_protected",
            "{file} is write-protected. Lift the protection, or open a copy that can be written.",
            file=path.name,
        )
