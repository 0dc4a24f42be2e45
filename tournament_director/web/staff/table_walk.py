"""What the jobs that go from table to table share: add-ons, chip counts, the chip race and the bags."""

from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.session.preview import Preview
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.state import ReminderKind, State
from tournament_director.views.counting import UNSEATED, group_name
from tournament_director.wording import phrases

from .permissions import Json, as_sent, may_send
from .registry import staff_words
from .seen import Seen

staff_words(
    walkDone=N_("Done"),
    walkUnsaved=N_("not saved"),
    padNext=N_("Next seat"),
    padErase=N_("Delete the last digit"),
)


def tile(table: int, done: int, players: int) -> Json:
    """Give a table in the list of a walk, with how many of its players are dealt with."""
    progress = _("{done} of {all}").format(done=done, all=players)
    return {"table": table, "title": group_name(table), "progress": progress, "done": done == players}


def entries_at(state: State, table: int) -> list[int]:
    """List a table's entries by seat, or those who wait for one."""
    if table == UNSEATED:
        return state.waiting
    if found := state.floor.get(table):
        return list(found.taken.values())
    raise Refusal("no_such_table", "Table {table} is not in play.", table=str(table)[:9])


def why_not(seen: Seen, command: do.Command) -> str | None:
    refusal = Preview(seen.timeline, [command], seen.now).why_not
    return phrases.explain(refusal, seen.state.terms.currency) if refusal else None


def if_possible(seen: Seen, command: do.Command) -> Json | None:
    """Give a command as the page sends it, or None if the rules or the phone's role would refuse it."""
    return as_sent(command) if may_send(seen.role, [command]) and not why_not(seen, command) else None


def tick_off(seen: Seen, reminder: ReminderKind) -> Json | None:
    """Give the command that takes the walk's reminder out of To do, while it is there."""
    return if_possible(seen, do.TickOff(reminder))
