"""The list of shortcuts has every key that the app binds."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from tests.gui.hands import keys
from tournament_director import gui
from tournament_director.gui.kit import shortcuts
from tournament_director.gui.shell.help.generated import GROUPS, written

GUI = Path(gui.__file__).parent
SAME = {"Return": "Enter", "Ctrl+Return": "Ctrl+Enter", "Backtab": "Shift+Tab"}
# A package's keys are listed under its own name, or apply everywhere, or are in these groups.
ALSO = {"floor": ("players",), "kit": ("rulings",)}
LISTED_UNDER = {
    "shell": "console",
    "tv": "screens",
    "play": "floor",
    "entries": "players",
    "price_choice": "players",
    "prices": "players",
    "number_list": "chips",
    "grid": "setup",
}


def spelled(key):
    name = QKeySequence(key).toString()
    assert name, key
    return SAME.get(name, name)


def listed(*groups):
    found = set()
    lines = [written(line) for group in groups if group in GROUPS for line in GROUPS[group][1]]
    for span in (span for line in lines for span in line.split(", ")):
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
            case ast.Attribute(value=ast.Name(id="shortcuts"), attr=name) if name.isupper():
                found = getattr(shortcuts, name)
                yield from (key for each in (found if isinstance(found, tuple) else [found]) for key in each.keys)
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
    files = [path for path in GUI.rglob("*.py") if path.name not in ("generated.py", "keys.py", "shortcuts.py")]
    return {(group_of(path), spelled(key)) for path in files for key in keys_in(path.read_text("utf-8"))}


def test_every_key_in_the_source_is_listed_for_its_place():
    found = in_source()
    assert {("floor", "X"), ("rulings", "A"), ("kit", "F4"), ("chips", "PgUp"), ("players", "Ctrl+V")} <= found
    unlisted = {(part, key) for part, key in found if key not in listed(part, "console", "kit", *ALSO.get(part, ()))}
    assert unlisted == set()


@pytest.mark.parametrize("on_mac", [False, True])
def test_the_live_shortcuts_are_listed_and_nothing_listed_is_unbound(open_window, new_evening, monkeypatch, on_mac):
    monkeypatch.setattr(shortcuts, "ON_MAC", on_mac)
    window = open_window(new_evening())
    for number in range(1, 8):
        keys(f"Ctrl+{number}")
    keys(shortcuts.HELP.keys[0])
    bound = [each for owner in (window, window.help.shown) for each in owner.findChildren(QShortcut)]
    live = {spelled(key) for each in bound for key in each.keys()}  # noqa: SIM118
    assert live - listed(*GROUPS) == set()
    assert listed("console") - live == set()
    as_text = set("0123456789")
    assert listed(*GROUPS) - live - {key for _, key in in_source()} == as_text
