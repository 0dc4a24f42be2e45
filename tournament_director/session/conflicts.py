"""Whether something that a phone had not seen yet concerns the player, table or clock that it acts on."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tournament_director.base.refusal import Refusal
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.names import identity
from tournament_director.tournament.model.state import State
from tournament_director.tournament.timeline import Record, Timeline
from tournament_director.wording.history import describe

Topic = tuple[Literal["player", "table", "call", "clock"], int]
_CLOCK: Topic = ("clock", 0)


def require_fresh(timeline: Timeline, command: do.Command, seen: int) -> None:
    state = timeline.state
    if seen > len(timeline.records):
        raise Refusal("stale", "The event has been set back since this phone last saw it. Check, and send it again.")
    topics = set(_acted_on(command, state))
    for record in reversed(timeline.records[seen:]):
        if not topics.isdisjoint(_changed_by(record, state)):
            raise Refusal(
                "stale",
                "Not done, because this happened in the meantime: “{change}”. Check, and send it again if it stands.",
                change=describe(record, state)[:300],
            )


def _acted_on(command: do.Command, state: State) -> Iterator[Topic]:
    match command:
        case do.Eliminate():
            yield from _players((out.player for out in command.players), state)
        case do.SeatPlayer():
            yield from _players([command.player], state)
            yield "table", command.table
        case do.Register():
            yield from _players([command.player], state)
        case do.RecordRuling():
            yield from _players(command.players, state)
        case do.SetBlinds():
            yield "table", command.table
        case do.AnswerCall():
            yield "call", command.table
        case do.Pause() | do.Resume():
            yield _CLOCK


def _players(named: Iterable[do.Who], state: State) -> Iterator[Topic]:
    for who in named:
        if (player := who if isinstance(who, int) else state.by_name.get(identity(who))) is not None:
            yield "player", player


def _changed_by(record: Record, state: State) -> Iterator[Topic]:
    for each in filter(None, (record, record.subject)):
        for event in each.action.events:
            yield from _topics(event, each.undone_state or state)


def _topics(event: ev.Event, state: State) -> Iterator[Topic]:
    match event:
        case ev.ClockSet():
            yield _CLOCK
        case ev.FloorCalled():
            yield "call", event.table
        case ev.HandSet() | ev.BigBlindOwed():
            yield "table", event.table
        case ev.Named() | ev.Entered():
            yield "player", event.player
        case ev.Seated():
            for move in event.moves:
                yield "player", state.entries[move.entry].player
                yield from (("table", seat.table) for seat in (move.origin, move.to) if seat)
        case ev.TablesRenumbered():
            for number in (*event.numbers, *event.numbers.values()):
                yield "table", number
                yield "call", number
        case ev.SeatsCleared():
            yield from (("player", player) for player in state.players)
        case ev.Eliminated():
            yield from _entries((bust.entry for bust in event.busts), state)
        case ev.Exchanged():
            yield from _entries((event.entry, event.other), state)
        case ev.Withdrew() | ev.Disqualified() | ev.StackPulled() | ev.Reinstated():
            yield from _entries([event.entry], state)
        case ev.Bought() if event.purchase.kind == "rebuy":
            yield "player", state.entries[event.entry].player


def _entries(ids: Iterable[int], state: State) -> Iterator[Topic]:
    """One who comes or goes changes his table too."""
    for entry in map(state.entries.__getitem__, ids):
        yield "player", entry.player
        if seat := entry.seat or entry.last_seat:
            yield "table", seat.table
