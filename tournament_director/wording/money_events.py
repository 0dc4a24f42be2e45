"""The history's words for purchases, payments, bounties and deals."""

from tournament_director.i18n import N_, _, formats
from tournament_director.tournament import events as ev
from tournament_director.tournament.state import Method, State
from tournament_director.tournament.timeline import Record

from . import phrases

METHODS: dict[Method, str] = {
    "cash": N_("Cash"),
    "card": N_("Bank card"),
    "transfer": N_("Transfer"),
    "voucher": N_("Voucher"),
    "unpaid": N_("Not paid yet"),
}
SALES = {"entry": N_("Buy-in"), "rebuy": N_("Rebuy"), "addon": N_("Add-on")}


def money_event(record: Record, event: ev.Event, state: State) -> str:
    match event:
        case ev.Bought(entry, purchase):
            return _("{what} for {name}").format(what=_(SALES[purchase.kind]), name=state.name_of(entry))
        case ev.PurchaseVoided(entry, index):
            purchase = state.entries[entry].purchases[index]
            refund = formats.money(purchase.price + purchase.fee, state.terms.currency)
            template = _("Correction: {what} of {name} voided, {refund} back")
            return template.format(what=_(SALES[purchase.kind]), name=state.name_of(entry), refund=refund)
        case ev.PaymentSet(entry, index, method):
            kind = "entry" if index is None else state.entries[entry].purchases[index].kind
            template = _("{what} of {name}: {method}")
            return template.format(what=_(SALES[kind]), name=state.name_of(entry), method=_(METHODS[method]))
        case ev.KnockedOut(entry, by) if record.action.verb != "end_early":
            template = _("{name} knocked out by {names}") if by else _("Open again: who knocked out {name}")
            names = phrases.listed([state.players[player].name for player in by])
            return template.format(name=state.name_of(entry), names=names)
        case ev.CashCounted(count):
            float_, counted = (
                formats.money(cents or 0, state.terms.currency) for cents in (count.float, count.counted)
            )
            if count.counted is None:
                return _("Cash box: float of {float}, not counted").format(float=float_)
            text = (
                _("Cash box counted: {counted}, with a float of {float}")
                if count.float
                else _("Cash box counted: {counted}")
            )
            return text.format(counted=counted, float=float_)
        case ev.DealSet(deal):
            if deal is None:
                return _("Deal dropped")
            left = formats.money(deal.left, state.terms.currency)
            return _("Deal agreed, with {left} left to play for").format(left=left) if deal.left else _("Deal agreed")
        case ev.ChipsAdjusted(chips) if record.action.verb == "race_chips":
            change = ("+" if chips > 0 else "−") + formats.number(abs(chips))
            return _("Chip race: {change} in play").format(change=change)
        case _:
            return ""
