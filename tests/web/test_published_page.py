"""A published page in a real browser, on a phone."""

from PIL import Image

from tests.club.seasons.test_season_table import table, week
from tests.evening import SEVEN_PM
from tournament_director.club.members.roster import Roster
from tournament_director.reports.letterhead import Letterhead
from tournament_director.reports.publishing.page import web_page
from tournament_director.reports.publishing.season import season_publication

LONG = "<i>Maximilian-Alexander&Hohenzollernsigmaringen</i>"


def test_a_season_fits_a_phone_shows_its_logo_and_opens_a_players_results(visit, tmp_path):
    standings = table(week(1, f"{LONG}** Ben"), week(2, f"Ben {LONG}"), best=1, qualifiers=1)
    club, file = Letterhead("Aces", Image.new("RGB", (80, 40), "red")), tmp_path / "season.html"
    file.write_bytes(web_page(season_publication(standings, Roster(), prizes=False), club, SEVEN_PM))
    page = visit(file.as_uri())
    results = page.locator("details", has_text=LONG).locator("li")
    assert not results.first.is_visible()
    page.get_by_text(LONG).click()
    assert results.first.is_visible() and results.locator("s").all_inner_texts() == ["1"]
    assert page.get_by_text("Knockouts: 2").is_visible()
    assert page.locator(".card").evaluate("card => card.scrollWidth <= card.clientWidth")
    assert page.locator("img").evaluate("logo => logo.naturalWidth") == 80
