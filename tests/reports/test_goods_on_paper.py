"""Goods and tickets on the sheets, in the address and in the exports."""

import re
from decimal import Decimal

import pytest

from tests.reports.reading import pages_of, snapshot, text
from tests.sheets.test_export import rows
from tournament_director.base import i18n
from tournament_director.reports import KINDS
from tournament_director.reports.kinds import build_payout_slip
from tournament_director.sheets import export_money, export_tables
from tournament_director.wording.address import opening_address

NAMES = "Anna", "Ben", "Cleo", "Dan", "Eva"
GOODS = [{"name": "Cup <b>& {x}", "first": 1}, {"name": "Voucher", "first": 2, "last": 3}]


def slip(evening, player):
    return pages_of(build_payout_slip(player, snapshot(evening), "a4").pdf)[0]


@pytest.fixture
def satellite(new_evening):
    plan = {"kind": "satellite", "seat": 11000, "tickets": True, "seat_in": "Main Event"}
    evening = new_evening(*NAMES, prize_plan=plan).start()
    evening.out("Eva", "Dan", "Cleo")
    for verb, fields in (("end_satellite", {}), ("issue_tickets", {}), ("void_ticket", {"player": "Ben"})):
        evening.do(verb, **fields)
    evening.do("issue_tickets")
    evening.do("pay_prize", player="Cleo")
    return evening


def test_goods_stand_beside_the_cash(new_evening):
    evening = new_evening(*NAMES, goods=GOODS).start()
    assert "Other prizes: Cup <b>& {x} for place 1; Voucher for places 2 to 3." in opening_address(evening.state)
    assert "1st €160 + Cup <b>& {x} 2nd €90 + Voucher 3rd Voucher" in text("prizes", evening)
    evening.out("Eva", "Dan", "Cleo")
    assert "1st Cup <b>& {x} 2nd Voucher 3rd Cleo Voucher to hand over" in text("payouts", evening)
    assert "Cleo 3rd place Voucher" in slip(evening, 3)
    evening.out("Ben")
    assert "Prize €90.00 + Voucher" in slip(evening, 2)
    results = text("results", evening, paid_only=True)
    assert ("€90.00 Voucher 3rd Cleo" in results, "Dan" in results) == (True, False)
    assert [row["Other prizes"] for row in rows(export_tables.results, evening)][1:4] == ["Voucher", "Voucher", None]


def test_no_sheet_of_a_german_public_event_speaks_of_prize_money(new_evening):
    evening = new_evening(*NAMES, buy_in=0, fee=1500, goods=GOODS).start()
    evening.out("Eva", "Dan", "Cleo", "Ben")
    i18n.set_language("de")
    # The table rules quote the house rules as they are.
    kinds = [name for name, kind in KINDS.items() if kind.offered(evening.state) and name != "rules"]
    printed = {kind: text(kind, evening) for kind in kinds}
    printed |= {"address": opening_address(evening.state), "slip": slip(evening, 1)}
    assert {
        name for name, words in printed.items() if re.search("Preisgeld|Preispool|Auszahlung|Buy-in", words)
    } == set()
    assert all("€" not in printed[kind] for kind in ("prizes", "payouts", "results", "slip"))


def test_the_closing_sheet_books_the_tickets_apart_from_the_cash(satellite):
    sheet = text("closing", satellite)
    assert "Prizes as tickets €220.00 Other prize money €30.00" in sheet
    assert "Cash €275.00 €30.00 €245.00" in sheet
    assert "Fees €25.00 Tickets issued, to be paid over to their event €220.00 Total €245.00" in sheet
    assert re.search(r"no\. 2 Ben \S+ void no\. 3 Ben \S+ €110.00 Total €220.00", sheet)


def test_only_tickets_that_stand_have_a_slip(satellite):
    slips = text("satellite", satellite)
    assert re.findall(r"Ticket no\. (\d) (\w+) A seat in: Main Event", slips) == [("1", "Anna"), ("3", "Ben")]
    assert slips.count(satellite.state.handed.tickets[2].code) == 2


def test_the_exports_count_a_ticket_as_won_and_not_as_cash(satellite):
    ben = rows(export_tables.results, satellite)[1]
    assert [ben[name] for name in ("Prize", "Ticket value", "Ticket no.", "Net")] == [0, 110, 3, 55]
    tickets = rows(export_money.satellite_tickets, satellite)
    assert sum(row["Ticket value"] for row in tickets if not row["Voided at"]) == Decimal(220)


def test_a_plain_event_has_nothing_of_this(new_evening):
    evening = new_evening(*NAMES).start()
    evening.out(*NAMES[1:])
    assert not KINDS["satellite"].offered(evening.state)
    assert not any(re.search("Other prizes|Ticket", text(kind, evening)) for kind in ("results", "payouts", "closing"))
    assert "Other prizes" not in rows(export_tables.results, evening)[0]
