"""The time between two days of play, in which players look for their new seats."""

from tournament_director.tournament import commands as do
from tournament_director.tournament.model.events import DayOpened
from tournament_director.tournament.play.chips import next_day_drawn

from .stage import Moment


def day_ahead(moment: Moment) -> int | None:
    """The day whose seats are drawn and whose clock has not run yet."""
    state = moment.state
    if state.bagged:
        return state.day + 1 if next_day_drawn(state) else None
    if state.day == 1 or moment.clock.running:
        return None
    for record in reversed(moment.records):
        if record.action.made_by(do.Pause, do.Resume):
            break
        if record.action.has(DayOpened) and record.undone_state is None:
            return state.day
    return None
