"""The store of the settings that a club keeps for all its events: JSON files that a person may edit."""

import json
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import Generic, Literal, TypeVar, get_args

import msgspec
from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.base.refusal import Refusal

Name = Literal["preferences.json", "screens.json", "sound.json", "prize-tables.json", "club-rules.json"]
_Content = TypeVar("_Content", bound=Struct)
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class _Head(Struct):
    format: int = 1  # preferences.json names none


def files() -> list[Path]:
    """Return the path of every settings file, whether or not it has been written yet."""
    return [paths.home() / name for name in get_args(Name)]


class SettingsFile(Generic[_Content]):
    """One file of the store. `kind()` holds the defaults and the format; `check` tidies or refuses what was read."""

    def __init__(
        self, name: Name, kind: type[_Content], check: Callable[[_Content], _Content] = lambda content: content
    ) -> None:
        self._name, self._kind, self._check = name, kind, check
        self._passed_over: Path | None = None  # the defaults are in use in its place

    @property
    def path(self) -> Path:
        return paths.home() / self._name

    def read(self) -> _Content:
        """Return the content, or the defaults if there is no file. Any other trouble is a Refusal that says why."""
        try:
            return self._decode(self.path.read_bytes())
        except FileNotFoundError:
            return self._kind()
        except OSError as error:
            raise Refusal(
                "settings_unreadable",
                "{file} cannot be read: {cause}. Check the file’s permissions.",
                file=str(self.path),
                cause=error.strerror,
            ) from error

    def read_or_defaults(self) -> tuple[_Content, Refusal | None]:
        """Return the content, or the defaults and why the file could not be read."""
        try:
            content, self._passed_over = self.read(), None
        except Refusal as refusal:
            self._passed_over = self.path
            return self._kind(), refusal
        return content, None

    def write(self, content: _Content) -> None:
        """Save the content, or raise a Refusal. A file that could not be read is first renamed to `.damaged`."""
        try:
            raw = msgspec.json.format(msgspec.json.encode(content)) + b"\n"
            # One that was mended meanwhile is kept too, because the content was not made from it.
            if self.path.is_file() and (self._passed_over == self.path or self.read_or_defaults()[1]):
                self._put_aside()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, raw)
        except (OSError, UnicodeError) as error:
            raise Refusal(
                "settings_unsaved",
                "{file} could not be saved: {cause}. Check the disk, and try again.",
                file=str(self.path),
                cause=getattr(error, "strerror", None) or str(error),
            ) from error
        self._passed_over = None

    def _decode(self, raw: bytes) -> _Content:
        try:
            content = json.loads(raw, object_pairs_hook=without_repeats)  # reads Notepad's UTF-16 and BOM too
            found, known = msgspec.convert(content, _Head).format, getattr(self._kind(), "format", 1)
            if found <= known:
                return self._check(msgspec.convert(content, self._kind))
        except (ValueError, RecursionError, Refusal) as error:
            raise Refusal(
                "settings_damaged",
                "{file} is damaged and cannot be read ({cause}). Its content is kept: mend the file, or move it away.",
                file=str(self.path),
                cause=str(error)[:120],
            ) from error
        raise Refusal(
            "settings_newer",
            "{file} has format {version}, which is from a newer release. Update the app.",
            file=str(self.path),
            version=str(found),
        )

    def _put_aside(self) -> None:
        names = (self.path.with_suffix(f".{number}.damaged" if number > 1 else ".damaged") for number in count(1))
        self.path.rename(next(name for name in names if not name.exists()))


def without_repeats(pairs: Iterable[tuple[_Key, _Value]]) -> dict[_Key, _Value]:
    """Make a dict, and raise ValueError for a key that comes twice."""
    found: dict[_Key, _Value] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"2 × {key}")
        found[key] = value
    return found
