"""A season's table on paper and as a spreadsheet."""

from datetime import datetime
from io import BytesIO

import openpyxl

from tests.club.seasons.test_season_table import WEEKS, table, week
from tests.evening import SEVEN_PM
from tests.reports.reading import pages_of
from tournament_director.club.members.member import Member
from tournament_director.club.members.roster import Roster
from tournament_director.club.preferences import Preferences
from tournament_director.club.seasons.shown import shown_table
from tournament_director.reports.season import build_season
from tournament_director.sheets.export_files import as_xlsx
from tournament_director.sheets.export_season import season_tables

ROSTER = Roster([Member("Cleo", "1", publishing="hidden")])


def printed(standings, paper="a4"):
    rendered = build_season(standings, ROSTER, SEVEN_PM, paper)
    return pages_of(rendered.pdf), rendered.notices


def test_the_wall_has_the_club_the_scoring_and_the_line_below_the_last_qualifier():
    Preferences(club_name="Aces & <b>Eights").save()
    (page,), notices = printed(table(*WEEKS, name="Spring", best=2, qualifiers=2, tie_breaks=("total", "knockouts")))
    for part in ("Aces & <b>Eights", "Spring", "After 3 events", "The best 2 results count.", "Page 1 of 1"):
        assert part in page
    order = [page.index(each) for each in ("Ben", "Anonymous", "Qualifying line", "Ann", "Dan")]
    assert order == sorted(order) and "Cleo" not in page and not notices


def test_one_who_has_played_too_little_is_marked_above_the_line():
    weeks = week(1, "Dan Eve Fay Ann Ben"), week(2, "Ann Ben")
    (page,), _notices = printed(table(*weeks, qualifiers=1, qualifying_events=2))
    assert "Dan (too few events to qualify)" in page and page.count("too few") == 1


def test_thirty_players_fit_one_page_and_more_flow_on():
    for count, expected in ((30, 1), (70, 3)):
        standings = table(week(1, " ".join(f"P{number}x" for number in range(count))), qualifiers=9)
        for paper in ("a4", "letter"):
            pages, _notices = printed(standings, paper)
            assert len(pages) == expected and f"P{count - 1}x" in pages[-1]


def test_long_names_that_wrap_do_not_push_the_last_row_onto_a_second_page():
    names = (f"{'Hohenzollern-Sigmaringen' * 2 if number < 3 else 'P'}{number}" for number in range(24))
    assert len(printed(table(week(1, " ".join(names) + "*"), best=1, qualifiers=9))[0]) == 1


def test_an_event_that_is_left_out_is_named_beside_the_preview():
    (page,), notices = printed(table(week(1, "Ann Ben", phase="running")))
    assert "There are no results." in page and notices == ["“Week 1” is not finished, and is left out."]


def test_the_workbook_has_numbers_as_numbers_and_every_name_as_text():
    standings = table(week(1, "=1+1 Cleo*", formula="3 / r"), week(2, "Cleo 007"), best=1, qualifiers=1)
    book = openpyxl.load_workbook(BytesIO(as_xlsx(season_tables(shown_table(standings, ROSTER, public=False)))))
    ranks, results = ([*sheet.values][1:] for sheet in book)
    assert book.sheetnames == ["Season table", "Results by event"]
    assert [row[:7] for row in ranks] == [
        (1, "=1+1", 1, 0, 0, 3, 3),
        (2, "Cleo", 2, 1, 0, 3.5, 2),
        (3, "007", 1, 0, 0, 1, 1),
    ]
    assert [bool(row[7]) for row in ranks] == [True, False, False]
    assert results[1][:6] == (datetime.fromisoformat("2026-01-01"), "Week 1", 2, "Cleo", 1, 1.5)
    assert [bool(row[6]) for row in results] == [True, False, True, True]
    assert book["Season table"]["B2"].data_type == "s"
