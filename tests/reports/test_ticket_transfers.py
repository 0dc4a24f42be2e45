"""Both events' closing sheets and cash books name the other, and no ticket counts as money that changed hands."""

import pytest

from tests.club.tickets import MAIN, Room, aim, new_event, new_satellite, play_out
from tests.reports.reading import text
from tests.sheets.test_export import rows
from tournament_director.sheets.export_money import cash_book


@pytest.fixture(params=[False, True], ids=["one box", "tills"])
def pair(request):
    """Anna and Boris have used their tickets. Carla has used hers and withdrawn."""
    satellite, main = new_satellite(), new_event("main", "Xaver", **MAIN, tills=request.param)
    room = Room(satellite, main)
    aim(satellite, main)
    play_out(satellite)
    main.do("register_all", players=["Anna", "Boris", "Carla"])
    main.do("withdraw", player="Carla")
    yield satellite, main
    room.end()


def test_the_closing_sheets(pair):
    satellite, main = (text("closing", each).replace(".00", "") for each in pair)
    assert "Tickets used in Main, to be paid over €440" in satellite
    assert "Tickets for Main, unused and still owed €220" in satellite
    assert "3 × Buy-in at €220 €660 Total €660" in main
    assert "Refunds €0 Total €660" in main
    assert "Cash €220 €0 €220 Satellite ticket €440 €0 €440" in main
    assert "not in the till 2 × Satellite €440" in main
    assert "No cash goes back for a ticket" in text("refunds", pair[1])


def test_the_cash_books(pair):
    out, into = ([row for row in rows(cash_book, each) if row["Paid by"] == "Satellite ticket"] for each in pair)
    assert (sum(row["Amount"] for row in out), sum(row["Amount"] for row in into)) == (-440, 440)
    assert all(row["For"].endswith("for Main") for row in out)
    assert all(row["For"].endswith("from Satellite") for row in into)
    assert {row["Changed hands"] for row in (*out, *into)} == {0}
