"""Reading a .tdt file, or saying why it cannot be read."""

import re
from pathlib import Path

import msgspec

from tournament_director.base.refusal import Refusal

from .save import Save
from .syntax import cut_off, parse

MEGABYTES = 20
_BYTES = MEGABYTES * 1_000_000
_VERSION = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"?V"?\s*:\s*"((\d{1,4})\.(\d{1,4})[ -!#-~]{0,20})"')
_OLDEST = (3, 1)
_UTF_8_SINCE = (3, 7)


class _File(msgspec.Struct):
    save: Save = msgspec.field(name="T")


def read_save(path: Path) -> Save:
    """Read a save without changing it. A Refusal names the file and the cause."""
    file = path.name
    data = _bytes_of(path)
    head = _VERSION.match(data)
    if not head:
        raise Refusal("not_a_save", "{file} is not a save of The Tournament Director.", file=file)
    version = int(head[2]), int(head[3])
    if version < _OLDEST:
        raise Refusal(
            "save_version",
            "{file} is from version {version} of The Tournament Director, which cannot be read. "
            "Versions 3.4 to 3.7 can.",
            file=file,
            version=head[1].decode(),
        )
    try:
        return msgspec.convert(parse(_text_of(data, version, file), file), _File).save
    except msgspec.ValidationError as error:
        raise Refusal(
            "save_value", "{file} has a missing or impossible value ({cause}).", file=file, cause=str(error)[:300]
        ) from error


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as opened:
            data = opened.read(_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > _BYTES:
        raise Refusal(
            "save_too_large", "{file} is over {size} MB, which is too large for a save.", file=path.name, size=MEGABYTES
        )
    return data


def unreadable(path: Path, error: OSError) -> Refusal:
    return Refusal(
        "unreadable",
        "{file} could not be read ({cause}). Close it in other programs, or choose another file.",
        file=path.name,
        cause=error.strerror or str(error),
    )


def _text_of(data: bytes, version: tuple[int, int], file: str) -> str:
    """Decode a save. Version 3.4 wrote Windows-1252 and 3.7 writes UTF-8, and those between may write either."""
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if version < _UTF_8_SINCE:
            return data.decode("cp1252", errors="replace")
        if error.end == len(data):
            raise cut_off(file) from error
        raise Refusal(
            "save_malformed", "{file} is damaged: byte {position} is not UTF-8.", file=file, position=error.start + 1
        ) from error
