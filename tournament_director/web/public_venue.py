"""What anyone may read of all open events at once: their list, the lobby, and the search for a player."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest

from msgspec import to_builtins

from tournament_director.views.lobby import lobby_row
from tournament_director.views.venue import COLOURS, short_labels

from .live import stream_event
from .public import Json
from .served import ServedEvent

MATCHES = 12


def listed(events: Sequence[ServedEvent]) -> bytes:
    """Encode the open events for a page's stream, or nothing if there is only one."""
    if len(events) < 2:
        return b""
    return _listed(tuple((each.id, each.snapshot.state.terms.name, each.badge.colour) for each in events))


@lru_cache(maxsize=1)
def _listed(events: tuple[tuple[str, str, int], ...]) -> bytes:
    labelled = zip(events, short_labels([name for _id, name, _colour in events]), strict=True)
    rows = [{"id": id, "label": label, "colour": COLOURS[colour]} for (id, _name, colour), label in labelled]
    return stream_event("events", rows)


def lobby(events: Sequence[ServedEvent]) -> Json:
    rows = []
    for event, label in zip(events, short_labels([each.snapshot.state.terms.name for each in events]), strict=True):
        snapshot = event.snapshot
        row = lobby_row(snapshot.state, snapshot.reading(), event.badge.colour)
        rows.append(to_builtins(row) | {"id": event.id, "label": label, "colour": COLOURS[event.badge.colour]})
    return {"rows": rows}


def find_players(events: Sequence[ServedEvent], query: str) -> Json:
    """Find a name in these events. Among several, each row names its event, and those who still play come first."""
    found = [_find(event, query, len(events) > 1) if query else [] for event in events]
    rows = [row for row in chain.from_iterable(zip_longest(*found)) if row]  # the best of each, then the second best
    shown = rows[:MATCHES]
    if len(events) > 1:
        shown.sort(key=lambda row: "place" in row)
    return {"rows": shown, "more": len(rows) > MATCHES}


def _find(event: ServedEvent, query: str, named: bool) -> list[Json]:
    public = event.live.public
    entries = event.finders[public.short_names].find(public.masked, query, most=MATCHES + 1)
    where = {"event": event.snapshot.created, "event_id": event.id, "event_name": public.state.terms.name}
    return [public.player(public.state.entries[entry].player) | (where if named else {}) for entry in entries]
