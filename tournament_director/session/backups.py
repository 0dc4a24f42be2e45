"""Which actions are worth a backup of their own."""

from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.timeline import Action

_CORRECTIONS = (do.Reinstate, do.Exchange, do.Reorder, do.VoidEntry, do.Reopen)


def reason_before(action: Action) -> str | None:
    if action.has(ev.Cancelled):
        return "before-cancelling"
    return "before-correction" if action.made_by(*_CORRECTIONS) else None


def reason_after(action: Action) -> str | None:
    """The weightiest, if there are several."""
    seatings = {event.reason for event in action.events if isinstance(event, ev.Seated)}
    reached = {
        "finish": action.has(ev.Finished),
        "day-end": action.has(ev.DayEnded),
        "start": action.has(ev.Started),
        "money": ev.MoneyAnnounced(True) in action.events,
        "final-table": "final_table" in seatings,
        "table-break": "break" in seatings,
        "draw": "draw" in seatings,
    }
    return next((reason for reason, holds in reached.items() if holds), None)
