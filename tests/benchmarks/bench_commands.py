"""Every command, decided, committed and applied in a real file, at 300 entries and at 30,000."""

from contextlib import ExitStack, contextmanager
from statistics import median

from tests.benchmarks.command_cases import CASES
from tests.benchmarks.fields import unsynced
from tests.benchmarks.measure import Figure, milliseconds
from tests.benchmarks.stages import staged
from tournament_director.api.event_file import parse_command
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.commands import BY_VERB
from tournament_director.tournament.prizes import payout_structure

SMALL, LARGE = 300, 30_000
ROUNDS, ROUNDS_IN_FULL = 31, 3


@contextmanager
def scene(evening, case):
    """Set the scene and yield the case's command. Afterwards all but the clock and a closed till is as it was."""
    timeline = evening.director.timeline
    former = timeline.undoable
    with unsynced(evening):
        for verb, fields in case.before(evening):
            evening.do(verb, **fields)
    yield parse_command({"do": case.verb, **(case.fields(evening) if callable(case.fields) else case.fields)})
    with unsynced(evening):
        while timeline.undoable is not former and not timeline.undoable.action.is_final:
            evening.do("undo")


def carry_out(evening, command):
    try:
        assert evening.director.do(command), f"{command.verb()} changed nothing"
    except Refusal as refusal:
        if refusal.code != "exists":
            raise


def timed(evening, case, command):
    # A prize table that is remembered from the round before would hide the work of making it.
    payout_structure.planned.cache_clear()
    taken = milliseconds(carry_out, evening, command)
    if case.verb != "create":
        with unsynced(evening):
            verb, fields = case.back
            evening.do(verb, **(fields(evening) if callable(fields) else fields))
    return taken


def costs(evenings, case):
    with ExitStack() as stack:
        commands = [stack.enter_context(scene(evening, case)) for evening in evenings]
        # In turns, so that a slow moment of the disk hits both alike.
        rounds = [
            [timed(evening, case, command) for evening, command in zip(evenings, commands, strict=True)]
            for _ in range(ROUNDS_IN_FULL if case.names else ROUNDS)
        ]
    return map(median, zip(*rounds, strict=True))


def figures():
    missing = BY_VERB.keys() - {case.verb for cases in CASES.values() for case in cases}
    assert not missing, f"No case for {', '.join(sorted(missing))}"
    in_full = []
    with staged(SMALL) as small, staged(LARGE) as large:
        for stage, cases in CASES.items():
            for evening in (small, large):
                evening.go_to(stage)
            for case in cases:
                few, many = costs((small, large), case)
                name = f"`{case.verb}`, {case.note}" if case.note else f"`{case.verb}`"
                name += f" (lists {case.names})" if case.names else ""
                what = f"{name}: {many:,.2f} ms at {LARGE:,} against {few:.2f} at {SMALL}"
                figure = Figure(what, many / few, "times", below=2)
                if case.names:
                    in_full.append(figure)
                else:
                    yield figure
    yield from in_full
