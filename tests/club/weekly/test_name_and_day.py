from datetime import date

import pytest
from msgspec.structs import replace

from tournament_director.club.weekly.names import next_name
from tournament_director.club.weekly.rhythm import next_day

NAMES = {
    "week 1": "week 2",
    "Friday #09": "Friday #10",
    "2. Liga #9": "2. Liga #10",
    "Friday #007": "Friday #008",
    "3. Spieltag": "4. Spieltag",
    "2. Saison, 9. Spieltag": "2. Saison, 10. Spieltag",
    "Season 3 Week 99": "Season 3 Week 100",
    "League 2026, game 4 of 10": "League 2026, game 5 of 10",
    "Liga 2025/26 Runde 3/12": "Liga 2025/26 Runde 4/12",
    "The 2nd Friday game": "The 3rd Friday game",
    "€20 Deepstack 12": "€20 Deepstack 13",
    "6-max 10k #50": "6-max 10k #51",
    "Poker 2026-03-06": "Poker 2026-03-13",
    "Freitag 06.03.2026": "Freitag 13.03.2026",
    "Freitag 6.3.": "Freitag 13.3.",
    "Liga am 6. März, Woche 9": "Liga am 13. März, Woche 10",
    "Poker 3/6/26": "Poker 3/13/26",
    "March 6, 2026 #4": "March 13, 2026 #5",
    "Thursday 2026-03-05": "Thursday 2026-03-13",
}
UNCHANGED = ["Poker night", "Cup 2026", "Deepstack 50", "Freezeout 55", "20+5 Turbo", "30 € Turbo", "NL 25", "At 19:30"]


@pytest.fixture
def terms(new_evening):
    """Of 6 March 2026, for 50 + 5."""
    return new_evening().state.terms


def test_a_name_gets_its_next_number_or_date_and_keeps_years_and_prices(terms):
    expected = NAMES | {name: name for name in (*UNCHANGED, "x" * 78 + " 9")}
    assert {name: next_name(replace(terms, name=name), date(2026, 3, 13)) for name in expected} == expected


def test_a_month_in_the_name_follows_the_date(terms):
    assert next_name(replace(terms, name="März 2026"), date(2026, 4, 3)) == "April 2026"


def test_earlier_names_tell_a_number_from_the_buy_in_and_none_is_given_twice(terms):
    assert next_name(replace(terms, name="Friday 50"), terms.date, {"Friday 49", "Friday 50"}) == "Friday 51"
    assert next_name(replace(terms, name="week 1"), terms.date, {"week 1", "week 2", "week 3"}) == "week 4"


@pytest.mark.parametrize(
    ("played", "today", "expected"),
    [
        ("", "03-04", "03-04"),
        ("03-06", "03-06", "03-13"),
        ("03-06", "03-13", "03-13"),
        ("03-06", "06-01", "06-05"),
        ("03-06 03-20", "03-21", "04-03"),
        ("01-09 01-16 02-27 03-06", "03-07", "03-13"),  # after a pause
        ("02-13 03-06", "03-07", "03-13"),
        ("01-02 01-30 03-27 06-05", "06-06", "06-12"),  # now and then
        ("01-23 02-13 03-06", "03-07", "03-27"),
        ("02-20 02-27 03-05", "03-06", "03-13"),  # once on a Thursday
        ("02-24 02-26 03-03 03-05", "03-06", "03-10"),  # Tuesdays and Thursdays
        ("02-06 03-06 04-03", "04-04", "05-01"),  # the first Friday
        ("03-06 04-03 05-01", "05-02", "06-05"),
        ("02-27 03-27 04-24", "04-25", "05-22"),  # the fourth
        ("01-30 02-27 03-27", "04-25", "05-29"),  # the last
        ("01-15 02-15 03-15", "03-16", "04-15"),
        ("02-06 03-06 04-03 05-01 05-29", "05-30", "06-26"),  # every four weeks
    ],
)
def test_the_next_day_keeps_the_rhythm_and_is_not_past(played, today, expected):
    def day(text):
        return date.fromisoformat(f"2026-{text}")

    assert next_day(map(day, played.split()), day(today)) == day(expected)
