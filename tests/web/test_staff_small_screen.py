"""What has to stay readable and in sight on a floor phone that is 360 px wide, with long German words."""

import pytest
from playwright.sync_api import expect

from tests.evening import field
from tests.web.phones import on_screen, shows, tap
from tests.web.test_staff_outs_page import go, within

NAMES = ["Maximilian von Hohenberg", "Sabine Leutheusser", "Hans-Joachim Müller-Lüdenscheidt", *field(5)]
SEATS = {name: (1, seat) for seat, name in enumerate(NAMES, 1)}
BROKEN_WORDS = """(nodes) => nodes.flatMap(({ firstChild: text }) =>
[...text.data.matchAll(/\\p{L}+/gu)].filter((word) => {
  const range = new Range();
  range.setStart(text, word.index);
  range.setEnd(text, word.index + word[0].length);
  return new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
}).map(String))"""
ORDER_IS_CLEAR = """() => document.querySelector(".orders").getBoundingClientRect().bottom
  < document.querySelector("[data-screen=eliminate] .confirm").getBoundingClientRect().top"""


@pytest.fixture
def served(serve):
    return serve(*SEATS, seats=8, bounty=1000).start(SEATS, 7)


def test_no_word_is_broken_on_a_chair_with_a_marker_or_on_the_number_pad(served, staff_page):
    page = staff_page(served, locale="de-DE")
    go(page, "table", table=1)
    shows(page, "Maximilian", "[data-screen=table] .chair:has(.marker.BB)")
    assert page.locator("[data-screen=table] .sitter b").evaluate_all(BROKEN_WORDS) == []
    go(page, "counts", table=1)
    shows(page, "Speichern", ".number-pad .main")
    assert page.locator(".number-pad .main").evaluate_all(BROKEN_WORDS) == []


def test_a_refusal_for_want_of_an_order_brings_the_order_into_sight(served, staff_page):
    page = staff_page(served)
    go(page, "eliminate", table=1)
    tap(within(page, "Table 1"), "Player 1", "Player 2")
    expect(page.locator(".out-card")).to_have_count(2)
    assert not page.evaluate(ORDER_IS_CLEAR)
    tap(page, "Eliminate Player 1 and Player 2")
    shows(page, "house rule 11", "#note")
    page.wait_for_function(ORDER_IS_CLEAR)


def test_a_paused_clock_still_shows_the_blinds(served, staff_page):
    served.wait(minutes=51)
    served.do("pause")
    expect(staff_page(served).locator("#level")).to_have_text("Clock paused · 100 / 200")


def test_the_draw_is_listed_table_by_table(serve, staff_page):
    page = staff_page(serve(*field(8), seats=4))
    page.locator(".task .main").click()
    on_screen(page, "moves")
    seats = [f"table {table}, seat {seat}" for table in (1, 2) for seat in (1, 2, 3, 4)]
    expect(page.locator(".moves .to")).to_have_text(seats, ignore_case=True)
