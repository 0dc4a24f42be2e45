"""Which counts are too old to be trusted, because play has gone on since."""

from datetime import datetime, timedelta

from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.timeline import Timeline

from .history import standing

_LAST_HANDS = timedelta(minutes=5)  # tables finish, and are counted, while the clock still runs
_CHANGE_THE_ROW = (do.NextLevel, do.PreviousLevel, do.EndRound)


def outdated_counts(timeline: Timeline, now: datetime) -> list[int]:
    """List the entries whose chip count is outdated, by table and seat. Once the chips are bagged, none is."""
    state = timeline.state
    if state.bagged:
        return []
    since = _fresh_since(timeline, now)
    return [entry for entry in state.playing if entry in state.stacks and state.stacks[entry].at < since]


def _played_until(timeline: Timeline, now: datetime) -> datetime:
    """Find when play last went on. It stops with a break as with the clock: a large field takes long to count."""
    anchor = timeline.anchor
    stopped = anchor.at if anchor and not anchor.running else now
    if not timeline.reading(now).on_break:
        return stopped
    by_hand = (record.action.at for record in timeline.records if record.action.made_by(*_CHANGE_THE_ROW))
    return max((*by_hand, *(at for at, _levels, _row in timeline.rows_begun(now))), default=stopped)


def _fresh_since(timeline: Timeline, now: datetime) -> datetime:
    last_hands = _played_until(timeline, now) - _LAST_HANDS
    for action in standing(timeline):
        if action.made_by(do.EndRound) or action.has(ev.Eliminated) or action.has(ev.DayOpened):
            return max(action.at, last_hands)
    return last_hands
