"""An event at one moment. It cannot change, so a sheet can be built from it in any thread."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, Self

from msgspec import Struct

from tournament_director.i18n import formats
from tournament_director.tournament import events as ev
from tournament_director.tournament.clock import Reading
from tournament_director.tournament.state import State
from tournament_director.tournament.table import Seat
from tournament_director.tournament.timeline import Record, Timeline

# What lies before one of these has been played on, so its moves are done with.
_TURNING_POINTS = (ev.Started, ev.Eliminated, ev.Disqualified, ev.StackPulled, ev.DayEnded, ev.SeatsCleared)
# After so long, those who were moved have sat down, even if nobody has gone out since.
_SETTLED = timedelta(minutes=5)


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
    choices: Choices = Choices()

    @classmethod
    def take(cls, timeline: Timeline, now: datetime, public_url: str | None = None) -> Self:
        moves, moved_at = _latest_moves(timeline.records, timeline.state)
        return cls(timeline.state, timeline.reading(now), now, moves, moved_at, public_url=public_url)

    def money(self, cents: int) -> str:
        return formats.money(cents, self.state.terms.currency, always_cents=True)

    def time(self, at: datetime) -> str:
        """With its date, unless that is the event's."""
        time = formats.time_of_day(at)
        return time if at.date() == self.state.terms.date else f"{formats.day(at.date())}, {time}"


def _latest_moves(records: Sequence[Record], state: State) -> tuple[tuple[ev.Move, ...], datetime | None]:
    """A break and the balancing after it make one list, with each player's way from the first seat to the present."""
    origins: dict[int, Seat | None] = {}
    at = earliest = None
    standing = (record.action for record in reversed(records) if record.undone_state is None)
    for time, event in ((action.at, event) for action in standing for event in reversed(action.events)):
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
