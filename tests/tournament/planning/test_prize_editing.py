"""Changing prizes by hand."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.planning.prize_editing import prize_for_percent, with_prize
from tournament_director.tournament.prizes.payout_structure import divide_by_weight

tables = st.lists(st.integers(1, 10**7), min_size=1, max_size=12).map(lambda each: tuple(sorted(each, reverse=True)))
notes = st.sampled_from([1, 5, 100, 1000, 5000])


def change(amounts, place, prize, typed=(), people=20):
    return with_prize(amounts, place, prize, frozenset(typed), 10, people).amounts


def test_the_difference_is_spread_in_round_amounts():
    assert change((500, 300, 200), 0, 610) == (610, 230, 160)


def test_what_is_less_than_a_note_goes_to_one_place():
    assert change((500, 300, 200), 2, 155) == (535, 310, 155)


def test_typed_places_are_left_alone():
    assert change((400, 300, 200, 100), 0, 450, typed={3}) == (450, 270, 180, 100)


def test_a_prize_typed_earlier_further_down_gives_way():
    assert change((500, 300, 200), 0, 800, typed={1}) == (800, 120, 80)


@pytest.mark.parametrize(
    ("place", "prize", "typed", "reason"),
    [
        (0, 0, (), "above zero"),
        (0, 1001, (), "at least 1 more than the pool"),
        (1, 501, {0}, "Place 2 would win more than place 1"),
        (0, 300, (), "100 would be left over"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(place, prize, typed, reason):
    with pytest.raises(Refusal, match=reason):
        change((500, 300, 200), place, prize, typed, people=3)


@given(tables, notes, st.lists(st.tuples(st.integers(0, 99), st.fractions(0, 1)), max_size=8))
def test_any_changes_keep_the_pool_and_the_order(amounts, note, changes):
    pool, typed = sum(amounts), frozenset()
    for place, share in changes:
        place, prize = place % len(amounts), int(pool * share**2)
        try:
            edit = with_prize(amounts, place, prize, typed, note, 15)
        except Refusal:
            continue
        assert all(edit.amounts[above] == amounts[above] for above in typed if above < place)
        amounts, typed = edit.amounts, edit.typed
        assert amounts[place] == prize
        assert sum(amounts) == pool
        assert list(amounts) == sorted(amounts, reverse=True)
        assert min(amounts) > 0
        assert len(amounts) <= 15


@given(tables, tables, notes)
def test_a_table_typed_from_the_top_ends_as_typed(shape, wanted, note):
    amounts = tuple(sorted(filter(None, divide_by_weight(sum(wanted), shape)), reverse=True))
    typed = frozenset()
    for place, prize in enumerate(wanted):
        edit = with_prize(amounts, place, prize, typed, note, 12)
        amounts, typed = edit.amounts, edit.typed
    assert amounts == wanted


@given(st.integers(1000, 10**7), st.sampled_from([(50, 50), (50, 30, 20), (25, 25, 25, 25), (40, 30, 20, 10)]))
def test_percentages_that_make_a_hundred_leave_no_stray_cent(pool, percents):
    amounts, typed = divide_by_weight(pool, (5, 3, 2)), frozenset()
    for place, percent in enumerate(percents):
        edit = with_prize(amounts, place, prize_for_percent(amounts, place, Fraction(percent)), typed, 100, 9)
        amounts, typed = edit.amounts, edit.typed
    assert amounts == pytest.approx([pool * percent / 100 for percent in percents], abs=len(percents))
