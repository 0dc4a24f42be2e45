"""What is usual in a country, whatever language is spoken: paper, currency, dates, times and the marks in numbers."""

import re
from functools import cache
from typing import Literal, NamedTuple

from babel import Locale, localedata, numbers
from babel.core import get_global

Paper = Literal["a4", "letter"]
DateFormat = Literal["dd.MM.yyyy", "dd/MM/yyyy", "M/d/yyyy", "yyyy-MM-dd"]
Hours = Literal[12, 24]
Separator = Literal[",", ";"]

_LETTER = frozenset(("US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE", "BZ"))
_WITHOUT_A_COUNTRY = {"en": "US", "de": "DE"}
# Marks of direction would turn our sentences round, and not every font has the narrow space.
PLAIN_MARKS = str.maketrans("\u202f", "\u00a0", "\u200e\u200f\u061c")


class Chosen(NamedTuple):
    """What the floor-man has set. None follows the country, and for the country itself, the system."""

    country: str | None = None
    paper: Paper | None = None
    currency: str | None = None
    date_format: DateFormat | None = None
    hours: Hours | None = None
    csv_separator: Separator | None = None


class Region(NamedTuple):
    country: str
    locale: Locale  # of the country's main language: for its marks and patterns, never for words
    paper: Paper
    currency: str  # of a new event
    date_format: str  # in figures; Babel and Qt read the pattern alike
    spelled_order: str  # "dMy", "Mdy" or "yMd", where the month is a word
    hours: Hours
    csv_separator: Separator
    decimal: str
    group: str


@cache
def countries() -> frozenset[str]:
    """Return the codes of all countries that have a currency."""
    named = (code for code in map(str, Locale("en").territories) if code.isalpha() and code not in ("EU", "ZZ"))
    return frozenset(code for code in named if numbers.get_territory_currencies(code))


@cache
def region_of(chosen: Chosen, system_country: str | None, language: str) -> Region:
    """Put what was chosen over what is usual in the country. The language decides only if no country is known."""
    known = next((code for code in (chosen.country, system_country) if code and code in countries()), None)
    country = known or _WITHOUT_A_COUNTRY[language]
    locale = _main_locale(country)
    usual_currency = numbers.get_territory_currencies(country)[0]
    currency = chosen.currency if chosen.currency and numbers.is_currency(chosen.currency) else usual_currency
    decimal = numbers.get_decimal_symbol(locale)
    twelve = known and "h" in re.sub("'.*?'", "", locale.time_formats["short"].pattern)
    hours: Hours = chosen.hours or (12 if twelve else 24)
    return Region(
        country=country,
        locale=locale,
        paper=chosen.paper or ("letter" if country in _LETTER else "a4"),
        currency=currency,
        date_format=chosen.date_format or _in_figures(locale.date_formats["short"].pattern),
        spelled_order=date_order(chosen.date_format or locale.date_formats["long"].pattern),
        hours=hours if language == "en" else 24,  # German has no AM and PM, and its sentences say "Uhr"
        csv_separator=chosen.csv_separator or (";" if decimal == "," or country in ("CH", "LI") else ","),
        decimal=decimal,
        group=numbers.get_group_symbol(locale).translate(PLAIN_MARKS),
    )


def date_order(pattern: str) -> str:
    """Return the order of day, month and year in a date's pattern, such as "dMy"."""
    return "".join(field[0] for field in _fields(pattern))


def _fields(pattern: str) -> list[str]:
    return re.findall("d+|M+|y+", re.sub("'.*?'", "", pattern))


def _in_figures(pattern: str) -> str:
    """Reduce a country's short date to three numbers and a mark, with the year in full."""
    mark = next((sign for sign in pattern if sign in "./-"), "/")
    return mark.join("yyyy" if "y" in field else field[:2] for field in _fields(pattern))


def _main_locale(country: str) -> Locale:
    # The table of likely languages leaves out the countries that speak English.
    language, script, *_ = get_global("likely_subtags").get(f"und_{country}", "en_Latn").split("_")
    names = f"{language}_{script}_{country}", f"{language}_{country}", f"en_{country}", language, "en_001"
    return Locale.parse(next(filter(localedata.exists, names)))
