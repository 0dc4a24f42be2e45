"""Numbers, money and times as the locale writes them, and as people type them."""

import re
from datetime import date, datetime
from decimal import Decimal
from functools import cache

from babel import dates, numbers

from . import current_locale, language

_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_group_symbol = cache(numbers.get_group_symbol)


def number(value: int) -> str:
    return f"{value:,}".replace(",", _group_symbol(current_locale()))


def minor_units(currency: str) -> int:
    """Return how many minor units make one of a currency: 100 for euros, 1 for yen."""
    return int(10 ** numbers.get_currency_precision(currency))


def money(cents: int, currency: str, *, always_cents: bool = False) -> str:
    """Format an amount of money. A whole amount drops its decimals, unless `always_cents` is set."""
    amount = Decimal(cents) / minor_units(currency)
    locale = current_locale()
    if always_cents or amount % 1:
        return numbers.format_currency(amount, currency, locale=locale)
    whole = locale.currency_formats["standard"].pattern.replace(".00", "")
    return numbers.format_currency(amount, currency, whole, locale=locale, currency_digits=False)


def plain_money(cents: int, currency: str) -> str:
    """Format an amount for an input field, with no symbol and no grouping."""
    digits = numbers.get_currency_precision(currency) if cents % minor_units(currency) else 0
    text = f"{Decimal(cents) / minor_units(currency):.{digits}f}"
    return text.replace(".", numbers.get_decimal_symbol(current_locale()))


def percent(part: int, whole: int) -> str:
    return numbers.format_percent(Decimal(part) / whole if whole else 0, "0.#\u00a0%", locale=current_locale())


def ordinal(place: int) -> str:
    if language() == "de":
        return f"{place}."
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def day(value: date) -> str:
    return dates.format_date(value, "long", locale=current_locale())


def time_of_day(value: datetime, *, seconds: bool = False) -> str:
    """Format a time of day, always in 24 hours: an evening runs past midnight, and the columns stay narrow."""
    return value.strftime("%H:%M:%S" if seconds else "%H:%M")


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


def parse_count(text: str) -> int | None:
    value = parse_number(text)
    return int(value) if value is not None and value == value.to_integral_value() else None


def parse_money(text: str, currency: str) -> int | None:
    if minor_units(currency) == 1000:
        # With three decimals, "1.250" is no thousand; a fourth makes that plain.
        text = re.sub(rf"{re.escape(numbers.get_decimal_symbol(current_locale()))}\d{{3}}(?![\d.,])", r"\g<0>0", text)
    value = parse_number(text)
    if value is None:
        return None
    cents = value * minor_units(currency)
    return int(cents) if cents == cents.to_integral_value() else None
