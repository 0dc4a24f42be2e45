"""Rebuys, add-ons and bounties: set up, sold, named and corrected."""

import pytest
from PySide6.QtCore import Qt

from tests.gui.hands import as_read, cells, click, dialog, field, fill, keys, press, type_text, words
from tournament_director.gui.pages.setup.page import SetupPage
from tournament_director.gui.pages.setup.purchases import PurchasesTab
from tournament_director.tournament.model.terms import Offer
from tournament_director.tournament.prizes.payouts import bounties_won
from tournament_director.wording.address import opening_address

NAMES = "Ann", "Ben", "Cleo", "Dan", "Eve"
REBUY = {"price": 2000, "fee": 200, "chips": 5000, "until": 2, "limit": 1}
ADDON = {"price": 1000, "chips": 8000, "until": 2, "limit": 1}


@pytest.fixture
def evening(new_evening):
    seats = {name: (1, seat) for seat, name in enumerate(NAMES, 1)}
    return new_evening(*NAMES, rebuy=REBUY, addon=ADDON, bounty=1000).start(seats, 1)


@pytest.fixture
def console(evening, open_window):
    console = open_window(evening).console
    console.show_page("floor")
    return console


def bought(evening, what):
    state = evening.state
    return sorted(state.name_of(entry.id) for entry in state.entries.values() for _each in range(entry.bought(what)))


def won(evening):
    return {evening.state.players[player].name: cents for player, cents in bounties_won(evening.state).items() if cents}


def test_an_offer_is_set_up_and_survives_a_slip_of_the_tick(new_evening, show_page):
    evening = new_evening()
    page = show_page(SetupPage, evening)
    page.tabs.setCurrentWidget(tab := page.findChild(PurchasesTab))
    tab.rebuy.offered.click()
    fill(field(tab.rebuy, "Price"), "20\n")
    fill(field(tab.rebuy, "Chips"), "0\n")
    assert "Chips not saved" in words(tab)
    fill(field(tab.rebuy, "Chips"), "5k\n")
    fill(field(tab, "On each player"), "7,50\n")
    tab.rebuy.offered.click()
    assert evening.state.terms.rebuy is None
    tab.rebuy.offered.click()
    assert evening.state.terms.rebuy == Offer(price=2000, chips=5000, until=2)
    assert "A new entry costs €62.50" in words(page)


def test_every_price_keeps_its_figure_in_a_currency_without_cents(new_evening, show_page):
    evening = new_evening(rebuy=REBUY, bounty=1000, guarantee=50000)
    fill(field(show_page(SetupPage, evening), "Currency"), "JPY\n")
    terms = evening.state.terms
    assert (terms.bounty, terms.guarantee, terms.rebuy.price, terms.rebuy.fee) == (10, 500, 20, 2)


def test_a_rebuy_instead_of_an_elimination(evening, console):
    type_text("ben\n")
    keys("Ctrl+R")
    assert "€22" in words(dialog())
    type_text("\n")
    assert dialog() is None
    assert (bought(evening, "rebuy"), evening.state.remaining) == (["Ben"], 5)


def test_an_add_on_by_a_key_on_the_seat(evening, console):
    console.page.tables.choose(1, 3)
    console.page.tables.setFocus()
    type_text("o")
    type_text("\n")
    assert bought(evening, "addon") == ["Cleo"]


def test_a_rebuy_past_close_and_limit_names_both_and_needs_a_reason(evening, console):
    evening.do("buy", what="rebuy", players=["Ben"])
    evening.out("Ben")
    console.show_page("players")
    type_text("ben")
    keys("Ctrl+R")
    evening.wait(minutes=55)
    type_text("\n")
    assert "closed after level 2 and the break after it.\nLimit of 1 reached: Ben." in words(dialog())
    assert bought(evening, "rebuy") == ["Ben"]
    type_text("Asked in time\n")
    assert (bought(evening, "rebuy"), evening.state.remaining) == (["Ben", "Ben"], 5)
    assert {ruling.kind for ruling in evening.state.rulings} == {"buying_closed", "bought_enough"}


def test_add_ons_are_ticked_by_name_seat_and_list_and_undone_as_one(evening, console):
    console.show_page("players")
    click(console.page, "Add-ons")
    type_text("dan\n1-5\ndan\n")
    press(Qt.Key.Key_Down)
    press(Qt.Key.Key_Space)
    assert "€30" in words(dialog())
    keys("Ctrl+Return")
    assert bought(evening, "addon") == ["Ann", "Dan", "Eve"]
    evening.do("undo")
    assert bought(evening, "addon") == []


def test_ticking_all_leaves_out_no_shows_and_those_at_the_limit(evening, console):
    evening.do("buy", what="addon", players=["Ann"])
    evening.do("no_show", player="Ben")
    console.show_page("players")
    click(console.page, "Add-ons")
    click(dialog(), "Tick all")
    click(dialog(), "Sell")
    assert bought(evening, "addon") == ["Ann", "Cleo", "Dan", "Eve"]


def test_a_bounty_is_split_in_the_elimination(evening, console):
    type_text("ben\nann\ncleo\n\n")
    assert won(evening) == {"Ann": 500, "Cleo": 500}
    console.show_page("players")
    assert cells(console.page.list)[-1][3] == "bounties €5"


def test_two_out_in_one_hand_go_to_the_same_winner_unless_another_is_named(evening, console):
    type_text("ben\nann\n")
    dialog().take_losers({2: 100, 3: 200, 4: 300})
    fill(dialog().losers[2].winners.picker.box, "eve\n\n")
    assert won(evening) == {"Ann": 2000, "Eve": 1000}


def test_the_last_opponent_needs_no_naming(evening, console):
    evening.out("Cleo", "Dan", "Eve")
    type_text("ben\n\n")
    assert evening.state.entries[2].knocked_out_by == (1,)


def test_a_bounty_left_for_later_is_named_from_to_do_and_corrected(evening, console):
    type_text("ben\n\n")
    assert "Who knocked out Ben?" in as_read(console)
    keys("Ctrl+D")
    type_text("dan\n\n")
    assert won(evening) == {"Dan": 1000}
    console.show_page("players")
    type_text("ben")
    click(console.page, "Correct")
    click(dialog(), "Knockout")
    type_text("eve\n")
    assert [row[:2] for row in cells(dialog().bounties)] == [["Dan", "€10 → €0"], ["Eve", "€0 → €10"]]
    type_text("\n")
    assert won(evening) == {"Eve": 1000}


def test_a_purchase_is_voided_as_a_correction(evening, console):
    evening.do("buy", what="addon", players=["Ben"])
    console.show_page("players")
    type_text("ben")
    click(console.page, "Correct")
    click(dialog(), "Purchase")
    assert "Refund €10." in words(dialog())
    click(dialog(), "Void the purchase")
    assert bought(evening, "addon") == []


def test_the_address_tells_what_is_on_offer(evening):
    evening.do("set_terms", guarantee=100000)
    address = opening_address(evening.state)
    for told in ("bounty of €10", "€1,000 is guaranteed", "rebuy of 5,000 chips costs €22", "8,000 chips costs €10"):
        assert told in address
