"""A save's prizes as they were paid, and the difference between them and the pool."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.draft import Draft
from tournament_director.tournament.model.money_terms import Deduction
from tournament_director.tournament.model.state import Deal, Share
from tournament_director.tournament.prizes.standings import derive_standings

from .save import Prize, Save
from .terms import SOURCE, cents, line, price_of

_FOR_A_PLACE = 0


class Paid(Struct, frozen=True):
    """What a save pays, in cents."""

    places: tuple[int, ...]
    won: dict[str, int]  # for their places, by the players' ids
    side: list[Prize]


def paid_in(save: Save, *, finished: bool) -> Paid:
    entered, by_place, won = save.entered, Counter[int](), Counter[str]()
    for prize in save.prizes.prizes:
        if prize.type == _FOR_A_PLACE and (amount := cents(prize.calculated_amount)) > 0:
            by_place[prize.recipient] += amount
            winners = [key for key in prize.awarded_to_players if key in entered]
            for index, key in enumerate(winners):
                won[key] += amount // len(winners) + (index < amount % len(winners))
    chopped = Counter[str]()
    for chop in save.players.chops.chops:
        chopped.update({key: max(cents(each.cash_real), 0) for key, each in chop.portions.items() if key in entered})
    agreed = dict(won) | dict(chopped)
    last = max((place for place in by_place if 1 <= place <= len(entered)), default=0)
    places = tuple(by_place[place] for place in range(1, last + 1))
    if finished and agreed and sum(agreed.values()) != sum(places):
        places = tuple(sorted(filter(None, agreed.values()), reverse=True))
    side = [each for each in save.prizes.prizes if each.type != _FOR_A_PLACE and cents(each.calculated_amount) > 0]
    return Paid(places, agreed, side)


def with_difference(create: do.Create, save: Save, paid: Paid) -> do.Create:
    """Make the pool equal to the prizes for places. Side prizes and any rest are withheld, and a lack is added."""
    takings = sum(price_of(each).pool for player in save.entered.values() for each in player.buyins + player.add_ons)
    deductions: list[Deduction] = []
    if side := sum(cents(prize.calculated_amount) for prize in paid.side):
        name = line(", ".join(dict.fromkeys(prize.description for prize in paid.side)))
        deductions.append(Deduction(name=name if name.casefold() not in ("", SOURCE.casefold()) else "+", amount=side))
    rest = max(takings - side, 0) - sum(paid.places)
    if rest > 0:
        deductions.append(Deduction(name=SOURCE, amount=rest))
    return replace(create, deductions=tuple(deductions), added=max(-rest, 0))


def record_deal(draft: Draft, won: dict[int, int], *, finished: bool) -> bool:
    """Record a deal where players, by entry, got other sums than their places pay. Tell whether all sums now hold."""
    state = draft.state
    rows = list(derive_standings(replace(state, phase="finished") if finished else state))
    differing = [row.place for row in rows if row.prize != won.get(row.entry, 0 if finished else row.prize)]
    playing = [] if finished else sorted(state.playing)
    if not won or not (differing or (playing and all(entry in won for entry in playing))):
        return True
    top = [*playing, *(row.entry for row in rows if row.place <= max(differing, default=0))]
    shares = tuple(Share(entry, won.get(entry, 0)) for entry in top)
    listed = state.prizes.amounts[: len(top)] if state.prizes else ()
    if sum(listed) != sum(share.amount for share in shares):
        return False
    draft.record(ev.DealSet(Deal(shares, 0, "manual", listed, draft.now)))
    return True
