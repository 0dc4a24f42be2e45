"""`tournament-director merge`: day 2 from bagged flights."""

import gc
import sys
from pathlib import Path

import click

from tournament_director.base.i18n import _
from tournament_director.session import merging
from tournament_director.session.director import Director
from tournament_director.storage.journal import holds_nothing
from tournament_director.tournament.model.flights import Forward
from tournament_director.wording.flights import correction_text, plan_lines
from tournament_director.wording.phrases import explain

from .lines import print_json

_FIGURES = ("entries", "players", "pool", "bounties", "chips", "forfeited", "level")


def merge_files(out: Path, files: tuple[Path, ...], forward: Forward, name: str, *, dry_run: bool) -> None:
    """Merge, and print the plan as JSON. What a person should read goes to standard error."""
    gc.disable()  # in this short process, searching the growing field for garbage would take a third of the time
    flights = [merging.read_flight(file) for file in files]
    plan, currency = merging.plan_merge(flights, forward), flights[0].state.terms.currency
    if plan.obstacles:
        click.echo(" ".join(explain(each, currency) for each in plan.obstacles), err=True)
        sys.exit(1)
    if not holds_nothing(out):
        with Director.open(out, read_only=True) as director:
            for correction in merging.corrections(director.state, flights):
                click.echo(correction_text(correction, currency), err=True)
    outcome = "planned" if dry_run else merging.merge(out, plan, name)
    for line in (*plan_lines(plan, currency), *(explain(each, currency) for each in plan.notes)):
        click.echo(line, err=True)
    if outcome == "unchanged":
        click.echo(_("{file} already holds these flights. Nothing has changed.").format(file=out.name), err=True)
    doubles = [{"player": each.name, "stacks": list(each.stacks), "plays": each.plays} for each in plan.doubles]
    print_json({"outcome": outcome, **{figure: getattr(plan, figure) for figure in _FIGURES}, "doubles": doubles})
