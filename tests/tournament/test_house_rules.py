"""Each of the fifteen house rules is played once, and leads to the function that decides it."""

import re
from collections import Counter

import pytest

from tests.evening import field
from tests.tournament.helpers import next_hands, out_together, positions, refusal, results, running, seat_of, sizes
from tournament_director.base.refusal import Refusal
from tournament_director.poker.betting import Bet, Wager, rule_on
from tournament_director.poker.deal import Deal
from tournament_director.poker.hand import Hand, Move
from tournament_director.poker.rules import HOUSE
from tournament_director.poker.showdown import Contender, Showdown, settle
from tournament_director.tournament.house_rules import RULES
from tournament_director.wording import rulings
from tournament_director.wording.address import opening_address


@pytest.mark.parametrize("number", range(1, 16))
def test_a_search_for_the_rule_finds_its_function_and_its_test(number):
    assert re.search(rf"house rule {number}\b", RULES[number].decided_by.__doc__)
    assert any(name.startswith(f"test_house_rule_{number}_") for name in globals())


def test_house_rule_1_the_address_tells_the_terms_and_the_start_waits_for_both_draws(new_evening):
    evening = new_evening(*field(12))
    assert refusal(evening, "start") == "no_seats"
    evening.do("draw_seats")
    assert refusal(evening, "start") == "no_button"
    evening.do("draw_button", seat=4)
    address = opening_address(evening.state)
    assert all(fact in address for fact in ("12 players at 2 tables", "€50", "10,000 chips", "seat 4"))
    evening.do("set_terms", address="Good evening.")
    evening.do("start")
    assert (evening.state.phase, evening.state.terms.address) == ("running", "Good evening.")


def test_house_rule_2_the_lot_gives_any_player_any_seat_at_even_tables(new_evening):
    evening, drawn = new_evening(*field(5), seats=3), Counter()
    for _ in range(100):
        evening.do("draw_seats")
        assert sorted(sizes(evening).values()) == [2, 3]
        drawn[seat_of(evening, "Player 1")] += 1
    assert len(drawn) == 5
    assert min(drawn.values()) >= 8  # 20 are expected
    assert len(evening.state.seat_draws) == 100


def test_house_rule_3_the_buy_in_comes_back_before_the_start_and_nothing_after_it(new_evening):
    evening = new_evening("Anna", "Ben", "Cleo", "Dan")
    evening.do("withdraw", player="Anna")
    money = evening.status["money"]
    assert (money["refunded"], money["fees"], money["prize_pool"]) == (5000, 2000, 15000)
    evening.start()
    assert refusal(evening, "withdraw", player="Ben") == "started"
    evening.out("Ben")
    assert evening.status["money"] == money


def test_house_rule_4_a_cancelled_event_returns_buy_ins_fees_and_purchases(new_evening):
    evening = new_evening("Anna", "Ben", "Cleo", rebuy={"price": 2000, "fee": 100, "chips": 5000, "until": 2}).start()
    evening.do("buy", what="rebuy", players=["Ben"])
    evening.do("cancel")
    money = evening.status["money"]
    assert (money["collected"], money["refunded"], money["fees"], money["prize_pool"]) == (18600, 18600, 0, 0)


def test_house_rule_5_one_draw_among_the_seats_taken_everywhere_sets_every_button(new_evening):
    evening = running(new_evening, [1, 2, 4, 7], [2, 4, 5, 7], [2, 4, 7, 9], button=None)
    draw = evening.state.button_draw
    assert [seat for seat, _card in draw.cards] == [2, 4, 7]
    assert [positions(evening, table)[0] for table in (1, 2, 3)] == [draw.seat] * 3


def test_house_rule_6_play_goes_on_after_a_deal_until_one_player_is_left(new_evening):
    evening = new_evening("Anna", "Ben", "Cleo").start()
    evening.do("deal", players=[{"player": name, "amount": 5000} for name in ("Anna", "Ben", "Cleo")])
    evening.out("Cleo")
    assert evening.state.phase == "running"
    evening.out("Anna")
    assert evening.state.phase == "finished"
    assert results(evening) == [("Ben", 1, 5000), ("Anna", 2, 5000), ("Cleo", 3, 5000)]


