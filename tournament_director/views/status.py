"""An event's state as plain data, in the shape that the command line documents."""

from typing import Any

from msgspec.structs import asdict

from tournament_director.tournament.cash.till_book import tills_in_use
from tournament_director.tournament.model.bounties import head_of
from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.table import Table
from tournament_director.tournament.play.bubble import still_playing_the_hand
from tournament_director.tournament.play.chips import chip_count
from tournament_director.tournament.play.flights import handed_on
from tournament_director.tournament.prizes.handing import Claim, claims
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.tournament.prizes.standings import standings
from tournament_director.tournament.prizes.winnings import has_goods
from tournament_director.tournament.seating.balancing import halted

from .envelopes import envelope_status
from .tills import tills_status

_ONLY_IF_ANY = ("bounties", "overlay", "withheld", "added")


def status(state: State, reading: Reading) -> dict[str, Any]:
    return {
        "name": state.terms.name,
        "phase": state.phase,
        "currency": state.terms.currency,
        "entries": state.entry_count,
        "remaining": state.remaining,
        "chips": state.chips,
        "clock": {
            "running": reading.running,
            "level": reading.level,
            "break": reading.on_break,
            "small": reading.blinds.small,
            "big": reading.blinds.big,
            "ante": reading.blinds.ante,
            "seconds_left": reading.seconds_left,
        },
        "players": [{"id": id, "name": player.name} for id, player in sorted(state.players.items()) if player.entries],
        "waiting": [state.name_of(entry) for entry in state.waiting],
        "tables": [_table(state, table) for table in state.floor],
        "standings": [
            {"player": state.name_of(row.entry), "place": row.place, "prize": row.prize}
            | ({} if row.listed is None else {"listed": row.listed})
            for row in standings(state)
        ],
        "prizes": list(current_prizes(state)),
        "money": {name: cents for name, cents in asdict(state.ledger).items() if cents or name not in _ONLY_IF_ANY},
        "payouts": [
            {
                "player": state.players[each.player].name,
                "prize": each.prize,
                "bounties": each.bounties,
                "paid": each.paid,
                "owed": each.owed,
            }
            for each in payouts(state)
        ],
        **(_goods(state) if has_goods(state) else {}),
        "hand_for_hand": state.round and {"round": state.round.number, "playing": still_playing_the_hand(state)},
        "halted": list(halted(state)),
        "day": state.day,
        "bagged": state.bagged,
        "chip_count": counted_chips(state) if state.stacks else None,
        **envelope_status(state),
        **_flights(state),
        **({"tills": tills_status(state)} if tills_in_use(state) else {}),
        **({"heads": _heads(state)} if state.terms.bounty_kind == "progressive" else {}),
        **(
            {"identity_checked": [state.players[each].name for each in sorted(state.identified)]}
            if state.identified
            else {}
        ),
    }


def _flights(state: State) -> dict[str, Any]:
    if flight := state.terms.flight:
        stop = {"stop_percent": flight.stop_percent, "stops_at": flight.stops_at(state.entry_count)}
        return {"flight": stop | {"handed_on": handed_on(state)._asdict()}}
    if merged := state.merged:
        shown = ("name", "entries", "bagged", "chips", "pool", "bounties", "level")
        flights = [{name: getattr(each, name) for name in shown} for each in merged.flights]
        figures = {"qualifiers": merged.qualifiers, "forfeited": merged.forfeited, "carried": merged.total}
        return {"merged": {"flights": flights, "forward": merged.forward} | figures}
    return {}


def _heads(state: State) -> dict[str, int]:
    """Give the bounty on each player still in. Once the event is over, the winner has collected his own."""
    return {state.name_of(entry): head_of(state, state.entries[entry]) for entry in state.playing if not state.over}


def _goods(state: State) -> dict[str, Any]:
    return {
        "goods": [{"name": good.name, "first": good.first, "last": good.places[-1]} for good in state.terms.goods],
        "claims": [_claim(state, claim) for claim in claims(state)],
        "tickets": [
            {"number": each.number, "code": each.code, "player": state.players[each.player].name}
            | {"value": each.value, "void": each.voided_at is not None}
            for each in state.handed.all_tickets
        ],
    }


def _claim(state: State, claim: Claim) -> dict[str, Any]:
    return {
        "player": state.players[claim.player].name,
        "goods": list(claim.won.goods),
        "handed": list(claim.goods),
        "ticket": claim.won.ticket,
        "undecided": claim.won.undecided,
    }


def counted_chips(state: State) -> dict[str, Any]:
    count = chip_count(state)
    stacks = {state.name_of(stack.entry): stack.chips for stack in count.stacks}
    return {"stacks": stacks, "uncounted": len(count.uncounted), "gap": count.gap}


def _table(state: State, table: Table) -> dict[str, Any]:
    hand = table.hand
    return {
        "table": table.number,
        "seats": {str(seat): state.name_of(entry) for seat, entry in table.taken.items()},
        "button": hand and hand.button,
        "small_blind": hand and hand.small_blind,
        "big_blind": hand and hand.big_blind,
    }
