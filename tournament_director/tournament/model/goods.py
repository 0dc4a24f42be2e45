"""Prizes that are not money: goods for a range of places, a satellite's tickets, and who has been handed them."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap, List

from tournament_director.base.refusal import Refusal

from . import limits
from .names import identity, valid_name


class Good(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A prize that is not money, such as a trophy. Each place from `first` to `last` wins one."""

    name: str
    first: int
    last: int | None = None  # None: only the first

    @property
    def places(self) -> range:
        return range(self.first, (self.first if self.last is None else self.last) + 1)


def valid_goods(goods: Sequence[Good]) -> tuple[Good, ...]:
    """Check the goods, and put them in the order of their places."""
    if len(goods) > limits.GOODS:
        raise Refusal("bad_prizes", "An event has up to {limit} prizes that are not money.", limit=limits.GOODS)
    named = [Good(valid_name(good.name), good.first, None if good.last == good.first else good.last) for good in goods]
    for good in named:
        if not 1 <= good.places.start < good.places.stop <= limits.ENTRIES + 1:
            raise Refusal(
                "bad_prizes",
                "“{name}” cannot go to places {first} to {last}. Begin with the better place, from 1 up to {limit}.",
                name=good.name,
                first=str(good.first)[:9],
                last=str(good.places.stop - 1)[:9],
                limit=limits.ENTRIES,
            )
    named.sort(key=lambda good: good.first)
    for one, other in combinations(named, 2):
        if identity(one.name) == identity(other.name) and other.first in one.places:
            raise Refusal("bad_prizes", "Place {place} would win “{name}” twice.", place=other.first, name=one.name)
    return tuple(named)


class TieBreak(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The floor-man's decision on a tie for prizes that cannot be split. The places stay tied."""

    order: tuple[int, ...] = ()  # the entries that get the best of these prizes, best first
    cash_after: int | None = None  # all but so many of them split the value of the tickets that are left


class SeatTicket(Struct, frozen=True):
    """A seat in another event, as a satellite issues it."""

    number: int  # in its event; none is given twice
    code: str  # drawn by lot, so that it tells the ticket from those of any other event or copy
    player: int
    value: int
    at: datetime
    voided_at: datetime | None = None


class Handed(Struct, frozen=True):
    """The goods and tickets that the players hold."""

    goods: HashTrieMap[int, tuple[str, ...]] = HashTrieMap()  # by player
    tickets: HashTrieMap[int, SeatTicket] = HashTrieMap()  # by player
    void: List[SeatTicket] = List()  # latest first
    in_tickets: int = 0  # the value of those that stand

    def with_good(self, player: int, name: str, *, back: bool) -> Handed:
        own = self.goods.get(player) or ()
        own = tuple(each for each in own if each != name) if back else (*own, name)
        return replace(self, goods=self.goods.insert(player, own) if own else self.goods.discard(player))

    def with_ticket(self, ticket: SeatTicket) -> Handed:
        tickets = self.tickets.insert(ticket.player, ticket)
        return replace(self, tickets=tickets, in_tickets=self.in_tickets + ticket.value)

    def without_ticket(self, player: int, at: datetime) -> Handed:
        ticket = replace(self.tickets[player], voided_at=at)
        return Handed(
            self.goods, self.tickets.discard(player), self.void.push_front(ticket), self.in_tickets - ticket.value
        )

    @property
    def all_tickets(self) -> list[SeatTicket]:
        """Every ticket that was issued, void or not, by number."""
        return sorted((*self.tickets.values(), *self.void), key=lambda ticket: ticket.number)
