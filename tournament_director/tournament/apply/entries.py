"""Records players, their entries and what they paid."""

from msgspec.structs import replace

from .. import events as ev
from ..names import identity
from ..state import Entry, Ledger, Player, State
from .exits import reinstated
from .seats import stand_up, with_entry


def _with_player(state: State, player: Player) -> State:
    former = state.players.get(player.id)
    people = state.people + bool(player.entries) - bool(former and former.entries)
    return replace(state, players=state.players.insert(player.id, player), people=people)


def named(state: State, event: ev.Named) -> State:
    former = state.players.get(event.player)
    by_name = state.by_name.discard(identity(former.name)) if former else state.by_name
    player = replace(former, name=event.name) if former else Player(event.player, event.name)
    return _with_player(replace(state, by_name=by_name.insert(identity(event.name), event.player)), player)


def _booked(state: State, entry: Entry, former: Ledger) -> State:
    """Put an entry in, and its money in place of what it added before."""
    return replace(with_entry(state, entry), takings=state.takings - former + entry.books)


def entered(state: State, event: ev.Entered) -> State:
    player = state.players[event.player]
    entry = Entry(event.entry, event.player, event.buy_in, event.fee, bounty=event.bounty, method=event.method)
    state = _with_player(with_entry(state, entry), replace(player, entries=(*player.entries, entry.id)))
    return replace(state, takings=state.takings + entry.books, entry_count=state.entry_count + 1)


def repriced(state: State, event: ev.Repriced) -> State:
    for entry in state.entries.values():
        if entry.status != "withdrawn":
            state = _booked(state, replace(entry, buy_in=event.buy_in, fee=event.fee, bounty=event.bounty), entry.books)
    return state


def withdrew(state: State, event: ev.Withdrew) -> State:
    books = state.entries[event.entry].books
    if state.entries[event.entry].status != "playing":
        state = reinstated(state, event.entry)
    state = stand_up(state, event.entry, "withdrawn")
    entry, player = state.entries[event.entry], state.player_of(event.entry)
    state = _booked(state, replace(entry, refund=event.refund), books)
    state = _with_player(state, replace(player, entries=tuple(each for each in player.entries if each != entry.id)))
    return replace(state, entry_count=state.entry_count - 1)


def purchased(state: State, event: ev.Bought | ev.PurchaseVoided) -> State:
    entry = state.entries[event.entry]
    purchases = list(entry.purchases)
    if isinstance(event, ev.Bought):
        purchases.append(event.purchase)
        chips = event.purchase.chips
    else:
        purchases[event.index] = replace(purchases[event.index], void=True)
        chips = -purchases[event.index].chips
    state = _booked(state, replace(entry, purchases=tuple(purchases)), entry.books)
    return replace(state, chips_adjusted=state.chips_adjusted + chips)


def payment_set(state: State, event: ev.PaymentSet) -> State:
    entry = state.entries[event.entry]
    if event.index is None:
        return with_entry(state, replace(entry, method=event.method))
    purchases = list(entry.purchases)
    purchases[event.index] = replace(purchases[event.index], method=event.method)
    return with_entry(state, replace(entry, purchases=tuple(purchases)))
