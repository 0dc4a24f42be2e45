"""The card of To do that offers to resume a clock that stood still for the final table's draw, a deal or the night."""

from datetime import datetime

from msgspec import Struct

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.state import State
from tournament_director.tournament.reminders import StartDay
from tournament_director.tournament.timeline import Timeline

from ..history import standing
from .card import Card, doing, plain

# These may set a stopped clock without being why it is stopped.
_PASSED_OVER = (do.Undo, do.Redo, do.AddTime, do.NextLevel, do.PreviousLevel, do.SetLevels)


class ResumeClock(Struct, frozen=True):
    after_deal: bool  # otherwise after the final table's draw


def resume_due(timeline: Timeline, now: datetime) -> ResumeClock | StartDay | None:
    """Tell whether the final table was drawn, a deal agreed or the day opened since the clock was stopped."""
    state = timeline.state
    if state.phase != "running" or state.bagged or state.round or timeline.reading(now).running:
        return None
    for action in standing(timeline):
        for event in action.events:
            if isinstance(event, ev.DealSet) and event.deal:
                return ResumeClock(after_deal=True)
            if isinstance(event, ev.Seated) and event.reason == "final_table":
                return ResumeClock(after_deal=False)
        if action.has(ev.DayOpened):
            return StartDay(state.day)  # also in the middle of a level, where a flight stopped
        if action.has(ev.ClockSet) and not action.made_by(*_PASSED_OVER):
            break
    return None


def resume_card(state: State, task: ResumeClock) -> Card:
    if task.after_deal:
        text = _("The deal is agreed. Resume when play goes on.")
    elif state.terms.flight:
        text = _("The last table is drawn. Resume when everyone is seated.")
    else:
        text = _("The final table is drawn. Resume when everyone is seated.")
    return Card(_("The clock is stopped"), plain(text), (doing(_("Resume the clock"), do.Resume()),))
