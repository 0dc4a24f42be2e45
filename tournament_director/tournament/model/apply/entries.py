"""Records players, their entries and what they paid."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from .. import events as ev
from ..maps import merged, tallied
from ..names import identity
from ..postings import Ledger
from ..state import Entry, Player, State
from . import money
from .exits import reinstated
from .seats import stand_up, with_entry


def enrolled(state: State, events: Iterable[ev.Named | ev.Entered], at: datetime) -> State:
    """Names and entries, as many at once as an import brings."""
    players: dict[int, Player] = {}
    entries: dict[int, Entry] = {}
    names: dict[str, int] = {}
    by_name, people, unpaid = state.by_name, state.people, state.unpaid
    for event in events:
        player = players.get(event.player) or state.players.get(event.player)
        if isinstance(event, ev.Named):
            if player:
                by_name = by_name.discard(identity(player.name))
                names.pop(identity(player.name), None)
            names[identity(event.name)] = event.player
            players[event.player] = Player(event.player, event.name, player.entries if player else ())
        elif player is None:
            raise LookupError(event.player)
        else:
            people += not player.entries
            players[player.id] = Player(player.id, player.name, (*player.entries, event.entry))
            entry = Entry(event.entry, player.id, event.buy_in, event.fee, bounty=event.bounty, method=event.method)
            entries[entry.id] = entry
            if entry.method == "unpaid":
                unpaid = tallied(unpaid, player.id, entry.unpaid)
    return replace(
        state,
        players=merged(state.players, players),
        by_name=merged(by_name, names),
        entries=merged(state.entries, entries),
        unseated=state.unseated.update(entries),
        people=people,
        unpaid=unpaid,
        entry_count=state.entry_count + len(entries),
        postings=money.entries_sold(state.postings, list(entries.values()), at),
        takings=Ledger.total([state.takings, *(entry.books for entry in entries.values())]),
    )


def _booked(state: State, entry: Entry, former: Entry) -> State:
    """Put an entry in, and its money in place of what it added before."""
    takings = Ledger.total((state.takings, -former.books, entry.books))
    unpaid = tallied(state.unpaid, entry.player, entry.unpaid - former.unpaid)
    return replace(with_entry(state, entry), takings=takings, unpaid=unpaid)


def repriced(state: State, event: ev.Repriced) -> State:
    for entry in state.entries.values():
        if entry.status != "withdrawn":
            state = _booked(state, replace(entry, buy_in=event.buy_in, fee=event.fee, bounty=event.bounty), entry)
    standing = {entry.id: entry for entry in state.entries.values() if entry.status != "withdrawn"}
    return replace(state, postings=money.repriced(state.postings, standing))


def withdrew(state: State, event: ev.Withdrew, at: datetime) -> State:
    former = state.entries[event.entry]
    if former.status != "playing":
        state = reinstated(state, event.entry)
    state = stand_up(state, event.entry, "withdrawn")
    entry, player = state.entries[event.entry], state.player_of(event.entry)
    state = _booked(state, replace(entry, refund=event.refund), former)
    player = replace(player, entries=tuple(each for each in player.entries if each != entry.id))
    players, people = state.players.insert(player.id, player), state.people - (not player.entries)
    postings = money.entry_refunded(state.postings, entry, event.refund, at)
    return replace(state, players=players, people=people, postings=postings, entry_count=state.entry_count - 1)


def purchased(state: State, event: ev.Bought | ev.PurchaseVoided, at: datetime) -> State:
    entry = state.entries[event.entry]
    purchases = list(entry.purchases)
    if isinstance(event, ev.Bought):
        purchases.append(event.purchase)
        chips = event.purchase.chips
    else:
        purchases[event.index] = replace(purchases[event.index], void=True)
        chips = -purchases[event.index].chips
    state = _booked(state, replace(entry, purchases=tuple(purchases)), entry)
    index = len(purchases) - 1 if isinstance(event, ev.Bought) else event.index
    postings = money.purchase_booked(state.postings, state.entries[entry.id], index, at)
    return replace(state, postings=postings, chips_adjusted=state.chips_adjusted + chips)


def payment_set(state: State, event: ev.PaymentSet, at: datetime) -> State:
    entry = state.entries[event.entry]
    state = replace(state, postings=money.payment_set(state.postings, entry.player, event, at))
    if event.index is None:
        return _booked(state, replace(entry, method=event.method), entry)
    purchases = list(entry.purchases)
    purchases[event.index] = replace(purchases[event.index], method=event.method)
    return _booked(state, replace(entry, purchases=tuple(purchases)), entry)
