"""Hand for hand: its rounds, ticking off the tables, and placing those who are out."""

from tournament_director.base.refusal import Refusal

from ..clock.controls import stop_clock, take_off_a_hand
from ..entries.postponing import advised_step
from ..model import events as ev
from ..model.draft import Command, Draft, Holding, rule, unchanged
from ..model.state import Round, RoundBust
from ..model.table import Table
from ..seating import balancing
from ..seating.blinds import count_a_missed_hand, move_button, set_lag
from ..seating.tables import seat_at_table
from . import bubble
from .eliminations import Eliminate, Out, busts_of, eliminate, round_elimination, tick_table


class HandForHand(Command, frozen=True, tag="hand_for_hand"):
    on: bool = True


@rule
def hand_for_hand(draft: Draft, command: HandForHand) -> None:
    """Start or end hand for hand. It stops the clock, and its end leaves the clock stopped."""
    draft.require_play()
    if command.on == (draft.state.round is not None):
        raise unchanged()
    if command.on:
        draft.record(ev.RoundSet(1))
        for table in draft.state.floor.lagging:
            set_lag(draft, table, 0)
        stop_clock(draft)
    else:
        stop_hand_for_hand(draft)


def stop_hand_for_hand(draft: Draft) -> None:
    if out := bubble.out_this_round(draft.state):
        name = draft.state.name_of(out[0].entry)
        raise Refusal("round_open", "{name} is out in this round and has no place yet. End the round first.", name=name)
    draft.record(ev.RoundSet(None))


def _round(draft: Draft) -> Round:
    draft.require_play()
    if draft.state.round is None:
        raise Refusal("no_round", "Hand for hand is not on. Start it first.")
    return draft.state.round


class TickTable(Command, frozen=True, tag="table_done"):
    """Tick a table off. `players` are out there, with their chips at the hand's start; the round's end places them."""

    table: int
    players: tuple[Holding, ...] = ()
    done: bool = True


@rule
def table_done(draft: Draft, command: TickTable) -> None:
    ticked = _round(draft).done.get(command.table)
    out = _out_at_table(draft, command, ticked or ()) if command.done else None
    if out == ticked:
        raise unchanged()
    if out is None:
        draft.record(ev.TableDone(command.table, None))
    else:
        tick_table(draft, command.table, out)


def _out_at_table(draft: Draft, command: TickTable, earlier: tuple[RoundBust, ...]) -> tuple[RoundBust, ...]:
    """Whoever is named again keeps the winner who was named for his bounty."""
    table, winners = draft.table(command.table), {bust.entry: bust.by for bust in earlier}
    stacks = [(draft.playing(each.player).id, each.chips) for each in command.players]
    out = tuple(RoundBust(entry, chips, winners.get(entry, ())) for entry, chips in stacks)
    for bust in set(out) - set(earlier):
        seat_at_table(draft, draft.state.entries[bust.entry], table.number)
    if out:
        busts_of(draft, Eliminate(tuple(Out(each.player, each.chips) for each in command.players)))
    return out


class EndRound(Command, frozen=True, tag="end_round"):
    pass


@rule
def end_round(draft: Draft, command: EndRound) -> None:
    """End a round: place all who are out as if in one hand, take its time off the clock, and move the buttons on."""
    number = _round(draft).number
    if (elimination := round_elimination(draft.state)).players:
        eliminate(draft, elimination)
    if not draft.state.over:
        draft.record(ev.RoundSet(number + 1))
        take_off_a_hand(draft)
        count_a_missed_hand(draft, None)
        _move_buttons(draft)


def _move_buttons(draft: Draft) -> None:
    held = _being_balanced(draft)
    for table in draft.state.floor:
        # The hand just played decides who moves, and to which seat, so those two buttons wait for the move.
        _deal_on(draft, table, table.lag + 1, but=int(table.number in held and table.lag >= 0))


def catch_up_buttons(draft: Draft) -> None:
    if draft.state.round and not draft.state.over and any(isinstance(event, ev.Seated) for event in draft.events):
        held = _being_balanced(draft)
        for table in draft.state.floor:
            if table.lag > 0 and table.number not in held:
                _deal_on(draft, table, table.lag, but=0)


def _being_balanced(draft: Draft) -> tuple[int, ...]:
    step = advised_step(draft.state, draft.clock)
    return (step.origin.table, step.to.table) if isinstance(step, balancing.MovePlayer) else ()


def _deal_on(draft: Draft, table: Table, hands: int, *, but: int) -> None:
    for _ in range(hands - but if table.hand and table.count > 1 else 0):
        move_button(draft, table.number, seen=False)
    set_lag(draft, table.number, but)
