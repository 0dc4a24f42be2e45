"""Numbers, money and times as the country writes them, and as people type them."""

import re
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache, lru_cache

from babel import Locale, dates, numbers

from . import current_locale, current_region, language
from .region import PLAIN_MARKS, Region

_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_DOUBTFUL = re.compile(r"\d[\s'’]+(?!\d{3}(?!\d))\d|[1-9]\d*[.,]\d{3}\s*[kK](?![A-Z])")  # "12 50", "1,200k"
_PLAIN_SIGN = re.compile(r"(?!K$)[ -\u024f€]+")  # in Latin script, and not the K of "5 K"
_DAY = 24 * 60
_SPELLED = {("en", "dMy"): "d MMMM y", ("en", "Mdy"): "MMMM d, y", ("de", "dMy"): "d. MMMM y"}
NO_CURRENCY = "XXX"  # ISO 4217's code for none; its amounts have no sign


def number(value: int) -> str:
    return f"{value:,}".replace(",", current_region().group)


def minor_units(currency: str) -> int:
    """Return how many minor units make one of a currency: 100 for euros, 1 for yen."""
    return int(10 ** numbers.get_currency_precision(currency))


def money(cents: int, currency: str, *, always_cents: bool = False, region: Region | None = None) -> str:
    """Format an amount of money. A whole amount drops its decimals, unless `always_cents` is set."""
    return _money(cents, currency, always_cents, (region or current_region()).locale)


@lru_cache(maxsize=256)  # every TV words its prizes each second
def _money(cents: int, currency: str, always_cents: bool, locale: Locale) -> str:
    amount = Decimal(cents) / minor_units(currency)
    if always_cents or amount % 1:
        text = numbers.format_currency(amount, currency, locale=locale)
    else:
        whole = locale.currency_formats["standard"].pattern.replace(".00", "")
        text = numbers.format_currency(amount, currency, whole, locale=locale, currency_digits=False)
    return text.replace(*_signs(currency, locale)).translate(PLAIN_MARKS).strip()


@cache
def _signs(currency: str, locale: Locale) -> tuple[str, str]:
    """Return the country's sign for a currency, and the one to show."""
    own = numbers.get_currency_symbol(currency, locale)
    if currency == NO_CURRENCY:
        return own, ""
    return own, own if _PLAIN_SIGN.fullmatch(own) else numbers.get_currency_symbol(currency, "en")


def money_marks(currency: str) -> dict[str, str]:
    """Describe amounts for a page that writes them itself. In `money`, # stands for the figure and ¤ for the sign."""
    region = current_region()
    pattern = region.locale.currency_formats["standard"].pattern.split(";")[0].translate(PLAIN_MARKS)
    marks = {"group": region.group, "decimal": region.decimal, "money": re.sub("[#0,.]+", "#", pattern)}
    return marks | {"currency": currency, "sign": _signs(currency, region.locale)[1]}


def plain_money(cents: int, currency: str) -> str:
    """Format an amount for an input field, with no symbol and no grouping."""
    digits = numbers.get_currency_precision(currency) if cents % minor_units(currency) else 0
    text = f"{Decimal(cents) / minor_units(currency):.{digits}f}"
    return text.replace(".", current_region().decimal)


def percent(part: int, whole: int, decimals: int = 1) -> str:
    share = Decimal(part) / whole if whole else 0
    return numbers.format_percent(share, f"0.{'#' * decimals}\u00a0%", locale=current_region().locale)


def ordinal(place: int) -> str:
    if language() == "de":
        return f"{place}."
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def day(value: date, *, short: bool = False, region: Region | None = None) -> str:
    """Format a date in the country's order. The month is a word, if the language can spell a date in that order."""
    region = region or current_region()
    pattern = _SPELLED.get((language(), region.spelled_order), region.date_format)
    return dates.format_date(value, pattern.replace("MMMM", "MMM") if short else pattern, locale=current_locale())


def time_of_day(value: datetime | time, *, seconds: bool = False, region: Region | None = None) -> str:
    rest = value.strftime("%M:%S" if seconds else "%M")
    if (region or current_region()).hours == 24:
        return f"{value.hour:02}:{rest}"
    return f"{value.hour % 12 or 12}:{rest}\u00a0{'AM' if value.hour < 12 else 'PM'}"


def clock_time(minutes: int) -> str:
    """Format minutes after midnight as a time of day."""
    return time_of_day(time(*divmod(minutes % _DAY, 60)))


def countdown(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60:02}:{rest % 60:02}"


def parse_number(text: str) -> Decimal | None:
    """Read `1.200`, `1,200`, `1 200`, `12,50`, `€ 50` or `1.5k`, whichever way the typist is used to."""
    found = re.fullmatch(r"(?:[A-Z]{3}|[^\w.,-])*([\d.,]{1,24}?)(?:[.,]-+)?([kK]?)(?:[A-Z]{3}|[^\w.,-])*", _bare(text))
    if not found or re.search("[−–—]", found.string[: found.start(1)]):
        return None
    # Three capitals are a currency, or else a slip such as 1OOO.
    if not all(numbers.is_currency(code) for code in re.findall("[A-Z]{3}", found.string)):
        return None
    digits, thousands = found.groups()
    if _GROUPED.fullmatch(digits) and not thousands:
        return Decimal(re.sub(r"[.,]", "", digits))
    parts = re.fullmatch(r"(.*?)(?:([.,])(\d*))?", digits)
    whole, mark, fraction = parts.groups("") if parts else ("", "", "")
    if not (whole or fraction) or (whole and not whole.isdigit() and (not _GROUPED.fullmatch(whole) or mark in whole)):
        return None
    return Decimal(f"{re.sub(r'[.,]', '', whole) or 0}.{fraction or 0}") * (1000 if thousands else 1)


def _bare(text: str) -> str:
    return re.sub(r"[\s'’]", "", text)


def _parse_typed(text: str) -> Decimal | None:
    """Read what was typed in a field, unless it could as well mean a hundred or a thousand times as much."""
    return None if _DOUBTFUL.search(text) else parse_number(text)


def parse_clock_time(text: str) -> int | None:
    """Read `19:30`, `19.30`, `1930`, `19`, `19 Uhr` or `7:30 pm` as minutes after midnight."""
    found = re.fullmatch(r"([0-9]{1,2}?)[:.h]?([0-5][0-9])?\s?(am|pm|uhr|h)?", text.strip().lower())
    if not found:
        return None
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if half in ("am", "pm"):
        return (hour % 12 + 12 * (half == "pm")) * 60 + minute if 1 <= hour <= 12 else None
    return (hour * 60 + minute) % _DAY if hour * 60 + minute <= _DAY else None


def parse_count(text: str) -> int | None:
    value = _parse_typed(text)
    return int(value) if value is not None and value == value.to_integral_value() else None


def parse_money(text: str, currency: str) -> int | None:
    """Read a typed amount as minor units. The country's decimal mark never groups thousands of money with decimals."""
    units = minor_units(currency)
    three_decimals = re.compile(rf"{re.escape(current_region().decimal)}\d{{3}}(?!\d|[.,]\d|\s*[kK](?![A-Z]))")
    if units >= 1000:
        text = three_decimals.sub(r"\g<0>0", text)  # a fourth makes plain that "1.250" is no thousand
    elif units > 1 and three_decimals.search(text):
        return None  # "12.500" may be a slip for 12.50, or a foreigner's 12,500
    value = _parse_typed(text)
    if value is None:
        return None
    cents = value * units
    return int(cents) if cents == cents.to_integral_value() else None
