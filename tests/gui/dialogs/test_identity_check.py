"""The identity check where money changes hands in the window, and its sum in Setup."""

from PySide6.QtWidgets import QCheckBox

from tests.gui.hands import cells, click, field, fill, type_text, words
from tournament_director.gui.dialogs.cash.identity import IdentityCheck
from tournament_director.gui.dialogs.cash.paying import PayDialog
from tournament_director.gui.dialogs.cash.selling import AddOnsDialog, BuyDialog
from tournament_director.gui.pages.money.page import MoneyPage
from tournament_director.gui.pages.players.page import PlayersPage
from tournament_director.gui.pages.setup.identity import IdentityCard
from tournament_director.gui.pages.setup.page import SetupPage
from tournament_director.tournament.prizes.payouts import payout_to

OFFER = {"price": 50000, "chips": 5000, "until": 2}


def tick(parent):
    next(box for box in parent.findChild(IdentityCheck).findChildren(QCheckBox) if box.isVisible()).click()


def test_a_plain_evening_says_nothing_of_it(new_evening, show_page):
    evening = new_evening("Ann", "Ben").start()
    evening.out("Ann")
    assert "identity" not in (words(show_page(PlayersPage, evening)) + words(show_page(MoneyPage, evening))).lower()


def test_registering_asks_for_the_check_and_holds_nothing_up(new_evening, show_page):
    evening = new_evening(buy_in=200000, fee=0)
    page = show_page(PlayersPage, evening)
    type_text("Ann\n<b>Ben\n")
    assert "Check the identity of <b>Ben, whose stakes come to €2,000." in words(page)
    tick(page)
    assert "The identity of <b>Ben was checked at 19:00." in words(page)
    assert [row[3] for row in cells(page.list)] == ["identity checked", "check identity"]
    page.list.selectRow(1)
    tick(page)
    assert evening.status["identity_checked"] == ["Ann", "<b>Ben"]
    tick(page)
    assert evening.status["identity_checked"] == ["<b>Ben"]


def test_the_rebuy_or_add_on_that_reaches_the_sum_asks_before_the_money_is_taken(new_evening, show_page):
    evening = new_evening(*"ABCDE", buy_in=150000, fee=0, rebuy=OFFER, addon=OFFER).start()
    page = show_page(PlayersPage, evening)
    assert "identity" not in words(page)
    rebuy = BuyDialog(page, page.desk, "rebuy", 1)
    rebuy.open()
    assert "Check the identity of A, whose stakes come to €2,000." in words(rebuy)
    tick(rebuy)
    click(rebuy, "Sell")
    assert (evening.status["identity_checked"], evening.state.entries[1].bought("rebuy")) == (["A"], 1)
    add_ons = AddOnsDialog(page, page.desk)
    add_ons.open()
    assert "identity" not in words(add_ons)
    click(add_ons, "Tick all")
    assert words(add_ons).count("whose stakes come to €2,000") + words(add_ons).count("was checked") == 3
    assert "more player" in words(add_ons)
    add_ons.reject()


def test_a_large_prize_is_flagged_in_its_row_and_is_paid_all_the_same(new_evening, show_page):
    evening = new_evening("Ann", "Ben", "Cleo", buy_in=100000)
    evening.do("set_prizes", amounts=[200000, 100000])
    evening.start().out("Ann", "Ben")
    page = show_page(MoneyPage, evening)
    assert ["check identity" in row[-1] for row in cells(page.payouts.list)] == [True, False]
    assert "Check the identity of Cleo, whose winnings come to €2,000." in words(page)
    from_the_floor = PayDialog(page, page.desk, payout_to(evening.state, 3))
    from_the_floor.open()
    assert "Check the identity of Cleo" in words(from_the_floor)
    from_the_floor.reject()
    click(page, "Mark as paid")
    assert evening.state.paid[3] == 200000
    tick(page.payouts)
    assert "identity checked" in cells(page.payouts.list)[0][-1]


def test_setup_sets_the_sum_and_switches_it_off(new_evening, show_page):
    evening = new_evening()
    page = show_page(SetupPage, evening)
    card = page.findChild(IdentityCard)
    page.tabs.setCurrentIndex(next(i for i in range(page.tabs.count()) if page.tabs.widget(i).isAncestorOf(card)))
    assert field(card, "Check identity from").text() == "2000"
    fill(card.sum, "lots\n")
    assert "“lots” is not an amount" in words(card)
    fill(card.sum, "1500\n")
    assert evening.state.terms.identity_from == 150000
    card.off.click()
    assert (evening.state.terms.identity_from, card.sum.isEnabled()) == (0, False)
    card.off.click()
    assert (evening.state.terms.identity_from, card.sum.text()) == (None, "2000")
