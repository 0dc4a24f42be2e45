"""An event at one moment. It cannot change, so a sheet can be built from it in any thread."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Literal, Self

from msgspec import Struct

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.clock import Reading, next_day
from tournament_director.tournament.model.names import folded
from tournament_director.tournament.model.state import Method, State
from tournament_director.tournament.model.structure import Level
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.timeline import Record, Timeline

# What lies before one of these has been played on, so its moves are done with.
_TURNING_POINTS = (ev.Started, ev.Eliminated, ev.Disqualified, ev.StackPulled, ev.DayEnded, ev.SeatsCleared)
# After so long, those who were moved have sat down, even if nobody has gone out since.
_SETTLED = timedelta(minutes=5)
# What may follow a surname: a number, a remark in brackets, "Jr." and the like.
_AFTER_SURNAME = re.compile(r"[\W\d].*|.*\)|[JjSs](r|un|en)\.|[JS]r|II|III|IV")


class Choices(Struct, frozen=True):
    """How the reader wants a sheet. Each kind heeds those that it names."""

    parts: Literal["both", "tables", "names"] = "both"
    by_surname: bool = False
    paid_only: bool = False


class Snapshot(Struct, frozen=True):
    state: State
    clock: Reading
    now: datetime
    moves: tuple[ev.Move, ...] = ()  # the latest
    moved_at: datetime | None = None
    players: tuple[int, ...] = ()  # whose receipts are wanted; none: everyone's
    public_url: str | None = None  # where phones find the event
    day_ends: tuple[datetime, ...] = ()
    draws_today: int = 0  # since the last of those
    choices: Choices = Choices()
    opened_at: datetime | None = None  # the present day, from the second on
    ways: tuple[tuple[Method, int], ...] = ()  # how the player of a payout slip was paid; only the history knows
    set_off: int = 0  # the part of that which paid his debts

    @classmethod
    def take(cls, timeline: Timeline, now: datetime, public_url: str | None = None) -> Self:
        state = timeline.state
        moves, moved_at = _latest_moves(timeline.records, state)
        day_ends, draws = _days(timeline.records, state)
        openings = (time for time, event in _backwards(timeline.records) if isinstance(event, ev.DayOpened))
        opened_at = next(openings, None) if state.day > 1 else None
        reading = timeline.reading(now)
        return cls(state, reading, now, moves, moved_at, (), public_url, day_ends, draws, opened_at=opened_at)

    @property
    def dates(self) -> str:
        """The event's, and that of a later day."""
        first = formats.day(self.state.terms.date)
        if self.opened_at is None:
            return first
        later = _("Day {day}, {time}").format(day=self.state.day, time=formats.day(self.opened_at.date()))
        return f"{first} · {later}"

    @property
    def blinds(self) -> Level:
        """Those of the next hand: after the break, or on the next day."""
        return (next_day(self.clock) if self.state.bagged else self.clock).blinds_ahead

    def money(self, cents: int) -> str:
        return formats.money(cents, self.state.terms.currency, always_cents=True)

    def day_of(self, at: datetime) -> int:
        """The day of play, which may run past midnight."""
        return 1 + sum(end < at for end in self.day_ends)

    def time(self, at: datetime) -> str:
        """With its date, unless that is the event's."""
        time = formats.time_of_day(at)
        return time if at.date() == self.state.terms.date else f"{formats.day(at.date())}, {time}"


def _backwards(records: Sequence[Record]) -> Iterator[tuple[datetime, ev.Event]]:
    standing = (record.action for record in reversed(records) if record.undone_state is None)
    return ((action.at, event) for action in standing for event in reversed(action.events))


def _days(records: Sequence[Record], state: State) -> tuple[tuple[datetime, ...], int]:
    if state.day == 1 and not state.bagged:
        return (), len(state.seat_draws)
    ends, draws = list[datetime](), 0
    for time, event in _backwards(records):
        if isinstance(event, ev.DayEnded):
            ends.insert(0, time)
            if event.day == 1:
                break
        elif not ends and isinstance(event, ev.Seated) and event.reason == "draw":
            draws += 1
    return tuple(ends), draws


def _latest_moves(records: Sequence[Record], state: State) -> tuple[tuple[ev.Move, ...], datetime | None]:
    """A break and the balancing after it make one list, with each player's way from the first seat to the present."""
    origins: dict[int, Seat | None] = {}
    at = earliest = None
    for time, event in _backwards(records):
        if isinstance(event, ev.Seated):
            if earliest and earliest - time > _SETTLED:
                break
            # A latecomer who is moved on has to be fetched from the seat that he was given.
            origins |= {move.entry: move.origin or origins.get(move.entry) for move in event.moves}
            at, earliest = at or time, time
        elif at and isinstance(event, _TURNING_POINTS):
            break
    seats = ((entry, state.entries[entry].seat, origin) for entry, origin in origins.items() if entry in state.entries)
    return tuple(ev.Move(entry, seat, origin) for entry, seat, origin in seats if seat and seat != origin), at


def a_to_z(snapshot: Snapshot) -> list[tuple[str, int]]:
    """Each entry, after the name as it is listed."""
    state, listed = snapshot.state, surname_first if snapshot.choices.by_surname else str
    rows = [(listed(state.name_of(entry)), entry) for entry in state.playing]
    return sorted(rows, key=lambda row: (folded(row[0]), row))


def surname_first(name: str) -> str:
    """The last word is taken for the surname. A name with a comma has been turned round already."""
    words = name.split()
    last = max((index for index, word in enumerate(words) if not _AFTER_SURNAME.fullmatch(word)), default=0)
    if not last or "," in name:
        return name
    return f"{words.pop(last)}, {' '.join(words)}"
