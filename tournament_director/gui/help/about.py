"""The page with the version, and where the licences and the user's files are."""

import platform
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import qVersion

from tournament_director.base import paths
from tournament_director.base.i18n import _

from .pages import ManualPage

NOTICES = "THIRD-PARTY-NOTICES.txt"


def _as_typed(path: Path | str) -> str:
    """An indented block, in which no character of a folder's name is markup."""
    return "    " + " ".join(str(path).splitlines())


def _licences() -> tuple[str, str]:
    if not getattr(sys, "frozen", False):
        text = _("Each package that the app uses has its licence notice in its .dist-info folder, in:")
        return text, _as_typed(sysconfig.get_path("purelib"))
    if sys.platform == "darwin":
        return _("The licence notices are beside the app on its disk image, in:"), _as_typed(NOTICES)
    return _("The licence notices are in:"), _as_typed(Path(sys.executable).with_name(NOTICES))


def about_page() -> ManualPage:
    versions = {"app": version("tournament-director"), "python": platform.python_version(), "qt": qVersion()}
    parts = (
        "# " + _("About Tournament Director"),
        _("Version {app}, with Python {python} and Qt {qt}.").format(**versions),
        "## " + _("Licences"),
        _("Qt and PySide6 are used unchanged under the GNU LGPL version 3."),
        *_licences(),
        "## " + _("Files on this laptop"),
        _("Events, backups, settings and the log of errors are in:"),
        _as_typed(paths.home()),
    )
    return ManualPage("about", "\n\n".join(parts))
