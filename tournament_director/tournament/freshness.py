"""Which counts are too old to be trusted, because play has gone on since."""

from datetime import datetime, timedelta

from . import events as ev
from .timeline import Timeline

_LAST_HANDS = timedelta(minutes=5)  # tables finish, and are counted, while the clock still runs


def outdated_counts(timeline: Timeline, now: datetime) -> list[int]:
    """Entries, by table and seat. Bagging settles it: those are the counts."""
    state = timeline.state
    if state.bagged:
        return []
    since = _fresh_since(timeline, now)
    return [entry for entry in state.playing if entry in state.stacks and state.stacks[entry].at < since]


def _fresh_since(timeline: Timeline, now: datetime) -> datetime:
    anchor = timeline.anchor
    last_hands = (anchor.at if anchor and not anchor.running else now) - _LAST_HANDS
    for action in (record.action for record in reversed(timeline.records) if record.undone_state is None):
        if action.verb == "end_round" or action.has(ev.Eliminated) or action.has(ev.DayOpened):
            return max(action.at, last_hands)
    return last_hands
