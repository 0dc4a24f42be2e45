"""The name of the next event in a series: the next number in it, or the next date."""

import re
from collections.abc import Collection, Iterator
from datetime import date, timedelta

from babel.dates import format_date

from tournament_director.base.i18n import LANGUAGES
from tournament_director.base.i18n.formats import minor_units
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.terms import Terms

# Longer forms first, since they hold the shorter ones.
_DAYS = (
    *("y-MM-dd", "yMMdd", "dd.MM.y", "d.M.y", "dd-MM-y", "MM-dd-y", "dd/MM/y", "MM/dd/y", "d/M/y", "M/d/y"),
    *("dd.MM.yy", "d.M.yy", "dd/MM/yy", "MM/dd/yy", "d/M/yy", "M/d/yy"),
    *("d. MMMM y", "d MMMM y", "MMMM d, y", "d MMM y", "MMM d, y", "d. MMMM", "d MMMM", "MMMM d", "d MMM", "MMM d"),
    *("dd.MM.", "d.M.", "dd/MM", "MM/dd"),
)
_MONTHS = ("y-MM", "MM/y", "MMMM y", "MMMM")
# Not part of a year, a date, a time or an amount such as 12.50, 20+5 or $20.
_NUMBER = re.compile(r"(?<![\d$€£'’])(?<![$€£] )(?<!\d[.,:/+-])\d{1,3}(?!\d|[.,:+]\d| ?[$€£%])")
_WEEKS = "week|wk|woche|kw|round|runde|spieltag"
_GAMES = "game|spiel|event|turnier|night|abend|match|leg|part|teil"
_NOT_COUNTS = "season|saison|buy-?in|nlh?|plo|of|von"
_UNITS = r"[ -]?(k|max|handed|eur|euro|usd|chf|dollars?|gtd|min)\b"


def next_name(terms: Terms, day: date, others: Collection[str] = ()) -> str:
    """Name the event on `day` that follows one with these terms. `others` are the names that its series has had."""
    name, dated = _with_date(terms, day)
    found = (each for each in _NUMBER.finditer(name) if each.end() <= dated.start or each.start() >= dated.stop)
    odds = {each: _odds_of_counting(each, terms, others) for each in found}
    if number := max((each for each in odds if odds[each]), key=odds.__getitem__, default=None):
        name = next(new for step in range(1, len(others) + 2) if (new := _counted_on(number, step)) not in others)
    return name if len(name) <= limits.NAME_LENGTH else terms.name


def _with_date(terms: Terms, day: date) -> tuple[str, range]:
    """Write a new day in place of the event's own, in the same form, and say where in the name it is."""
    for old, new in _spellings(terms.date, day):
        if found := re.search(rf"(?<![^\W_])(?<!\d[./-]){re.escape(old)}(?![^\W_]|[./-]\d)", terms.name):
            start = found.start()
            return terms.name[:start] + new + terms.name[found.end() :], range(start, start + len(new))
    return terms.name, range(0)


def _spellings(old: date, new: date) -> Iterator[tuple[str, str]]:
    eve = old - timedelta(old > date.min)  # an event that began after midnight is named for the evening
    for patterns, days in ((_DAYS, (old, eve)), (_MONTHS, (old,))):
        for day in days:
            for pattern in patterns:
                for language in LANGUAGES:
                    yield format_date(day, pattern, language), format_date(new, pattern, language)


def _odds_of_counting(number: re.Match[str], terms: Terms, others: Collection[str]) -> int:
    """Rate how surely a number in a name counts the events: 0 if it does not."""
    before, after = number.string[: number.start()].lower(), number.string[number.end() :].lower()
    prices = (terms.buy_in, terms.buy_in + terms.fee, terms.entry_price)
    if _counted_on(number, -1) in others:
        return 4
    if re.search(rf"\b({_NOT_COUNTS})[ #]*$", before) or re.match(rf"\. ?(saison|liga|serie)\b|{_UNITS}", after):
        return 0
    if re.search(r"(#|\b(no|nr)\.?) ?$", before) or re.match(r"(st|nd|rd|th)\b|\. ?[^\W\d]", after):
        return 3
    if re.search(rf"\b({_WEEKS})\.? ?$", before):
        return 3
    if int(number[0]) * minor_units(terms.currency) in prices:
        return 0
    return 2 if re.search(rf"\b({_GAMES}) ?$", before) else int(not re.match(r" ?\w", after))


def _counted_on(number: re.Match[str], step: int) -> str:
    value, after = int(number[0]) + step, number.string[number.end() :]
    ending = "th" if value % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
    digits = f"{value:0{len(number[0]) if number[0].startswith('0') else 1}}"
    return number.string[: number.start()] + digits + re.sub(r"^(st|nd|rd|th)\b", ending, after)
