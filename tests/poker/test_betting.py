"""Call or raise."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament_director.base.refusal import Refusal
from tournament_director.poker.betting import Bet, Wager, rule_on
from tournament_director.poker.rules import APP_READING, HOUSE, TDA


def bet(*totals, street="flop", **done):
    """Totals are of seats 1, 2, 3 and so on, or pairs of seat and total. The player is in seat 9."""
    wagers = (Wager(*total) if isinstance(total, tuple) else Wager(seat, total) for seat, total in enumerate(totals, 1))
    return Bet(big_blind=200, street=street, seat=9, actions=tuple(wagers), **done)


@pytest.mark.parametrize(
    ("case", "house", "tda"),
    [
        (bet(600, chips=(5000,)), ("call", 600, "8"), ("call", 600, "TDA 46")),
        (bet(600, chips=(500, 500)), ("call", 600, "TDA 47-A"), ("call", 600, "TDA 47-A")),
        (bet(600, chips=(500, 100, 100, 100, 100)), ("raise", 1200, "TDA 45-A"), ("raise", 1200, "TDA 45-A")),
        (bet(400, 1000, amount=1300), ("call", 1000, "TDA 45-A"), ("raise", 1600, "TDA 45-A")),
        (bet(600, say="call", chips=(1000, 1000)), ("call", 600, "TDA 53-A"), ("call", 600, "TDA 53-A")),
        (
            bet(600, say="raise", chips=(500,), last_chips=True),
            ("all_in", 500, "TDA 47-B"),
            ("all_in", 500, "TDA 47-B"),
        ),
        (bet((9, 600), 700, say="raise"), ("call", 700, APP_READING), ("call", 700, "TDA 49")),
        (bet((9, 400), 1000, chips=(1000,)), ("call", 1000, "8"), ("call", 1000, "TDA 46")),
        (bet(street="preflop", in_front=(200,), chips=(500,)), ("raise", 700, "8"), ("raise", 700, "TDA 45-A")),
        (bet(600, say="raise", amount=900), ("raise", 1200, "9"), ("raise", 1200, "TDA 45")),
        (bet(600, say="raise", amount=2000), ("raise", 2000, "8"), ("raise", 2000, "TDA 45-B")),
        (bet(600, chips=(100,)), ("call", 600, "TDA 53-B"), ("call", 600, "TDA 53-B")),
        (bet(say="call"), ("call", 0, "TDA 57"), ("call", 0, "TDA 57")),
        (bet(say="raise"), ("bet", 200, "TDA 45"), ("bet", 200, "TDA 45")),
        (bet(chips=(100,)), ("bet", 200, "TDA 45-A"), ("bet", 200, "TDA 45-A")),
    ],
)
def test_words_and_chips_are_ruled_on_by_the_profile(case, house, tda):
    rulings = [rule_on(case, rules) for rules in (HOUSE, TDA)]
    assert [(ruling.verdict.action, ruling.verdict.to, ruling.rule) for ruling in rulings] == [house, tda]


def test_short_all_ins_add_up_to_reopen_the_betting():
    assert [rule_on(bet((9, 400), 600, to), TDA).may_raise for to in (799, 800)] == [False, True]


@pytest.mark.parametrize(
    ("street", "totals", "ground"),
    [
        ("flop", (0, 600, 600), "undercall"),
        ("flop", (600, 1500), "undercall_of_raise"),
        ("preflop", (200,), "undercall"),
        ("preflop", (600,), "undercall_of_raise"),
    ],
)
def test_too_few_chips_bind_to_the_opening_bet_but_not_to_a_raise(street, totals, ground):
    assert rule_on(bet(*totals, street=street, chips=(100,)), HOUSE).verdict.ground == ground


def test_a_total_cannot_shrink():
    with pytest.raises(Refusal, match="Seat 1"):
        rule_on(bet((1, 600), 1200, (1, 300)), HOUSE)


@given(
    st.lists(st.integers(1, 40).map(lambda n: n * 100), max_size=4).map(sorted),
    st.lists(st.sampled_from([25, 100, 500, 5000]), min_size=1, max_size=6),
    st.sampled_from([None, "call", "raise"]),
    st.booleans(),
    st.sampled_from([HOUSE, TDA]),
)
def test_a_ruling_is_always_a_legal_action(totals, chips, say, last, rules):
    ruling = rule_on(bet(*totals, chips=tuple(chips), say=say, last_chips=last), rules)
    action, to = ruling.verdict.action, ruling.verdict.to
    assert {"all_in": last and to == sum(chips), "call": to == ruling.facing}.get(action, to >= ruling.min_raise_to)
    assert not last or to <= sum(chips)
