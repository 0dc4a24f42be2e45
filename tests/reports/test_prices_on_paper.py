"""Paper, spreadsheets and the opening address follow the price that each entry was sold at."""

import pytest

from tests.reports.reading import text
from tests.tournament.entries.test_prices import EARLY, MEMBER
from tournament_director.sheets.export_money import cash_book
from tournament_director.sheets.export_tables import ExportSnapshot, players
from tournament_director.wording.address import opening_address


@pytest.fixture
def evening(new_evening):
    evening = new_evening("Ann", "Bo", prices=[MEMBER, EARLY])
    evening.do("register", player="Cy", price="Member")
    evening.do("register", player="Di", price="Early bird")
    return evening


@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        ("closing", ["2 × Buy-in at €55", "1 × Buy-in (Member) at €40", "1 × Buy-in (Early bird) at €55"]),
        ("tickets", ["Buy-in €40.00 Member Payment Cash", "Early bird Payment Cash Chips 12,000"]),
        ("receipts", ["1 × Buy-in (Member) · Cash €40", "starting stack 12,000"]),
        ("structure", ["Member: €40. Early bird: €50, plus a fee of €5, for 12,000 chips."]),
    ],
)
def test_a_sheet_names_the_prices(evening, kind, lines):
    printed = text(kind, evening)
    assert [line for line in lines if line not in printed] == []


def test_the_spreadsheets_name_the_prices_only_where_there_are_any(evening):
    books = ExportSnapshot.of(evening.director.timeline)
    table = players(books)
    at = table.header.index("Price of the entry")
    assert [row[at : at + 2] for row in table.rows[1:]] == [
        ["Usual price", 10000],
        ["Member", 10000],
        ["Early bird", 12000],
    ]
    assert "Buy-in (Member)" in cash_book(books).rows[2]
    for command in ({"player": "Cy"}, {"player": "Di"}):
        evening.do("correct_price", **command)
    evening.do("set_terms", prices=[])
    assert "Price of the entry" not in players(ExportSnapshot.of(evening.director.timeline)).header


def test_the_address_does_not_promise_everyone_the_same_stack(evening):
    address = opening_address(evening.state)
    assert "Member: €40. Early bird: €50, plus a fee of €5, for 12,000 chips." in address
    assert ("The usual stack is 10,000 chips." in address, "Everyone has" in address) == (True, False)
