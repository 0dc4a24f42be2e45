"""Money, counts and dates as each locale writes them, and as people type them."""

from datetime import date

import pytest

from tournament_director.base import i18n
from tournament_director.base.i18n import formats

AMERICAN = ("12,500", "€1,250", "€12.50", "March 6, 2026")
GERMAN = ("12.500", "1.250\xa0€", "12,50\xa0€", "6. März 2026")


def written():
    return (
        formats.number(12500),
        formats.money(125000, "EUR"),
        formats.money(1250, "EUR"),
        formats.day(date(2026, 3, 6)),
    )


@pytest.mark.parametrize(
    ("chosen", "system", "expected"),
    [
        (None, "en_US.UTF-8", AMERICAN),
        (None, "en_GB", (*AMERICAN[:3], "6 March 2026")),
        (None, "de_DE@euro", GERMAN),
        (None, "de:en", GERMAN),
        (None, "German_Germany.1252", GERMAN),
        (None, "C", AMERICAN),
        (None, "C.UTF-8", AMERICAN),
        (None, "POSIX", AMERICAN),
        (None, "fr_FR", ("12\xa0500", "1\xa0250\xa0€", "12,50\xa0€", "6 March 2026")),
        (None, "no such locale", AMERICAN),
        ("de", "C", GERMAN),
        ("de", "en_GB", (*AMERICAN[:3], GERMAN[3])),
        ("en", "de_DE", (*GERMAN[:3], "6 March 2026")),
    ],
)
def test_the_language_and_the_system_choose_the_formats(monkeypatch, chosen, system, expected):
    monkeypatch.setenv("LANGUAGE", system)
    i18n.set_language(chosen)
    assert written() == expected


def test_a_currency_has_its_own_decimals():
    assert formats.money(5000, "JPY") == "¥5,000"
    assert formats.money(5000, "USD", always_cents=True) == "$50.00"
    assert formats.plain_money(1250, "KWD") == "1.250"


def test_places_shares_and_the_countdown():
    assert " ".join(map(formats.ordinal, (1, 2, 3, 4, 11, 21, 112))) == "1st 2nd 3rd 4th 11th 21st 112th"
    assert [formats.countdown(seconds) for seconds in (0, 605, 3600)] == ["00:00", "10:05", "1:00:00"]
    i18n.set_language("de")
    assert (formats.ordinal(2), formats.percent(1, 8), formats.percent(0, 0)) == ("2.", "12,5\xa0%", "0\xa0%")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("cents", "spellings"),
    [
        (5000, ["50", " € 50 ", "50 EUR", "50,-", "50.00", "50,0"]),
        (1250, ["12,50", "12.5"]),
        (120000, ["1 200", "1'200", "1.2k", "1.200,00", "1,200.00"]),
        (None, ["", "fifty", "-5", "−5", "1,2,3", "0.125", "1e3", "NaN", "12 50", "12'5", "1,200k", "5²", "9" * 40]),
    ],
)
def test_typed_money(language, cents, spellings):
    i18n.set_language(language)
    assert {text: formats.parse_money(text, "EUR") for text in spellings} == dict.fromkeys(spellings, cents)


def test_a_count_is_whole():
    assert [formats.parse_count(text) for text in ("10.000", "1,5k", "2.5", "")] == [10000, 1500, None, None]


@pytest.mark.parametrize(("text", "count"), [("1OOO", None), ("#DIV/0!", None), ("CHF 1'200", 1200), ("50 EUR", 50)])
def test_three_capitals_count_only_as_a_currency(text, count):
    assert formats.parse_count(text) == count
