"""The list of shortcuts has every key that the app binds."""

import ast
import re
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from tests.gui.hands import keys
from tournament_director import gui
from tournament_director.gui.shell.help.generated import GROUPS

GUI = Path(gui.__file__).parent
SAME = {"Return": "Enter", "Ctrl+Return": "Ctrl+Enter", "Backtab": "Shift+Tab"}
# A package's keys are listed under its own name, or apply everywhere, or are in these groups.
ALSO = {"floor": ("players",), "kit": ("rulings",)}
LISTED_UNDER = {
    "shell": "console",
    "tv": "screens",
    "play": "floor",
    "entries": "players",
    "number_list": "chips",
    "grid": "setup",
}
NAMED_KEY = re.compile(r"((Ctrl|Alt|Shift|Meta)\+)+\w+|F\d\d?")


def spelled(key):
    name = QKeySequence(key).toString()
    assert name, key
    return SAME.get(name, name)


def listed(*groups):
    found = set()
    for span in (span for group in groups if group in GROUPS for line in GROUPS[group][1] for span in line.split(", ")):
        first, _, last = span.partition(" … ")
        found |= {first[:-1] + str(n) for n in range(int(first[-1]), int(last[-1]) + 1)} if last else {first}
    return set(map(spelled, found))


def keys_in(source):
    """Shortcuts, keys that a handler compares with, and the letters of the floor's options and of the replay."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) if name.startswith("Key_"):
                yield QKeySequence(Qt.Key[name]).toString()
            case ast.Attribute(value=ast.Attribute(attr="StandardKey"), attr=name):
                yield QKeySequence(QKeySequence.StandardKey[name]).toString()
            case ast.Constant(value=str(text)) if NAMED_KEY.fullmatch(text):
                yield text
            case ast.Call(func=ast.Name(id="shortcut"), args=[_, ast.Constant(value=text), *_]):
                yield text
            case ast.Call(func=ast.Name(id="QKeySequence"), args=[ast.Constant(value=str(text))]):
                yield text
            case ast.Constant(value=str(text)) if "Option(" in source and re.fullmatch("[A-Z]", text):
                yield text
            case ast.Assign(targets=[ast.Name(id="_LETTERS")], value=ast.Dict(keys=letters)):
                yield from (letter.value for letter in letters)


def group_of(path):
    """A page, a subject's dialogs, or a layer."""
    layer, *rest = path.relative_to(GUI).with_suffix("").parts
    name = rest[0] if rest and (layer in ("pages", "dialogs") or rest[0] == "help") else layer
    return LISTED_UNDER.get(path.stem) or LISTED_UNDER.get(name, name)


def in_source():
    files = [path for path in GUI.rglob("*.py") if path.name not in ("generated.py", "keys.py")]
    return {(group_of(path), spelled(key)) for path in files for key in keys_in(path.read_text("utf-8"))}


def test_every_key_in_the_source_is_listed_for_its_place():
    found = in_source()
    assert {("floor", "X"), ("rulings", "A"), ("kit", "F4"), ("chips", "PgUp"), ("players", "Ctrl+V")} <= found
    unlisted = {(part, key) for part, key in found if key not in listed(part, "console", "kit", *ALSO.get(part, ()))}
    assert unlisted == set()


def test_the_live_shortcuts_are_listed_and_nothing_listed_is_unbound(open_window, new_evening):
    window = open_window(new_evening())
    for number in range(1, 8):
        keys(f"Ctrl+{number}")
    keys("F1")
    live = {spelled(key.key()) for owner in (window, window.help.shown) for key in owner.findChildren(QShortcut)}
    assert live - listed(*GROUPS) == set()
    assert listed("console") - live == set()
    by_qt_or_as_text = {"Alt+Down", *"0123456789"}
    assert listed(*GROUPS) - live - {key for _, key in in_source()} == by_qt_or_as_text
