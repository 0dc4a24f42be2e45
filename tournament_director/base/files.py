"""Writing a file so that a crash or a full disk never leaves half of it."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

DRAFT_SUFFIX = ".part"


def write_whole(file: Path, content: bytes) -> None:
    """Replace a file only once all of the new content is on the disk. An OSError names the file, not its draft."""
    if file.exists() and not file.is_file():
        file.write_bytes(content)  # a pipe or a device, such as /dev/stdout, must not be replaced
        return
    target = Path(os.path.realpath(file))  # a link stays a link
    draft = target.with_name(target.name + DRAFT_SUFFIX)
    try:
        with draft.open("wb") as opened:
            opened.write(content)
            opened.flush()
            flush_to_disk(opened.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def flush_to_disk(handle: int) -> None:
    """Wait until what was written to an open file would survive a power cut."""
    os.fsync(handle)
    _flush_drive_cache(handle)


def _flush_drive_cache(handle: int) -> None:
    """Have the drive write out its own cache, which fsync on macOS does not ask for."""
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):  # as a network share may answer
                raise


def _sync_folder(folder: Path) -> None:
    """Make a new name in the folder survive a power cut."""
    with suppress(OSError):  # Windows cannot open a folder
        handle = os.open(folder, os.O_RDONLY)
        try:
            flush_to_disk(handle)
        finally:
            os.close(handle)
