"""What formulas are worth, and what is said of a wrong one."""

import subprocess
import sys

import pytest

from tournament_director.base.i18n import speaking
from tournament_director.base.refusal import Refusal
from tournament_director.club.formula import parse
from tournament_director.club.formula.names import NAMES
from tournament_director.tournament.model import limits
from tournament_director.wording.phrases import explain

VALUES = {"n": 12, "r": 2, "nh": 3}


def refusal(text):
    with pytest.raises(Refusal) as caught:
        parse(text).points(VALUES)
    return caught.value


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("", 0),
        (" \n;", 0),
        ("1 + 2 * 3 - 8 / 4 / 2", 6),
        ("-r * -(1 + .5) + +1e1", 13),
        ("n % 5 + -7 % 4", -1),
        ("(r < 2) + (r <= 2) * 2 + (r > 2) * 4 + (r >= 2) * 8 + (r != 2) * 16", 10),
        ("(r = 2) + (r == 2) + (r IS 2) + (r is 3)", 3),
        ("1 or 0 and 0", 1),
        ("(5 && 0) + (0 || 7) * 2 + (NOT 0) * 4 + !3 * 8", 6),
        ("0 and 1 / 0 or 1 or 1 / 0", 1),
        ("1; 2\r\n\r\n3;\n", 3),
        ("n\n-1", -1),
        ("n +\n1\n  * 2", 14),
        ("IF (\n r = 2\n and n > 3,\n 1; 7\n,\n 9\n)", 7),
        ("2 * (1\n4)", 8),
        ("if(r = 1, 1 / 0)", 0),
        ("if(r = 2, 5, 1 / 0)", 5),
        ("switch(r, 1, 1 / 0, 2, 20, 5)", 20),
        ("switch(n, 1, 10, 5) + switch(n, 1, 10)", 5),
        ("lswitch(r, 9, 8, 1) + lswitch(n, 9, 8, 1) + lswitch(0, 9, 8, 1)", 10),
        ("oneof(r, 1, 2) + oneof(r, 3)", 1),
        ("assign(\"Größe\", 4) + größe; assign('order', GRÖßE + 1); order", 5),
        ('assign("rank", 7); r', 7),
        ("min(3, r, 4) + max(r) + abs(-1)", 5),
        ("sqrt(16) + pow(2, 3) + power(9, .5)", 15),
        ("log(exp(2)) + ln(8, 2) + log10(1000)", 8),
        ("floor(-1.5) + ceil(1.2) * 10", 18),
        ("floor(.29 * 100) + ceil(.07 * 100)", 36),
        ("round(2.5) * 10 + round(-2.5)", 28),
        ("round(1.005, 2) + round(25, -1)", 31.01),
        ("roundToNearest(12.5, 5) + roundUpToNearest(101, 100) + roundDownToNearest(.3, .1)", 215.3),
        ("triangle(4) + sum(1, 2) + product(2, 3, 4) + average(1, 2)", 38.5),
        ("+".join("1" * 2500), 2500),
        ("(" * 2000 + "1" + ")" * 2000, 1),
        ("abs(" * 99 + "1" + ")" * 99, 1),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_formula_is_worth(text, points):
    values = dict(VALUES)
    assert parse(text).points(values) == pytest.approx(points)
    assert values == VALUES


def test_each_name_is_read_in_its_long_forms_and_any_letter_case():
    values = {short: number for number, short in enumerate(NAMES)}
    for short, longer in NAMES.items():
        formula = parse("+".join(name.swapcase() for name in (short, *longer)))
        assert (formula.names, formula.points(values)) == ({short}, values[short] * (1 + len(longer)))


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("1\r\n n - rnak", 2, 6, "Did you mean “rank”?"),
        ("n - place", 1, 5, "Did you mean “rank”?"),
        ("sqr(n)", 1, 1, "Did you mean “sqrt”?"),
        ('assign("bonus", 1); bonsu', 1, 21, "Did you mean “bonus”?"),
        ('assign("xyz", xyz)', 1, 15, "“xyz” is not known."),
        ("if(0, xyz)", 1, 7, "“xyz” is not known."),
        ("n (r + 1)", 1, 1, "is not a function"),
        ("sqrt + 1", 1, 1, "needs its values in brackets"),
        ("2 n", 1, 3, "missing before “n”"),
        ("1 +\n", 1, 3, "missing after “+”"),
        ("max(1, (2)", 1, 4, "bracket is not closed"),
        ("1)", 1, 2, "“)” is not expected"),
        ("n.real", 1, 2, "“.” is not expected"),
        ("n\0", 1, 2, "“U+0000” is not expected"),
        ("1,5 * n", 1, 2, "decimals with a point"),
        ("n +\n(r * 0,25)", 2, 7, "decimals with a point"),
        ("n, 5", 1, 2, "“,” is not expected"),
        ("n ^ 2", 1, 3, "pow(2, 3)"),
        ('assign("a, 1)', 1, 8, "quotation mark is not closed"),
        ("assign(a, 1)", 1, 8, "quotation marks go round"),
        ('"a" * 3', 1, 1, "quotation marks go round"),
        ("pow(2)", 1, 1, "too few values"),
        ("sqrt(2,5)", 1, 1, "too many values"),
        ("1 +\n n / (r - 2)", 2, 4, "divides by zero"),
        ("n % 0", 1, 3, "divides by zero"),
        ("roundToNearest(n, 0)", 1, 1, "divides by zero"),
        ("sqrt(r - 3)", 1, 1, "sqrt(-1) has no value"),
        ("log(0)", 1, 1, "log(0) has no value"),
        ("pow(-8, .5)", 1, 1, "pow(-8, 0.5) has no value"),
        ("bc", 1, 1, "“bc” has no value here"),
        ('if(0, assign("a", 1)); a', 1, 24, "“a” has no value here"),
        ("pow(9, pow(9, 9))", 1, 1, "too large"),
        ("1e9 * 1e9 / 1e9", 1, 5, "too large"),
        ("1e999", 1, 1, "too large"),
        ("-" * 4000 + "1", 1, 101, "nested too deeply"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_error_names_its_place_and_cause(text, line, column, cause):
    said = str(refusal(text))
    assert said.startswith(f"Line {line}, column {column}: ")
    assert cause in said


def test_a_formula_has_a_longest_length():
    assert parse("1".ljust(limits.TEXT_LENGTH)).points({}) == 1
    assert refusal("1".ljust(limits.TEXT_LENGTH + 1)).code == "formula_limit"


def test_an_error_is_said_in_the_readers_language():
    with speaking("de"):
        assert explain(refusal("n - rnak")) == "Zeile 1, Spalte 5: „rnak“ ist unbekannt. Ist „rank“ gemeint?"


def test_the_parser_is_not_loaded_until_a_formula_is_read():
    modules = ", ".join(f"tournament_director.{name}" for name in ("cli.main", "gui.app", "club.formula"))
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; sys.exit('lark' in sys.modules)"], check=True)
