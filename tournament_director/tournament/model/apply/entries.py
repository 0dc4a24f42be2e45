"""Records players, their entries and what they paid."""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce

from msgspec.structs import replace

from .. import events as ev
from ..maps import merged
from ..names import identity
from ..state import Entry, Player, Purchase, State
from . import money
from .batch import stand_up
from .exits import recounted, reinstated
from .knockouts import following, reentered, with_new_life, without_life
from .prices import standing
from .seats import with_entry


def enrolled(state: State, events: Iterable[ev.Named | ev.Entered], at: datetime) -> State:
    """Record names and entries, as many at once as an import brings."""
    players: dict[int, Player] = {}
    entries: dict[int, Entry] = {}
    names: dict[str, int] = {}
    members: dict[str, int] = {}
    followed: list[int] = []  # by a re-entry
    by_name, people, stack = state.by_name, state.people, state.terms.stack
    for event in events:
        player = players.get(event.player) or state.players.get(event.player)
        if isinstance(event, ev.Named):
            if player:
                by_name = by_name.discard(identity(player.name))
                names.pop(identity(player.name), None)
            names[identity(event.name)] = event.player
            if event.member:
                members[event.member] = event.player
            players[event.player] = (
                replace(player, name=event.name, member=event.member or player.member)
                if player
                else Player(event.player, event.name, (), event.member)
            )
        elif player is None:
            raise LookupError(event.player)
        else:
            people += not player.entries
            followed += player.entries[-1:]
            players[player.id] = Player(player.id, player.name, (*player.entries, event.entry), player.member)
            entries[event.entry] = Entry(
                event.entry,
                player.id,
                event.buy_in,
                event.fee,
                event.chips or stack,
                bounty=event.bounty,
                method=event.method,
                price_name=event.price_name,
                own_parts=event.own_parts,
            )
    state = replace(
        state,
        players=merged(state.players, players),
        by_name=merged(by_name, names),
        by_member=merged(state.by_member, members) if members else state.by_member,
        entries=merged(state.entries, entries),
        unseated=state.unseated.update(entries),
        people=people,
        entry_count=state.entry_count + len(entries),
        chips_sold=state.chips_sold + sum(entry.chips for entry in entries.values()),
        postings=money.entries_sold(state.postings, list(entries.values()), at),
    )
    state = reentered(state, (state.entries[entry].player for entry in followed))
    return reduce(recounted, followed, state)


def _given(**parts: int | None) -> dict[str, int]:
    return {name: value for name, value in parts.items() if value is not None}


def purchases_repriced(state: State, event: ev.PurchasesRepriced, at: datetime) -> State:
    parts = _given(price=event.price, fee=event.fee, chips=event.chips, bounty=event.bounty)
    buyers: dict[int, Entry] = {}
    chips = state.chips_adjusted
    for entry in standing(state):
        for index, sold in enumerate(entry.purchases):
            if sold.kind == event.kind and not sold.void:
                corrected = replace(sold, **parts)
                buyers[entry.id] = _with_purchase(buyers.get(entry.id, entry), index, corrected)
                chips += corrected.chips - sold.chips
    postings = money.repriced(state.postings, buyers, at)
    after = replace(state, entries=merged(state.entries, buyers), postings=postings, chips_adjusted=chips)
    return following(after, ((state.entries[entry.id], entry) for entry in buyers.values()))


def withdrew(state: State, event: ev.Withdrew, at: datetime) -> State:
    if state.entries[event.entry].status != "playing":
        state = reinstated(state, event.entry)
    state = stand_up(state, event.entry, "withdrawn")
    entry, player = state.entries[event.entry], state.player_of(event.entry)
    player = replace(player, entries=tuple(each for each in player.entries if each != entry.id))
    state = replace(
        state,
        players=state.players.insert(player.id, player),
        people=state.people - (not player.entries),
        entry_count=state.entry_count - 1,
        chips_sold=state.chips_sold - entry.chips,
        postings=money.entry_refunded(state.postings, entry, event.refund, at),
    )
    return reduce(recounted, player.entries[-1:], _ticket_freed(state, entry))


def _ticket_freed(state: State, entry: Entry) -> State:
    if entry.ticket and state.tickets_taken.get(entry.ticket.code) == entry.id:
        return replace(state, tickets_taken=state.tickets_taken.discard(entry.ticket.code))
    return state


def _with_purchase(entry: Entry, index: int, purchase: Purchase) -> Entry:
    return replace(entry, purchases=(*entry.purchases[:index], purchase, *entry.purchases[index + 1 :]))


def purchased(state: State, event: ev.Bought | ev.PurchaseVoided, at: datetime) -> State:
    entry = state.entries[event.entry]
    if isinstance(event, ev.Bought):
        index, purchase = len(entry.purchases), event.purchase
    else:
        index, purchase = event.index, replace(entry.purchases[event.index], void=True)
    entry = _with_purchase(entry, index, purchase)
    if isinstance(event, ev.PurchaseVoided):
        entry = without_life(entry, index)
    elif event.new_life:
        turn = entry.turn or state.exits.next_turn
        entry, state = with_new_life(entry, turn), replace(state, exits=state.exits.reserving(turn))
    return replace(
        with_entry(state, entry),
        postings=money.purchase_booked(state.postings, entry, index, at),
        chips_adjusted=state.chips_adjusted + (-purchase.chips if purchase.void else purchase.chips),
    )


def payment_set(state: State, event: ev.PaymentSet, at: datetime) -> State:
    entry = state.entries[event.entry]
    if event.index is None:
        state, entry = _ticket_freed(state, entry), replace(entry, method=event.method)
    else:
        entry = _with_purchase(entry, event.index, replace(entry.purchases[event.index], method=event.method))
    return replace(with_entry(state, entry), postings=money.payment_set(state.postings, entry.player, event, at))
