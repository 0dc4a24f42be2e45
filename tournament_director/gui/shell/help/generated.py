"""The two pages that the app writes itself: every key, which a test holds against the bindings, and About."""

import platform
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import qVersion

from tournament_director.base import paths
from tournament_director.base.i18n import N_, _, pgettext

from ...kit.widgets import key_name
from ..keys import SHORTCUTS
from .pages import ManualPage

_FLOOR = {
    "Ctrl+O": N_("Overview of the whole room, and back"),
    "Ctrl+M": N_("The More menu"),
    "Ctrl+R": N_("Sell a rebuy to the player found"),
    "Tab": N_("From the search box to the tables, where the keys below work"),
    "Up, Down, Left, Right": N_("Choose a table"),
    "1 … 9, 0": N_("Choose a seat"),
    "Enter": N_("All actions for that player"),
    "U, O": N_("Sell a rebuy or an add-on"),
    "B": N_("Give that seat the big blind"),
    "N": N_("Next hand"),
    "S, F, X": N_("Swap, fix or block a seat"),
    "A, P": N_("Mark a no-show, pull the stack"),
    "L, R": N_("Lock or renumber the table"),
    "D, W, C": N_("Settle a dispute, warn a player, call the clock"),
    "H": N_("Hand for hand: the table is done"),
}
_PLAYERS = {
    "F2": N_("Rename the chosen player"),
    "Ctrl+R": N_("Sell a rebuy, also instead of an elimination"),
    "F8": N_("Print the receipt"),
    "Ctrl+V": N_("Paste a list of names"),
    "Esc": N_("Back to the name box and the whole list"),
}
_RULINGS = {
    "Alt+1 … Alt+6": N_("Tabs of the Rulings page, from 1 to 6"),
    "Enter": N_("On to the next field"),
    "F4, Alt+Down": N_("Pick the cards from a deck"),
    "Ctrl+Enter": N_("Log the answer"),
    "1 … 9, 0": N_("Choose a seat"),
    "F, C, A": N_("Replay: fold, check or call, all in"),
    "R, B": N_("Replay: raise or bet the total typed"),
    "Backspace, Alt+Left": N_("Replay: one step back"),
    "PgUp, PgDown": N_("Rule book: leaf through the rules"),
    "Ctrl+W": N_("With no event open: back to the start page"),
}
_COUNTS = {
    "Enter": N_("On to the next field"),
    "PgUp, PgDown": N_("The table before, or the next"),
}
_PRINTING = {
    "Enter": N_("Print the chosen sheet"),
    "Esc": N_("Stop making the sheet"),
}
_TV = {
    "F11": N_("The TV on the full screen, or back"),
    "Ctrl+Space": N_("Pause or resume the clock"),
    "Esc": N_("Back to the main window"),
}
_FIELDS = {
    "Tab, Shift+Tab": N_("The next field, or the one before"),
    "Ctrl+Tab, Ctrl+Shift+Tab": N_("The next tab of a page, or the one before"),
    "Up, Down, Left, Right": N_("Move through a list or a grid"),
    "Enter": N_("Take what is chosen, or edit the cell"),
    "Space": N_("Tick a box, or press a button"),
    "Esc": N_("Empty the search box, or close the dialog"),
}
_HELP = {
    "F1": N_("Keyboard shortcuts"),
    "Ctrl+F": N_("Search the guide"),
    "F3, Shift+F3": N_("The next match, or the one before"),
    "F6": N_("From the contents to the text, and back"),
    "Tab, Enter": N_("Choose a link in the text, and follow it"),
    "Alt+Left, Alt+Right": N_("Back and forward"),
    "Esc, Ctrl+W": N_("Close the guide"),
}
GROUPS = {
    "console": (N_("On every page"), SHORTCUTS),
    "floor": (N_("On the Floor page"), _FLOOR),
    "players": (N_("On the Players page"), _PLAYERS),
    "rulings": (N_("At the ruling desk"), _RULINGS),
    "chips": (N_("While counting chips"), _COUNTS),
    "printing": (N_("On the Print page"), _PRINTING),
    "screens": (N_("In the TV's window"), _TV),
    "kit": (N_("In lists and dialogs"), _FIELDS),
    "help": (N_("In this guide"), _HELP),
}
_ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}
NOTICES = "THIRD-PARTY-NOTICES.txt"


def _with_arrow(key: str) -> str:
    last = key.rpartition("+")[2]
    return key_name(key).removesuffix(key_name(last)) + _ARROWS[last] if last in _ARROWS else key_name(key)


def _named(keys: str) -> str:
    return ", ".join(" … ".join(map(_with_arrow, span.split(" … "))) for span in keys.split(", "))


def shortcuts_page() -> ManualPage:
    lines = ["# " + _("Keyboard shortcuts")]
    columns = pgettext("keyboard", "Keys"), _("What they do")
    for heading, keys in GROUPS.values():
        lines += ["", "## " + _(heading), "", "| {} | {} |".format(*columns), "|---|---|"]
        lines += [f"| **{_named(key)}** | " + _(text) + " |" for key, text in keys.items()]
    return ManualPage("shortcuts", "\n".join(lines))


def _as_typed(path: Path | str) -> str:
    """Return a path as an indented block, in which no character of a folder's name is markup."""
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
