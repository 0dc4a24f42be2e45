"""Counted stacks, held against the chips in play."""

from datetime import datetime

from msgspec import Struct

from .state import Stack, State


class ChipCount(Struct, frozen=True):
    stacks: tuple[Stack, ...]  # largest first
    uncounted: tuple[int, ...]  # entries
    total: int
    gap: int  # counted less in play: below zero, chips are missing or not yet counted
    oldest: datetime | None


def next_day_drawn(state: State) -> bool:
    """The chips are bagged, and the seats are already those of the next day: drawn since the day's count began."""
    counted = [stack.at for stack in state.stacks.values() if stack.day == state.day]
    return state.bagged and bool(state.seat_draws and counted) and state.seat_draws[-1] > min(counted)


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
