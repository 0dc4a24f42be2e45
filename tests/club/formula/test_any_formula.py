"""Whatever is typed gives a number within the limit, or a refusal that points into the text."""

import random
from collections import Counter

import pytest

from tournament_director.base.refusal import Refusal
from tournament_director.club.formula import parse
from tournament_director.club.formula.arithmetic import OPERATORS
from tournament_director.club.formula.evaluation import CALLS
from tournament_director.tournament.model import limits

VALUES = {"n": 12, "r": 1, "nh": 0}
ATOMS = ("n", "RANK", "nh", "bc", "0", "1", "2", ".5", "-3", "400", "-400", "1e15", "1e-320")
SCRAPS = (*"()(),;\n\r\t\"'.{}\\!&|=-e\0\x85é²٣😀", " not ", " iſ ", " or ", "__", "")


def expression(lot, depth):
    kind = lot.randrange(5) if depth else 0
    if kind == 0:
        return lot.choice(ATOMS)
    parts = [expression(lot, depth - 1) for _ in range(lot.choice((1, 2, 2, 3)))]
    if kind == 1:
        return f" {lot.choice([*OPERATORS, 'and', '||'])} ".join(parts)
    if kind == 2:
        return f'(assign("x", {parts[0]})\n{parts[-1]} * x)'
    return f"{lot.choice(CALLS)}({', '.join(parts)})"


@pytest.mark.parametrize("seed", range(3))
def test_a_formula_with_slips_is_worked_out_or_refused_at_a_place(seed):
    lot, outcomes = random.Random(seed), Counter()
    for _ in range(1000):
        text = expression(lot, lot.randint(1, 3))
        for _ in range(lot.choice((0, 0, 1, 3))):
            at = lot.randrange(len(text) + 1)
            text = text[:at] + lot.choice(SCRAPS) + text[at + lot.choice((0, 1, 99)) :]
        try:
            points = parse(text).points(VALUES)
        except Refusal as refusal:
            lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            assert 1 <= refusal.facts["column"] <= len(lines[refusal.facts["line"] - 1]) + 1, text
            outcomes[refusal.code] += 1
        else:
            assert isinstance(points, float), text
            assert abs(points) <= limits.FORMULA_NUMBER, text
            outcomes["points"] += 1
    assert set(outcomes) == {"points", "formula_syntax", "formula_name", "formula_value", "formula_limit"}
