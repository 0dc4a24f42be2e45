"""Whoever sits at the console sees which till takes the money, and when that till has run dry."""

from tests.gui.hands import as_read, cells, click, fill, settle, type_text
from tournament_director.gui.pages.money.page import MoneyPage
from tournament_director.gui.shell.top_bar import TopBar
from tournament_director.tournament.commands import CountCash, SetTerms, UseTill


def test_the_top_bar_names_the_till_once_there_are_separate_ones(open_window, new_evening):
    window = open_window(new_evening("Ann", "Ben"))
    bar = window.findChild(TopBar)
    assert "Till" not in as_read(bar)
    window.desk.run(SetTerms(tills=True))
    assert "Till: Main till" in as_read(bar)
    window.desk.run(UseTill("Maria"))
    assert "Till: Maria" in as_read(bar)


def test_a_float_typed_after_a_new_till_is_that_tills(show_page, new_evening):
    page = show_page(MoneyPage, new_evening("Ann", "Ben", tills=True))
    page.go_to("tills")
    click(page, "New till…")
    type_text("Maria\n")
    assert [row[0] for row in cells(page.tills.periods)] == ["Main till", "Maria"]
    page.activateWindow()
    settle()
    fill(page.tills.box.float, "200\n")
    assert [row[:2] for row in cells(page.tills.periods)] == [["Main till", "€0"], ["Maria", "€200"]]


def test_a_payout_beyond_what_the_till_holds_says_so(show_page, new_evening):
    evening = new_evening("Ann", "Ben", tills=True, buy_in=2000, fee=0).start()
    evening.out("Ben")
    page = show_page(MoneyPage, evening)
    page.desk.run(UseTill("Maria"), CountCash(1500, till="Maria"))
    page.go_to("payouts")
    click(page, "Mark as paid")
    warning = "The till “Maria” has paid out €25 more than it held. Book the cash that was put in."
    assert page.notices[-1] == f"Paid €40 to Ann (Cash). {warning}"
    page.go_to("tills")
    assert warning in as_read(page)
