"""An event's results as a small digest. It has all that a formula may ask, so that a table needs no replay."""

import datetime
from collections import Counter, defaultdict
from fractions import Fraction

from msgspec import Struct

from tournament_director.storage.erasure import is_erased
from tournament_director.tournament.model.league import League
from tournament_director.tournament.model.maps import as_dict
from tournament_director.tournament.model.state import Entry, Phase, Player, State
from tournament_director.tournament.prizes.payouts import bounties_won_in_all
from tournament_director.tournament.prizes.standings import standings
from tournament_director.tournament.prizes.winnings import winning_places


class Spent(Struct, frozen=True, array_like=True, gc=False):
    """What a player has bought, or the whole field, in cents. A re-entry counts as a rebuy."""

    buy_in: int = 0
    rebuys: int = 0
    on_rebuys: int = 0
    addons: int = 0
    on_addons: int = 0


class Result(Struct, frozen=True, array_like=True, gc=False):
    name: str
    member: str | None
    place: int  # of one who is still in: the place that he would take if he went out next
    level: int = 0  # in which he went out; 0 if he has not
    knockouts: float = 0  # with those adjusted by hand
    bounties: float = 0  # the knockouts that won a bounty
    prize: int = 0
    bounty_cash: int = 0
    adjusted: float = 0  # points by hand
    spent: Spent = Spent()  # with fees and bounties
    side_prizes: int = 0


class Field(Struct, frozen=True):
    """What a formula may ask about the event as a whole."""

    people: int
    pool: int = 0
    paid_places: int = 0
    final_table: int = 9
    price: int = 0  # the usual buy-in and fee
    spent: Spent = Spent()  # with fees, without bounties
    for_final: int = 0  # deducted for the season's final


class EventResults(Struct, frozen=True, kw_only=True):
    key: str  # the event's id, which its copies and backups share
    name: str
    date: datetime.date
    currency: str
    phase: Phase
    league: League | None
    field: Field
    results: tuple[Result, ...]  # best first, without those who were erased
    is_flight: bool = False
    flights: tuple[str, ...] = ()  # the keys of those that it was merged from


def event_results(state: State, key: str) -> EventResults:
    terms = state.terms
    return EventResults(
        key=key,
        name=terms.name,
        date=terms.date,
        currency=terms.currency,
        phase=state.phase,
        league=terms.league,
        field=field_of(state),
        results=tuple(sorted(player_results(state).values(), key=lambda result: result.place)),
        is_flight=bool(terms.flight),
        flights=flight_keys(state),
    )


def flight_keys(state: State) -> tuple[str, ...]:
    return tuple(each.event_id for each in state.merged.flights) if state.merged else ()


def field_of(state: State) -> Field:
    terms, pool = state.terms, state.pool
    return Field(
        state.people,
        pool.paid_out,
        winning_places(state),
        terms.options.final_table,
        terms.buy_in + terms.fee,
        _spent(state, _entered(state), with_bounties=False),
        pool.for_final,
    )


def player_results(state: State) -> dict[int, Result]:
    """Give the result of each player who has entered and is not erased. A cancelled event has none."""
    if state.phase == "cancelled":
        return {}
    placed, cash = {row.entry: row for row in standings(state)}, bounties_won_in_all(state)
    knockouts, bounties = _knockouts(state)
    points: defaultdict[int, float] = defaultdict(float)
    for each in state.adjustments:
        points[each.player] += each.points
        knockouts[each.player] += Fraction(each.knockouts)
    side, results = side_prizes(state), {}
    for player in _entered(state):
        row, out = placed.get(player.entries[-1]), state.exit_of(player.entries[-1])
        results[player.id] = Result(
            player.name,
            player.member,
            row.place if row else state.remaining,
            out.level if out else 0,
            float(knockouts[player.id]),
            float(bounties[player.id]),
            row.prize if row else 0,
            cash.get(player.id, 0),
            points[player.id],
            _spent(state, [player], with_bounties=True),
            side[player.id],
        )
    return {player: result for player, result in results.items() if not is_erased(result.name)}


def side_prizes(state: State) -> Counter[int]:
    """Add up what each player has won beside his place. An odd cent goes to the first of those who share it."""
    won = Counter[int]()
    for ruling in (each for each in state.rulings if each.side_prize):
        share, odd = divmod(ruling.side_prize, len(ruling.players))
        for index, player in enumerate(ruling.players):
            won[player] += share + (index < odd)
    return won


def _entered(state: State) -> list[Player]:
    return [player for _id, player in sorted(as_dict(state.players).items()) if player.entries]


def _knockouts(state: State) -> tuple[defaultdict[int, Fraction], defaultdict[int, Fraction]]:
    """Count each player's knockouts, and those of them with a bounty. Several winners share one, or get full credit."""
    full_credit = state.terms.league and state.terms.league.full_credit
    knockouts: defaultdict[int, Fraction] = defaultdict(Fraction)
    bounties: defaultdict[int, Fraction] = defaultdict(Fraction)
    for life, knockout in as_dict(state.bounties.knockouts).items():
        winners = [win.player for win in knockout.wins if win.player != state.entries[life.entry].player]
        loser = state.entries[life.entry]
        paid_in_flight = loser.origin and loser.bounty and state.terms.bounty_kind != "mystery"
        for winner in winners:
            credit = Fraction(1, 1 if full_credit else len(winners))
            knockouts[winner] += credit
            bounties[winner] += credit if knockout.bounty or paid_in_flight else 0
    return knockouts, bounties


def _spent(state: State, players: list[Player], *, with_bounties: bool) -> Spent:
    def price(entry: Entry) -> int:
        return entry.price if with_bounties else entry.price - entry.bounty

    buy_ins = 0
    costs: dict[str, list[int]] = {"rebuy": [], "addon": []}
    for player in players:
        first, *later = (state.entries[entry] for entry in player.entries)
        buy_ins += price(first)
        costs["rebuy"] += map(price, later)
        for each in (each for entry in (first, *later) for each in entry.purchases if not each.void):
            costs[each.kind].append(each.cost if with_bounties else each.cost - each.bounty)
    return Spent(buy_ins, len(costs["rebuy"]), sum(costs["rebuy"]), len(costs["addon"]), sum(costs["addon"]))
