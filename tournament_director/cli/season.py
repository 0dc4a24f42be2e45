"""`tournament-director season`: the league table of some event files."""

import sys
from pathlib import Path

import click

from tournament_director.club.library import open_event
from tournament_director.club.seasons.results import EventResults, event_results
from tournament_director.club.seasons.season import Season, SeasonEvent, valid_season
from tournament_director.club.seasons.shown import remark_text
from tournament_director.club.seasons.table import Row, season_table

from .lines import print_json


def print_season(files: tuple[Path, ...], formula: str | None, best: int | None) -> None:
    """Print the table, and name on standard error each event that is amiss. A formula that fails exits with 1."""
    events = _read(files)
    season = Season(events=tuple(SeasonEvent(event.key) for event in events), formula=formula, best=best)
    table = season_table(valid_season(season), events)
    for remark in table.remarks:
        click.echo(remark_text(remark), err=True)
    print_json({"table": [_printed(row) for row in table.rows]})
    sys.exit(1 if any(remark.refusal for remark in table.remarks) else 0)


def _read(files: tuple[Path, ...]) -> list[EventResults]:
    """Read each file. Copies of one event come in the order in which they were saved, so that the latest counts."""
    found = []
    for file in files:
        with open_event(file, read_only=True) as director:
            found.append((director.saved_at, event_results(director.state, director.journal.event_id)))
    return [event for _saved_at, event in sorted(found, key=lambda each: each[0])]


def _printed(row: Row) -> dict[str, object]:
    sums = {"knockouts": row.knockouts, "total": row.total, "points": row.points}
    plain = {name: number if number % 1 else int(number) for name, number in sums.items()}
    return {"rank": row.rank, "player": row.name, "events": len(row.scores), **plain}
