import pytest
from msgspec.structs import replace

from tournament_director.club.club_file import ClubFile
from tournament_director.club.seasons.season import Season, SeasonEvent
from tournament_director.club.seasons.store import join_seasons, read_seasons, save_season
from tournament_director.club.weekly.joining import list_event, scores_knockouts
from tournament_director.tournament.model.league import League


def test_an_event_moves_between_seasons_and_is_listed_once(home):
    with ClubFile(home).changing() as db:
        save_season(db, Season(events=(SeasonEvent("a"), SeasonEvent("b", multiplier=2))))
        autumn = save_season(db, Season())
        for _twice in range(2):
            list_event(db, "a", autumn.id)
        assert [each.events for each in read_seasons(db)] == [(SeasonEvent("b", multiplier=2),), (SeasonEvent("a"),)]


def test_a_final_that_was_created_on_another_laptop_is_known_here(home):
    with ClubFile(home).changing() as db:
        join_seasons(db, [replace(save_season(db, Season()), final="f")])
        assert read_seasons(db)[0].final == "f"


@pytest.mark.parametrize(
    ("season", "own", "expected"),
    [
        (Season(formula="n - r"), "nh", False),
        (Season(formula="n + numberOfHits"), "", True),
        (Season(), "2 * nh", True),
        (Season(), "2 * (", False),
        (Season(), "", False),
        (Season(tie_breaks=("knockouts",)), "", True),
    ],
)
def test_knockouts_are_asked_for_where_they_decide_something(season, own, expected):
    assert scores_knockouts(season, League(formula=own)) == expected
