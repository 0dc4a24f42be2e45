"""The new file in which an event goes on, from a backup or from memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from filelock import FileLock

from tournament_director.base.refusal import Refusal

SUFFIX = ".tdir"
_RESTORED = "-restored-"


def is_restored(path: Path) -> bool:
    return _RESTORED in path.stem


@contextmanager
def new_file(folder: Path, day: date) -> Iterator[Path]:
    """Give a free name, which no other copy of the app takes meanwhile."""
    with writing_in(folder), FileLock(folder / "restore.lock"):
        files = (folder / f"{day.isoformat()}{_RESTORED}{number}{SUFFIX}" for number in count(1))
        # SQLite would apply a journal that a deleted event left behind, and such an event may still be open.
        yield next(
            file for file in files if not any(Path(f"{file}{end}").exists() for end in ("", "-journal", ".lock"))
        )


@contextmanager
def writing_in(folder: Path) -> Iterator[Path]:
    """Make a folder for events, and turn a failure to write there into a Refusal."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        raise Refusal(
            "not_saved",
            "No event can be saved in {folder} ({cause}). Check that its disk is not write-protected and not full.",
            folder=str(folder),
            cause=error.strerror or str(error),
        ) from error
