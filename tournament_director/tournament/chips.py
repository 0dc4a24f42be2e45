"""Counted stacks, held against the chips in play."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from .state import Stack, State


class ChipCount(Struct, frozen=True):
    stacks: tuple[Stack, ...]  # largest first
    uncounted: tuple[int, ...]  # entries
    total: int
    gap: int  # counted less in play: below zero, chips are missing or not yet counted
    oldest: datetime | None


def next_day_drawn(state: State) -> bool:
    """The chips are bagged, and the seats are already those of the next day."""
    return state.bagged and state.drawn_while_bagged


def counted_earlier(state: State) -> list[int]:
    """The entries still in whose last count is of an earlier day."""
    return [entry for entry in state.playing if entry in state.stacks and state.stacks[entry].day < state.day]


def count_of_today(state: State) -> ChipCount:
    """Those last counted on an earlier day are uncounted."""
    stacks = state.stacks
    for entry in counted_earlier(state):
        stacks = stacks.remove(entry)
    return chip_count(replace(state, stacks=stacks))


def chip_count(state: State) -> ChipCount:
    """An alternate who has not been counted still has the starting stack waiting for him."""
    playing = state.playing
    counts = {entry: state.stacks[entry] for entry in playing if entry in state.stacks}
    chips = {entry: state.terms.stack for entry in state.unseated if state.entries[entry].last_seat is None}
    chips |= {entry: counted.chips for entry, counted in counts.items()}
    stacks = tuple(Stack(entry, chips[entry]) for entry in sorted(chips, key=lambda entry: (-chips[entry], entry)))
    total = sum(chips.values())
    oldest = min((counted.at for counted in counts.values()), default=None)
    return ChipCount(
        stacks, tuple(entry for entry in playing if entry not in chips), total, total - state.chips, oldest
    )