def test_house_rule_7_a_hand_has_no_small_blind_and_a_player_keeps_the_button(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 5])
    evening.out("A3")
    assert next_hands(evening, 3) == [(2, None, 4), (2, 4, 5), (4, 5, 1)]


@pytest.mark.parametrize(
    ("deed", "action", "to"),
    [
        ({"chips": (1000,)}, "call", 150),
        ({"chips": (100, 100, 100)}, "raise", 300),
        ({"chips": (500, 500)}, "raise", 1000),
        ({"chips": (1000,), "say": "raise", "amount": 600}, "raise", 600),
    ],
)
def test_house_rule_8_a_raise_is_spoken_or_plain_from_the_chips(deed, action, to):
    ruling = rule_on(Bet(big_blind=150, street="preflop", seat=3, **deed), HOUSE)
    assert (ruling.verdict.action, ruling.verdict.to, ruling.rule) == (action, to, "8")


def test_house_rule_9_each_raise_doubles_and_the_difference_is_refused():
    hand = Hand.begin(Deal(stacks=dict.fromkeys((1, 2, 3), 9000), button=1, small=100, big=200))
    assert hand.options.least == 400
    hand = hand.after(Move(1, "raise", 1000))
    with pytest.raises(Refusal, match=r"at least 2000, or all in \(house rule 9\)"):
        hand.after(Move(2, "raise", 1800))
    assert hand.after(Move(2, "raise", 2000)).options.least == 4000
    assert rule_on(Bet(big_blind=200, street="preflop", seat=2, actions=(Wager(1, 1000),)), HOUSE).min_raise_to == 2000


def test_house_rule_10_the_first_winner_after_the_button_gets_all_odd_chips():
    players = (Contender(2, 300, "2c3d"), Contender(5, 300, "2d3h"), Contender(8, 300, "2h3c"))
    outcome = settle(Showdown(board="AsKsQsJsTs", button=4, players=players, dead=200, chip=100), HOUSE)
    assert (outcome.won, outcome.rule) == ({5: 500, 8: 300, 2: 300}, "10")


def test_house_rule_11_the_larger_stack_of_two_out_in_one_hand_places_higher(new_evening):
    evening = running(new_evening, [1, 2, 3])
    out_together(evening, A1=900, A2=4000)
    assert [(name, place) for name, place, _prize in results(evening)] == [("A3", 1), ("A2", 2), ("A1", 3)]


@pytest.mark.parametrize("rules", ["house", "tda"])
@pytest.mark.parametrize(("gone", "hand"), [("A1", (7, 7, 4)), ("A4", (7, 7, 1)), ("A7", (4, 4, 1))])
def test_house_rule_12_heads_up_the_one_most_due_takes_the_big_blind(new_evening, rules, gone, hand):
    evening = running(new_evening, [1, 4, 7], rules=rules)
    evening.out(gone)
    button, _, big = hand
    assert next_hands(evening, 2) == [hand, (big, big, button)]


def test_house_rule_13_talk_during_a_hand_is_an_offence(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.do("penalise", player="A2", offence="table_talk", sanction="hands", amount=3)
    (ruling,) = evening.state.rulings
    assert (ruling.rule, ruling.penalty.offence) == ("13", "table_talk")
    assert evening.state.hands_to_miss[ruling.players[0]] == 3


@pytest.mark.parametrize("offence", ["soft_play", "chip_dumping"])
def test_house_rule_14_soft_play_and_chip_dumping_can_end_a_players_event(new_evening, offence):
    evening = running(new_evening, [1, 2, 3])
    evening.do("disqualify", player="A2", chips=7000, reason="", offence=offence)
    assert (evening.state.rulings.first.rule, evening.state.remaining, evening.state.chips) == ("14", 2, 23000)


def test_house_rule_15_the_floor_mans_decision_stands_against_the_apps(new_evening):
    evening = running(new_evening, [1, 2, 3])
    bet = {"big_blind": 150, "street": "preflop", "seat": 1, "chips": [1000]}
    evening.do("record_ruling", table=1, bet=bet, overruled=True, text="A raise. The dealer heard it.")
    (ruling,) = evening.state.rulings
    assert (rulings.decision(evening.state, ruling), ruling.rule) == ("A raise. The dealer heard it.", "15")
    assert "A1 calls 150" in rulings.particulars(evening.state, ruling)[0]
