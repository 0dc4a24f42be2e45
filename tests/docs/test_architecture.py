"""The code is as docs/architecture.md draws it."""

import inspect
import re
import tomllib
from pathlib import Path

import pytest

from tournament_director.tournament.house_rules import RULES

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "tournament_director"


def rows(heading):
    table = (ROOT / "docs" / "architecture.md").read_text("utf-8").split(f"| {heading} |")[1].split("\n\n")[0]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


@pytest.mark.parametrize(
    ("heading", "container"), [("Package", ""), ("In `tournament`", ".tournament"), ("In `gui`", ".gui")]
)
def test_the_layers_are_those_that_import_linter_holds(heading, container):
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    [layers] = [one["layers"] for one in contracts if one.get("containers") == [PACKAGE.name + container]]
    assert [re.findall(r"`(\w+)`", row[0]) for row in rows(heading)] == [layer.split(" | ") for layer in layers]


def test_each_rule_leads_to_its_function():
    table = [(rule, PACKAGE / file.strip("`"), function.strip("`")) for rule, file, function in rows("Rule")]
    assert [rule for rule, file, function in table if f"def {function}(" not in file.read_text("utf-8")] == []
    deciding = {number: getattr(rule.decided_by, "fget", rule.decided_by) for number, rule in RULES.items()}
    assert [(rule.split(",")[0], file, function) for rule, file, function in table[: len(RULES)]] == [
        (f"House rule {number}", Path(inspect.getfile(function)), function.__name__)
        for number, function in deciding.items()
    ]


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda p: p.name)
def test_the_source_files_that_a_page_names_exist(page):
    named = re.findall(r"`([\w/]+\.py)`", page.read_text("utf-8"))
    folders = (ROOT, PACKAGE, ROOT / "packaging", ROOT / "tests" / "benchmarks")
    assert [name for name in named if not any((folder / name).is_file() for folder in folders)] == []
