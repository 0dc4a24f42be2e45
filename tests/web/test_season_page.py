"""The season's table on the players' page."""

import json
import subprocess
import sys
from urllib.request import urlopen

from tests.evening import field
from tests.league import board, season_with
from tests.web.test_public_pages import MARKUP, shows
from tournament_director.web.headless import SeasonFollower

FIRST = ["Anna Berg", "Hugo Still", "Ida Kurz", MARKUP]
SECOND = [MARKUP, "Ida Kurz", "Hugo Still", "Anna Berg", "Pia Sander"]


def test_no_answer_holds_an_id_a_card_a_note_or_a_name_that_is_not_to_be_published(serve):
    served = serve("Anna Berg")
    assert served.ask("/api/season").json == {"rows": [], "total": 0}
    served.server.show_season(served.id, board(FIRST, SECOND, tonight="2"))
    asked = ("", "q=kurz", "q=hugo", "q=anonymous", "me=Hugo+Still", "me=Ida+Kurz", "open=1+Anonymous", "open=1+Ida+K.")
    answers = [served.ask(f"/api/season?{query}") for query in asked]
    assert [answer.json["total"] for answer in answers] == [5, 0, 0, 0, 5, 5, 5, 5]
    assert [
        word for word in ("id-", "4711", "Owes", "Kurz", "Hugo", "Still") for it in answers if word in it.text
    ] == []
    assert [it.json["own"] for it in answers] == [None] * len(asked)
    assert ["results" in it.text.replace("best results", "") for it in answers[-2:]] == [False, True]
    served.server.short_names = True
    assert served.ask("/api/season?q=berg").json["total"] == 0
    assert served.ask("/api/season?me=Anna+B.").json["own"]["points"] == "6"
    assert served.ask("/api/season?from=x").status == 400


def test_a_player_finds_his_row_and_results_and_sees_the_table_move(serve, visit):
    served = serve("Anna Berg", MARKUP)
    page = visit(served.url)
    page.get_by_label("Find my seat").fill("ann")
    page.get_by_role("button", name="Anna Berg").click()
    assert page.locator("nav [href='#season']").is_hidden()
    served.server.show_season(served.id, board(FIRST, best=1, qualifiers=2))
    page.get_by_role("link", name="Season").click()
    page.locator("#season-own button").click()
    shows(page, "#season-own li", "1st of 4")
    served.server.show_season(served.id, board(FIRST, SECOND, best=1, qualifiers=2, tonight="2"))
    shows(page, "#season-own li.dropped", "4th of 5 · not among the best results")
    shows(page, "#season-table .line:first-child", f"{MARKUP}Events: 2 · on course for the final5▲\xa03 · +4 tonight")
    assert page.locator("#season-table [aria-current] .who").inner_text().startswith("Anna Berg")
    assert (page.locator(".final-line").count(), page.locator("#tab-season img").count()) == (1, 0)
    served.server.show_season(served.id, None)
    page.locator("#tab-clock").wait_for()


def test_a_long_table_is_searched_in_german_on_a_small_phone(serve, visit):
    served = serve("Anna Berg")
    served.server.show_season(
        served.id, board([*field(120), "Jörg " + "Wolfeschlegelsteinhausen" * 2], formula="9000 / r")
    )
    page = visit(served.url + "#season", locale="de-DE")
    page.set_viewport_size({"width": 320, "height": 600})
    shows(page, "#season-head", "Nach 1 Turnier")
    page.locator("#season-table .more").click()
    shows(page, "#season-table", "Player 120")
    page.get_by_label("Namen in der Tabelle suchen").fill("jorg")
    page.locator("#season-table .line:first-child", has_text="Jörg").click()
    shows(page, "#season-table li", "121. von 121")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate("[...document.querySelectorAll('nav a')].every((a) => a.getBoundingClientRect().right <= 320)")


def test_without_a_window_the_table_is_read_at_the_start_and_the_finish_alone(serve, home):
    served, boards, troubles = serve("Anna", "Ben", "Cleo", "Dan").start(), [], []
    served.at_desk(season_with, served.evening)
    follower = SeasonFollower(
        served.session, [home / "events" / "week-1.tdir"], lambda event, board: boards.append(board), troubles.append
    )
    for name in ("Cleo", "Dan", "Ben"):
        served.at_desk(follower.check)
        served.out(name)
    served.at_desk(follower.check)
    follower.close()
    leaders = [(each.shown().rows[0].name, each.shown().rows[0].gain) for each in boards]
    assert (leaders, troubles) == ([("Cleo", None), ("Anna", 16)], [])


def test_serve_shows_the_season_of_its_event(new_evening):
    evening = new_evening("Anna", "Ben")
    season_with(evening)
    evening.director.close()
    call = [sys.executable, "-m", "tournament_director", "serve", evening.director.path, "--host", "127.0.0.1"]
    with subprocess.Popen([*call, "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            with urlopen(f"{url}api/events", timeout=60) as stream:
                assert any(b'"season":true' in line for line, _limit in zip(stream, range(60), strict=False))
            with urlopen(f"{url}api/season", timeout=60) as answer:
                assert [row["player"] for row in json.load(answer)["rows"]] == ["Cleo", "Ben", "Anna"]
        finally:
            process.terminate()
