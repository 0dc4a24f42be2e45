"""How a table has moved: a player's points after each event, and what one event has gained everyone."""

from msgspec import Struct

from .scoring import Score
from .table import Row, Table, ranked, rounded, row_of


class Gain(Struct, frozen=True):
    row: Row
    score: Score | None  # None if he did not play
    points: float  # less than the score, if that has pushed out another of his best results
    rank_before: int | None  # None if he is new in the table


def running_points(table: Table, row: Row) -> list[float]:
    """List a player's points at the start and after each event. Adjustments of the season count from the start."""
    played = {score.event.key for score in row.scores}
    points, count = rounded(sum(each.points for each in row.adjustments)), 0
    line = [points]
    for each in table.events:
        if each.event.key in played:
            count += 1
            points = row_of(table.season, row.person, row.scores[:count], row.adjustments).points
        line.append(points)
    return line


def gains(table: Table, key: str) -> list[Gain]:
    """Compare each row with what it would be without one event."""
    without = []
    for row in table.rows:
        others = [score for score in row.scores if score.event.key != key]
        if others or row.adjustments:
            without.append(row_of(table.season, row.person, others, row.adjustments))
    before = {row.person: row for row in ranked(table.season, without)}
    return [_gain(row, before.get(row.person), key) for row in table.rows]


def _gain(row: Row, before: Row | None, key: str) -> Gain:
    score = next((score for score in row.scores if score.event.key == key), None)
    if before is None:
        return Gain(row, score, row.points, None)
    return Gain(row, score, rounded(row.points - before.points), before.rank)
