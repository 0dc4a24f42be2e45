"""A season's table in words and figures."""

import pytest

from tests.club.seasons.test_season_table import WEEKS, table, week
from tournament_director.base.i18n import speaking
from tournament_director.club.members.member import Member
from tournament_director.club.members.roster import Roster
from tournament_director.club.seasons.season import Season, SeasonAdjustment, SeasonEvent
from tournament_director.club.seasons.shown import points, shown_table
from tournament_director.club.seasons.table import season_table


def test_one_event_s_gains_and_moves_are_beside_each_row():
    shown = shown_table(table(*WEEKS, best=2), Roster(), public=True, tonight="3")
    assert shown.tonight.name == "Week 3"
    moves = [(row.name, row.gain, row.moved) for row in shown.rows]
    assert moves == [("Ann", None, 0), ("Ben", 0, 0), ("Cleo", None, 0), ("Dan", 1, None)]
    assert [(each.event, each.place, each.counted) for each in shown.rows[1].results] == [
        (0, 2, True),
        (1, 2, True),
        (2, 1, False),
    ]
    shown = shown_table(table(*WEEKS), Roster(), public=True, tonight="3")
    assert [(row.name, row.moved) for row in shown.rows[:3]] == [("Ben", 0), ("Ann", -1), ("Cleo", -1)]


def test_an_event_that_does_not_count_has_no_gains():
    shown = shown_table(table(*WEEKS, week(4, "Dan Ann", phase="running")), Roster(), public=True, tonight="4")
    assert (shown.tonight, {row.gain for row in shown.rows}) == (None, {None})


def test_a_public_table_honours_each_choice_and_holds_no_id_or_reason():
    roster = Roster(
        [Member("Ann Berg", "id-1", publishing="initials"), Member("Ben Cole", "id-2", publishing="hidden")]
    )
    by_hand = (SeasonAdjustment("Cleo", -0.5, "Rude to the dealer"),)
    season = table(week(1, "Ann:id-1 Ben:id-2 Cleo"), adjustments=by_hand)
    public = shown_table(season, roster, public=True)
    assert [(row.rank, row.name) for row in public.rows] == [(1, "Ann B."), (2, "Anonymous"), (3, "Cleo")]
    assert not [word for word in ("id-", "Ben", "Berg", "Rude") if word in repr(public)]
    assert [public.figure(row.points) for row in public.rows] == ["3.0", "2.0", "0.5"]
    assert shown_table(season, roster, public=False).rows[1].person.member == "id-2"


@pytest.mark.parametrize(
    ("second", "private", "public"),
    [
        ({"nickname": "Ace"}, ["Tom Lee (1)", "Tom Lee (Ace)"], ["Tom Lee", "Tom Lee (Ace)"]),
        ({"country": "AT"}, ["Tom Lee (DE)", "Tom Lee (AT)"], ["Tom Lee (DE)", "Tom Lee (AT)"]),
        ({}, ["Tom Lee (1)", "Tom Lee (2)"], ["Tom Lee", "Tom Lee"]),
        ({"country": "AT", "publishing": "initials"}, ["Tom Lee (DE)", "Tom Lee (AT)"], ["Tom Lee", "Tom L."]),
        ({"name": "Tom Ray", "former_names": ("Tom Lee",)}, ["Tom Lee", "Tom Ray"], ["Tom Lee", "Tom Ray"]),
    ],
)
def test_namesakes_are_told_apart_but_in_public_never_by_their_cards(second, private, public):
    tom = {"name": "Tom Lee", "country": "DE"}
    roster = Roster([Member(**tom, id="a", card="1"), Member(**tom | second, id="b", card="2")])
    season = season_table(Season(events=(SeasonEvent("1"),)), [week(1, "Tom:a Tommy:b")], roster)
    assert [row.name for row in shown_table(season, roster, public=False).rows] == private
    assert [row.name for row in shown_table(season, roster, public=True).rows] == public


def test_the_terms_are_stated_and_the_line_is_under_the_last_who_qualifies():
    terms = {"formula": "n - r + 1", "best": 2, "tie_breaks": ("knockouts", "wins"), "qualifiers": 2}
    season = table(*WEEKS, week(4, "Eve Dan", for_final=2500), league="Pub", name="2026", **terms)
    shown = shown_table(season, Roster(), public=True)
    assert (shown.title, shown.after, shown.line) == ("Pub · 2026", "After 4 events", 2)
    assert shown.notes == [
        "Scoring: One point for each player outlasted. The best 2 results count.",
        "Ties are broken in this order: more knockouts, more wins.",
        "The top 2 reach the final.",
        "€25 has been saved for the final.",
    ]
    with speaking("de"):
        assert shown_table(season, Roster(), public=True).qualifying == "Die besten 2 erreichen das Finale."


@pytest.mark.parametrize(("value", "text"), [(1200, "1,200"), (1.5, "1.5"), (2 / 3, "0.67"), (-3, "−3"), (-0.001, "0")])
def test_points_have_the_decimals_that_they_need(value, text):
    assert points(value) == text
