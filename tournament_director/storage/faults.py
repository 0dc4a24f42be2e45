"""What can be wrong with an event file, and how to tell from its bytes."""

import os
from pathlib import Path

from tournament_director.base.refusal import Refusal

from .schema import APPLICATION_ID

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100


def damaged(path: Path, cause: object) -> Refusal:
    return Refusal("damaged", "{file} is damaged and cannot be read ({cause}).", file=path.name, cause=str(cause))


def foreign(path: Path) -> Refusal:
    return Refusal("foreign_file", "{file} is not a Tournament Director event.", file=path.name)


def newer(path: Path) -> Refusal:
    return Refusal("newer_file", "{file} was saved by a newer version. Update the app to open it.", file=path.name)


def cut_off(path: Path) -> Refusal:
    return Refusal("damaged", "{file} is damaged: it is cut off, as when copying is interrupted.", file=path.name)


def looks_cut_off(path: Path) -> bool:
    """Tell whether a file is cut off. Only for one that has failed already: closing it drops SQLite's locks."""
    try:
        with path.open("rb") as file:
            header, size = file.read(_HEADER_BYTES), file.seek(0, os.SEEK_END)
    except OSError:
        return False
    if not (_MAGIC.startswith(header[:16]) and APPLICATION_ID.to_bytes(4).startswith(header[68:72])):
        return False
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    return size < max(_HEADER_BYTES, page_size * pages)


def require_writable(path: Path) -> None:
    """Refuse a write-protected file on opening, not at the first elimination, and even for an administrator."""
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise Refusal(
            "write_protected",
            "{file} is write-protected. Lift the protection, or open a copy that can be written.",
            file=path.name,
        )
