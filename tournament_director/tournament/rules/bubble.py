"""The head count, announcing the money, and hand for hand."""

from tournament_director.refusal import Refusal

from .. import balancing, bubble
from .. import commands as do
from .. import events as ev
from ..draft import Draft, unchanged
from ..state import Heads, Round, Stack
from ..table import Table
from ..terms import MAX_SEATS
from .blinds import check_table_number, count_a_missed_hand, move_button, set_lag
from .eliminations import busts_of, eliminate
from .room import table_twice
from .tables import seat_at_table
from .timing import stop_clock, take_off_a_hand


def head_count(draft: Draft, command: do.HeadCount) -> None:
    """A table that the desk thinks is broken may be counted too: that is a difference."""
    draft.require_running()
    counts: dict[int, int] = {}
    for each in command.tables:
        check_table_number(each.table)
        if each.table in counts:
            raise table_twice(each.table)
        if not 0 <= each.players <= MAX_SEATS:
            raise Refusal("bad_count", "Table {table} can hold 0 to 10 players.", table=str(each.table))
        counts[each.table] = each.players
    if missed := draft.state.floor.numbers.without(counts):
        raise Refusal("not_counted", "Table {table} has not been counted.", table=str(missed.lowest))
    heads = (Heads(table, counts[table], bubble.players_at(draft.state, table)) for table in sorted(counts))
    draft.record(ev.HeadsCounted(tuple(heads)))


def announce_money(draft: Draft, command: do.AnnounceMoney) -> None:
    draft.require_running()
    if draft.state.money_announced:
        raise unchanged()
    if bubble.off_the_money(draft.state) != 0:
        raise Refusal("not_in_the_money", "Not everyone who is left is paid yet.")
    draft.record(ev.MoneyAnnounced(True))


def follow_the_bubble(draft: Draft) -> None:
    if draft.state.money_announced and draft.state.phase == "running" and bubble.off_the_money(draft.state) != 0:
        draft.record(ev.MoneyAnnounced(False))


def hand_for_hand(draft: Draft, command: do.HandForHand) -> None:
    """It stops the clock, and its end leaves the clock stopped."""
    draft.require_play()
    if command.on == (draft.state.round is not None):
        raise unchanged()
    if command.on:
        draft.record(ev.RoundSet(1))
        for table in draft.state.floor:
            set_lag(draft, table.number, 0)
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


def _elimination(draft: Draft) -> do.Eliminate:
    out = bubble.out_this_round(draft.state)
    return do.Eliminate(tuple(do.Out(draft.state.entries[stack.entry].player, stack.chips) for stack in out))


def table_done(draft: Draft, command: do.TickTable) -> None:
    ticked = _round(draft).done.get(command.table)
    out = None
    if command.done:
        table = draft.table(command.table)
        out = tuple(Stack(draft.playing(each.player).id, each.chips) for each in command.players)
        for stack in set(out) - set(ticked or ()):
            seat_at_table(draft, draft.state.entries[stack.entry], table.number)
        if out:
            busts_of(draft, do.Eliminate(tuple(do.Out(each.player, each.chips) for each in command.players)))
        if len(out) == table.count:
            raise Refusal("nobody_left", "Someone has to win the hand. Leave the winner out.")
    if out == ticked:
        raise unchanged()
    draft.record(ev.TableDone(command.table, out))
    if out:
        busts_of(draft, _elimination(draft))


def end_round(draft: Draft, command: do.EndRound) -> None:
    """All who are out in it are placed as if at one hand, its time comes off the clock, and the buttons move on."""
    number = _round(draft).number
    if (elimination := _elimination(draft)).players:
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
    step = balancing.next_step(draft.state)
    return (step.origin.table, step.to.table) if isinstance(step, balancing.MovePlayer) else ()


def _deal_on(draft: Draft, table: Table, hands: int, *, but: int) -> None:
    for _ in range(hands - but if table.hand and table.count > 1 else 0):
        move_button(draft, table.number, seen=False)
    set_lag(draft, table.number, but)
