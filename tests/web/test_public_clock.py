"""The clock of both public pages through an evening, in Chromium."""

import pytest

from tests.web.test_public_pages import shows

NAMES = ("Anna", "Ben", "Cleo")
LEVELS = [
    {"small": 25, "big": 50, "minutes": 20},
    {"break": True, "minutes": 10},
    {"break": True, "minutes": 30},
    {"small": 100, "big": 200, "ante": 25, "ante_by": "each", "minutes": 20},
    {"break": True, "minutes": 10},
]
SHARES = [{"player": name, "amount": 4000} for name in NAMES]


def pass_time(served, minutes):
    served.evening.wait(minutes=minutes)
    served.at_desk(served.server.refresh)


@pytest.mark.parametrize("path", ["", "clock"])
def test_it_says_what_follows_until_the_event_is_cancelled(serve, visit, path):
    served = serve(*NAMES, levels=LEVELS).start()
    page = visit(served.url + path, tv=bool(path))
    shows(page, "#next", "Next 100 / 200 · Ante 25")
    pass_time(served, 21)
    served.do("pause")
    shows(page, "#note", "Paused")
    lines = [page.inner_text(part) for part in ("#level", "#time", "#blinds", "#ante", "#next")]
    assert lines == ["Break", "09:00", "Next 100 / 200", "Ante 25", "Play resumes in 39:00"]
    served.do("resume")
    pass_time(served, 40)
    shows(page, "#next", "Last level")
    pass_time(served, 60)
    shows(page, "#overtime", "The last level runs on")
    assert page.inner_text("#level") == "Level 2" and page.locator("#time").is_hidden()
    assert page.locator("#until").is_hidden()
    served.do("deal", players=SHARES, left=3000)
    shows(page, "#note", "Deal")
    assert [page.inner_text(part) for part in ("#money", "#pool")] == ["To play for", "€30"]
    served.do("cancel")
    shows(page, "#blinds", "The event is cancelled")
    assert page.inner_text("#ante") == "Refunds are paid at the desk." and page.locator("#figures").is_hidden()


def test_other_tabs_show_a_pause_a_break_and_a_deal(serve, visit):
    served = serve(*NAMES, levels=LEVELS).start()
    page = visit(served.url + "#prizes")
    shows(page, "#tab-prizes", "Place")
    pass_time(served, 21)
    served.do("pause")
    shows(page, "#small-clock", "BreakPaused09:00")
    served.do("deal", players=SHARES, left=3000)
    shows(page, "#tab-prizes", "The winner gets €30 as well.")
    assert page.locator("#tab-prizes tr").all_text_contents() == ["DealPrize", "Anna€40", "Ben€40", "Cleo€40"]
