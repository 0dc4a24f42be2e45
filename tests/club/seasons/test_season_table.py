"""A season's table, from digests."""

from datetime import date

import pytest
from msgspec.structs import replace

from tournament_director.base.refusal import Refusal
from tournament_director.club.seasons.progress import gains, running_points
from tournament_director.club.seasons.results import EventResults, Field, Result
from tournament_director.club.seasons.season import Season, SeasonAdjustment, SeasonEvent, valid_season
from tournament_director.club.seasons.table import season_table
from tournament_director.tournament.model.league import League


def week(number, order, formula="n - r + 1", phase="finished", for_final=0):
    """`order` has the names, best first. "Tom:7" is the member 7, and "Ann**" has two knockouts."""
    results = []
    for place, word in enumerate(order.split(), 1):
        name, _, member = word.rstrip("*").partition(":")
        results.append(Result(name, member or None, place, knockouts=word.count("*")))
    return EventResults(
        key=str(number),
        name=f"Week {number}",
        date=date(2026, 1, number),
        currency="EUR",
        phase=phase,
        league=League(formula=formula),
        field=Field(len(results), for_final=for_final),
        results=tuple(results),
    )


def table(*weeks, **terms):
    return season_table(Season(**{"events": tuple(SeasonEvent(each.key) for each in weeks)} | terms), weeks)


def lines(table):
    return [(row.rank, row.name, row.points) for row in table.rows]


WEEKS = week(1, "Ann Ben* Cleo"), week(2, "Cleo** Ben Ann"), week(3, "Ben Dan")


def test_the_best_results_count_and_equal_points_share_a_rank():
    best = table(*WEEKS, best=2)
    assert lines(best) == [(1, "Ann", 4), (1, "Ben", 4), (1, "Cleo", 4), (4, "Dan", 1)]
    assert (best.rows[1].total, best.rows[1].counted) == (6, {"1", "2"})


@pytest.mark.parametrize(
    ("tie_break", "ranks"),
    [
        ("best_places", {"Ben": 1, "Ann": 2, "Cleo": 2}),
        ("wins", {"Ann": 1, "Ben": 1, "Cleo": 1}),
        ("knockouts", {"Cleo": 1, "Ben": 2, "Ann": 3}),
        ("total", {"Ben": 1, "Ann": 2, "Cleo": 2}),
        ("events", {"Ben": 1, "Ann": 2, "Cleo": 2}),
        ("latest", {"Ben": 1, "Cleo": 2, "Ann": 3}),
    ],
)
def test_a_tie_break_parts_equal_points_and_is_stated(tie_break, ranks):
    rows = table(*WEEKS, best=2, tie_breaks=(tie_break,)).rows
    assert {row.name: row.rank for row in rows} == ranks | {"Dan": 4}
    assert [row.parted_by for row in rows] == [tie_break if row.rank in (2, 3) else None for row in rows]


def test_a_multiplier_spares_adjustments_by_hand():
    final = replace(WEEKS[2], results=(Result("Ben", None, 1, knockouts=1, adjusted=-1), Result("Dan", None, 2)))
    by_hand = SeasonAdjustment("dan", 10, "Dealt"), SeasonAdjustment("Eve", 1, "Host")
    found = table(final, events=(SeasonEvent("3", 2),), knockout_points=0.5, adjustments=by_hand, best=1)
    assert lines(found) == [(1, "Dan", 12), (2, "Ben", 4), (3, "Eve", 1)]


def test_the_line_keeps_a_tie_together_and_passes_over_who_played_too_little():
    def qualified(**terms):
        return [row.name for row in table(*WEEKS, **terms).rows if row.qualified]

    assert qualified(qualifiers=1) == ["Ben"]
    assert qualified(qualifiers=2) == ["Ben", "Ann", "Cleo"]
    assert qualified(qualifiers=1, best=1, qualifying_events=3) == ["Ben"]
    assert qualified() == []


def test_members_are_told_apart_by_id_and_a_bare_name_joins_its_only_member():
    weeks = week(1, "Tom:1 Ann:3"), week(2, "Tom:2 Anna:3"), week(3, "ann Tom"), week(4, "Anna:3 Ann")
    found = {(row.person.member, row.name): row.points for row in table(*weeks).rows}
    assert found == {("1", "Tom"): 2, ("2", "Tom"): 2, ("3", "Anna"): 6, (None, "Tom"): 1, (None, "Ann"): 1}


def test_events_that_do_not_count_are_named_and_add_nothing_to_the_fund():
    weeks = [
        week(1, "Ann Ben", for_final=500),
        week(2, "Ann Ben", phase="running", for_final=1),
        week(3, "Ann Ben", phase="cancelled"),
        week(4, "Ann Ben", formula="1 / (r - 2)", for_final=1),
        week(5, "Ann Ben", formula="", for_final=250),
    ]
    found = table(*weeks, events=tuple(map(SeasonEvent, "1123456")))
    assert (lines(found), found.fund) == ([(1, "Ann", 2), (2, "Ben", 1)], {"EUR": 750})
    assert [each.kind for each in found.remarks] == ["unfinished", "cancelled", "bad_formula", "no_formula", "missing"]
    assert lines(table(*weeks, events=(SeasonEvent("2", count_unfinished=True),))) == lines(found)


def test_running_points_and_the_gains_of_one_event():
    found = table(*reversed(WEEKS), best=2)
    assert [running_points(found, row) for row in found.rows] == [
        [0, 3, 4, 4],
        [0, 2, 4, 4],
        [0, 1, 4, 4],
        [0, 0, 0, 1],
    ]
    moved = [(each.score and each.score.points, each.points, each.rank_before) for each in gains(found, "2")]
    assert moved == [(1, 1, 2), (2, 0, 1), (3, 3, 3), (None, 0, 3)]
    assert gains(found, "3")[-1].rank_before is None


@pytest.mark.parametrize(
    "terms",
    [{"best": 0}, {"formula": "n +"}, {"adjustments": (SeasonAdjustment("Ann", 1, " "),)}, {"knockout_points": 1e99}],
)
def test_a_wrong_season_is_refused(terms):
    with pytest.raises(Refusal):
        valid_season(Season(**terms))
