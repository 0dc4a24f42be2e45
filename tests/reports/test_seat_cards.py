"""Seat cards."""

import re

from tests.evening import field
from tests.reports.reading import text


def seats_in(words):
    return [(int(table), int(seat)) for table, seat in re.findall(r"Table (\d+) · Seat (\d+)", words)]


def test_blank_cards_are_the_seats_of_an_even_draw_and_the_rest_are_spare(new_evening):
    evening = new_evening(*field(11))
    drawn, spare = text("cards", evening).split("Spare cards")
    assert "11 cards to shuffle" in drawn
    assert "Player" not in drawn
    evening.do("draw_seats")
    assert seats_in(drawn) == sorted((entry.seat.table, entry.seat.seat) for entry in evening.state.entries.values())
    assert seats_in(spare) == [(2, 6), (1, 7), (2, 7), (1, 8), (2, 8), (1, 9), (2, 9)]


def test_a_fixed_seat_is_not_among_those_to_draw(new_evening):
    evening = new_evening("Anna", "Ben", "Cleo")
    evening.do("fix_seat", player="Ben", table=1, seat=2)
    drawn, fixed = text("cards", evening).split("Fixed seats")
    assert seats_in(drawn) == [(1, 1), (1, 3)]
    assert "Ben Table 1 · Seat 2" in fixed


def test_after_the_draw_each_card_has_its_name_from_a_to_z(new_evening):
    seats = {"Zoe": (1, 1), "Ärne": (1, 4)}
    cards = text("cards", new_evening(*seats).start(seats))
    assert "Ärne Table 1 · Seat 4 Friday · March 6, 2026 Zoe Table 1 · Seat 1" in cards
