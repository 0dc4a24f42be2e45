"""Finding a player by a few letters or by seat."""

import pytest

from tests.tournament.helpers import running
from tournament_director.views.search import Finder

NAMES = ["Hanna Roth", "Anna-Lena Voß", "Jörg Müller", "Eva Mueller", "Łukasz Żak", "Ольга Ким"]


def found(evening, text, finder=None, **options):
    return [evening.state.name_of(entry) for entry in (finder or Finder()).find(evening.state, text, **options)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("ANN", ["Anna-Lena Voß", "Hanna Roth"]),
        ("voss lena", ["Anna-Lena Voß"]),
        ("muller", ["Jörg Müller"]),
        ("mueller", ["Eva Mueller", "Jörg Müller"]),
        ("müller", ["Eva Mueller", "Jörg Müller"]),
        ("luk zak", ["Łukasz Żak"]),
        ("ким", ["Ольга Ким"]),
        ("xyz", []),
    ],
)
def test_letters_match_whatever_their_case_and_accents_with_word_starts_first(new_evening, text, names):
    assert found(new_evening(*NAMES), text) == names


@pytest.mark.parametrize(("text", "names"), [("2-5", ["B5"]), ("2 / 5", ["B5"]), ("2-", ["B1", "B5"]), ("2-0", [])])
def test_a_seat_finds_who_sits_there(new_evening, text, names):
    assert found(running(new_evening, [1, 5], [1, 5]), text) == names


def test_the_search_can_be_kept_to_a_few_who_still_play(new_evening):
    evening = running(new_evening, [1, 2, 3, 4])
    evening.out("A1")
    assert found(evening, "a", playing_only=True, most=2) == ["A2", "A3"]


def test_the_search_follows_renaming_undo_and_withdrawal(new_evening):
    evening, finder = new_evening("Ida"), Finder()
    assert found(evening, "id", finder) == ["Ida"]
    evening.do("rename", player="Ida", name="Ole")
    assert found(evening, "id", finder) == []
    evening.do("undo")
    assert found(evening, "id", finder) == ["Ida"]
    evening.do("withdraw", player="Ida")
    assert found(evening, "id", finder) == []
