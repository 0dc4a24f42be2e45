"""The documented limits are those of the code."""

import re
from pathlib import Path

from tournament_director.tournament.model import limits


def test_the_table_equals_the_code():
    text = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    documented = {name: int(value.replace(",", "")) for value, name in re.findall(r"\| ([\d,]+) \| `(\w+)` \|", text)}
    assert documented == {name: value for name, value in vars(limits).items() if name.isupper()}
