"""Mystery bounties on the TV."""

import pytest

from tests.evening import field
from tests.gui.tv.test_tv_scenes import assert_legible, on
from tests.gui.tv_evening import tv_fixture  # noqa: F401
from tournament_director.base import i18n
from tournament_director.club.preferences import Showing
from tournament_director.gui.tv.channels import moment_at
from tournament_director.gui.tv.picture import SCENES
from tournament_director.tournament.planning.envelope_proposal import proposed_envelopes

MYSTERY = {"bounty": 1000, "bounty_kind": "mystery"}


def draw(evening, loser, amount, *by):
    evening.do("eliminate", players=[{"player": loser, "by": by}])
    evening.do("type_envelope", player=loser, amount=amount)


def test_a_draw_takes_the_picture_and_then_the_foot_says_what_is_left(show_tv, new_evening):
    evening = new_evening(*field(4), **MYSTERY).start()
    tv = show_tv(evening)
    assert "Mystery bounties €40" in tv.in_turn(2)
    evening.do("set_envelopes", amounts=[2500, 500, 500, 500], real=True)
    tv.wait(seconds=1)
    assert {"€40", "From now on, each knockout draws an envelope"} <= set(tv.lines)
    draw(evening, 4, 2500, 1, 2)
    tv.wait(seconds=1)
    assert "Player 1 and Player 2 share €25 for knocking out Player 4" in tv.lines
    assert "Still to be won: 3 envelopes with €15" in tv.lines
    tv.wait(seconds=30)
    assert (on(tv), "3 envelopes left: 3\xa0×\xa0€5" in tv.in_turn(2)) == ("clock", True)


def test_a_pinned_scene_and_the_winners_show_the_draw_as_news(show_tv, new_evening):
    evening = new_evening(*field(3), **MYSTERY).start()
    evening.do("set_envelopes", amounts=[2000, 600, 400], real=True)
    tv = show_tv(evening)
    tv.look.choose("", Showing("clock"))
    draw(evening, 3, 600, 1)
    tv.wait(seconds=1)
    assert (on(tv), "Player 1 draws €6 for knocking out Player 3" in tv.lines) == ("clock", True)
    tv.wait(seconds=30)
    draw(evening, 2, 400, 1)
    tv.wait(seconds=1)
    assert {"Player 1 draws €4 for knocking out Player 2", "Player 1 gets the last envelope: €20"} <= set(tv.lines)


@pytest.mark.parametrize(("language", "pinned"), [("de", ""), ("en", ""), ("de", "clock")])
def test_long_names_and_large_amounts_fit_and_can_be_read(show_tv, new_evening, language, pinned):
    i18n.set_language(language)
    names = [f"{'Wolfeschlegelsteinhausen ' * 3}{number}" for number in range(150)]
    evening = new_evening(*names, bounty=500_000, bounty_kind="mystery").start()
    amounts = proposed_envelopes(75_000_000, 150)
    evening.do("set_envelopes", amounts=amounts, real=True)
    draw(evening, 9, amounts[1], 1, 2)
    tv = show_tv(evening)
    tv.look.choose("", Showing(pinned))
    tv.desk.public_url = "http://192.168.178.123:48080/"
    for _ in range(7):
        tv.wait(seconds=8)
        assert_legible(tv, on(tv))
    assert any("149" in line and "×" in line for line in tv.in_turn(2))


def test_the_envelopes_can_be_pinned_once_they_are_in_play(show_tv, new_evening):
    evening = new_evening(*field(4), **MYSTERY).start()
    tv = show_tv(evening)
    tv.look.choose("", Showing("envelopes"))
    assert (on(tv), SCENES["envelopes"].offered(moment_at(tv.desk, tv.tv_settings))) == ("clock", True)
    evening.do("set_envelopes", amounts=[2500, 500, 500, 500], real=True)
    tv.wait(minutes=5)
    assert "Still to be won: 4 envelopes with €40" in tv.lines
