"""A till's sheet, and the tills on the event's closing sheet."""

import pytest

from tests.evening import field
from tests.reports.reading import pages_of, snapshot, text
from tournament_director.api.event_file import parse_command
from tournament_director.reports.kinds import build_till_sheet


def sheet(evening, till, number=1):
    return pages_of(build_till_sheet(till, number, snapshot(evening), "a4").pdf)


@pytest.fixture
def evening(new_evening):
    """Ann pays at the main till; Ben in cash and Cleo by card at the door, which hands 40 in and is 2 short."""
    evening = new_evening("Ann", tills=True)
    for verb, fields in (
        ("count_cash", {"float": 10000}),
        ("register", {"player": "Ben <b>&"}),
        ("register", {"player": "Cleo", "method": "card"}),
        ("cash_out", {"amount": 4000, "reason": "For prizes", "to": ""}),
        ("close_till", {"counted": 11300, "cashier": "Kim", "note": "Wrong change"}),
    ):
        evening.director.do(parse_command({"do": verb, **fields}), device="Door")
    return evening


def test_the_sheet_lists_its_own_bookings_and_adds_up_to_the_count(evening):
    (page,) = sheet(evening, "Door")
    assert (
        "Receipt Time Booking Cash Bank card 2 19:00 Ben <b>&: Sale · Buy-in €55.00 3 19:00 Cleo: Sale · Buy-in €55.00 "
        "4 19:00 Cash taken out · For prizes · To Main till -€40.00 Total €15.00 €55.00"
    ) in page
    assert "Float €100.00 Cash booked €15.00 Should hold €115.00 Counted €113.00 Difference -€2.00" in page
    assert "Cashier's signature (Kim) Floor-man's signature" in page
    assert "Ann" not in page and "Provisional" not in page


def test_later_corrections_leave_a_closed_sheet_as_it_was_and_say_what_they_correct(evening):
    signed = sheet(evening, "Door")
    evening.wait(hours=1)
    evening.do("set_payment", player="Cleo", method="cash")
    evening.do("set_terms", buy_in=6000)
    evening.do("void_entry", player="Ben <b>&")
    evening.reopen()
    assert sheet(evening, "Door") == signed
    (page,) = sheet(evening, "")
    assert "Cleo: Correcting entry · Buy-in · Corrects closed receipt 3 €65.00 -€55.00" in page
    assert "Refund · Buy-in · Corrects closed receipt 2 -€65.00" in page
    assert "Provisional" in page and "signature" not in page


def test_the_closing_sheet_lists_the_tills_whose_takings_are_its_cash(evening):
    closing = text("closing", evening)
    assert "Cash €110.00 €0.00 €110.00" in closing
    assert (
        "Main till €0.00 €55.00 €40.00 €95.00 \N{EN DASH} \N{EN DASH} "
        "Door €100.00 €55.00 -€40.00 €115.00 €113.00 -€2.00 Total €110.00 €0.00 \N{EN DASH}"
    ) in closing
    assert "Main till · not closed Door · Closed at 19:00 by Kim: Wrong change" in closing


def test_a_long_sheet_keeps_the_count_with_its_signatures(new_evening):
    evening = new_evening(*field(36))
    evening.do("close_till", counted=36 * 5500, cashier="Kim")
    *_first, last = sheet(evening, "")
    assert "Closed at 19:00 by Kim" in last and "Cashier's signature" in last
    assert "till" not in (last + text("closing", evening)).lower()
