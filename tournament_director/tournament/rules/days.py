"""Chip counts, chip races, bagging, and the next day."""

from tournament_director.refusal import Refusal

from .. import commands as do
from .. import events as ev
from .. import limits
from ..chips import chip_count, next_day_drawn
from ..clock import next_day
from ..draft import Draft, named_twice, unchanged
from ..state import Stack
from .blinds import place_button
from .bubble import stop_hand_for_hand
from .seating import draw_all_seats
from .timing import stop_clock


def check_stack(draft: Draft, entry: int, chips: int) -> None:
    if not 1 <= chips <= limits.CHIPS * limits.ENTRIES:
        name = draft.state.name_of(entry)
        raise Refusal("bad_chips", "That cannot be the stack of {name}. Whoever has no chips is out.", name=name)


def count_chips(draft: Draft, command: do.CountChips) -> None:
    """A count is taken as it is, even above the chips in play: finding that out is what it is for."""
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


def race_chips(draft: Draft, command: do.RaceChips) -> None:
    """One that comes out even is booked too, so that the history and undo know of it."""
    draft.require_running()
    if abs(command.gain) >= min(draft.state.chips, limits.CHIPS):
        raise Refusal("bad_chips", "A chip race cannot change the chips in play by that much.")
    if command.chip is not None and not 0 < command.chip <= limits.CHIPS:
        raise Refusal("bad_chips", "The chip that leaves play needs a value above zero.")
    table = None if command.table is None else draft.table(command.table).number
    draft.record(ev.ChipsAdjusted(command.gain, table, command.chip))


def clear_counts(draft: Draft, command: do.ClearCounts) -> None:
    draft.require_play()
    if not draft.state.stacks:
        raise unchanged()
    draft.record(ev.CountsCleared())


def end_day(draft: Draft, command: do.EndDay) -> None:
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
    draft.record(ev.DayEnded(draft.state.day))
    stop_clock(draft)


def open_day(draft: Draft, command: do.OpenDay) -> None:
    """Seats and button are drawn anew, unless that was done overnight. The clock waits to be resumed."""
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
