"""A hand from the blinds to the pots."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tournament_director.base.refusal import Refusal
from tournament_director.poker.cards import DECK
from tournament_director.poker.deal import Deal
from tournament_director.poker.ending import finish, show_order
from tournament_director.poker.hand import Hand, Move, Step
from tournament_director.poker.rules import HOUSE, TDA

BOARD = "2c7d9hJs3s"
HOLES = {1: "AsAd", 2: "KsKd", 3: "QsQd", 4: "4h5h"}  # the lower seat wins


def begin(*stacks, **deal):
    seated = {seat: stack for seat, stack in enumerate(stacks, 1) if stack is not None}
    return Hand.begin(Deal(**{"stacks": seated, "button": 1, "small": 50, "big": 100} | deal))


def play(hand, *choices):
    for choice in choices:
        hand = hand.after(Move(hand.turn, "raise", choice) if isinstance(choice, int) else Move(hand.turn, choice))
    return hand


def test_the_order_of_a_hand():
    hand, turns = begin(900, 900, 900), []
    while hand.turn:
        turns.append(hand.turn)
        hand = play(hand, "call")
    assert turns == [1, 2, 3] + [2, 3, 1] * 3
    assert hand.steps[:3] == (Step("small_blind", 2, 50), Step("big_blind", 3, 100), Step("preflop", 2))


def test_heads_up_the_button_posts_the_small_blind_and_gets_the_last_card():
    hand = begin(900, 900, no_small_blind=True)
    assert (hand.bets, hand.turn, hand.steps[-1]) == ({1: 50, 2: 100}, 1, Step("preflop", 2))
    assert play(hand, "call", "check").turn == 2


def test_dead_button_and_no_small_blind():
    assert begin(None, 900, 900, 900).bets == {2: 50, 3: 100, 4: 0}
    hand = begin(900, None, 900, 900, no_small_blind=True)
    assert (hand.bets, hand.turn) == ({1: 0, 3: 100, 4: 0}, 4)


def test_a_short_big_blind_pays_the_blind_first_and_does_not_lower_the_call():
    assert begin(900, 900, 130, ante=100).antes[3] == 30
    hand = begin(900, 900, 60, ante=100)
    assert (hand.bets[3], hand.antes[3], hand.options.owes, hand.options.least) == (60, 0, 100, 200)


def test_a_small_blind_who_covers_the_all_in_does_not_act():
    hand = begin(900, 30)
    assert (hand.turn, hand.street, hand.returned, hand.pot) == (None, "river", {1: 20}, 60)


def test_all_in_for_part_of_the_ante_wins_that_much_from_each():
    hand = play(begin(10, 900, 900, 900, ante=25, ante_by="each"), "fold", "call", *["check"] * 7)
    assert finish(hand, BOARD, HOLES).stacks == {1: 40, 2: 1020, 3: 775, 4: 875}


@pytest.mark.parametrize(
    ("rules", "choices", "reason"),
    [
        (HOUSE, (300, 500), r"at least 600.*house rule 9"),
        (TDA, (300, 450), r"at least 500.*TDA 45"),
        (HOUSE, ("call", "call", "check", 50), "at least the big blind"),
        (HOUSE, ("check",), "100 to call"),
        (HOUSE, (5025,), "5000 at most"),
        (HOUSE, (210,), "chips of 25"),
        (HOUSE, ("fold", "fold", "call"), "betting is over"),
        (HOUSE, ("all_in", 6000), "too short"),
        (HOUSE, (300, "call", "all_in", 2000), "not reopen.*the app’s reading"),
        (TDA, (400, "call", "all_in", "all_in"), "not reopen.*TDA 49"),
        (TDA, ("fold", "call", "all_in", 2000), "Nobody has chips"),
    ],
)
def test_illegal_actions(rules, choices, reason):
    hand = play(begin(5000, 5000, 550, rules=rules, chip=25), *choices[:-1])
    with pytest.raises(Refusal, match=reason):
        play(hand, choices[-1])


def test_out_of_turn():
    with pytest.raises(Refusal, match="turn of seat 1"):
        begin(900, 900, 900).after(Move(2, "fold"))


def test_what_reopens_the_betting():
    assert play(begin(5000, 5000, 550, rules=TDA), 300, "call", "all_in").options.no_raise is None
    two_short = play(begin(400, 500, 5000, 5000, rules=TDA), 300, "all_in", "all_in", "call")
    assert (two_short.turn, two_short.options.no_raise, two_short.options.least) == (4, None, 700)
    under_a_blind = play(begin(130, 900, 900, rules=TDA), "call", "call", "check", "check", "check", "all_in")
    assert under_a_blind.options.no_raise == "closed"


@pytest.mark.parametrize(
    ("stacks", "deal"),
    [((900,), {}), ((None, 9, 9), {}), ((9, 0), {}), ((9, 9), {"small": 200}), ((900, 910), {"chip": 25})],
)
def test_impossible_deals(stacks, deal):
    with pytest.raises(Refusal):
        begin(*stacks, **deal)


def test_the_last_player_standing_needs_no_cards():
    ending = finish(play(begin(900, 900, 900), 300, "fold", "fold"), "", {})
    assert (ending.showdown, ending.outcome.returned, ending.stacks) == (None, {1: 200}, {1: 1050, 2: 850, 3: 800})


def test_losers_rank_by_their_stacks_after_the_big_blind_ante():
    hand = play(begin(2000, 950, 1000, ante=100), "all_in", "all_in", "all_in")
    assert [step.kind for step in hand.steps[-4:]] == ["returned", "flop", "turn", "river"]
    assert finish(hand, BOARD[:8], HOLES) is None
    assert finish(hand, BOARD, HOLES).out == {2: 950, 3: 900}


def test_the_river_bettor_shows_first_and_only_the_house_lets_an_all_in_be_mucked():
    def to_the_river(rules):
        return play(begin(900, 900, rules=rules), "call", *["check"] * 6, "all_in", "call")

    assert show_order(to_the_river(HOUSE)) == [1, 2]
    assert finish(to_the_river(HOUSE), "", {}, mucked={1}).stacks == {1: 0, 2: 1800}
    with pytest.raises(Refusal, match="TDA 17"):
        finish(to_the_river(TDA), "", {}, mucked={1})


@settings(max_examples=250, deadline=None)
@given(
    st.dictionaries(st.integers(1, 10), st.integers(1, 8) | st.integers(1, 90), min_size=2),
    st.integers(0, 5),
    st.sampled_from(["each", "big_blind"]),
    st.sampled_from([HOUSE, TDA]),
    st.integers(0, 2**32),
)
def test_no_chip_is_made_or_lost(units, ante, ante_by, rules, seed):
    rng, stacks = Random(seed), {seat: 25 * count for seat, count in units.items()}
    button = rng.choice(list(stacks)) if len(stacks) == 2 else rng.randint(1, 10)
    terms = {"ante": 25 * ante, "ante_by": ante_by, "no_small_blind": rng.random() < 0.3, "chip": 25, "rules": rules}
    hand, chips = begin(stacks=stacks, button=button, **terms), sum(stacks.values())
    while True:
        assert hand.pot + sum(map(hand.stack, stacks)) == chips
        assert min(map(hand.stack, stacks)) >= 0
        if not (options := hand.options):
            break
        raises = [] if options.no_raise else [options.least, "all_in"]
        hand = play(hand, rng.choice(["fold", "call", "call", *raises]))
    deck = rng.sample(DECK, 25)
    ending = finish(hand, "".join(deck[:5]), {seat: deck.pop() + deck.pop() for seat in stacks})
    assert sum(ending.stacks.values()) == chips
    assert sum(pot.chips for pot in ending.outcome.pots) == hand.pot
    assert all(stack >= 0 and stack % 25 == 0 for stack in ending.stacks.values())
    assert all(ending.stacks[seat] == hand.stack(seat) for seat in hand.folded)
