"""Paying the prizes, and changing them once the players rely on them."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.evening import field as players
from tests.gui.hands import button, cells, click, dialog, field, fill, press, type_text, words
from tests.reports.reading import pages_of
from tournament_director.gui.money.page import MoneyPage
from tournament_director.gui.setup.page import SetupPage


@pytest.fixture
def finished(new_evening):
    evening = new_evening("Quinn", "Rosa Müller", "Robin", *players(7)).start()
    evening.out(*players(7), "Robin", "Rosa Müller")
    return evening


@pytest.fixture
def one_paid(new_evening):
    """Four places win 440, 270, 170 and 120, and the fourth has his money."""
    evening = new_evening(*players(20)).start()
    evening.out(*players(17))
    evening.do("pay_prize", player="Player 17")
    return evening


def paid(evening):
    return {evening.state.players[player].name: cents for player, cents in evening.state.paid.items()}


def steps(evening):
    return len(evening.director.timeline.records)


def test_a_name_and_enter_pay_that_player_and_say_so(finished, show_page):
    page = show_page(MoneyPage, finished)
    type_text("mueller\n\n\n")
    assert paid(finished) == {"Rosa Müller": 15000}
    assert page.notices == ["Paid €150 to Rosa Müller (Cash)."]


@pytest.mark.parametrize("typed", ["ro", "nobody", "Player 1"])
def test_a_name_that_is_in_doubt_or_has_won_nothing_pays_nobody(finished, show_page, typed):
    show_page(MoneyPage, finished)
    type_text(f"{typed}\n")
    assert paid(finished) == {}


def test_the_choice_moves_on_to_the_next_unpaid_and_the_paid_can_be_hidden(finished, show_page):
    finished.do("pay_prize", player="Rosa Müller")
    page = show_page(MoneyPage, finished)
    type_text("\n")
    assert page.payouts.list.chosen.place == 3
    click(page, "Only not paid yet (1)")
    assert [row[1] for row in cells(page.payouts.list)] == ["Robin"]


def test_a_doubled_enter_pays_one_player(finished, show_page):
    page = show_page(MoneyPage, finished)
    for milliseconds, players_paid in ((5000, 1), (5150, 1), (6000, 2)):
        enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        enter.setTimestamp(milliseconds)
        QApplication.sendEvent(page.payouts.list, enter)
        assert len(paid(finished)) == players_paid


def test_setup_leaves_the_guarantee_to_money_once_the_prizes_are_relied_on(one_paid, show_page):
    page = show_page(SetupPage, one_paid)
    fill(field(page, "Guarantee"), "5000\n")
    assert (one_paid.state.terms.guarantee, "Change it on Money" in words(page)) == (0, True)


def test_the_slip_is_for_the_player_found(finished, show_page):
    page = show_page(MoneyPage, finished)
    type_text("rosa")
    click(page, "Payout slip…")
    (slip,) = pages_of(dialog().rendered.pdf)
    assert ("Rosa Müller" in slip, "€150" in slip, "Quinn" in slip) == (True, True, False)
    dialog().reject()


def test_tab_goes_from_the_list_to_its_buttons(finished, show_page):
    page = show_page(MoneyPage, finished)
    type_text("\t\t")
    assert QApplication.focusWidget() is button(page, "Mark as paid")


def test_settled_prizes_change_in_one_step_after_showing_who_would_owe(one_paid, show_page):
    page, before = show_page(MoneyPage, one_paid), steps(one_paid)
    field(page, "Paid places").setFocus()
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down):
        press(key)
    assert steps(one_paid) == before
    assert "Player 17 would have to hand back €120." in words(page)
    assert [row[2:5] for row in cells(field(page, "Prizes"))][::3] == [["€500", "€440", "+€60"], ["", "€120", "−€120"]]
    click(page, "Apply the new prizes")
    assert (one_paid.status["prizes"], steps(one_paid)) == ([50000, 30000, 20000], before + 1)
    assert "Not applied" not in words(page)


@pytest.mark.parametrize("name", ["Paid places", "Guarantee"])
def test_a_change_is_dropped_by_discarding_it_or_by_leaving(one_paid, show_page, name):
    page, before = show_page(MoneyPage, one_paid), one_paid.state
    typed = {"Paid places": "2\n", "Guarantee": "2000\n"}[name]
    fill(field(page, name), typed)
    click(page, "Discard")
    assert cells(field(page, "Prizes"))[0][2] == "€440"
    fill(field(page, name), typed)
    page.tabs.setCurrentWidget(page.cash)
    assert (one_paid.state, page.notices) == (before, ["The new prizes were not applied."])


def test_typed_prizes_wait_too_and_no_other_choice_wipes_them(one_paid, show_page):
    page = show_page(MoneyPage, one_paid)
    type_text("40\n30\n20\n")
    fill(field(page, "Paid places"), "2\n")
    assert "Apply or discard the new prizes first." in words(page)
    click(page, "Apply the new prizes")
    assert one_paid.status["prizes"] == [40000, 30000, 20000, 10000]


def test_the_bubble_is_paid_from_the_top(new_evening, show_page):
    evening = new_evening(*players(10)).start()
    page = show_page(MoneyPage, evening)
    click(page, "Pay the bubble")
    click(page, "Apply the new prizes")
    assert evening.status["prizes"] == [22000, 14000, 9000, 5000]
    evening.out(*players(7))
    assert not page.overview.prizes.bubble.isVisible()
