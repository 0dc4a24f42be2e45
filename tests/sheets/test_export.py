"""Exports are read back as a spreadsheet would read them."""

import csv
import io
from collections import Counter
from decimal import Decimal

import openpyxl
import pytest

from tests.evening import SEVEN_PM
from tournament_director.base import i18n
from tournament_director.sheets.export_files import COMMAS, SEMICOLONS, as_csv, as_xlsx
from tournament_director.sheets.export_money import cash_book
from tournament_director.sheets.export_tables import ExportSnapshot, players, results
from tournament_director.tournament.cash.closing import closing
from tournament_director.wording.money_events import METHODS

MISREAD = ["=1+1", "+49", "@x", "007", "-3", "1e5", "3/4", "May 5", "WAHR", "#N/A", "12 %", "＝2+2"]
PLAIN = ['Jörg; "Ace", Jr.', "50 Cent", "Martin 2", "May", "{=SUM(B1)}", "<r>a&b</r>", "http://a.example", "李雷"]


def rows(make, evening):
    table = make(ExportSnapshot.of(evening.director.timeline))
    return [dict(zip(table.header, row, strict=True)) for row in table.rows]


@pytest.fixture
def busy(new_evening):
    rebuy = {"price": 2050, "fee": 100, "chips": 5000, "until": 2}
    evening = new_evening("Anna", "Ben", "Cleo", "Dan", "Eve", bounty=1000, rebuy=rebuy, guarantee=40000)
    evening.do("withdraw", player="Eve")
    evening.do("register", player="Undone")
    evening.do("undo")
    evening.do("register", player="Finn", method="unpaid")
    evening.start().wait(minutes=5)
    evening.do("buy", what="rebuy", players=["Ben", "Dan"], method="card")
    evening.do("void_purchase", what="rebuy", player="Dan")
    evening.do("set_payment", player="Anna", method="transfer")
    evening.do("eliminate", players=[{"player": "Dan", "by": ["Anna"]}])
    evening.do("pay_prize", player="Anna")
    evening.do("undo")
    evening.do("redo")
    return evening


@pytest.mark.parametrize("ending", ["none", "finish", "cancel"])
def test_the_cash_book_adds_up_to_the_closing_sums(busy, ending):
    if ending == "finish":
        busy.out("Finn", "Cleo", "Ben")
        busy.do("pay_prize", player="Anna", method="transfer")
    elif ending == "cancel":
        busy.do("cancel")
    book, sums, by_method = rows(cash_book, busy), closing(busy.state), Counter()

    def total(column, booking=None):
        return 100 * sum(row[column] or 0 for row in book if booking in (None, row["Booking"]))

    for row in book:
        by_method[row["Paid by"]] += row["Amount"] * 100
    assert {way: by_method[name] for way, name in METHODS.items()} == {way: sums.in_hand(way) for way in METHODS}
    assert (total("Amount", "Sale"), -total("Amount", "Refund")) == (sums.ledger.collected, sums.ledger.refunded)
    assert total("Of that prize pool") == sums.ledger.prize_pool - sums.ledger.overlay
    assert (total("Of that fee"), total("Of that bounty")) == (sums.ledger.fees, sums.ledger.bounties)
    assert "Undone" not in {row["Name"] for row in book}


def test_players_and_results(busy):
    assert [(row["Name"], row["Status"], row["Rebuys"]) for row in rows(players, busy)][1:5] == [
        ("Ben", "still in", 1),
        ("Cleo", "still in", 0),
        ("Dan", "out", 0),
        ("Eve", "withdrawn", 0),
    ]
    assert rows(players, busy)[1]["Cost"] == Decimal("86.50")
    assert [row["Place"] for row in rows(results, busy)] == [None, None, None, None, 5]
    busy.out("Finn", "Cleo", "Ben")
    final = rows(results, busy)
    assert [(row["Place"], row["Name"]) for row in final] == list(enumerate(["Anna", "Ben", "Cleo", "Finn", "Dan"], 1))
    assert sum(row["Prize"] for row in final) == 400


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_workbook_holds_names_as_text_and_money_as_numbers(new_evening, language):
    i18n.set_language(language)
    books = ExportSnapshot.of(new_evening(*MISREAD, *PLAIN, buy_in=1250, fee=0).director.timeline)
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx([make(books) for make in (players, results, cash_book)])))
    names = book.worksheets[0]["B"][1:]
    assert [(cell.value, cell.data_type) for cell in names] == [(name, "s") for name in MISREAD + PLAIN]
    assert (book.worksheets[2]["A2"].value, book.worksheets[2]["G2"].value) == (SEVEN_PM.replace(tzinfo=None), 12.5)
    assert all(len({cell.value for cell in sheet[1]}) == sheet.max_column for sheet in book)


@pytest.mark.parametrize(
    ("dialect", "currency", "cost"),
    [(COMMAS, "EUR", "1234.50"), (SEMICOLONS, "EUR", "1234,50"), (COMMAS, "JPY", "123450")],
)
def test_csv_marks_only_names_that_would_be_misread(new_evening, dialect, currency, cost):
    evening = new_evening(*MISREAD, *PLAIN, buy_in=123450, fee=0, currency=currency)
    content = as_csv(players(ExportSnapshot.of(evening.director.timeline)), dialect)
    assert content.startswith(b"\xef\xbb\xbf")
    read = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=dialect.separator))
    assert [row["Name"] for row in read] == [f"'{name}" for name in MISREAD] + PLAIN
    assert {row["Cost"] for row in read} == {cost}


def test_the_results_say_what_each_bought_and_what_is_left(busy):
    found = {row["Name"]: row for row in rows(results, busy)}
    titles = "Entries", "Rebuys", "Add-ons", "Knockouts", "Cost", "Net"
    assert [found["Anna"][title] for title in titles] == [1, 0, 0, 1, 65, -55]
    assert [found["Ben"][title] for title in titles] == [1, 1, 0, 0, Decimal("86.50"), Decimal("-86.50")]


def test_a_voided_entry_is_not_called_withdrawn(busy):
    busy.do("void_entry", player="Finn")
    assert [row["Status"] for row in rows(players, busy)][-2:] == ["withdrawn", "voided"]


def test_the_results_of_several_days_say_on_which_a_player_went_out(new_evening):
    evening = new_evening("Anna", "Ben", "Cleo").start()
    evening.out("Cleo")
    evening.wait(minutes=5)
    evening.do("count_chips", players=[{"player": name, "chips": 15000} for name in ("Anna", "Ben")])
    evening.do("end_day")
    evening.do("open_day")
    evening.out("Ben")
    assert [row["Day"] for row in rows(results, evening)] == [None, 2, 1]
