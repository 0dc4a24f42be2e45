"""The state machine of any evening, steered so that every kind of money meets every correction.

Left to itself, it seldom gets as far as a payout. Here small fields are played to the end and beyond.
"""

from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from tests.evening import Evening, field
from tests.tournament import deduction_laws, goods_laws, price_laws, till_laws
from tests.tournament.test_any_evening import BOUNTY_OFFERS, NO_STEPS, OFFER, AnyEvening, commands_for
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.views.series import series_closing

BOUNTY = {"bounty": 1001, "rebuy": BOUNTY_OFFERS[0]}
TICKETS = {"prize_plan": {"kind": "satellite", "seat": 11000, "tickets": True}}
FORMATS = {
    "progressive": BOUNTY | {"bounty_kind": "progressive"},
    "mystery": BOUNTY | {"bounty_kind": "mystery"},
    "satellite": TICKETS | {"rebuy": OFFER},
    "progressive satellite": TICKETS | BOUNTY | {"bounty_kind": "progressive", "bounty_cash": 3333},
}
CHANGES = {
    "buy_in": [333, 5000],
    "bounty": [777, 1001],
    "bounty_cash": [3333, 5000],
    "rebuy": BOUNTY_OFFERS,
    "prices": price_laws.PRICE_LISTS,
    "deductions": deduction_laws.LISTS,
}
SALES = ["register", "buy", "set_payment", "correct_price", "set_terms", "give_up_stack"]
CORRECTIONS = ["reinstate", "exchange", "reorder", "knockout", "void_entry", "void_purchase", "reopen", "undo", "redo"]
TILLS = ["close_till", "use_till", "cash_in", "cash_out", "count_cash", "recount_till"]
WEIGHTS = dict.fromkeys([*SALES, *CORRECTIONS, *TILLS, "deal", "hand_over", "balance"], 4) | {
    "eliminate": 15,
    "pay_prize": 12,
    "buy": 8,
    **dict.fromkeys(["disqualify", "pull_stack", "withdraw", "drop_deal", "set_prizes", "end_early"], 1),
}
FOR_ENVELOPES = {"set_envelopes": 3, "type_envelope": 10}
FOR_TICKETS = {"issue_tickets": 10, "void_ticket": 3, "decide_tie": 8, "end_satellite": 4}
STEPS, FEWEST_EVENINGS, MOST_EVENINGS = 130, 3, 40


def _features(state):
    """The kinds of money that are at work just now."""
    entries = state.entries.values()
    found = {
        "closed till": state.tills.closed,
        "own price": any(entry.own_parts or entry.price_name for entry in entries),
        "deduction": state.ledger.withheld > state.tip,
        "tip": state.tip,
        "paid": state.paid,
        "rebuy bounty": any(entry.earlier_knockouts for entry in entries),
        "grown head": state.bounties.grown,
        "drawn envelope": state.envelopes and state.envelopes.drawn,
        "seat ticket": state.handed.tickets,
    }
    return {name for name, there in found.items() if there}


def _next_command(evening, weights, rng):
    state = evening.state
    (verb,) = rng.choices(list(weights), list(weights.values()))
    fields = commands_for(evening, rng)[verb]
    if verb == "pay_prize" and (rows := payouts(state)):
        fields |= {"player": rng.choice(rows).player, "method": rng.choice(["cash", "cash", "transfer"])}
    if verb == "eliminate" and state.remaining > 1:
        players = rng.sample([state.entries[entry].player for entry in state.playing], state.remaining)
        losers = players[: min(rng.choice([1, 1, 1, 2]), state.remaining - 1)]
        winners = players[len(losers) :][: rng.choice([0, 1, 1, 1, 2])]
        fields = {"players": [{"player": each, "by": winners, "chips": rng.choice([100, 100, 200])} for each in losers]}
    if verb == "set_terms" and rng.random() < 0.7:
        name = rng.choice(list(CHANGES))
        fields = {name: rng.choice(CHANGES[name]), "reprice": rng.random() < 0.7, "reprice_purchases": True}
    return verb, fields


def play(machine, terms, rng):
    """Play one evening, and return the pairs that met: an accepted command and a kind of money, or two kinds."""
    terms = terms | {"tills": True, "prices": price_laws.PRICE_LISTS[1], "late_until": 3, "reentries": 2}
    terms |= {"deductions": rng.choice(deduction_laws.LISTS[1:]), "added": rng.choice([0, 10001]), "addon": OFFER}
    terms |= {"goods": rng.choice(goods_laws.GOODS), "guarantee": rng.choice([0, 0, 40000])}
    evening = machine.evening = Evening(Path(machine.folder.name, "any.tdir"), *field(rng.randint(5, 9)), **terms)
    evening.start()
    weights, met = WEIGHTS | (FOR_TICKETS if "prize_plan" in terms else {}), set()
    if terms.get("bounty_kind") == "mystery":
        weights |= FOR_ENVELOPES
        machine.attempt("set_envelopes", commands_for(evening, rng)["set_envelopes"])
    for number in range(STEPS):
        verb, fields = _next_command(evening, weights, rng)
        if evening.state.remaining == 3 and not evening.state.tip and rng.random() < 0.1:
            verb, fields = "deal", commands_for(evening, rng)["deal"]
        if evening.state.phase == "finished" and rng.random() < 0.06:
            verb, fields = "reopen", {}
        if number == STEPS - 3 and rng.random() < 0.3:
            verb, fields = "cancel", {}
        features = _features(evening.state)
        step = machine.attempt(verb, fields, rng.choice(till_laws.DEVICES) if verb in till_laws.FROM_PHONES else "")
        if step:
            met.update(product([verb], features), combinations(sorted(features), 2))
            if verb not in NO_STEPS and rng.random() < 0.2:
                assert machine.attempt("undo", {}).after.state == step.before.state
                assert machine.attempt("redo", {}).after.state == step.after.state
        evening.wait(seconds=rng.randint(1, 30))
        if number % 10 == 9:
            assert series_closing({"any": evening.state}).accounts[0].unexplained == 0
    return met


def played(name, seed):
    machine = AnyEvening()
    try:
        return play(machine, FORMATS[name], Random(f"{name} {seed}"))
    finally:
        machine.teardown()


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("progressive", ["grown head", "rebuy bounty"]),
        ("mystery", ["drawn envelope", "rebuy bounty"]),
        ("satellite", ["seat ticket"]),
        ("progressive satellite", ["grown head", "seat ticket"]),
    ],
)
def test_no_mix_of_money_and_corrections_makes_or_loses_a_cent(name, own):
    verbs = ["undo", "reinstate", "void_entry", "correct_price", "pay_prize", "close_till"]
    features = [*own, "closed till", "own price", "deduction", "paid"]
    not_met = {*product(verbs, features), *combinations(sorted(features), 2), (own[0], "tip")}
    for seed in range(MOST_EVENINGS):
        not_met -= played(name, seed)
        if not not_met and seed + 1 >= FEWEST_EVENINGS:
            break
    assert not not_met
