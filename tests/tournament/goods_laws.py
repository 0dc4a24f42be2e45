"""What holds for goods and tickets on every evening, and the commands that deal with them."""

from collections import Counter

from tournament_director.tournament.model import events as ev
from tournament_director.tournament.prizes.handing import claim_of, claims
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.prizes.payouts import payout_to
from tournament_director.tournament.prizes.standings import standings

TROPHY, VOUCHER = {"name": "Trophy", "first": 1}, {"name": "Voucher <b>{x}", "first": 2, "last": 5}
GOODS = [[], [TROPHY], [TROPHY, VOUCHER], [VOUCHER | {"last": 20}, {"name": "Cap", "first": 4, "last": 9}]]
SATELLITES = [{"kind": "satellite", "seat": seat, "tickets": True} for seat in (2500, 11000)]


def commands_for(state, rng, anyone):
    player = rng.choice([claim.player for claim in claims(state)] or [anyone])
    return {
        "set_goods": {"goods": rng.choice([*GOODS, [TROPHY, TROPHY]])},
        "hand_over": {"player": player, "name": rng.choice([None, "Trophy"]), "back": rng.random() < 0.2},
        "issue_tickets": {"player": rng.choice([None, player])},
        "void_ticket": {"player": player},
        "decide_tie": {"player": player, "how": rng.choice(["best", "best", "cash", "anew"])},
    }


def no_good_is_made_or_lost(state):
    """Counted from the terms and the number of places alone."""
    listed = Counter()
    for good in () if state.phase == "cancelled" else state.terms.goods:
        taken = range(1 if state.phase == "finished" else state.remaining + 1, state.contenders + 1)
        listed[good.name] += len(set(good.places) & set(taken))
    everyone = [claim_of(state, player) for player in state.players]
    won = Counter(name for claim in everyone for name in claim.won.goods)
    still_open = {name for claim in everyone for name in claim.won.open_goods}
    assert all(won[name] < listed[name] if name in still_open else won[name] == listed[name] for name in listed | won)
    assert still_open <= listed.keys()
    concerned = {each for each in everyone if not each.won.only_cash or each.goods or each.ticket}
    assert set(claims(state)) == concerned


def a_prize_is_cash_and_at_most_one_ticket(state):
    value, tickets = state.terms.prize_plan.ticket_value, 0
    for row in () if state.phase == "cancelled" else standings(state):
        player = state.entries[row.entry].player
        won = claim_of(state, player).won
        assert payout_to(state, player).prize == won.cash >= 0
        assert won.ticket in (0, value)
        assert won.cash + won.ticket == (0 if won.open_ticket else row.prize)
        tickets += bool(won.ticket)
    assert tickets * value <= sum(current_prizes(state))


def the_tickets_are_those_in_the_journal(evening):
    records, held = evening.director.timeline.records, {}
    issued = [event for record in records for event in record.action.events if isinstance(event, ev.TicketIssued)]
    assert [event.number for event in issued] == list(range(1, len(issued) + 1))
    for event in (event for record in records if record.undone_state is None for event in record.action.events):
        if isinstance(event, ev.TicketIssued):
            assert event.player not in held
            held[event.player] = event.value
        elif isinstance(event, ev.TicketVoided):
            del held[event.player]
    assert sum(held.values()) == evening.state.handed.in_tickets
    assert held == {player: ticket.value for player, ticket in evening.state.handed.tickets.items()}


OF_STATES = [no_good_is_made_or_lost, a_prize_is_cash_and_at_most_one_ticket]
