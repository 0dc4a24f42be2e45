"""Records the goods and tickets that change hands, and the decisions on ties for them."""

from datetime import datetime
from itertools import takewhile
from typing import assert_never

from msgspec.structs import replace

from .. import events as ev
from ..goods import SeatTicket
from ..state import State


def recorded(state: State, event: ev.GoodsEvent, at: datetime) -> State:
    match event:
        case ev.GoodHandedOver(player, name, back):
            return replace(state, handed=state.handed.with_good(player, name, back=back))
        case ev.TicketIssued(player, number, code, value):
            return replace(state, handed=state.handed.with_ticket(SeatTicket(number, code, player, value, at)))
        case ev.TicketVoided(player):
            return replace(state, handed=state.handed.without_ticket(player, at))
        case ev.TieDecided(entries, decision):
            ties = state.tie_breaks
            return replace(state, tie_breaks=ties.insert(entries, decision) if decision else ties.discard(entries))
        case _:
            assert_never(event)


def finished(state: State, event: ev.Finished) -> State:
    """Record the final standings. Several share first place if a satellite has ended with its seats won."""
    winners = tuple(row.entry for row in takewhile(lambda row: row.place == 1, event.standings))
    return replace(state, phase="finished", final_standings=event.standings, winners=winners, round=None)
