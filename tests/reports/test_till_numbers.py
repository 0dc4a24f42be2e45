"""Receipts, seat tickets and the cash book name the till and the number, once tills are in use."""

import pytest

from tests.reports.reading import pages, text
from tests.sheets.test_export import rows
from tournament_director.sheets.export_money import cash_book

REBUY = {"price": 2000, "chips": 5000, "until": 2}


@pytest.fixture
def evening(new_evening):
    evening = new_evening(tills=True, rebuy=REBUY)
    evening.do("register", player="Ann", device="Desk")
    evening.do("register", player="Bob", method="unpaid", device="Desk")
    evening.start().do("buy", what="rebuy", players=["Ann"])
    return evening


def test_a_receipt_has_the_numbers_of_its_tickets_by_till(evening):
    assert "Receipt 1 · Desk Receipt 3 · Main till" in text("receipts", evening)
    first, _, rebuy = pages("tickets", evening)
    assert ("Ticket no. 1" in first, "Till Desk" in first) == (True, True)
    assert ("Ticket no. 3" in rebuy, "Till Main till" in rebuy) == (True, True)


def test_closing_the_one_cash_box_brings_numbers_but_no_till(new_evening):
    evening = new_evening("Ann", "Bob")
    evening.do("close_till", counted=11000, cashier="Kim")
    assert "Receipt 2" in text("receipts", evening)
    assert "till" not in (text("receipts", evening) + text("tickets", evening)).lower().split()


def test_a_plain_freezeout_names_no_till(new_evening):
    evening = new_evening("Ann", "Bob")
    assert "till" not in (text("receipts", evening) + text("tickets", evening)).lower().split()
    assert list(rows(cash_book, evening)[0])[-1] == "Changed hands"


def test_the_cash_book_keeps_closed_bookings_and_adds_what_corrects_them(evening):
    evening.do("cash_out", amount=5000, reason="For the prizes", to="", device="Desk")
    evening.do("close_till", counted=500, cashier="Eva", device="Desk")
    evening.do("set_payment", player="Ann", method="card", number=1)
    evening.out("Ann")
    evening.do("pay_prize", player="Bob", amount=6000, set_off=True)
    columns = "Receipt no.", "Till", "Booking", "Paid by", "Amount", "Changed hands", "Earlier receipt"
    assert [tuple(row[each] for each in columns) for row in rows(cash_book, evening)] == [
        (1, "Desk", "Sale", "Cash", 55, 55, None),
        (2, "Desk", "Sale", "Not paid yet", 55, 0, None),
        (3, "Main till", "Sale", "Cash", 20, 20, None),
        (4, "Desk", "Cash taken out", "Cash", -50, -50, None),
        (4, "Main till", "Cash put in", "Cash", 50, 50, None),
        (5, "Main till", "Correcting entry", "Cash", -55, -55, 1),
        (5, "Main till", "Correcting entry", "Bank card", 55, 55, 1),
        (6, "Main till", "Payout", "Cash", -60, -5, None),
        (7, "Main till", "Debt collected", "Not paid yet", -55, 0, 2),
        (7, "Main till", "Debt collected", "Cash", 55, 0, 2),
    ]
