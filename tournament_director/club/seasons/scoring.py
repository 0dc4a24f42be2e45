"""The points that each of a season's events gives, and the events that give none."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from tournament_director.base.i18n.formats import minor_units
from tournament_director.base.refusal import Refusal

from ..formula import Formula, parse
from .results import EventResults, Result
from .season import Season, SeasonEvent


class Score(Struct, frozen=True, gc=False):
    event: EventResults
    result: Result
    points: float


class Remark(Struct, frozen=True):
    """What is amiss with one of a season's events. Only one with `no_formula` is still in the table."""

    kind: Literal["missing", "unfinished", "cancelled", "bad_formula", "no_formula", "flight"]
    key: str
    name: str = ""
    refusal: Refusal | None = None  # the formula's


class Scored(Struct, frozen=True):
    event: EventResults
    scores: tuple[Score, ...]


class _WorkedOut:
    """The points that formulas have given. The same place in the same field comes up again and again in a season."""

    def __init__(self) -> None:
        self._points: dict[tuple[object, ...], float] = {}

    def points(self, formula: Formula, values: dict[str, float]) -> float:
        case = (formula.text, *map(values.get, formula.names))
        if (points := self._points.get(case)) is None:
            points = self._points[case] = formula.points(values)
        return points


def score_season(season: Season, events: Iterable[EventResults]) -> tuple[list[Scored], list[Remark]]:
    """Score a season's events, earliest first. One that is listed twice counts once, and its final not at all.

    A flight is no event of its own, and stands for its day 2.
    """
    known = {event.key: event for event in events}
    day_two = {flight: event.key for event in known.values() for flight in event.flights}
    final = day_two.get(season.final or "", season.final)
    # How day 2 is listed counts before how its flights are.
    flights_first = sorted(season.events, key=lambda each: each.key not in day_two)
    scored, remarks, worked_out = [], [], _WorkedOut()
    for key, listed in {day_two.get(each.key, each.key): each for each in flights_first}.items():
        if key == final:
            continue
        if not (event := known.get(key)):
            remarks.append(Remark("missing", key))
        elif event.phase == "cancelled":
            remarks.append(Remark("cancelled", key, event.name))
        elif event.is_flight:
            remarks.append(Remark("flight", key, event.name))
        elif event.phase != "finished" and not (listed.count_unfinished and event.phase == "running"):
            remarks.append(Remark("unfinished", key, event.name))
        else:
            text = season.formula or (event.league.formula if event.league else "")
            if not text:
                remarks.append(Remark("no_formula", key, event.name))
            try:
                scored.append(Scored(event, tuple(_scores(season, listed, event, text, worked_out))))
            except Refusal as refusal:
                remarks.append(Remark("bad_formula", key, event.name, refusal))
    return sorted(scored, key=lambda each: each.event.date), remarks


def _scores(
    season: Season, listed: SeasonEvent, event: EventResults, text: str, worked_out: _WorkedOut
) -> Iterator[Score]:
    formula = parse(text) if text else None
    for result, values in zip(event.results, formula_values(event), strict=True):
        earned = (worked_out.points(formula, values) if formula else 0) + season.knockout_points * result.knockouts
        yield Score(event, result, earned * listed.multiplier + result.adjusted)


def formula_values(event: EventResults) -> Iterator[dict[str, float]]:
    """Yield what a formula may ask about each result, by its short name. Money is in whole units."""
    field, unit = event.field, minor_units(event.currency)
    last_level = max((result.level for result in event.results), default=0)
    shared = {
        "n": field.people,
        "nm": field.people,  # everyone who plays is in the league
        "inLeague": 1,
        "pp": field.pool / unit,
        "mr": field.paid_places,
        "tnr": field.spent.rebuys,
        "tna": field.spent.addons,
        "totalBuyinsAmount": field.spent.buy_in / unit,
        "totalRebuysAmount": field.spent.on_rebuys / unit,
        "totalAddOnsAmount": field.spent.on_addons / unit,
        "defaultBuyinFee": field.price / unit,
    }
    for result in event.results:
        spent = result.spent
        prizes = result.prize + result.side_prizes
        cost, won = spent.buy_in + spent.on_rebuys + spent.on_addons, prizes + result.bounty_cash
        yield shared | {
            "r": result.place,
            "leagueRank": result.place,
            "position": field.people - result.place + 1,
            "nh": result.knockouts,
            "nb": result.bounties,
            "nr": spent.rebuys,
            "na": spent.addons,
            "bc": spent.buy_in / unit,
            "rc": spent.on_rebuys / unit,
            "ac": spent.on_addons / unit,
            "tc": cost / unit,
            "pw": prizes / unit,
            "bw": result.bounty_cash / unit,
            "tw": won / unit,
            "t": (won - cost) / unit,
            "m": int(result.prize > 0),
            "ro": result.level or last_level,
            "finalTable": int(result.place <= field.final_table),
        }
