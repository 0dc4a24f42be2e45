"""The season's table on the TV: when it comes, what it says, and that it fits."""

import pytest

from tests.evening import field
from tests.gui.tv.test_tv_scenes import assert_legible, on
from tests.gui.tv_evening import image, tv_fixture  # noqa: F401
from tests.league import board
from tournament_director.base import i18n
from tournament_director.club.preferences import Showing
from tournament_director.gui.tv.channels import moment_at
from tournament_director.gui.tv.marks import Box
from tournament_director.gui.tv.picture import SCENES

FIRST = ["Anna Berg", "Hugo Still", "Ida Kurz", "Tom <b>Lee"]


def scenes(tv, seconds, every=10):
    seen = []
    for _ in range(seconds // every):
        seen.append(on(tv))
        tv.wait(seconds=every)
    return seen


def offered(tv):
    return {name for name, scene in SCENES.items() if scene.offered(moment_at(tv.desk, tv.tv_settings))}


def test_without_a_season_it_is_not_offered_and_a_pin_left_over_is_passed_by(show_tv, new_evening):
    tv = show_tv(new_evening(*field(3)).start())
    tv.look.choose("", Showing("season"))
    assert (on(tv), offered(tv) & {"season", "envelopes", "bounties"}) == ("clock", set())
    tv.tv_settings.show_season(board(FIRST))
    assert (on(tv), "season" in offered(tv)) == ("season", True)
    assert "Level 1 · 20:00 · 25 / 50" in tv.lines


def test_it_takes_turns_in_a_break_with_the_clock_in_sight_but_never_in_play(show_tv, new_evening):
    evening = new_evening(*field(3)).start()
    tv = show_tv(evening)
    tv.tv_settings.show_season(board(FIRST))
    assert set(scenes(tv, 120)) == {"clock"}
    tv.wait(minutes=38)
    assert scenes(tv, 90) == ["break"] * 3 + ["season"] * 3 + ["break"] * 3
    assert {"Spring", "Anna Berg", "Break · 08:30"} <= set(tv.lines)
    evening.do("pause")
    assert on(tv) == "break"
    evening.do("resume")
    tv.wait(seconds=450)
    assert scenes(tv, 70) == ["break"] * 6 + ["clock"]


@pytest.mark.parametrize(("players", "second"), [(9, "season"), (60, "seats")])
def test_before_the_start_it_takes_turns_unless_the_seat_list_is_long(show_tv, new_evening, players, second):
    evening = new_evening(*field(players))
    tv = show_tv(evening)
    tv.tv_settings.show_season(board(FIRST))
    assert scenes(tv, 90, every=30) == ["clock", "season", "clock"]
    evening.do("draw_seats")
    assert scenes(tv, 60, every=30) == ["seats", second]


def test_after_the_winners_come_tonight_s_gains_under_the_names_that_may_be_published(show_tv, new_evening):
    evening = new_evening("Anna", "Ben").start()
    tv = show_tv(evening)
    tv.wait(seconds=45)
    evening.out("Ben")
    tv.tv_settings.show_season(board(FIRST, ["Ida Kurz", "New One", "Tom <b>Lee"], tonight="2"))
    assert scenes(tv, 30) == ["winners"] * 3
    rows = " | ".join(tv.lines)
    assert "1 | Ida K. | 2 | ↑2 | +3 | 5 | 2 | Anna Berg | 1 | ↓1 | 4 | 3 | Anonymous | 1 | ↓1 | 3" in rows
    assert "Tom <b>Lee | 2 | +1 | 2" in rows
    assert "New One | 1 | new | +2 | 2" in rows
    tv.desk.preferences.short_names = True
    tv.refresh()
    assert {"Anna B.", "Ida K.", "Anonymous"} <= set(tv.lines)


@pytest.mark.parametrize("players", [25, 95])
def test_its_turns_page_through_everybody_and_the_line_is_drawn_once(show_tv, new_evening, players):
    tv, seen, lines = show_tv(new_evening("Anna")), {}, set()
    tv.tv_settings.show_season(board(field(players), qualifiers=12))
    for _ in range(45):
        tv.wait(seconds=4)
        seen |= dict.fromkeys(line for line in tv.lines if line.startswith("Player "))
        if any(isinstance(mark, Box) and mark.height == 6 for mark in tv.marks):
            lines.add(next(line for line in tv.lines if line.startswith("Player ")))
    assert ([*seen], lines) == (list(field(players)), {"Player 11"})


@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("tonight", [None, "2"])
@pytest.mark.parametrize("language", ["de", "en"])
def test_it_fits_and_reads_from_15_metres(show_tv, new_evening, language, tonight, crowded):
    i18n.set_language(language)
    names = [f"Ägidius {'Wolfeschlegelsteinhausen ' * 3}{number}" for number in range(130)]
    terms = {"formula": "9000 / r", "name": "Wjg" * 30, "qualifiers": 9, "qualifying_events": 2}
    tv = show_tv(new_evening("Anna", name="Wjg" * 25))
    tv.tv_settings.show_season(board(names, names[::-1], tonight=tonight, **terms))
    tv.look.choose("", Showing("season"))
    if crowded:
        tv.desk.public_url = "http://192.168.178.123:48080/"
        tv.look.set_logo(image())
        tv.desk.session.announce("W" * 200)
    for _ in range(3):
        assert_legible(tv, "season")
        tv.wait(seconds=48)
