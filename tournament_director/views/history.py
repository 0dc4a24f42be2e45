"""The history of an event, read from its latest action backwards."""

from collections.abc import Iterator
from datetime import datetime

from tournament_director.tournament.model.events import Event
from tournament_director.tournament.timeline import Action, Timeline


def standing(timeline: Timeline) -> Iterator[Action]:
    """Yield the actions that are not undone, latest first."""
    return (record.action for record in reversed(timeline.records) if record.undone_state is None)


def events_backwards(timeline: Timeline) -> Iterator[tuple[datetime, Event]]:
    """Yield the events that are not undone, latest first, each with its time."""
    return ((action.at, event) for action in standing(timeline) for event in reversed(action.events))


def created_at(timeline: Timeline) -> datetime:
    return timeline.records[0].action.at
