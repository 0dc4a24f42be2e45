"""Lists as people paste them read like clean ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament_director.sheets.players import Line, read_list

THREE = ["Anna Berg", "Jörg Weiß", "Tom Lee"]


def names(text):
    return [line.text for line in read_list(text) if line.kind == "name"]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Berg\nJörg Weiß\nTom Lee",
        "\ufeffAnna Berg\r\n\r\n  Jo\u0308rg\xa0 Weiß \r\nTom Lee\r\n",
        "Anna Berg\rJörg Weiß\rTom Lee",
        "1. Anna Berg\n2) Jörg Weiß\n3 - Tom Lee",
        "#1 Anna Berg\n(2) Jörg Weiß\n3.Tom Lee",
        "1 Anna Berg\n2 Jörg Weiß\n3 Tom Lee",
        "- Anna Berg\n•\tJörg Weiß\n* [x] Tom Lee",
        "Anna\tBerg\nJörg\tWeiß\n\t\nTom\tLee\t",
        "1\tAnna\tBerg\n2\tJörg\tWeiß\n3\tTom\tLee",
        "Anna;Berg\nJörg;Weiß\nTom;Lee",
        "\"Anna Berg\",\n„Jörg Weiß“,\n'Tom Lee'",
        "Anna Berg, Jörg Weiß, Tom Lee",
        "Anna Berg; Jörg Weiß; Tom Lee;\n",
        "Anna Berg\tJörg Weiß\tTom Lee",
        "Anna Berg, Jörg Weiß,\nTom Lee",
        "Anna Berg <anna@example.org>; Jörg Weiß <jw@example.org>; Tom Lee <tom@example.org>",
        "Friday’s players:\nAnna Berg\nJörg Weiß\n-----\nTom Lee",
        "Friday\nNr.;Nachname;Vorname;Ort\n1;Berg;Anna;Bonn\n2;Weiß;Jörg;\n3;Lee;Tom;Bad Tölz",
        'Name\tNote\nAnna Berg\t"paid\ncomes late"\nJörg Weiß\t\nTom Lee\t',
        '"Anna Berg\nJörg Weiß\nTom Lee"',
        "Name,Town\nAnna Berg,Bad Tölz\nJörg Weiß,Bonn\nTom Lee",
        "Name,Paid\nAnna Berg,50\nJörg Weiß,50\nTom Lee,50\nTotal,150",
        "Anna Berg\t50\nJörg Weiß\t50\nTom Lee\t50\nSumme\t150",
        "Anna Berg\nJörg Weiß\nTom Lee\nGesamt: 3 Spieler",
    ],
)
def test_an_untidy_list_reads_like_a_clean_one(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    "name",
    [
        "Berg, Anna",
        "van der Berg, Anna",
        'Tom "Ace" Lee',
        '"Ace" Lee',
        "50 Cent",
        "Tom <Ace> & <b>Lee",
        "O'Neil",
        "李",
        "Total Tom",
    ],
)
def test_a_name_stays_as_it_was_written(name):
    assert names(name) == [name]
    assert names(f"Pia Sander\n{name}\nMax Vogel") == ["Pia Sander", name, "Max Vogel"]


def test_semicolons_or_quotes_separate_names_that_hold_commas():
    assert names("Berg, Anna; Lee, Tom") == names('"Berg, Anna", "Lee, Tom"') == ["Berg, Anna", "Lee, Tom"]


def test_what_is_not_a_name_is_reported():
    assert read_list("Name\n\nAnna Berg\t50,00\n2.") == [
        Line(1, "Name", "heading"),
        Line(3, "Anna Berg", rest="50,00"),
        Line(4, "2.", "no_name"),
    ]


@given(st.lists(st.text("aB1 ,;\t'-.:#@", max_size=12), max_size=8))
def test_every_line_with_anything_in_it_is_accounted_for(rows):
    written = {number for number, row in enumerate(rows, 1) if row.strip(" ,;\t")}
    assert {line.number for line in read_list("\n".join(rows))} == written
