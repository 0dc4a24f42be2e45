"""A season's table, worked out from its terms and the digests of its events alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import fsum, inf
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.tournament.model.names import folded

from ..members.member import Known
from ..members.roster import Roster
from .results import EventResults, Result
from .scoring import Remark, Score, Scored, score_season
from .season import Season, SeasonAdjustment, TieBreak

_DECIMALS = 6  # sums that differ only by a float's error are a tie


class Row(Struct, frozen=True, kw_only=True):
    person: Known  # named as the club has him, or else as in his latest event
    scores: tuple[Score, ...]  # earliest first
    counted: frozenset[str]  # the keys of the events with his best results
    adjustments: tuple[SeasonAdjustment, ...]
    knockouts: float
    total: float  # of all results
    points: float  # of those that count
    rank: int = 0
    parted_by: TieBreak | None = None  # what puts him behind the row above, which has the same points
    qualified: bool = False
    addition: str = ""  # what tells him from a namesake, not for publishing

    @property
    def name(self) -> str:
        return self.person.name + self.addition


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


def season_table(season: Season, events: Iterable[EventResults], club: Roster | None = None) -> Table:
    """Work out the table. `club` says who is one person; without it, only the events' names and member ids do."""
    scored, remarks = score_season(season, events)
    rows = ranked(season, _rows(season, scored, club or Roster()))
    return Table(season, tuple(rows), tuple(scored), tuple(remarks))


def _rows(season: Season, events: Sequence[Scored], club: Roster) -> list[Row]:
    """Gather each person's results. He has one in an event: a second player who would be him keeps a row apart."""
    players = dict.fromkeys(_known(score.result) for each in reversed(events) for score in each.scores)
    roster, latest, people = club.meeting(players), dict[str, Known](), dict[Known, Known]()
    for known in (*players, *map(_known, season.adjustments)):
        person = roster.person(known)
        people[known] = latest.setdefault(person.key, person)
    # Their results are a person's only through a merge or a matching name, so surer ones come first.
    doubtful = {known for known, person in people.items() if known.key != person.key}
    scores: defaultdict[Known, list[Score]] = defaultdict(list)
    for each in events:
        results = ((_known(score.result), score) for score in each.scores)
        for known, score in sorted(results, key=lambda pair: pair[0] in doubtful):
            his = scores[people[known]]
            (scores[known] if his and his[-1].event is each.event else his).append(score)
    by_hand: defaultdict[Known, list[SeasonAdjustment]] = defaultdict(list)
    for adjustment in season.adjustments:
        by_hand[people[_known(adjustment)]].append(adjustment)
    rows = (row_of(season, who, scores[who], by_hand[who]) for who in dict.fromkeys([*scores, *by_hand]))
    return [replace(row, addition=roster.addition(row.person)) for row in rows]


def _known(who: Result | SeasonAdjustment) -> Known:
    return Known(who.name, who.member)


def row_of(season: Season, person: Known, scores: Sequence[Score], by_hand: Sequence[SeasonAdjustment]) -> Row:
    best = sorted(scores, key=lambda score: -score.points)[: season.best]
    return Row(
        person=person,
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
