"""The words for prices: their names, what each gives, and the history of their corrections."""

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.entries.pricing import prices_of
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.prices import Price
from tournament_director.tournament.model.state import Entry, State
from tournament_director.tournament.model.terms import Terms


def price_name(price: Price) -> str:
    return price.name or _("Usual price")


def cost(terms: Terms, price: Price) -> str:
    """Give what a player pays at this price, with the bounty."""
    return formats.money(price.buy_in + price.fee + terms.bounty, terms.currency)


def sold_under(entry: Entry) -> str:
    """Name the price that an entry was sold under, and a stack of its own. Empty for the usual ones."""
    price = _("special price") if {*entry.own_parts} - {"chips"} else ""
    stack = _("{chips} chips").format(chips=formats.number(entry.chips)) if "chips" in entry.own_parts else ""
    return ", ".join(filter(None, (entry.price_name, price, stack)))


def with_price_name(text: str, name: str) -> str:
    return f"{text} ({name})" if name else text


def named_prices(terms: Terms) -> list[str]:
    """Say what each named price costs, in a sentence of its own. Only a stack that is not the usual one is named."""
    sentences = []
    for price in prices_of(terms)[1:]:
        text = _("{name}: {buy_in}, plus a fee of {fee}") if price.fee else "{name}: {buy_in}"
        amounts = {part: formats.money(getattr(price, part), terms.currency) for part in ("buy_in", "fee")}
        chips = _(", for {chips} chips").format(chips=formats.number(price.chips)) if price.chips != terms.stack else ""
        sentences.append(f"{text.format(name=price.name, **amounts)}{chips}.")
    return sentences


def signed(chips: int) -> str:
    return ("+" if chips > 0 else "−" if chips else "±") + formats.number(abs(chips))


def price_event(event: ev.NamedRepriced | ev.EntryRepriced, state: State) -> str:
    if isinstance(event, ev.NamedRepriced):
        return _("all entries at “{name}” corrected").format(name=event.new_name)
    text = _("Correction: entry of {name} sold for {price} with {chips} chips").format(
        name=state.name_of(event.entry),
        price=formats.money(event.buy_in + event.fee + state.entries[event.entry].bounty, state.terms.currency),
        chips=formats.number(event.chips),
    )
    return with_price_name(text, event.price_name)
