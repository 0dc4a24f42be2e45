"""An event and a season as a web page and as a text for a chat."""

import re

import pytest
from PIL import Image

from tests.club.seasons.test_season_table import table, week
from tests.evening import SEVEN_PM, field
from tournament_director.base import i18n
from tournament_director.base.refusal import Refusal
from tournament_director.club.members.member import Member
from tournament_director.club.members.roster import Roster
from tournament_director.club.seasons.results import event_results
from tournament_director.club.seasons.season import Season, SeasonAdjustment, SeasonEvent
from tournament_director.club.seasons.table import season_table
from tournament_director.reports.letterhead import Letterhead
from tournament_director.reports.publishing.event import event_publication
from tournament_director.reports.publishing.page import web_page
from tournament_director.reports.publishing.publication import chat_text
from tournament_director.reports.publishing.season import season_publication

MARKUP = "<script>alert(1)</script> & {{ 7 * 7 }}"
ROSTER = Roster([Member("Zora Quill", "1", publishing="hidden"), Member("Anna Bergmann", "2", publishing="initials")])


def page_of(publication, club=None):
    return web_page(publication, club or Letterhead(), SEVEN_PM).decode()


def both(publication):
    return page_of(publication) + chat_text(publication)


def knock_out(evening, loser, winner):
    evening.do("eliminate", players=[{"player": loser, "by": [winner]}])


@pytest.fixture
def evening(new_evening):
    evening = new_evening("Zora Quill", "Anna Bergmann", "Ben Ott", MARKUP, bounty=1000).start()
    knock_out(evening, "Ben Ott", "Zora Quill")
    knock_out(evening, MARKUP, "Anna Bergmann")
    return evening


@pytest.fixture
def finished(evening):
    knock_out(evening, "Anna Bergmann", "Zora Quill")
    return evening


def season_of(evening, **terms):
    season = Season(name="Spring", events=(SeasonEvent("1", count_unfinished=True),), formula="n - r + 1", **terms)
    return season_table(season, [event_results(evening.state, "1")], ROSTER)


def test_each_person_is_named_as_chosen_also_as_the_winner_of_a_knockout(finished):
    publication = event_publication(finished.state, ROSTER, prizes=True)
    assert [(line.place, line.name, line.note) for line in publication.lines] == [
        ("1st", "Anonymous", ""),
        ("2nd", "Anna B.", "knocked out by Anonymous"),
        ("3rd", MARKUP, "knocked out by Anna B."),
        ("4th", "Ben Ott", "knocked out by Anonymous"),
    ]
    assert not re.search("Zora|Quill|Bergmann", both(publication))


def test_a_season_names_nobody_against_his_choice_and_gives_no_reasons(finished):
    finished.do("adjust_points", player="Ben Ott", points=1, reason="Lent Zora Quill a chair")
    standings = season_of(finished, adjustments=(SeasonAdjustment("Ben Ott", 0.5, "Drove Anna Bergmann home"),))
    publication = season_publication(standings, ROSTER, prizes=True)
    assert not re.search("Zora|Quill|Bergmann|chair|Drove", both(publication))
    assert "1st Anonymous – 4.0 pts\n2nd Anna B. – 3.0 pts\n3rd Ben Ott – 2.5 pts" in chat_text(publication)
    assert [len(line.details) for line in publication.lines] == [0, 1, 2, 1]


def test_amounts_are_published_only_if_ticked(finished):
    assert "€" not in both(event_publication(finished.state, ROSTER, prizes=False))
    text = chat_text(event_publication(finished.state, ROSTER, prizes=True))
    assert "Prize pool: €200" in text and re.search(r"1st Anonymous – €\d+, €30 in bounties, 2 knockouts", text)
    saving = table(week(1, "Ann Ben", for_final=2500))
    assert "€" not in both(season_publication(saving, ROSTER, prizes=False))
    assert "€25 has been saved" in page_of(season_publication(saving, ROSTER, prizes=True))


def test_an_unfinished_event_is_not_shown_as_final(evening):
    scored = season_of(evening).events[0]
    publication = event_publication(evening.state, ROSTER, prizes=False, scored=scored)
    for shown in (page_of(publication), chat_text(publication)):
        assert "Not final: 2 players are still in." in shown and "Standings so far" in shown
        assert "1st" not in shown and "Points" not in shown and "pts" not in shown
    assert [(line.name, line.note) for line in publication.lines[:2]] == [
        ("Anna B.", "still in"),
        ("Anonymous", "still in"),
    ]
    assert "Not final: Friday has not ended" in chat_text(season_publication(season_of(evening), ROSTER, prizes=False))


def test_an_event_without_results_is_refused(new_evening):
    evening = new_evening("Ann", "Ben", "Cleo").start()
    with pytest.raises(Refusal, match="first player is out"):
        event_publication(evening.state, ROSTER, prizes=False)
    evening.out("Cleo")
    evening.do("cancel")
    with pytest.raises(Refusal, match="cancelled"):
        event_publication(evening.state, ROSTER, prizes=False)


def test_a_player_who_came_back_in_is_shown_with_his_last_knockout_alone(new_evening):
    evening = new_evening("Ann", "Ben", "Cleo", late_until=2, reentries=1).start()
    knock_out(evening, "Cleo", "Ann")
    evening.do("register", player="Cleo")
    evening.out("Cleo")
    lines = event_publication(evening.state, ROSTER, prizes=False).lines
    assert [(line.place, line.note) for line in lines if line.name == "Cleo"] == [("3rd", "")]


def test_names_stay_text_and_the_page_loads_nothing(finished):
    club = Letterhead(MARKUP, Image.new("RGB", (2000, 500), "red"))
    page = page_of(event_publication(finished.state, ROSTER, prizes=True), club)
    assert "<script" not in page and page.count("&lt;script&gt;alert(1)&lt;/script&gt; &amp; {{ 7 * 7 }}") == 2
    assert [link[:14] for link in re.findall(r'(?:src|href)="(.*?)"', page)] == ["data:,", "data:image/png"]
    assert not re.search(r"url\(|@import", page)


def test_the_page_speaks_the_apps_language(finished):
    with i18n.speaking("de"):
        page = page_of(season_publication(season_of(finished, qualifiers=2), ROSTER, prizes=False))
    assert '<html lang="de">' in page and "Saisontabelle" in page and "Anonym<" in page


def test_a_chat_gets_the_top_of_a_large_field_and_the_page_all_of_it(new_evening):
    evening = new_evening(*field(33), seats=10).start()
    evening.out("Player 1")
    publication = event_publication(evening.state, ROSTER, prizes=False)
    assert chat_text(publication).endswith("… and 3 more") and page_of(publication).count('scope="row"') == 33
