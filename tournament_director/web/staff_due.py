"""What in To do cannot wait until the holder of a floor phone is back at the desk."""

from tournament_director.base.i18n import _, ngettext
from tournament_director.tournament import todo
from tournament_director.tournament.model.state import State
from tournament_director.tournament.seating import balancing
from tournament_director.wording import phrases


def due(state: State) -> list[str]:
    return [line for task in todo.tasks(state) if (line := _line(state, task))]


def _line(state: State, task: todo.Task) -> str:
    match task:
        case balancing.MovePlayer():
            return _("Move the next big blind of {table}, {name}, to {seat}.").format(
                table=_("table {table}").format(table=task.origin.table),
                name=state.name_of(task.entry),
                seat=phrases.seat_name(task.to),
            )
        case balancing.BreakTable():
            return _("Break table {table} at the console.").format(table=task.table)
        case balancing.FinalTable():
            return _("Draw the final table at the console.")
        case todo.Halt():
            text = ngettext("Halt table {tables}", "Halt tables {tables}", len(task.tables))
            return text.format(tables=phrases.numbers(task.tables))
        case todo.StartHandForHand():
            return _("Start hand for hand at the console.")
        case _:
            return ""
