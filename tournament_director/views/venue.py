"""One line for each event in the room, as the strip, the lobby and the phones show it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.state import State

from .clock_face import clock_face
from .todo import ToDo
from .todo.card import Card

# One for each event that can be open. Each stands out on a dark and on a light ground, and carries black text.
COLOURS = (
    "#4da3ff",
    "#f5a623",
    "#c58cff",
    "#3ecf8e",
    "#ff7eb6",
    "#35c9dd",
    "#d4c83a",
    "#ff8a65",
    "#9fa8ff",
    "#9ccc65",
    "#c9a27e",
    "#a7b4c2",
)
_LABEL_LENGTH = 24
_LABEL_END = 9  # what tells events apart is often last, as in "Day 1B"


class Badge(Struct, frozen=True):
    """What tells an event from the others that are open."""

    id: str
    label: str  # its name, shortened, and unlike that of any other
    colour: int  # an index into COLOURS, which it keeps while it is open


class EventLine(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    label: str
    colour: int
    phase: str  # registering, running, finished or cancelled
    standing: str  # Not started, Day 2 · Paused, Finished; empty while the clock runs on the first day
    over: bool
    running: bool
    on_break: bool
    level: str  # Level 3, Break
    blinds: str  # in a break, those that players return to
    left_ms: int
    time_left: str
    remaining: int
    entries: int
    due: tuple[str, ...]  # the titles of To do, most urgent first
    urgent: bool  # play waits for one of them


def due_cards(listed: ToDo) -> tuple[Card, ...]:
    """Pick the cards that ask for something, each titled with what it asks for."""
    asking = (card for card in listed.cards if not card.outlook and card.due != "")
    return tuple(replace(card, title=card.due or card.title) for card in asking)


def event_line(badge: Badge, state: State, reading: Reading, due: Sequence[Card]) -> EventLine:
    """Sum up an event at one moment."""
    face = clock_face(state, reading)
    return EventLine(
        id=badge.id,
        name=state.terms.name,
        label=badge.label,
        colour=badge.colour,
        phase=state.phase,
        standing=face.phase,
        over=state.over,
        running=face.running,
        on_break=face.on_break,
        level=face.name,
        blinds=face.blinds_ahead.blinds,
        left_ms=face.left_ms,
        time_left=face.time_left,
        remaining=face.remaining,
        entries=face.entries,
        due=tuple(card.title for card in due),
        urgent=any(card.holds_up_play for card in due),
    )


def _shortened(name: str) -> str:
    """Leave out the middle of a long name, in whole words where it has any."""
    if len(name) <= _LABEL_LENGTH:
        return name
    end = name[-_LABEL_END - 1 :].partition(" ")[2] or name[-_LABEL_END:]
    room = _LABEL_LENGTH - len(end) - 1
    return f"{name[: room + 1].rpartition(' ')[0] or name[:room]}…{end}"


def short_labels(names: Sequence[str]) -> list[str]:
    """Shorten the names of events, and number those that would then read alike."""
    short = list(map(_shortened, names))
    alike = Counter(short)
    return [f"{label} ({number})" if alike[label] > 1 else label for number, label in enumerate(short, 1)]
