"""The system's country is found apart from its language, and sets the formats in either language."""

import ctypes
import plistlib
import sys
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from tournament_director.base import i18n
from tournament_director.base.i18n import _, formats, system
from tournament_director.base.i18n.region import Chosen, countries

DAY = date(2026, 3, 6)
# LANG: paper, currency, CSV separator, 1,234.50 of the currency, the day in English and German, 19:30 in English
SYSTEMS = {
    "fr_FR": ("a4", "EUR", ";", "1 234,50 €", "6 March 2026", "6. März 2026", "19:30"),
    "pl_PL": ("a4", "PLN", ";", "1 234,50 zł", "6 March 2026", "6. März 2026", "19:30"),
    "nl_NL": ("a4", "EUR", ";", "€ 1.234,50", "6 March 2026", "6. März 2026", "19:30"),
    "de_DE": ("a4", "EUR", ";", "1.234,50 €", "6 March 2026", "6. März 2026", "19:30"),
    "de_CH": ("a4", "CHF", ";", "CHF 1'234.50", "6 March 2026", "6. März 2026", "19:30"),
    "en_GB": ("a4", "GBP", ",", "£1,234.50", "6 March 2026", "6. März 2026", "19:30"),
    "en_US": ("letter", "USD", ",", "$1,234.50", "March 6, 2026", "3/6/2026", "7:30 PM"),
    "es_MX": ("letter", "MXN", ",", "$1,234.50", "6 March 2026", "6. März 2026", "7:30 PM"),
    "ja_JP": ("a4", "JPY", ",", "¥123,450", "2026/03/06", "2026/03/06", "19:30"),
}
LANGUAGES = pytest.mark.parametrize("language", ["en", "de"])


@pytest.fixture
def computer(monkeypatch):
    """Puts the module on a platform, with only the given variables set."""

    def put(platform, **variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_MONETARY", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))

    return put


def found():
    i18n.set_language()
    return i18n.language(), i18n.current_region().country


def usual():
    region = i18n.current_region()
    written = formats.money(123450, region.currency), formats.day(DAY), formats.clock_time(19 * 60 + 30)
    return region.paper, region.currency, region.csv_separator, *(text.replace("\xa0", " ") for text in written)


@LANGUAGES
@pytest.mark.parametrize("name", SYSTEMS)
def test_the_country_sets_the_formats_and_the_language_the_words(computer, name, language):
    computer("linux", LANG=f"{name}.UTF-8")
    i18n.set_language(language)
    *same, english, german, time = SYSTEMS[name]
    assert usual() == ((*same, english, time) if language == "en" else (*same, german, "19:30"))
    assert _("Paper") == {"en": "Paper", "de": "Papier"}[language]


def test_the_language_stands_in_where_the_system_names_no_country(computer):
    computer("linux", LANG="C")
    i18n.set_language("en")
    assert usual() == ("letter", "USD", ",", "$1,234.50", "March 6, 2026", "19:30")
    with i18n.speaking("de"):
        assert usual() == ("a4", "EUR", ";", "1.234,50 €", "6. März 2026", "19:30")


def test_each_choice_goes_before_the_country_and_the_country_before_the_system():
    i18n.set_language("en", "en_US", Chosen("PL"))
    assert usual() == ("a4", "PLN", ";", "1 234,50 zł", "6 March 2026", "19:30")
    i18n.set_language("en", "en_US", Chosen("PL", "letter", "EUR", "yyyy-MM-dd", 12, ","))
    assert usual() == ("letter", "EUR", ",", "1 234,50 €", "2026-03-06", "7:30 PM")
    i18n.set_language("en", "en_GB", Chosen("QQ", currency="QQQ"))
    assert usual()[:2] == ("a4", "GBP")


@LANGUAGES
@pytest.mark.parametrize("name", [*SYSTEMS, "C"])
def test_a_typed_amount_is_read_as_meant_or_refused(name, language):
    i18n.set_language(language, name)
    point, other = (",", ".") if i18n.current_region().decimal == "," else (".", ",")
    meant = {"12,50": 1250, "12.50": 1250, "12,5": 1250, "1250": 125000, f"1{other}250": 125000, "1 250": 125000}
    meant |= {"1'250.50": 125050, "1.250,50": 125050, "1,250.50": 125050, "1\u202f250,50 €": 125050, "1,25k": 125000}
    meant |= dict.fromkeys((f"12{point}500", f"12{point}500 KES", "12 50", "12'50", "1,250k", "1.250k", "12€50"))
    assert {text: formats.parse_money(text, "EUR") for text in meant} == meant
    assert [formats.parse_money(text, "JPY") for text in ("1.250", "1,250", "12.50")] == [1250, 1250, None]
    assert [formats.parse_money(f"1{mark}250", "KWD") for mark in (point, other)] == [1250, 1250_000]


def test_in_every_country_what_is_shown_reads_back():
    assert len(countries()) > 240
    for country in countries():
        i18n.set_language("en", chosen=Chosen(country))
        for currency in (i18n.current_region().currency, "EUR", "JPY", "KWD"):
            for amount in (5, 1250, 125000, 1250000, 123456789):
                assert formats.parse_money(formats.plain_money(amount, currency), currency) == amount, country
                assert formats.parse_money(formats.money(amount, currency), currency) in (amount, None), country
                assert formats.parse_count(formats.number(amount)) == amount, country
        assert all(formats.parse_clock_time(formats.clock_time(time)) == time for time in (0, 30, 720, 1170)), country
        assert formats.day(DAY).isascii(), country


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "en_US:en", "LC_MONETARY": "de_DE.UTF-8"}, ("en", "DE")),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "de_DE:en"}, ("de", "US")),
        ({"LANG": "C.UTF-8", "LANGUAGE": "de_CH"}, ("de", "CH")),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, ("en", "US")),
        ({"LANG": "sr_RS@latin"}, ("en", "RS")),
        ({}, ("en", "US")),
    ],
)
def test_linux(computer, variables, expected):
    computer("linux", **variables)
    assert found() == expected


@pytest.mark.parametrize(
    ("menus", "name", "expected"),
    [("de-DE", "de_AT", ("de", "AT")), ("en-US", "en_US@rg=nlzzzz", ("en", "NL")), ("zh", "zh-Hant_TW", ("en", "TW"))],
)
def test_a_mac_app_started_from_the_finder(computer, monkeypatch, tmp_path, menus, name, expected):
    computer("darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert found() == ("en", "US")
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": [menus, "fr"], "AppleLocale": name}, fmt=plistlib.FMT_BINARY))
    assert found() == expected
    computer("darwin", LANG="en_US.UTF-8")
    assert found() == ("en", expected[1])


@pytest.mark.parametrize(
    ("menus", "place", "expected"),
    [(0x409, "PL", ("en", "PL")), (0x807, "US", ("de", "US")), (0x407, "001", ("de", "DE"))],
)
def test_windows_keeps_the_country_apart_from_the_display_language(computer, monkeypatch, menus, place, expected):
    computer("win32")
    kernel = SimpleNamespace(
        GetUserDefaultUILanguage=lambda: menus, GetUserDefaultGeoName=lambda name, _size: setattr(name, "value", place)
    )
    monkeypatch.setattr(ctypes, "WinDLL", lambda _name: kernel, raising=False)
    assert found() == expected


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows itself")
def test_windows_names_the_country_of_its_settings(computer):
    import winreg

    computer("win32")
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International\Geo") as key:
        assert system.system_country() == winreg.QueryValueEx(key, "Name")[0]
