"""The layout is as docs/architecture.md draws it."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def first_column(heading):
    table = (ROOT / "docs" / "architecture.md").read_text("utf-8").split(f"| {heading} |")[1].split("\n\n")[0]
    return [re.findall(r"`(\w+)`", line.split("|")[1]) for line in table.splitlines()[2:]]


def test_the_layers_are_those_that_import_linter_holds():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    assert first_column("Package") == [layer.split(" | ") for layer in contracts[0]["layers"]]


def test_every_folder_of_the_window_is_named_once():
    folders = [file.parent.name for file in (ROOT / "tournament_director" / "gui").glob("*/__init__.py")]
    assert sorted(name for row in first_column("Folders in `gui`") for name in row) == sorted(folders)
