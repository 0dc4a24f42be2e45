"""Where the console books once its till is closed, and where the closing sheet is signed."""

import pytest

from tests.gui.hands import click, dialog, type_text, words
from tests.reports.reading import pages
from tournament_director.gui.pages.money.page import MoneyPage


@pytest.mark.parametrize(("sold_at_main", "then_at"), [(["Ann"], ""), ([], "Door")])
def test_the_console_goes_back_to_a_main_till_that_is_in_use(new_evening, show_page, qtbot, sold_at_main, then_at):
    evening = new_evening(*sold_at_main, tills=True)
    evening.do("use_till", till="Door")
    evening.do("register", player="Ben")
    page = show_page(MoneyPage, evening)
    page.go_to("tills")
    click(page, "Closing…")
    assert ("books at the main till again" in words(dialog())) == bool(sold_at_main)
    type_text("55\tKim\n")
    qtbot.waitUntil(lambda: dialog().rendered is not None)
    dialog().reject()
    tills = evening.state.tills
    assert ([period.till for period in tills.closed], tills.at_console) == (["Door"], then_at)


@pytest.mark.parametrize("tills", [False, True])
def test_the_closing_sheet_is_signed_on_a_page_with_its_count(new_evening, tills):
    evening = new_evening("Ann", "Ben", tills=tills)
    for count in range(1, 11):
        evening.do("set_terms", deductions=[{"name": f"Part {each}", "amount": 100} for each in range(count)])
        assert "Counted" in pages("closing", evening)[-1]
