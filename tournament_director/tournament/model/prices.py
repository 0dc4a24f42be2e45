"""What an entry is sold for: the usual price, a named one, or amounts of its own."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.refusal import Cents, Refusal

from . import limits
from .money_terms import NamedPrice
from .names import identity, valid_name

PricePart = Literal["buy_in", "fee", "chips"]
MAX_NAMED_PRICES = 8  # with the usual price, one for each digit key


class Price(Struct, frozen=True):
    """The amounts of one entry. The bounty is the same at every price, and comes on top."""

    name: str  # empty: the usual price
    buy_in: int
    fee: int
    chips: int
    own_parts: tuple[PricePart, ...] = ()  # typed for this entry, so that no change in Setup corrects them


def check_amounts(buy_in: int, fee: int, chips: int | None) -> None:
    if not (0 <= buy_in <= limits.CENTS and 0 <= fee <= limits.CENTS):
        raise Refusal("bad_price", "Buy-in and fee have to lie between 0 and {limit}.", limit=Cents(limits.CENTS))
    if chips is not None and not 1 <= chips <= limits.CHIPS:
        raise Refusal("bad_price", "The starting stack has to be 1 to {limit} chips.", limit=limits.CHIPS)


def valid_prices(prices: Sequence[NamedPrice]) -> tuple[NamedPrice, ...]:
    if len(prices) > MAX_NAMED_PRICES:
        raise Refusal(
            "bad_price",
            "That is {count} named prices, and an event holds at most {limit}.",
            count=len(prices),
            limit=MAX_NAMED_PRICES,
        )
    by_name: dict[str, NamedPrice] = {}
    for price in prices:
        name = valid_name(price.name)
        if identity(name) in by_name:
            raise Refusal("bad_price", "Two prices are called “{name}”. Give each a name of its own.", name=name)
        check_amounts(price.buy_in, price.fee, price.chips)
        by_name[identity(name)] = replace(price, name=name)
    return tuple(by_name.values())


def scaled_named_prices(prices: Sequence[NamedPrice], scale: Fraction) -> tuple[NamedPrice, ...] | None:
    """Convert named prices for a currency with other minor units. None if an amount would not be whole."""
    if any(cents * scale % 1 for price in prices for cents in (price.buy_in, price.fee)):
        return None
    return tuple(replace(price, buy_in=int(price.buy_in * scale), fee=int(price.fee * scale)) for price in prices)
