"""The cash book puts a set-off on the line that took the money in, also where that is a correction."""

import pytest

from tournament_director.tournament.cash.cash_book import cash_book


@pytest.mark.parametrize("method", ["transfer", "cash"])
def test_a_sale_that_turns_out_unpaid_after_closing_is_set_off_against_the_prize(new_evening, method):
    evening = new_evening("Anna", "Tom", tills=True).start()
    evening.do("close_till", counted=11000, cashier="Eva")
    evening.do("set_payment", player="Anna", method="unpaid")
    evening.out("Tom")
    evening.do("pay_prize", player="Anna", method=method, set_off=True)
    rows = cash_book(evening.state)
    assert sum(row.changed_hands for row in rows) == 1000
    assert [row.set_off for row in rows if row.method == method and row.set_off] == [5500, -5500]
