"""Event files for tests: cut from another, and harmed in the ways that a real night can."""

import os
import sys
from pathlib import Path

import pytest

from tournament_director.storage import contents


def snapshot(path, actions):
    return contents.read_file(path).as_file(actions)


def flipped(whole, bit):
    return whole[: bit // 8] + bytes([whole[bit // 8] ^ 1 << bit % 8]) + whole[bit // 8 + 1 :]


def write_in_place(path, content):
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()


def rename_over(path, content):
    path.with_name("incoming").write_bytes(content)
    path.with_name("incoming").replace(path)


def scribble(path):
    """Change a name, in a page that no later action reads. The time moves even where the disk's is coarse."""
    write_in_place(path, path.read_bytes().replace(b"Anna", b"Anne"))
    os.utime(path, ns=(0, path.stat().st_mtime_ns + 2 * 10**9))


# Each takes the file and an older version of it, and comes with the words that name it.
FAULTS = {
    "older in place": (write_in_place, "older version"),
    "scribbled": (lambda path, older: scribble(path), "was damaged"),
    "zeroed": (lambda path, older: write_in_place(path, bytes(len(older))), "was damaged"),
    "emptied": (lambda path, older: write_in_place(path, b""), "was damaged"),
    "older by rename": (rename_over, "older version"),
    "foreign by rename": (lambda path, older: rename_over(path, b"shopping list"), "replaced by another file"),
    "deleted": (lambda path, older: path.unlink(), "was deleted or moved"),
    "lock deleted": (lambda path, older: Path(f"{path}.lock").unlink(), "lock file"),
}
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete or rename an open file")
each_fault = pytest.mark.parametrize(
    ("harm", "cause"),
    [
        pytest.param(*fault, id=name, marks=[not_on_windows] if name.endswith(("rename", "deleted")) else [])
        for name, fault in FAULTS.items()
    ],
)
