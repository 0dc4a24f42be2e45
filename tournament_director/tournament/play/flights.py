"""When a flight stops, what it hands on, and whether its day 2 has begun."""

from typing import NamedTuple

from ..entries.registration import entry_open
from ..model.clock import Reading
from ..model.state import State


class HandedOn(NamedTuple):
    """The money that a flight holds for day 2."""

    pool: int = 0  # before deductions, which day 2 makes
    bounties: int = 0  # those that no knockout has won

    @property
    def total(self) -> int:
        return self.pool + self.bounties


def handed_on(state: State) -> HandedOn:
    if not state.terms.flight or state.phase == "cancelled":
        return HandedOn()
    ledger = state.postings.ledger
    return HandedOn(ledger.prize_pool, ledger.bounties - state.bounties.fallen)


def to_bag(state: State) -> int | None:
    """Return how many players are left when this flight stops. None if the event is no flight."""
    return state.terms.flight.stops_at(state.entry_count) if state.terms.flight else None


def must_stop(state: State, reading: Reading) -> bool:
    """Tell whether a flight has played down to its share, with nobody left to enter."""
    in_play = state.phase == "running" and not state.bagged and not entry_open(state, reading)
    return in_play and state.remaining <= (to_bag(state) or -1)


def has_begun(state: State) -> bool:
    """Tell whether day 2 was opened, or anything has happened to its field or its money since the merge."""
    merged = state.merged
    if merged is None or state.day > 1 or state.phase != "running":
        return True
    same_field = (state.remaining, len(state.entries)) == (merged.qualifiers, merged.entries)
    return not same_field or bool(state.postings.by_player or state.deal or state.envelopes)
