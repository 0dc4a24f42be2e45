"""What a place or a player wins, in cash, as a ticket and in goods, and the ties that leave this open."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec import Struct
from msgspec.structs import replace

from ..model.goods import TieBreak
from ..model.state import Standing, State
from .payout_structure import current_prizes


class Winnings(Struct, frozen=True, gc=False):
    cash: int = 0
    ticket: int = 0  # its value
    goods: tuple[str, ...] = ()
    # What the player ties for, until the floor-man has decided. While that is a ticket, he gets no cash either.
    open_ticket: int = 0
    open_goods: tuple[str, ...] = ()

    @property
    def undecided(self) -> bool:
        return bool(self.open_ticket or self.open_goods)

    @property
    def only_cash(self) -> bool:
        return not (self.ticket or self.goods or self.undecided)

    def __bool__(self) -> bool:
        return bool(self.cash) or not self.only_cash


class PrizeBand(Struct, frozen=True):
    """A run of places that win the same."""

    places: range
    each: Winnings


class Tie(Struct, frozen=True):
    """Those who share a place, and the prizes that they cover. One who finishes alone is a tie of one."""

    entries: tuple[int, ...]
    first: int  # the place of the best of these prizes, which moves up behind a forfeit
    decision: TieBreak

    @property
    def places(self) -> range:
        return range(self.first, self.first + len(self.entries))


def has_goods(state: State) -> bool:
    """Tell whether any prize is not money, or something of that kind is still in a player's hands."""
    return bool(state.terms.goods or state.terms.prize_plan.ticket_value or state.handed.goods or state.handed.tickets)


def as_paid(state: State, amount: int, goods: tuple[str, ...] = ()) -> Winnings:
    """Split an amount into a ticket, if the event issues them and the amount is worth one, and the rest in cash."""
    ticket = state.terms.prize_plan.ticket_value
    return Winnings(amount - ticket, ticket, goods) if amount >= ticket else Winnings(amount, 0, goods)


def prize_of(state: State, place: int) -> Winnings:
    """Return what is listed for a place."""
    amount = sum(current_prizes(state)[place - 1 : place])
    return as_paid(state, amount, tuple(good.name for good in state.terms.goods if place in good.places))


def last_prize(state: State) -> int:
    """Return the last place for which anything is listed."""
    return max([len(current_prizes(state)), *(good.places[-1] for good in state.terms.goods)])


def winning_places(state: State) -> int:
    """Count the places from the first that all win something. A prize further down, after a gap, moves no bubble."""
    places = len(current_prizes(state))
    for good in state.terms.goods:
        if good.first <= places + 1:
            places = max(places, min(good.places[-1], state.contenders))
    return places


def prize_bands(state: State) -> list[PrizeBand]:
    """List all prizes, best first. Places that win the same share a band."""
    edges = {1}.union(*((good.places.start, good.places.stop) for good in state.terms.goods))
    place = 1
    for _amount, alike in groupby(current_prizes(state)):
        edges.add(place := place + len(list(alike)))
    bands: list[PrizeBand] = []
    for start, stop in pairwise(sorted(edges)):
        each = prize_of(state, start)
        if bands and (bands[-1].each, bands[-1].places.stop) == (each, start):
            start = bands.pop().places.start
        if each:
            bands.append(PrizeBand(range(start, stop), each))
    return bands


def tie_of(state: State, entry: int) -> Tie:
    """Find the tie of an entry that has a place and has not forfeited its prize."""
    tied, ahead = state.winners or (entry,), 0
    if step := state.exit_of(entry):
        last = (each for each in step.entries if state.player_of(each).entries[-1:] == (each,))
        tied = tuple(each for each in last if not state.entries[each].forfeits)
        ahead = state.remaining + state.exits.ahead_of(step.turn).prizes
    return tie_among(state, tied, ahead)


def tie_among(state: State, entries: tuple[int, ...], prizes_ahead: int) -> Tie:
    """Give these entries' tie with its decision, which holds only as long as just they tie."""
    return Tie(entries, prizes_ahead + 1, (state.tie_breaks and state.tie_breaks.get(entries)) or TieBreak())


def ticket_takers(state: State, tie: Tie) -> dict[int, int]:
    """Give those who were awarded a tie's ticket, each with the place whose whole prize he takes."""
    takers: dict[int, int] = {}
    for entry, place in zip(tie.decision.order[: tie.decision.cash_after], tie.places, strict=False):
        if not _too_few_tickets(state, tie.places[len(takers) :]):
            break
        takers[entry] = place
    return takers


def winnings(state: State, standing: Standing) -> Winnings:
    """Work out what a row of the standings wins. Of a tie's goods and tickets, each gets only what all would get."""
    near_goods = any(standing.place - state.forfeits <= good.places[-1] for good in state.terms.goods)
    if not (near_goods or (standing.prize and state.terms.prize_plan.ticket_value)):
        return Winnings(standing.prize)
    if state.entries[standing.entry].forfeits:
        return Winnings()
    tie = tie_of(state, standing.entry)
    order, takers, covered = tie.decision.order, ticket_takers(state, tie), Counter[str]()
    places = tie.places[order.index(standing.entry) :][:1] if standing.entry in order else tie.places[len(order) :]
    for name, count in _goods_in(state, places):
        covered[name] += count
    goods = tuple(name for name, count in covered.items() if count == len(places))
    won = as_paid(state, standing.prize, goods)
    if standing.listed is None and standing.entry not in takers and _too_few_tickets(state, tie.places[len(takers) :]):
        ticket = state.terms.prize_plan.ticket_value
        won = Winnings(0, 0, goods, ticket) if tie.decision.cash_after is None else Winnings(standing.prize, 0, goods)
    return replace(won, open_goods=tuple(name for name in covered if name not in goods))


def _goods_in(state: State, places: range) -> Iterator[tuple[str, int]]:
    for good in state.terms.goods:
        if count := len(range(max(good.places.start, places.start), min(good.places.stop, places.stop))):
            yield good.name, count


def _too_few_tickets(state: State, places: range) -> bool:
    """Tell whether some of these places win a ticket, but their prizes together do not make one for each."""
    if len(places) < 2 or not (ticket := state.terms.prize_plan.ticket_value):
        return False
    prizes = current_prizes(state)
    best, worst = (sum(prizes[place - 1 : place]) for place in (places[0], places[-1]))
    return best >= ticket > worst and sum(prizes[places.start - 1 : places.stop - 1]) < ticket * len(places)
