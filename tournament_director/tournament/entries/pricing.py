"""Choosing the price of an entry, and carrying a change of a named price over to the entries sold at it."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model.maps import as_dict
from ..model.names import identity, tidy
from ..model.prices import Price, PricePart, check_amounts
from ..model.state import State
from ..model.terms import Terms


def prices_of(terms: Terms) -> list[Price]:
    """List the prices at which entries are sold, the usual one first."""
    named = (Price(each.name, each.buy_in, each.fee, each.chips or terms.stack) for each in terms.prices)
    return [Price("", terms.buy_in, terms.fee, terms.stack), *named]


def price_for(
    terms: Terms, name: str, buy_in: int | None = None, fee: int | None = None, chips: int | None = None
) -> Price:
    """Find the price of this name, and put the amounts that are given in place of its own."""
    price = next((each for each in prices_of(terms) if identity(each.name) == identity(name)), None)
    if price is None:
        raise _unknown(terms, tidy(name)[:100])
    typed: dict[PricePart, int | None] = {"buy_in": buy_in, "fee": fee, "chips": chips}
    own = {part: amount for part, amount in typed.items() if amount is not None}
    price = replace(price, own_parts=tuple(own), **{str(part): amount for part, amount in own.items()})
    check_amounts(price.buy_in, price.fee, price.chips)
    return price


def _unknown(terms: Terms, name: str) -> Refusal:
    if not terms.prices:
        return Refusal("unknown_price", "There is no price “{name}”. Add it in Setup first.", name=name)
    known = ", ".join(each.name for each in terms.prices)
    return Refusal("unknown_price", "There is no price “{name}”. Setup has: {known}.", name=name, known=known)


def changed_prices(old: Terms, new: Terms) -> Iterator[tuple[Price, Price]]:
    """Pair each named price that has changed with what it was. A new name for the same amounts renames a price."""
    before, after = prices_of(old)[1:], prices_of(new)[1:]
    known, kept = {identity(each.name) for each in before}, {identity(each.name): each for each in after}
    for index, was in enumerate(before):
        now = kept.get(identity(was.name))
        if now is None and len(before) == len(after) and identity((heir := after[index]).name) not in known:
            now = heir if replace(heir, name=was.name) == was else None
        if now and now != was:
            yield was, now


def named_corrections(state: State, new: Terms) -> list[ev.NamedRepriced]:
    """List what corrects the entries so far to the named prices in new terms, in just the parts that have changed."""
    changed = list(changed_prices(state.terms, new))
    entries = as_dict(state.entries).values() if changed else ()
    sold = {entry.price_name for entry in entries if entry.status != "withdrawn"}
    return [ev.NamedRepriced(was.name, now.name, *_new_parts(was, now)) for was, now in changed if was.name in sold]


def _new_parts(was: Price, now: Price) -> list[int | None]:
    return [getattr(now, part) if getattr(now, part) != getattr(was, part) else None for part in get_args(PricePart)]
