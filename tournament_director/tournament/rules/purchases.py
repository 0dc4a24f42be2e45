"""Rebuys, add-ons, how things were paid for, and counting the cash."""

from tournament_director.refusal import Refusal

from .. import commands as do
from .. import events as ev
from .. import limits
from ..cash import sales_to
from ..clock import Reading
from ..draft import Draft, named_twice, unchanged
from ..log import Override
from ..names import valid_text
from ..state import CashCount, Entry, Extra, Purchase, State
from ..terms import Offer
from .corrections import bring_back, require_chips_in_play
from .payouts import finish_if_won


def offer_of(state: State, what: Extra) -> Offer | None:
    return state.terms.rebuy if what == "rebuy" else state.terms.addon


def on_sale(state: State, reading: Reading, what: Extra) -> bool:
    offer = offer_of(state, what)
    return offer is not None and state.phase == "running" and offer.on_sale(reading)


def buy(draft: Draft, command: do.Buy) -> None:
    draft.require_running()
    offer, reason = offer_of(draft.state, command.what), valid_text(command.override)
    if offer is None:
        raise Refusal("not_offered", "This event does not offer that. Set it up in Setup first.")
    if not command.players:
        raise Refusal("nobody", "Choose who buys.")
    entries: dict[int, Entry] = {}
    for who in command.players:
        entry = draft.last_entry(who)
        if entry.id in entries:
            raise named_twice(draft.state.name_of(entry.id))
        entries[entry.id] = entry if entry.status == "out" and command.what == "rebuy" else draft.playing(who)
    for entry in entries.values():
        for code, refusal in _obstacles(draft, entry, command.what, offer).items():
            if not reason or len(entry.purchases) >= limits.PURCHASES:
                raise refusal
            draft.log(reason, code, entry.table, [entry.player])
        draft.record(ev.Bought(entry.id, Purchase(command.what, offer.price, offer.fee, offer.chips, command.method)))
        if entry.status == "out":
            draft.record(ev.Reinstated(entry.id))
            bring_back(draft, entry)


def _obstacles(draft: Draft, entry: Entry, what: Extra, offer: Offer) -> dict[Override, Refusal]:
    found: dict[Override, Refusal] = {}
    if not on_sale(draft.state, draft.clock, what):
        found["buying_closed"] = (
            Refusal("buying_closed", "That is on sale only in the break after level {level}.", level=offer.until)
            if offer.break_only
            else Refusal("buying_closed", "That was on sale until level {level}.", level=offer.until)
        )
    if entry.bought(what) >= (limit := offer.limit or limits.PURCHASES):
        found["bought_enough"] = Refusal(
            "bought_enough", "{name} has reached the limit of {limit}.", name=draft.state.name_of(entry.id), limit=limit
        )
    return found


def void_purchase(draft: Draft, command: do.VoidPurchase) -> None:
    draft.require_started()
    player = draft.player(command.player)
    standing = [
        (entry, index)
        for entry in player.entries
        for index, purchase in enumerate(draft.state.entries[entry].purchases)
        if purchase.kind == command.what and not purchase.void
    ]
    if not standing:
        raise Refusal("not_bought", "{name} has not bought one.", name=player.name)
    draft.record(ev.PurchaseVoided(*standing[-1]))
    require_chips_in_play(draft)
    finish_if_won(draft)


def set_payment(draft: Draft, command: do.SetPayment) -> None:
    player = draft.player(command.player)
    sales = sales_to(draft.state, player.id)
    if command.number is None:
        sales = [sale for sale in sales if sale.method == "unpaid"] or sales[-1:]
    elif 1 <= command.number <= len(sales):
        sales = [sales[command.number - 1]]
    else:
        raise Refusal("no_such_sale", "{name} has bought {count} things in all.", name=player.name, count=len(sales))
    for sale in sales:
        if sale.method != command.method:
            draft.record(ev.PaymentSet(sale.entry, sale.index, command.method))
    if not draft.events:
        raise unchanged()


def count_cash(draft: Draft, command: do.CountCash) -> None:
    count = CashCount(command.float, command.counted)
    if not all(0 <= cents <= limits.CENTS * limits.ENTRIES for cents in (count.float, count.counted or 0)):
        raise Refusal("bad_amount", "A cash box cannot hold that amount.")
    if count == draft.state.cash_count:
        raise unchanged()
    draft.record(ev.CashCounted(count))
