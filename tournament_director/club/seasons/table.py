"""A season's table, worked out from its terms and the digests of its events alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from math import fsum, inf
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.tournament.model.names import folded, identity

from .results import EventResults, Result
from .scoring import Remark, Score, Scored, score_season
from .season import Season, SeasonAdjustment, TieBreak

Person = tuple[str, str]  # "member" and his id, or "name" and its identity
_DECIMALS = 6  # sums that differ only by a float's error are a tie


class Row(Struct, frozen=True, kw_only=True):
    person: Person
    name: str  # as in his latest event
    scores: tuple[Score, ...]  # earliest first
    counted: frozenset[str]  # the keys of the events with his best results
    adjustments: tuple[SeasonAdjustment, ...]
    knockouts: float
    total: float  # of all results
    points: float  # of those that count
    rank: int = 0
    parted_by: TieBreak | None = None  # what puts him behind the row above, which has the same points
    qualified: bool = False


class Table(Struct, frozen=True):
    season: Season
    rows: tuple[Row, ...]  # best first
    events: tuple[Scored, ...]  # those that count, earliest first
    remarks: tuple[Remark, ...]

    @property
    def fund(self) -> dict[str, int]:
        """What the events that count have deducted for the final, by currency."""
        saved = Counter[str]()
        for each in self.events:
            saved[each.event.currency] += each.event.field.for_final
        return +saved


def season_table(season: Season, events: Iterable[EventResults]) -> Table:
    scored, remarks = score_season(season, events)
    return Table(season, tuple(ranked(season, _rows(season, scored))), tuple(scored), tuple(remarks))


def _rows(season: Season, events: Sequence[Scored]) -> list[Row]:
    """Gather each person's results. A name with no member's id joins the one member who has played under it."""
    key_of = cache(identity)
    members: defaultdict[str, set[str]] = defaultdict(set)
    for result in (result for each in events for result in each.event.results):
        if result.member:
            members[key_of(result.name)].add(result.member)

    def person(who: Result | SeasonAdjustment, present: set[str | None]) -> Person:
        found = {who.member} if who.member else members[key_of(who.name)]
        if len(found) == 1 and (who.member or not found & present):
            return "member", min(found)
        return "name", key_of(who.name)

    scores: defaultdict[Person, list[Score]] = defaultdict(list)
    for each in events:
        present = {result.member for result in each.event.results}
        for score in each.scores:
            scores[person(score.result, present)].append(score)
    by_hand: defaultdict[Person, list[SeasonAdjustment]] = defaultdict(list)
    for adjustment in season.adjustments:
        by_hand[person(adjustment, set())].append(adjustment)
    return [row_of(season, who, scores[who], by_hand[who]) for who in dict.fromkeys([*scores, *by_hand])]


def row_of(season: Season, person: Person, scores: Sequence[Score], by_hand: Sequence[SeasonAdjustment]) -> Row:
    best = sorted(scores, key=lambda score: -score.points)[: season.best]
    return Row(
        person=person,
        name=scores[-1].result.name if scores else by_hand[-1].name,
        scores=tuple(scores),
        counted=frozenset(score.event.key for score in best),
        adjustments=tuple(by_hand),
        knockouts=rounded(fsum(score.result.knockouts for score in scores)),
        total=rounded(fsum(each.points for each in scores) + fsum(each.points for each in by_hand)),
        points=rounded(fsum(each.points for each in best) + fsum(each.points for each in by_hand)),
    )


def rounded(number: float) -> float:
    return round(number, _DECIMALS)


def ranked(season: Season, rows: list[Row]) -> Iterator[Row]:
    """Order the rows and draw the qualifying line. All who tie on the line are above it."""
    merit = {row.person: ((-row.points,), *(_merit(row, each) for each in season.tie_breaks)) for row in rows}
    rank, seats, above = 1, season.qualifiers or 0, None
    in_order = sorted(rows, key=lambda row: (merit[row.person], folded(row.name)))
    for own, group in groupby(in_order, key=lambda row: merit[row.person]):
        tied, parted_by, above_line = list(group), None, seats > 0
        if above and above[0] == own[0]:
            parted_by = next(each for at, each in enumerate(season.tie_breaks, 1) if above[at] != own[at])
        for row in tied:
            qualified = above_line and len(row.scores) >= season.qualifying_events
            seats -= qualified
            yield replace(row, rank=rank, parted_by=parted_by, qualified=qualified)
        rank, above = rank + len(tied), own


def _merit(row: Row, tie_break: TieBreak) -> tuple[float, ...]:
    """Measure a row by one tie-break. Lower is better."""
    match tie_break:
        case "best_places":
            return *sorted(score.result.place for score in row.scores), inf
        case "wins":
            return (-sum(score.result.place == 1 for score in row.scores),)
        case "knockouts":
            return (-row.knockouts,)
        case "total":
            return (-row.total,)
        case "events":
            return (-len(row.scores),)
        case "latest":
            return (-row.scores[-1].event.date.toordinal(), row.scores[-1].result.place) if row.scores else (inf,)
        case _:
            assert_never(tie_break)
