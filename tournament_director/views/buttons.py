"""Which buttons the desk knows. Whatever shows, prints or rules from a table's positions gets them here."""

from datetime import datetime, timedelta
from itertools import takewhile
from typing import Protocol

from tournament_director.tournament import todo
from tournament_director.tournament.clock.play_time import PlayTime
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.table import Hand
from tournament_director.tournament.play.chips import next_day_drawn

A_HAND_LASTS = timedelta(minutes=3)


class EventSoFar(Protocol):
    """A timeline, or a snapshot of one that another thread may read."""

    @property
    def state(self) -> State: ...

    @property
    def play_time(self) -> PlayTime: ...


def known_hand(timeline: EventSoFar, table: int, now: datetime) -> Hand | None:
    """Return a table's last recorded hand if the desk knows it, and otherwise None.

    It is known for one hand's time of play after it was drawn, moved on or marked. One elimination in that time
    belongs to the hand, so a blind's seat may be empty. A second shows that another hand has been dealt.
    """
    state = timeline.state
    found = state.floor.get(table)
    if found is None or found.hand_at is None or found.eliminations > 1:
        return None
    if state.over or (state.bagged and not next_day_drawn(state)):
        return None
    played = timeline.play_time.since(found.hand_at, now)
    return found.hand if played is not None and played < A_HAND_LASTS else None


def known_heads_up(timeline: EventSoFar, task: todo.HeadsUp, now: datetime) -> Hand | None:
    """Return the heads-up hand that is being played or comes next, if it follows from a known one (house rule 12)."""
    return task.hand if known_hand(timeline, task.table, now) else None


def fresh_marks(timeline: EventSoFar, now: datetime) -> int:
    """Count the moments in the last hand's time at which buttons were set.

    The count falls whenever a button becomes unknown without any action, which tells a client to look again.
    """
    return sum(1 for _age in takewhile(lambda age: age < A_HAND_LASTS, timeline.play_time.since_each_mark(now)))
