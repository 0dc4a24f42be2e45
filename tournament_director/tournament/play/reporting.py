"""A dealer's report of who is out, which changes no place until the floor confirms it with an elimination."""

from collections.abc import Sequence

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model.draft import Command, Draft, Who, rule
from ..model.out_reports import Reported
from ..model.state import RoundBust, State
from ..seating.tables import seat_at_table
from .bubble import out_this_round
from .eliminations import Eliminate, Out, busts_as_told


class ReportOut(Command, frozen=True, tag="report_out"):
    """Report who is out in one hand at a table. It replaces an earlier report on any of them."""

    table: int
    players: tuple[Out, ...]


@rule
def report_out(draft: Draft, command: ReportOut) -> None:
    draft.require_play()
    state, table = draft.state, draft.table(command.table)
    for who in (who for out in command.players for who in (out.player, *out.by)):
        seat_at_table(draft, draft.playing(who), table.number)
    busts = busts_as_told(draft, command.players)
    entries = {bust.entry for bust in busts}
    if placed := entries & {bust.entry for bust in out_this_round(state)}:
        raise Refusal("not_playing", "{name} is already out.", name=state.name_of(min(placed)))
    if len(entries) == table.count:
        raise Refusal("nobody_left", "Someone has to win the hand. Leave the winner out.")
    if replaced := tuple(each.bust.entry for each in draft.out_reports.players if each.bust.entry in entries):
        draft.record(ev.ReportDropped(replaced))
    draft.record(ev.OutReported(table.number, busts, state.round.number if state.round else None))


class DropReport(Command, frozen=True, tag="drop_report"):
    """Dismiss, or take back, the report that this player is out, with all who were reported in the same hand."""

    table: int
    player: Who


@rule
def drop_report(draft: Draft, command: DropReport) -> None:
    entry = draft.last_entry(command.player)
    if not (hand := draft.out_reports.hand_of(entry.id)):
        raise Refusal("no_report", "{name} is not reported as out.", name=draft.state.name_of(entry.id))
    seat_at_table(draft, entry, command.table)
    draft.record(ev.ReportDropped(tuple(each.bust.entry for each in hand)))


def elimination_for(state: State, hand: Sequence[Reported]) -> Eliminate:
    """Make the elimination that confirms a report. Only a hand of the present round of hand for hand joins it."""
    in_round = state.round is not None and state.round.number == hand[0].round
    return Eliminate(tuple(_out(state, each.bust, in_round=in_round) for each in hand), join_round=in_round)


def _out(state: State, bust: RoundBust, *, in_round: bool) -> Out:
    winners = tuple(by for by in bust.by if by in state.players and state.players[by].entries)
    # In a round the order runs over all tables, and a dealer sees only his own.
    order = None if in_round and out_this_round(state) else bust.order
    return Out(state.entries[bust.entry].player, bust.chips or None, winners, order)
