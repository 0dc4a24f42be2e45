"""A versioned JSON file that a club keeps for all its events, and that a person may edit."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from tournament_director.base.files import write_whole

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Versioned(msgspec.Struct):
    format: int


_Content = TypeVar("_Content", bound=Versioned)


class OtherFormatError(Exception):
    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.version = version


def decode(raw: bytes, kind: type[_Content], version: int) -> _Content:
    """A damaged file raises ValueError or RecursionError."""
    content = json.loads(raw, object_pairs_hook=without_repeats)  # reads Notepad's UTF-16 and BOM too
    if (found := msgspec.convert(content, Versioned).format) != version:
        raise OtherFormatError(found)
    return msgspec.convert(content, kind)


def without_repeats(pairs: Iterable[tuple[_Key, _Value]]) -> dict[_Key, _Value]:
    found: dict[_Key, _Value] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"2 × {key}")
        found[key] = value
    return found


def write(file: Path, content: Versioned) -> None:
    """All or nothing."""
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, msgspec.json.format(msgspec.json.encode(content)) + b"\n")
