"""Seat tickets: their numbers, what they say, and their size."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tests.evening import field
from tests.reports.reading import pages, pages_of, rendered, snapshot, text
from tournament_director.base import i18n
from tournament_director.club.preferences import Preferences
from tournament_director.reports import build
from tournament_director.tournament.commands import Buy, Register
from tournament_director.views.tickets import SaleId, TicketBook, sold_in

REBUY = {"price": 2000, "fee": 200, "chips": 7000, "until": 4, "limit": None}


def numbers(evening):
    book = TicketBook.of(evening.director.timeline)
    return [(each.number, evening.state.name_of(each.sale.entry), each.item) for each in book.tickets(evening.state)]


def test_a_number_is_never_given_to_another_sale(new_evening):
    evening = new_evening("Ann", "Bob", "Cy", rebuy=REBUY).start()
    evening.do("buy", what="rebuy", players=["Ann"])
    evening.do("undo")
    evening.do("buy", what="rebuy", players=["Ann"])
    evening.do("undo")
    evening.do("redo")
    evening.do("buy", what="rebuy", players=["Bob", "Ann"])
    expected = [(5, "Ann", "rebuy"), (6, "Bob", "rebuy"), (7, "Ann", "rebuy")]
    assert numbers(evening)[3:] == expected
    evening.reopen()
    assert numbers(evening)[3:] == expected
    reprint = build("tickets", replace(snapshot(evening), sales=frozenset([SaleId(1, 1)])))
    assert ["Ticket no. 7 Ann" in page for page in pages_of(reprint.pdf)] == [True]


def test_a_book_stays_as_it_was_taken_whatever_is_sold_undone_or_redone_later(new_evening):
    evening = new_evening("Ann", "Bob", rebuy=REBUY).start()
    kept = []
    for verb in ("buy", "undo", "redo", "undo", "buy", "buy"):
        evening.do(verb, **({"what": "rebuy", "players": ["Ann"]} if verb == "buy" else {}))
        kept.append((TicketBook.of(evening.director.timeline), evening.state))
    rebuys = [[ticket.number for ticket in book.tickets(state)][2:] for book, state in kept]
    assert rebuys == [[3], [], [3], [], [4], [4, 5]]


def test_a_withdrawn_or_undone_entry_leaves_a_gap(new_evening):
    evening = new_evening("Ann", "Bob", "Cy")
    evening.do("withdraw", player="Ann")
    evening.do("register", player="Dee")
    evening.do("undo")
    evening.do("register", player="Eve")
    assert numbers(evening) == [(2, "Bob", "entry"), (3, "Cy", "entry"), (6, "Eve", "entry")]  # 4 is the refund


def test_two_rebuys_in_one_action_are_two_sales(new_evening):
    evening = new_evening("Ann", "Bob", rebuy=REBUY).start()
    record = evening.director.do([Buy("rebuy", ("Ann",))] * 2, evening.time)
    assert sold_in(record.action, evening.state) == [SaleId(1, 0), SaleId(1, 1)]


def test_a_ticket_says_what_was_sold_by_whom_and_when(new_evening):
    evening = new_evening("Ann", "Bob", rebuy=REBUY).start()
    evening.wait(minutes=10)
    evening.director.do(Buy("rebuy", ("Ann",), "card"), evening.time, device="Bar")
    evening.wait(minutes=5)
    Preferences(operator="Olga", club_name="River Club").save()
    entry, _, rebuy = pages_of(build("tickets", snapshot(evening)).pdf)
    seat = evening.state.entries[1].seat.seat
    assert f"Ticket no. 1 Ann Table 1 Seat {seat} Buy-in" in entry
    assert entry.startswith("River Club Friday")
    assert "Issued by Olga" in entry
    assert "Rebuy €22.00 Payment Bank card Chips 7,000 Sold at 19:10 Sold by Bar As of" in rebuy


def test_a_new_price_leaves_the_tickets_of_earlier_sales_alone(new_evening):
    evening = new_evening("Ann", buy_in=5000, fee=500)
    evening.do("set_terms", buy_in=8000, reprice=False)
    evening.do("register", player="Bob", method="unpaid")
    ann, bob = pages("tickets", evening)
    assert "Buy-in €55.00 Payment Cash" in ann
    assert "Buy-in €85.00 Payment Not paid yet" in bob


def test_a_ticket_without_a_seat_says_why(new_evening):
    evening = new_evening(*field(4), seats=4, late_until=4)
    assert "The seat draw is still to come." in pages("tickets", evening)[0]
    evening.do("set_room", tables=[1])
    evening.start()
    evening.director.do([Register("Ann"), Register("Bob")], evening.time)
    assert "Bob Waiting list: no. 2" in pages("tickets", evening)[-1]
    evening.out("Player 1")
    assert "Player 1 No longer in play" in pages("tickets", evening)[0]


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_page_is_72_mm_wide_and_as_long_as_its_ticket(new_evening, language):
    i18n.set_language(language)
    name = "Александра Константиновна Преображенская-Wolfeschlegelstein"
    evening = new_evening("Ann", name)
    short, long = (page.mediabox for page in PdfReader(BytesIO(rendered("tickets", evening).pdf)).pages)
    assert round(short.width / 72 * 25.4) == round(long.width / 72 * 25.4) == 72
    assert short.width < short.height < long.height
    assert name.replace(" ", "") in pages("tickets", evening)[1].replace(" ", "")


def test_without_a_sale_the_report_says_so(new_evening):
    assert "There are no tickets." in text("tickets", new_evening())
