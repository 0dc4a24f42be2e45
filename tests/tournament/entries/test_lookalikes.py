"""Spotting one person entered under two spellings."""

import pytest

from tournament_director.tournament.model.names import Lookalikes

KNOWN = ["Jörg Müller", "Katrin Sommer", "Tom K", "Guest 11", "Jan"]


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("Joerg Mueller", "Jörg Müller"),
        ("Jorg Muller", "Jörg Müller"),
        ("Müller, Jörg", "Jörg Müller"),
        ("Kathrin Sommer", "Katrin Sommer"),
        ("Katrin Somer", "Katrin Sommer"),
        ("Katrin Sommre", "Katrin Sommer"),
        ("tom k.", "Tom K"),
        ("Catrin Sommer", "Katrin Sommer"),
        ("Somer, Katrin", "Katrin Sommer"),
        ("KatrinSommer", "Katrin Sommer"),
        ("Katrim Sommer", "Katrin Sommer"),
        ("Jörg Möller", "Jörg Müller"),
    ],
)
def test_a_second_spelling_is_noticed(typed, known):
    assert Lookalikes(KNOWN).of(typed) == known


@pytest.mark.parametrize("typed", ["Tom B", "Guest 12", "Jana", "Jörg Müller (Bonn)", "Katrin Winter", "???"])
def test_names_that_differ_on_purpose_are_not(typed):
    assert Lookalikes(KNOWN).of(typed) is None


@pytest.mark.parametrize(
    "pair",
    [
        ("Lea Roth", "Eva Roth"),
        ("Gina Adams", "Tina Adams"),
        ("Tim Becker", "Tom Becker"),
        ("Lena Koch", "Lina Koch"),
        ("Paul Weber", "Paula Weber"),
        ("Mario Rossi", "Maria Rossi"),
        ("Anna Lang", "Anna Wang"),
    ],
)
def test_two_names_that_are_a_letter_apart_can_be_two_people(pair):
    assert [Lookalikes([known]).of(typed) for known, typed in (pair, pair[::-1])] == [None, None]
