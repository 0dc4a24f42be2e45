"""Balancing, breaking, opening a table, and the final table."""

import pytest

from tests.evening import field
from tests.tournament.helpers import next_hands, positions, refusal, running, seat_of, sizes

SIX = [1, 2, 3, 4, 5, 6]


def test_tables_within_one_are_left_alone(new_evening):
    evening = running(new_evening, SIX, SIX[:5], seats=6)
    assert evening.do("balance") is None
    assert refusal(evening, "balance_step") == "balanced"


def test_the_next_big_blind_moves_to_the_first_empty_seat_after_the_big_blind(new_evening):
    evening = running(new_evening, SIX, [1, 3, 4, 5], seats=6)
    evening.do("balance")
    assert (seat_of(evening, "A4"), sizes(evening)) == ((2, 6), {1: 5, 2: 5})


def test_moved_into_the_big_blinds_own_seat_he_posts_it_with_no_small_blind(new_evening):
    evening = running(new_evening, SIX, SIX[:5], seats=6)
    evening.out("B3")
    evening.do("balance")
    assert seat_of(evening, "A4") == (2, 3)
    assert next_hands(evening, 3, table=2) == [(2, None, 3), (2, 3, 4), (3, 4, 5)]


def test_the_floor_man_can_say_who_is_really_next(new_evening):
    evening = running(new_evening, SIX, SIX[:4], seats=6)
    assert refusal(evening, "balance_step", player="B1") == "wrong_table"
    evening.do("balance_step", player="A6")
    assert (seat_of(evening, "A6"), positions(evening)) == ((2, 5), (3, 4, 5))


def test_advice_never_blocks_play(new_evening):
    evening = running(new_evening, SIX, SIX[:3], seats=6)
    evening.out("B1")
    assert (next_hands(evening, 1), sizes(evening)) == ([(2, 3, 4)], {1: 6, 2: 2})


def test_the_highest_table_breaks_before_anyone_is_balanced(new_evening):
    evening = running(new_evening, SIX[:5], SIX[:2], SIX[:4], seats=6)
    evening.do("balance")
    assert sorted(sizes(evening).items()) in ([(1, 5), (2, 6)], [(1, 6), (2, 5)])
    assert [seat_of(evening, f"A{seat}") for seat in SIX[:5]] == [(1, seat) for seat in SIX[:5]]


@pytest.mark.parametrize(("rules", "seats", "size"), [("house", 8, 8), ("tda", 8, 9), ("tda", 6, 7), ("tda", 9, 9)])
def test_the_final_table_is_drawn_at_its_size(new_evening, rules, seats, size):
    evening = new_evening(*field(size + 1), rules=rules, seats=seats).start()
    assert evening.do("balance") is None
    evening.out("Player 1")
    evening.do("balance")
    draw = evening.state.button_draw
    assert (sizes(evening), len(draw.cards)) == ({1: size}, size)
    assert positions(evening) == (draw.seat, draw.seat % size + 1, (draw.seat + 1) % size + 1)


def test_alternates_are_seated_in_order(new_evening):
    evening = running(new_evening, [1, 2, 3], seats=3, late_until=1)
    evening.do("register_all", players=["Ida", "Ole"])
    evening.out("A2")
    evening.do("balance_step")
    assert (seat_of(evening, "Ida"), evening.status["waiting"]) == ((1, 2), ["Ole"])


def test_a_new_table_is_filled_from_the_running_ones(new_evening):
    evening = running(new_evening, SIX, SIX, seats=6, late_until=1)
    evening.do("register", player="Ida")
    evening.do("balance")
    assert sorted(sizes(evening).values()) == [4, 4, 5]
    assert len(set(positions(evening, 3))) == 3


def test_alternates_get_a_table_even_when_every_seated_player_is_out(new_evening):
    evening = running(new_evening, [1, 2], seats=2, late_until=1)
    evening.do("register_all", players=["Ida", "Ole"])
    evening.out("A1", "A2")
    evening.do("balance")
    assert (sizes(evening), evening.status["waiting"]) == ({1: 2}, [])
