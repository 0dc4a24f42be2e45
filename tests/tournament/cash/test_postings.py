"""What is read from the postings: set-offs, debts, payment methods and the cash desk's list."""

from random import Random

import pytest

from tests.evening import field
from tests.tournament.test_any_evening import OFFER, commands_for
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.cash.lists import PayoutList, SalesList
from tournament_director.tournament.cash.sales import sales, sales_set_off, winnings_paid
from tournament_director.tournament.prizes.payouts import payouts


@pytest.fixture
def won_in_debt(new_evening):
    """Ann has won 100.00 and has not paid her 55.00."""
    evening = new_evening("Ann", "Ben").start()
    evening.do("set_payment", player="Ann", method="unpaid")
    evening.out("Ben")
    return evening


def test_a_set_off_outlasts_reopening_and_a_change_of_method(won_in_debt):
    won_in_debt.do("pay_prize", player="Ann", set_off=True)
    won_in_debt.wait(seconds=5)
    won_in_debt.do("set_payment", player="Ann", method="card")
    won_in_debt.reopen()
    assert [sale.amount for sale in sales_set_off(won_in_debt.state, 1).values()] == [5500]


def test_a_debt_that_is_paid_by_itself_is_not_set_off_even_if_it_once_was(won_in_debt):
    won_in_debt.do("pay_prize", player="Ann", set_off=True)
    for method in ("unpaid", "cash"):
        won_in_debt.wait(seconds=5)
        won_in_debt.do("set_payment", player="Ann", method=method)
    assert sales_set_off(won_in_debt.state, 1) == {}


def test_a_prize_handed_back_by_another_method_shows_under_both(won_in_debt):
    won_in_debt.do("pay_prize", player="Ann", method="card")
    won_in_debt.do("pay_prize", player="Ann", amount=-10000)
    assert winnings_paid(won_in_debt.state, 1) == {"card": 10000, "cash": -10000}


def test_a_cancellation_strikes_out_the_debts(new_evening):
    evening = new_evening("Ann", "Ben")
    evening.do("register", player="Cy", method="unpaid")
    evening.do("cancel")
    evening.do("set_payment", player="Ben", method="unpaid")
    assert (dict(evening.state.unpaid.items()), evening.state.ledger.refunded) == ({}, 5500)


def test_a_list_that_follows_the_sales_equals_one_read_afresh(new_evening):
    evening = new_evening(*field(20), late_until=3, reentries=2, rebuy=OFFER, addon=OFFER).start()
    for name in field(20)[:5]:
        evening.out(name)
        evening.do("register", player=name)
    following, rng, seen = SalesList(), Random(1), set()
    verbs = ["register", "buy", "void_purchase", "set_payment", "void_entry", "eliminate", "set_terms", "undo", "redo"]
    for verb in [*rng.choices(verbs, k=300), "cancel", "undo"]:
        try:
            evening.do(verb, **commands_for(evening, rng)[verb])
        except Refusal:
            continue
        following.follow(evening.state)
        assert following.rows == sales(evening.state)[::-1]
        seen |= {sale.item for sale in following.rows}
    assert seen == {"entry", "reentry", "rebuy", "addon"}


@pytest.mark.parametrize("seed", range(4))
def test_a_list_that_follows_the_payouts_equals_one_read_afresh(new_evening, seed):
    evening = new_evening(*field(24), late_until=3, reentries=2, rebuy=OFFER, bounty=1000).start()
    evening.do("set_prize_plan", plan={"places": 16})
    following, rng = PayoutList(), Random(seed)
    verbs = ["register", "buy", "void_entry", "disqualify", "knockout", "reinstate", "exchange", "reorder", "deal"]
    for verb in [*rng.choices([*verbs, "undo", "redo", *["eliminate", "pay_prize"] * 4], k=200), "cancel", "undo"]:
        try:
            evening.do(verb, **commands_for(evening, rng)[verb])
        except Refusal:
            continue
        if rng.random() < 0.7:  # a list that is not on show misses some actions
            following.follow(evening.state)
            assert following.rows == payouts(evening.state)
