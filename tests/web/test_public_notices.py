"""What the players' page tells one player, and how it fits a small phone, in Chromium."""

import json

import pytest

from tests.evening import field
from tests.web.test_public_pages import shows

SEATS = {"Anna Berg": (1, 1), "Pia Sander": (1, 2), "Sean O'Brien": (1, 3), "H.Weber": (1, 4)}
# The numbers that are split over two lines or leave the screen.
BROKEN_NUMBERS = r"""() => {
  const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const number of texts.currentNode.data.matchAll(/\d[\d.,:]*\d/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, number.index);
      range.setEnd(texts.currentNode, number.index + number[0].length);
      const [first, ...more] = range.getClientRects();
      if (first && (first.right > innerWidth || more.some((box) => box.top > first.top))) broken.push(number[0]);
    }
  }
  return broken;
}"""


@pytest.fixture
def served(serve):
    return serve(*SEATS).start(SEATS)


def follow(page, typed, name):
    page.fill("#who", typed)
    page.get_by_role("button", name=name).click()
    shows(page, "#mine", name)


def test_every_change_of_his_fate_raises_a_notice_that_names_him(served, visit):
    page = visit(served.url)
    follow(page, "obrien", "Sean O'Brien")
    page.click("nav [href='#prizes']")
    served.do("seat", player="Sean O'Brien", table=1, seat=7)
    shows(page, "#moved", "Sean O'Brien: your seat has changed")
    served.do("seat", player="Sean O'Brien", table=1, seat=8)
    shows(page, "#moved", "Table 1, seat 8Before: Table 1, seat 3")  # he never sat in seat 7
    served.do("seat", player="Sean O'Brien", table=1, seat=3)
    shows(page, "#moved", "Sean O'Brien: back to your previous seat")
    page.get_by_role("button", name="OK").click()
    served.do("seat", player="Sean O'Brien", table=1, seat=9)
    shows(page, "#moved strong", "seat 9")
    served.do("undo")
    shows(page, "#moved", "back to your previous seatTable 1, seat 3Before: Table 1, seat 9")
    served.out("Sean O'Brien")
    shows(page, "#moved", "Sean O'Brien: you are outOut in place 4")
    page.reload()
    shows(page, "#moved", "you are out")
    served.do("undo")
    shows(page, "#moved", "Sean O'Brien: you are back inTable 1, seat 3")
    served.do("cancel")
    shows(page, "#tab-prizes", "The event is cancelled")
    assert page.locator("#moved").is_hidden() and "Table" not in page.text_content("#mine")


def test_a_player_kept_by_the_released_page_is_still_followed(served, visit):
    page = visit(served.url)
    shows(page, "#left", "4 / 4")
    kept = {"event": page.evaluate("live.view.event"), "id": 1, "seat": [1, 6]}
    page.evaluate("kept => localStorage.setItem('me', kept)", json.dumps(kept))
    page.reload()
    shows(page, "#moved", "Table 1, seat 1Before: Table 1, seat 6")


def test_surnames_leave_an_open_tab_when_the_server_comes_back_with_short_names(served, visit):
    served.out("H.Weber")
    served.server.start("127.0.0.1", served.server.port)
    page = visit(served.url + "#standings")
    shows(page, "#tab-standings", "H.Weber")
    served.server.stop()
    served.server.short_names = True
    served.server.start("127.0.0.1", served.server.port)
    shows(page, "#tab-standings", "H. W.")
    page.click("nav [href='#clock']")
    page.fill("#who", "weber")
    shows(page, "#matches", "Surnames are hidden here")
    assert "Weber" not in page.text_content("body")


def test_large_text_on_a_small_phone_breaks_no_number_and_hides_no_seat(serve, visit):
    levels = [{"small": 125_000 * step, "big": 250_000 * step, "ante": 250_000, "minutes": 90} for step in range(1, 21)]
    served = serve(*field(14), levels=levels, stack=2_500_000, buy_in=1_234_550).start()
    served.evening.wait(minutes=90 * 12)
    served.out(*field(14)[2:])
    page = visit(served.url, locale="de-DE")
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.fill("#who", "player")
    shows(page, "#matches", "nur die ersten 12")
    page.locator("#matches button").first.click()
    for tab, text in (("clock", "Danach"), ("prizes", "€"), ("standings", "€"), ("levels", "BB-Ante")):
        page.click(f"nav [href='#{tab}']")
        shows(page, f"#tab-{tab}", text)
        assert page.evaluate(BROKEN_NUMBERS) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    current = page.locator("#tab-levels [aria-current]")
    assert current.inner_text().startswith("13") and 100 < current.bounding_box()["y"] < 400
    seats = [entry.seat for entry in served.evening.state.entries.values() if entry.seat]
    free = min({1, 2, 3} - {seat.seat for seat in seats})
    served.do("seat", player="Player 1", table=seats[0].table, seat=free)
    shows(page, "#moved", "Player 1: neuer Sitz")
    served.server.stop()
    shows(page, "#stale", "Keine Verbindung")
    red, notice, tabs = (page.locator(part).bounding_box() for part in ("#stale", "#moved", "nav"))
    assert 0 <= red["y"] < red["y"] + red["height"] <= notice["y"] < notice["y"] + notice["height"] <= tabs["y"]
