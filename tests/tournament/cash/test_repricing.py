"""New prices and stacks: for later sales only, or as a correction of all."""

import pytest

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.cash.refunds import refunds
from tournament_director.tournament.cash.sales import sales
from tournament_director.tournament.play.chips import chip_count
from tournament_director.tournament.prizes.payouts import payout_to
from tournament_director.wording.history import describe

REBUY = {"price": 2000, "fee": 100, "chips": 5000, "until": 2}


def last_line(evening):
    return describe(evening.director.timeline.records[-1], evening.state)


@pytest.fixture
def two_prices(new_evening):
    """Ann and Bo paid 50 + 5 + 10 for 10,000 chips, and Cy 60 + 6 + 20 for 12,000."""
    evening = new_evening("Ann", "Bo", bounty=1000)
    evening.do("set_terms", buy_in=6000, fee=600, bounty=2000, stack=12000, reprice=False)
    assert last_line(evening) == "Setup changed for later entries: Buy-in, Fee, Starting stack, Bounty"
    evening.do("register", player="Cy")
    evening.reopen()
    return evening


def test_each_entry_is_summed_and_refunded_as_it_was_sold(two_prices):
    status = two_prices.status
    assert status["money"] == {"collected": 21600, "refunded": 0, "fees": 1600, "prize_pool": 16000, "bounties": 4000}
    assert (status["chips"], chip_count(two_prices.state).total) == (32000, 32000)
    two_prices.do("withdraw", player="Ann")
    assert (two_prices.state.ledger.refunded, two_prices.state.chips) == (6000, 22000)
    two_prices.do("cancel")
    assert [each.returned + each.due for each in refunds(two_prices.state)] == [6500, 6500, 8600]


def test_a_knockout_and_a_pulled_stack_go_by_the_entry(two_prices):
    two_prices.start().do("pull_stack", player="Ann")
    assert two_prices.state.chips == 22000
    two_prices.do("undo")
    two_prices.do("eliminate", players=[{"player": "Bo", "by": ["Cy"]}])
    assert payout_to(two_prices.state, 3).bounties == 1000


def test_a_correction_touches_only_the_part_that_changed(two_prices):
    two_prices.do("set_terms", fee=0)
    assert last_line(two_prices) == "Setup changed: Fee; all entries corrected: Fee €0"
    two_prices.reopen()
    assert ([sale.amount for sale in sales(two_prices.state)], two_prices.state.chips) == ([6000, 6000, 8000], 32000)
    two_prices.do("set_terms", stack=15000)
    assert two_prices.state.chips == 45000
    two_prices.do("undo")
    assert two_prices.state.chips == 32000


def test_bounties_that_were_sold_outlast_the_bounty_in_the_terms(two_prices):
    two_prices.do("set_terms", bounty=0, reprice=False)
    assert two_prices.state.has_bounties
    two_prices.do("cancel")
    assert two_prices.state.ledger.refunded == 21600


def test_a_currency_cannot_be_for_later_entries(two_prices):
    with pytest.raises(Refusal, match="one currency"):
        two_prices.do("set_terms", currency="USD", reprice=False)


@pytest.mark.parametrize(
    ("asked", "amounts", "chips"), [({}, [2100, 2100], 25000), ({"reprice_purchases": True}, [2100, 3100], 28000)]
)
def test_rebuys_are_corrected_only_on_request_and_never_a_refunded_one(new_evening, asked, amounts, chips):
    evening = new_evening("Ann", "Bo", rebuy=REBUY).start()
    evening.do("buy", what="rebuy", players=["Ann", "Bo"])
    evening.do("void_purchase", what="rebuy", player="Ann")
    evening.do("set_terms", rebuy=REBUY | {"price": 3000, "chips": 8000}, **asked)
    evening.reopen()
    assert [sale.amount for sale in sales(evening.state) if sale.item == "rebuy"] == amounts
    assert (evening.state.chips, evening.state.ledger.refunded) == (chips, 2100)
