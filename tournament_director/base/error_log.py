"""The log of unexpected errors."""

import traceback
from datetime import datetime

from . import paths
from .i18n import _

_LARGEST_LOG = 2_000_000


def log_error(error: BaseException) -> str:
    """Write the traceback to the log, and return what to tell the user."""
    log, cause = paths.log_file(), f"{type(error).__name__}: {error}"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now().astimezone().isoformat()}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return _("An unexpected error occurred ({cause}). It could not be written to the log.").format(cause=cause)
    return _("An unexpected error occurred ({cause}). The details are in {file}.").format(cause=cause, file=log)
