"""What an order did, read from its own record, so that a page never confirms someone else's action."""

from collections import deque
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from tournament_director.base.i18n import _, formats
from tournament_director.session.preview import Preview
from tournament_director.tournament import commands as do
from tournament_director.tournament.cash.sales import item_of
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.state import State
from tournament_director.tournament.prizes.standings import standing_of
from tournament_director.tournament.timeline import Action, Record, Timeline
from tournament_director.views.moves import Moved, moves_in
from tournament_director.views.tickets import SaleId, sold_in
from tournament_director.wording import phrases
from tournament_director.wording.history import describe
from tournament_director.wording.money_events import METHODS

from .permissions import Json
from .rows import player_row


def outcome(timeline: Timeline, commands: Sequence[do.Command], record: Record | None) -> Json:
    """Give an action's sentence, moves, places and sales, as they were when it was done."""
    if record is None:
        nothing = {"text": _("Nothing has changed."), "moves": [], "places": [], "sold": [], "winner": None}
        return nothing | short_outcome(timeline.state, commands, None)
    action, after = record.action, _state_after(timeline, record)
    return {
        "text": describe(replace(record, action=replace(action, device="")), after),
        "moves": [move_row(after, move) for move in moves_in(action)],
        **_results(action, after),
        **short_outcome(after, commands, record),
    }


def foreseen(preview: Preview, now: datetime) -> Json:
    """Give the places and sales that commands would lead to. Seats are left out: a preview's lots are examples."""
    return _results(Action((), now, tuple(preview.events)), preview.after)


def short_outcome(state: State, commands: Sequence[do.Command], record: Record | None) -> Json:
    """Give the seat of a new entry, or the round of hand for hand that an elimination has joined."""
    for event in record.action.events if record else ():
        if isinstance(event, ev.Entered):
            seat = state.entries[event.entry].seat
            return {"id": event.player, "table": seat and seat.table, "seat": seat and seat.seat}
    # With no record, the players were in the round already.
    joined = record is None or record.action.has(ev.TableDone)
    if state.round and joined and any(isinstance(command, do.Eliminate) for command in commands):
        return {"round": state.round.number}
    return {}


def move_row(state: State, move: Moved) -> Json:
    """Give one line of a list of who goes where."""
    return {
        "id": state.entries[move.entry].player,
        "name": state.name_of(move.entry),
        "from": move.origin and phrases.seat_name(move.origin),
        "to": phrases.seat_name(move.to),
        "table": move.to.table,
        "seat": move.to.seat,
        "reason": move.reason,
    }


def _state_after(timeline: Timeline, record: Record) -> State:
    """Return the state that an action left, or the earliest since then that is still kept."""
    later = next(index for index, each in enumerate(reversed(timeline.records)) if each is record)
    return deque(timeline.back_to(timeline.version - later), maxlen=1)[0].state


def _results(action: Action, after: State) -> Json:
    busts = [bust for event in action.events if isinstance(event, ev.Eliminated) for bust in event.busts]
    finish = next((event for event in action.events if isinstance(event, ev.Finished)), None)
    winner = finish.standings[0] if finish else None
    return {
        "places": [_place(after, bust.entry, bust.place) for bust in busts],
        "winner": winner and _place(after, winner.entry, winner.place),
        "sold": [_sale(after, sale) for sale in sold_in(action, after)],
    }


def _place(state: State, entry: int, place: int) -> Json:
    standing = standing_of(state, state.entries[entry].player)
    prize = standing.prize if standing and standing.entry == entry else 0
    return player_row(state, entry) | {
        "place": place,
        "place_text": _("{place} place").format(place=formats.ordinal(place).removesuffix(".")),
        "prize": prize,
        "prize_text": formats.money(prize, state.terms.currency) if prize else "",
    }


def _sale(state: State, sale: SaleId) -> Json:
    entry = state.entries[sale.entry]
    extra = None if sale.purchase is None else entry.purchases[sale.purchase]
    price, paid = (extra.price + extra.fee, extra) if extra else (entry.price, entry)
    return player_row(state, sale.entry) | {
        "purchase": sale.purchase,
        "item": item_of(state, entry, sale.purchase),
        "price": price,
        "price_text": formats.money(price, state.terms.currency),
        "method": paid.method,
        "method_text": _(METHODS[paid.method]),
        "chips": paid.chips,
    }
