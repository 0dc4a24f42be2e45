"""Records the order of eliminations, and corrections to it."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace
from rpds import List

from .. import events as ev
from ..state import Exit, State
from .seats import stand_up, with_entry


def eliminated(state: State, event: ev.Eliminated, at: datetime) -> State:
    by_place: dict[int, list[int]] = {}
    for bust in reversed(event.busts):
        by_place.setdefault(bust.place, []).append(bust.entry)
        state = stand_up(state, bust.entry, "out")
    for tied in by_place.values():
        state = replace(state, exits=state.exits.push_front(Exit(tuple(sorted(tied)), at, event.level)))
    return state


def removed(state: State, event: ev.Disqualified | ev.StackPulled, at: datetime) -> State:
    """He leaves, and his chips with him."""
    forfeits = isinstance(event, ev.Disqualified) and not event.keeps_prize
    state = stand_up(state, event.entry, "disqualified" if isinstance(event, ev.Disqualified) else "pulled")
    state = with_entry(state, replace(state.entries[event.entry], forfeits=forfeits, chips_out=event.chips))
    return replace(
        state,
        exits=state.exits.push_front(Exit((event.entry,), at, event.level)),
        chips_removed=state.chips_removed + event.chips,
        forfeits=state.forfeits + forfeits,
    )


def _with_entries(step: Exit, entries: Iterable[int]) -> Exit:
    return replace(step, entries=tuple(sorted(entries)))


def _exits_without(state: State, entry: int) -> list[Exit]:
    steps = (
        _with_entries(step, set(step.entries) - {entry}) if entry in step.entries else step for step in state.exits
    )
    return [step for step in steps if step.entries]


def reinstated(state: State, entry_id: int) -> State:
    entry = state.entries[entry_id]
    state = with_entry(
        state, replace(entry, status="playing", forfeits=False, absent=False, chips_out=0, knocked_out_by=())
    )
    return replace(
        state,
        exits=List(_exits_without(state, entry_id)),
        chips_removed=state.chips_removed - entry.chips_out,
        forfeits=state.forfeits - entry.forfeits,
    )


def exchanged(state: State, event: ev.Exchanged) -> State:
    state = stand_up(state, event.other, state.entries[event.other].status)
    pair = state.entries[event.entry], state.entries[event.other]
    for entry, fate in (pair, pair[::-1]):
        by = tuple(player for player in fate.knocked_out_by if player != entry.player)
        entry = replace(entry, status=fate.status, forfeits=fate.forfeits, chips_out=fate.chips_out, knocked_out_by=by)
        state = with_entry(state, entry)
    instead = {event.entry: event.other, event.other: event.entry}
    steps = [_with_entries(step, (instead.get(entry, entry) for entry in step.entries)) for step in state.exits]
    return replace(state, exits=List(steps))


def reordered(state: State, event: ev.Reordered) -> State:
    own = next(step for step in state.exits if event.entry in step.entries)
    steps = _exits_without(state, event.entry)
    index = next(index for index, step in enumerate(steps) if event.other in step.entries)
    if event.rank == "tied_with":
        steps[index] = _with_entries(steps[index], (*steps[index].entries, event.entry))
    else:
        steps.insert(index + (event.rank == "behind"), replace(own, entries=(event.entry,)))
    return replace(state, exits=List(steps))
