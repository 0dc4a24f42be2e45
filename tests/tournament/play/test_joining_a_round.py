"""An elimination that joins the round of hand for hand."""

import pytest

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.play.bubble import out_this_round
from tournament_director.tournament.prizes.standings import standings

SEATS = {"Ann": (1, 1), "Bob": (1, 2), "Cy": (1, 3), "Eve": (2, 1), "Fay": (2, 2), "Gus": (2, 3)}


@pytest.fixture
def evening(new_evening):
    evening = new_evening(*SEATS, seats=4, bounty=1000).start(SEATS, button=1)
    evening.do("set_prizes", amounts=[12000, 8000, 5000, 3000, 2000])
    evening.do("hand_for_hand")
    return evening


def join(evening, name, chips, *by):
    return evening.do("eliminate", players=[{"player": name, "chips": chips, "by": by}], join_round=True)


def places(evening):
    return {evening.state.name_of(row.entry): (row.place, row.prize) for row in standings(evening.state)}


def bounties(evening):
    return {
        evening.state.name_of(each.id): each.knocked_out_by
        for each in evening.state.entries.values()
        if each.knocked_out_by
    }


def test_the_larger_stack_gets_the_prize_and_the_named_winners_their_bounties(evening):
    join(evening, "Ann", 9000, "Bob")
    join(evening, "Eve", 1000, "Fay", "Gus")
    evening.reopen()
    assert (places(evening), bounties(evening), set(evening.state.round.done)) == ({}, {}, {1, 2})
    evening.do("end_round")
    assert places(evening) == {"Ann": (5, 2000), "Eve": (6, 0)}
    assert bounties(evening) == {"Ann": (2,), "Eve": (5, 6)}


def test_without_the_field_or_without_a_round_he_is_placed_at_once(evening):
    evening.do("eliminate", players=[{"player": "Ann", "chips": 9000}])
    evening.do("hand_for_hand", on=False)
    join(evening, "Eve", None)
    assert places(evening) == {"Eve": (5, 2000), "Ann": (6, 0)}


def test_he_joins_those_who_are_out_at_his_table_and_can_be_entered_again(evening):
    join(evening, "Ann", 900, "Cy")
    join(evening, "Bob", 500)
    assert join(evening, "Bob", 500) is None
    join(evening, "Bob", 5000)
    assert [(each.entry, each.chips, each.by) for each in out_this_round(evening.state)] == [
        (1, 900, (3,)),
        (2, 5000, ()),
    ]


def test_a_winner_outlasts_a_new_tick_but_not_one_that_is_taken_back(evening):
    join(evening, "Ann", 900, "Cy")
    join(evening, "Eve", 800, "Fay")
    evening.do("table_done", table=1, players=[{"player": "Ann", "chips": 950}])
    evening.do("table_done", table=2, done=False)
    evening.do("table_done", table=2, players=[{"player": "Eve", "chips": 800}])
    evening.do("end_round")
    assert bounties(evening) == {"Ann": (3,)}


def test_a_winner_whose_entry_is_voided_does_not_hold_up_the_round(evening):
    join(evening, "Ann", 900, "Cy")
    evening.do("void_entry", player="Cy")
    evening.do("end_round")
    assert (list(places(evening)), bounties(evening)) == (["Ann"], {})


@pytest.mark.parametrize(
    ("players", "code"),
    [
        ([{"player": "Ann"}], "chips_needed"),
        ([{"player": "Ann", "chips": 0}], "bad_chips"),
        ([{"player": "Ann", "chips": 20000}], "bad_chips"),
        ([{"player": "Ann", "chips": 5, "by": ["Ann"]}], "own_bounty"),
        ([{"player": name, "chips": 5} for name in ("Ann", "Fay", "Gus")], "nobody_left"),
    ],
)
def test_what_could_not_be_placed_joins_nothing(evening, players, code):
    join(evening, "Eve", 50000)
    before = evening.state
    with pytest.raises(Refusal) as refused:
        evening.do("eliminate", players=players, join_round=True)
    assert (refused.value.code, evening.state) == (code, before)
