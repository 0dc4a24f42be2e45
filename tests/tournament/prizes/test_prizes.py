"""The app's prize table, and prizes set by hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.evening import field
from tests.tournament.helpers import refusal, results, running
from tournament_director.tournament.prizes.payout_structure import (
    current_prizes,
    divide_by_weight,
    handy_note,
    paid_places,
    prize_table,
    prizes_rescaled,
    with_bubble,
)
from tournament_director.tournament.prizes.payouts import pay_for


@given(entries=st.integers(2, 100) | st.integers(2, 3000), buy_in=st.integers(1, 1_000_000))
def test_the_table_adds_up_never_rises_is_round_and_returns_the_buy_in(entries, buy_in):
    pool, places, note = entries * buy_in, paid_places(entries), handy_note(buy_in)
    amounts = prize_table(pool, places, buy_in, note)
    assert (sum(amounts), len(amounts)) == (pool, places)
    assert list(amounts) == sorted(amounts, reverse=True)
    assert all(amount % note == 0 for amount in amounts[1:])
    assert amounts[-1] >= buy_in


@given(st.integers(0, 10**9), st.lists(st.integers(1, 10**6), min_size=1, max_size=30), st.sampled_from([1, 50, 1000]))
def test_shares_add_up_and_keep_their_order(total, weights, note):
    shares = divide_by_weight(total, sorted(weights, reverse=True), note)
    assert sum(shares) == total
    assert list(shares) == sorted(shares, reverse=True)


STEEPNESS = st.integers(-3, 3)


@given(st.integers(2, 300), st.integers(1, 26), st.integers(1, 10**5), st.sampled_from([1, 500, 5000]), STEEPNESS)
def test_one_more_place_never_raises_another_up_to_three_tables(entries, places, buy_in, note, steepness):
    fewer, more = (prize_table(entries * buy_in, paid, buy_in, note, steepness) for paid in (places, places + 1))
    assert all(after <= before for before, after in zip(fewer, more, strict=False))


@given(st.integers(27, 4000), st.integers(2, 12), st.sampled_from([1, 100, 1000]), STEEPNESS)
def test_in_a_long_table_one_more_place_raises_another_by_rounding_at_most(places, each_in, note, steepness):
    pool = places * each_in * 100_000
    fewer, more = (prize_table(pool, paid, 100_000, note, steepness) for paid in (places, places + 1))
    # A band that is rounded the other way frees a note for each of its places, which those above share.
    assert all(after - before <= 2 * note + before * note / 50_000 for before, after in zip(fewer, more, strict=False))


@pytest.mark.parametrize("entries", [5, 10, 62, 600])
def test_the_bubble_wins_back_the_buy_in_and_no_prize_rises(new_evening, entries):
    state = new_evening(*field(entries)).state
    before, after = current_prizes(state), with_bubble(state)
    assert (sum(after), len(after), after[-1]) == (sum(before), len(before) + 1, 5000)
    assert all(new <= old for old, new in zip(before, after, strict=False))
    assert after[9:-1] == before[9:]


def test_a_pool_of_bare_buy_ins_cannot_pay_the_bubble(new_evening):
    evening = new_evening(*field(4))
    evening.do("set_prizes", amounts=[6000, 5000, 5000, 4000])
    assert with_bubble(evening.state) == (4000,) * 5
    evening.do("set_prizes", amounts=[5000] * 4)
    assert with_bubble(evening.state) == ()


def test_percentages_stay_through_a_growing_pool_and_every_rounding(new_evening):
    evening = new_evening(*field(7), buy_in=2000)
    evening.do("set_prizes", amounts=[7000, 4200, 2800], as_percent=True)
    evening.do("register", player="Ida")
    assert (evening.status["prizes"], prizes_rescaled(evening.state)) == ([8000, 4800, 3200], False)
    evening.do("set_prize_plan", plan={"note": 1000})
    assert evening.status["prizes"] == [8000, 5000, 3000]
    evening.do("set_terms", guarantee=100_000)
    assert evening.status["prizes"] == [50_000, 30_000, 20_000]
    evening.do("set_terms", guarantee=25_000)
    evening.do("set_prize_plan", plan={})
    evening.reopen()
    assert evening.status["prizes"] == [12_500, 7500, 5000]


def test_amounts_set_by_hand_are_rounded_rather_than_thrown_away(new_evening):
    evening = new_evening(*field(10))
    evening.do("set_prizes", amounts=[26_200, 23_800])
    evening.do("set_prize_plan", plan={"note": 1000})
    assert evening.status["prizes"] == [26_000, 24_000]


def test_an_entry_has_won_its_prize_once_it_is_out_in_the_money(new_evening):
    evening = new_evening(*field(5)).start()
    evening.out("Player 1", "Player 2", "Player 3")
    assert [pay_for(evening.state, entry).cash for entry in range(1, 6)] == [0] * 5
    evening.out("Player 4")
    assert [pay_for(evening.state, entry).cash for entry in range(1, 6)] == [0, 0, 0, 9000, 16_000]


def test_a_larger_field_never_pays_fewer_places():
    places = [paid_places(entries) for entries in range(2, 500)]
    assert places == sorted(places)
    assert [paid_places(entries) for entries in (4, 5, 8, 60, 400)] == [1, 2, 3, 8, 50]


def test_ten_players_at_fifty_are_paid_in_tens(new_evening):
    assert new_evening(*field(10)).status["prizes"] == [25000, 15000, 10000]


def test_a_freeroll_has_places_but_no_prizes(new_evening):
    evening = running(new_evening, [1, 2], buy_in=0, fee=0)
    evening.out("A1")
    assert results(evening) == [("A2", 1, 0), ("A1", 2, 0)]


@pytest.mark.parametrize("amounts", [[], [15000, 0], [14999], [5000, 10000], [6000, 3000, 3000, 3000], [10**40]])
def test_unsound_prizes_are_refused(new_evening, amounts):
    assert refusal(new_evening(*field(3)), "set_prizes", amounts=amounts) == "bad_prizes"


def test_prizes_set_by_hand_scale_with_the_pool(new_evening):
    evening = new_evening(*field(4))
    evening.do("set_prizes", amounts=[12000, 8000])
    assert not prizes_rescaled(evening.state)
    evening.do("register", player="Ida")
    assert (evening.status["prizes"], prizes_rescaled(evening.state)) == ([15000, 10000], True)
    evening.do("reset_prizes")
    assert evening.status["prizes"] == [16000, 9000]


def test_paid_places_never_outnumber_people(new_evening):
    evening = new_evening(*field(3))
    evening.do("set_prizes", amounts=[6000, 5000, 4000])
    evening.do("withdraw", player=1)
    assert evening.status["prizes"] == [5000, 5000]


def test_a_deal_after_the_last_hand_changes_the_payouts(new_evening):
    evening = running(new_evening, [1, 2])
    evening.out("A1")
    evening.do("set_prizes", amounts=[6000, 4000])
    assert results(evening) == [("A2", 1, 6000), ("A1", 2, 4000)]


def test_once_entry_has_closed_a_later_release_cannot_change_the_table(new_evening, monkeypatch):
    evening = new_evening(*field(10)).start()
    monkeypatch.setattr("tournament_director.tournament.prizes.payout_structure.paid_places", lambda entries: 1)
    evening.reopen()
    assert evening.status["prizes"] == [25000, 15000, 10000]
