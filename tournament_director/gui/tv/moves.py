"""What has just happened that the room still has to hear about: seat moves, the button, the money."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from tournament_director.tournament import commands as do
from tournament_director.tournament.model.events import ButtonDrawn, MoneyAnnounced, Seated, SeatingReason
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.timeline import Action

from .stage import Moment

SHOWN_FOR = timedelta(minutes=3)
HEADLINE_FOR = timedelta(minutes=1)  # how long news takes the whole picture


class Moved(NamedTuple):
    name: str
    to: Seat
    reason: SeatingReason
    at: datetime


def _recent_actions(moment: Moment) -> Iterator[tuple[datetime, Action]]:
    """Latest first, without those undone. A redo counts from its own time."""
    for record in reversed(moment.records):
        if moment.now - record.action.at > SHOWN_FOR:
            break
        done = record.subject if record.action.made_by(do.Redo) and record.subject else record
        if done.undone_state is None:
            yield record.action.at, done.action


def button_just_drawn(moment: Moment) -> bool:
    return any(moment.now - at < HEADLINE_FOR and action.has(ButtonDrawn) for at, action in _recent_actions(moment))


def money_just_announced(moment: Moment) -> bool:
    return moment.state.money_announced and any(action.has(MoneyAnnounced) for _at, action in _recent_actions(moment))


def latest_moves(moment: Moment) -> list[Moved]:
    """Latest first, and only for players who still sit where they were sent."""
    state, found = moment.state, dict[int, Moved]()
    for at, action in _recent_actions(moment):
        for event in reversed(action.events):
            if not isinstance(event, Seated):
                continue
            if event.reason == "draw":
                return list(found.values())
            for move in event.moves:
                seat_card = event.reason == "hand" and move.origin is None
                if not seat_card and state.entries[move.entry].seat == move.to:
                    found.setdefault(move.entry, Moved(state.name_of(move.entry), move.to, event.reason, at))
    return list(found.values())
