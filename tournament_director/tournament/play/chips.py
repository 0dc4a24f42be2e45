"""Counting the stacks against the chips in play, bagging them, and opening the next day."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.refusal import Refusal

from ..clock.controls import stop_clock
from ..entries.registration import entry_open
from ..model import events as ev
from ..model.clock import next_day
from ..model.draft import Command, Draft, Holding, check_stack, named_twice, rule, unchanged
from ..model.state import Stack, State
from ..seating.blinds import place_button
from ..seating.seats import draw_all_seats
from .rounds import stop_hand_for_hand


class ChipCount(Struct, frozen=True):
    stacks: tuple[Stack, ...]  # largest first
    uncounted: tuple[int, ...]  # entries
    total: int
    gap: int  # counted less in play: below zero, chips are missing or not yet counted
    oldest: datetime | None


def next_day_drawn(state: State) -> bool:
    """Tell whether the chips are bagged and the seats are already those of the next day."""
    return state.bagged and state.drawn_while_bagged


def counted_earlier(state: State) -> list[int]:
    """List the entries still in whose last count is from an earlier day."""
    return [entry for entry in state.playing if entry in state.stacks and state.stacks[entry].day < state.day]


def count_of_today(state: State) -> ChipCount:
    """Add up today's chip counts. Those last counted on an earlier day are uncounted."""
    stacks = state.stacks
    for entry in counted_earlier(state):
        stacks = stacks.remove(entry)
    return chip_count(replace(state, stacks=stacks))


def chip_count(state: State) -> ChipCount:
    """Add up the latest chip counts. An alternate who has not been counted still has his starting stack."""
    playing = state.playing
    counts = {entry: state.stacks[entry] for entry in playing if entry in state.stacks}
    chips = {entry: own.chips for entry in state.unseated if (own := state.entries[entry]).last_seat is None}
    chips |= {entry: counted.chips for entry, counted in counts.items()}
    stacks = tuple(Stack(entry, chips[entry]) for entry in sorted(chips, key=lambda entry: (-chips[entry], entry)))
    total = sum(chips.values())
    oldest = min((counted.at for counted in counts.values()), default=None)
    return ChipCount(
        stacks, tuple(entry for entry in playing if entry not in chips), total, total - state.chips, oldest
    )


class CountChips(Command, frozen=True, tag="count_chips"):
    players: tuple[Holding, ...]


@rule
def count_chips(draft: Draft, command: CountChips) -> None:
    """Record stacks as they were counted, even above the chips in play: finding that out is what a count is for."""
    draft.require_running()
    stacks: dict[int, Stack] = {}
    for each in command.players:
        entry = draft.playing(each.player).id
        name = draft.state.name_of(entry)
        if entry in stacks:
            raise named_twice(name)
        check_stack(draft, entry, each.chips)
        stacks[entry] = Stack(entry, each.chips)
    if not stacks:
        raise Refusal("nobody", "Enter at least one stack.")
    tables = {draft.state.entries[entry].table for entry in stacks}
    draft.record(ev.ChipsCounted(tuple(stacks.values()), tables.pop() if len(tables) == 1 else None))


class ClearCounts(Command, frozen=True, tag="clear_counts"):
    pass


@rule
def clear_counts(draft: Draft, command: ClearCounts) -> None:
    draft.require_play()
    if not draft.state.stacks:
        raise unchanged()
    draft.record(ev.CountsCleared())


class EndDay(Command, frozen=True, tag="end_day"):
    pass


@rule
def end_day(draft: Draft, command: EndDay) -> None:
    draft.require_play()
    state = draft.state
    yesterdays = [entry for entry in state.playing if entry in state.stacks and state.stacks[entry].day < state.day]
    if uncounted := [*chip_count(state).uncounted, *yesterdays]:
        raise Refusal(
            "not_counted",
            "The stack of {name} is not counted. Every stack is counted before it is bagged.",
            name=draft.state.name_of(uncounted[0]),
        )
    if draft.state.round:
        stop_hand_for_hand(draft)
    if state.terms.flight and entry_open(state, draft.clock):
        draft.record(ev.EntryClosed(draft.clock.level))
    draft.record(ev.DayEnded(draft.state.day))
    stop_clock(draft)


class OpenDay(Command, frozen=True, tag="open_day"):
    """Open the next day. `draw_only` just draws its seats and button, or draws them again; the chips stay bagged."""

    draw_only: bool = False


@rule
def open_day(draft: Draft, command: OpenDay) -> None:
    """Open the next day and draw seats and button, unless that was done overnight. The clock waits to be resumed."""
    draft.require_running()
    if not draft.state.bagged:
        raise Refusal("not_bagged", "The day has not ended. Count and bag the chips first.")
    drawn = next_day_drawn(draft.state)
    if not command.draw_only:
        draft.record(ev.DayOpened(draft.state.day + 1))
        if (waiting := next_day(draft.clock)) != draft.clock:
            draft.record(ev.ClockSet(waiting.anchored(draft.now)))
    if command.draw_only or not drawn:
        draw_all_seats(draft)
        place_button(draft, None)
