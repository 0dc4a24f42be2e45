"""Records who is removed from play, and corrections to the order of eliminations."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from .. import events as ev
from ..exit_order import Exit
from ..state import State
from .batch import stand_up
from .seats import with_entry


def removed(state: State, event: ev.Disqualified | ev.StackPulled, at: datetime) -> State:
    """Record that a player leaves and his chips with him, by a disqualification or a pulled stack."""
    forfeits, turn = isinstance(event, ev.Disqualified) and not event.keeps_prize, state.exits.next_turn
    state = stand_up(state, event.entry, "disqualified" if isinstance(event, ev.Disqualified) else "pulled", turn)
    given_up = isinstance(event, ev.StackPulled) and event.given_up
    gone = replace(state.entries[event.entry], forfeits=forfeits, chips_out=event.chips, given_up=given_up)
    state = with_entry(state, gone)
    return replace(
        state,
        exits=state.exits.followed_by([Exit((event.entry,), at, event.level, turn, 1, 1 - forfeits)]),
        chips_removed=state.chips_removed + event.chips,
        forfeits=state.forfeits + forfeits,
    )


def _with_step(state: State, step: Exit, entries: Iterable[int]) -> State:
    """Give a step these entries, and count the places and prizes that they take."""
    tied = tuple(sorted(entries))
    placed = [state.entries[entry] for entry in tied if state.player_of(entry).entries[-1:] == (entry,)]
    step = replace(step, entries=tied, places=len(placed), prizes=sum(not entry.forfeits for entry in placed))
    return replace(state, exits=state.exits.with_step(step))


def recounted(state: State, entry: int) -> State:
    """Count an entry's step again, because the entry has become its player's last or has ceased to be."""
    step = state.exit_of(entry)
    return _with_step(state, step, step.entries) if step else state


def _taken_out(state: State, entry: int) -> State:
    step = state.exit_of(entry)
    return _with_step(state, step, set(step.entries) - {entry}) if step else state


def reinstated(state: State, entry_id: int) -> State:
    state, entry = _taken_out(state, entry_id), state.entries[entry_id]
    back = replace(
        entry, status="playing", turn=0, forfeits=False, absent=False, given_up=False, chips_out=0, knocked_out_by=()
    )
    return replace(
        with_entry(state, back),
        chips_removed=state.chips_removed - entry.chips_out,
        forfeits=state.forfeits - entry.forfeits,
    )


def exchanged(state: State, event: ev.Exchanged) -> State:
    steps = filter(None, [state.exit_of(event.entry), state.exit_of(event.other)])
    state = stand_up(state, event.other, state.entries[event.other].status, state.entries[event.other].turn)
    pair = state.entries[event.entry], state.entries[event.other]
    for entry, fate in (pair, pair[::-1]):
        by = tuple(player for player in fate.knocked_out_by if player != entry.player)
        entry = replace(
            entry,
            status=fate.status,
            turn=fate.turn,
            forfeits=fate.forfeits,
            chips_out=fate.chips_out,
            given_up=fate.given_up,
        )
        state = with_entry(state, replace(entry, knocked_out_by=by))
    instead = {event.entry: event.other, event.other: event.entry}
    for step in steps:
        state = _with_step(state, step, (instead.get(entry, entry) for entry in step.entries))
    return state


def reordered(state: State, event: ev.Reordered) -> State:
    entry = state.entries[event.entry]
    own, state = state.exits[entry.turn], _taken_out(state, entry.id)
    step = state.exits[state.entries[event.other].turn]
    if event.rank != "tied_with":
        step = replace(own, entries=(), turn=state.exits.turn_beside(step.turn, ahead=event.rank == "ahead_of"))
    return _with_step(with_entry(state, replace(entry, turn=step.turn)), step, (*step.entries, entry.id))
