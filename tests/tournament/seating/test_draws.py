"""Drawing seats and the button, and the start that needs both."""

from collections import Counter
from random import Random

import pytest

from tests.evening import field
from tests.tournament.helpers import positions, refusal, running, seated, sizes
from tournament_director.poker.cards import high_card_order
from tournament_director.tournament import commands as do


def outcomes(evening, command, count):
    rng = Random(5)
    drafts = [evening.director.timeline.draft(evening.time, rng) for _ in range(count)]
    for draft in drafts:
        evening.director.timeline.decide(draft, [command])
    return [draft.state for draft in drafts]


def chi_squared(counts):
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize(
    ("players", "seats", "expected"), [(9, 9, [9]), (10, 9, [5, 5]), (26, 8, [7, 7, 6, 6]), (3, 2, [2, 1])]
)
def test_the_draw_uses_as_few_tables_as_will_do_with_sizes_within_one(new_evening, players, seats, expected):
    evening = new_evening(*field(players), seats=seats)
    evening.do("draw_seats")
    assert list(sizes(evening).values()) == expected


def test_every_seating_is_equally_likely(new_evening):
    states = outcomes(new_evening(*field(4), seats=3), do.DrawSeats(), 2400)
    counts = Counter(tuple(table.seats for table in state.floor) for state in states)
    assert len(counts) == 24
    assert chi_squared(counts) < 49.7  # 23 degrees of freedom, one in a thousand


def test_the_same_seed_gives_the_same_draw_and_a_redraw_another(new_evening):
    first, second = new_evening(*field(20)), new_evening(*field(20))
    first.do("draw_seats")
    second.do("draw_seats")
    assert first.status["tables"] == second.status["tables"]
    second.do("draw_seats")
    assert first.status["tables"] != second.status["tables"]


def test_the_button_falls_evenly_on_the_seats_taken_at_every_table(new_evening):
    seats = seated([1, 2, 4, 6], [2, 3, 4, 6])
    evening = new_evening(*seats)
    for name, (table, seat) in seats.items():
        evening.do("seat", player=name, table=table, seat=seat)
    draws = [state.button_draw for state in outcomes(evening, do.DrawButton(), 900)]
    counts = Counter(draw.seat for draw in draws)
    assert set(counts) == {2, 4, 6}
    assert chi_squared(counts) < 13.8  # 2 degrees of freedom, one in a thousand
    assert all(dict(draw.cards)[draw.seat] == max(dict(draw.cards).values(), key=high_card_order) for draw in draws)


def test_rank_comes_before_suit_in_the_draw():
    assert sorted(["As", "Ks", "Ac", "Ah", "2s", "Ad"], key=high_card_order) == ["2s", "Ks", "Ac", "Ad", "Ah", "As"]


def test_every_table_starts_with_the_button_in_the_same_position(new_evening):
    evening = running(new_evening, [1, 4, 5, 8], [2, 3, 7], button=4)
    assert (positions(evening, 1), positions(evening, 2)) == ((4, 5, 8), (4, 7, 2))


def test_a_player_alone_at_a_table_has_neither_button_nor_blind(new_evening):
    table = running(new_evening, [1, 2], [1], seats=2).status["tables"][1]
    assert (table["button"], table["small_blind"], table["big_blind"]) == (None, None, None)


def test_there_is_no_start_before_seats_and_button(new_evening):
    evening = new_evening("Ida")
    assert refusal(evening, "start") == "too_few_players"
    evening.do("register", player="Ole")
    assert refusal(evening, "start") == "no_seats"
    evening.do("draw_seats")
    assert refusal(evening, "start") == "no_button"
    evening.do("draw_button")
    evening.do("draw_seats")
    assert refusal(evening, "start") == "no_button"


def test_an_entry_after_the_draw_is_seated_by_lot(new_evening):
    evening = new_evening(*field(11))
    evening.do("draw_seats")
    evening.do("register", player="Ida")
    assert sizes(evening) == {1: 6, 2: 6}


def test_no_lot_takes_a_seat_while_seat_cards_are_typed_in(new_evening):
    evening = new_evening("Ida")
    evening.do("seat", player="Ida", table=1, seat=3)
    evening.do("register", player="Ole")
    assert evening.status["waiting"] == ["Ole"]
    assert refusal(evening, "seat", player="Ole", table=1, seat=3) == "seat_taken"
    assert refusal(evening, "seat", player="Ole", table=1, seat=10) == "no_such_seat"
    assert refusal(evening, "seat", player="Ole", table=0, seat=1) == "no_such_table"
