"""What is kept by table number goes with its table, and never passes to another that takes the number."""

import pytest
from msgspec.structs import asdict

from tests.evening import LEVELS
from tests.tournament.helpers import running, sizes
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.play import bubble
from tournament_director.tournament.reminders import ColourUp, reminders

COLOUR_UP = [*LEVELS[:2], LEVELS[2] | {"colour_up": 25}, LEVELS[3]]


def in_the_break(new_evening, *tables):
    evening = running(new_evening, *tables, seats=4, levels=COLOUR_UP, late_until=3)
    evening.wait(minutes=41)
    return evening


def colour_up_due(evening):
    return ColourUp(25) in reminders(evening.state, evening.director.clock(), evening.time)


def busy_at(new_evening, table):
    """Play an evening whose second table has this number, and leave every kind of trace there."""
    evening = in_the_break(new_evening, [1, 2, 3], [1, 2, 3, 4])
    evening.do("renumber_table", table=2, to=table)
    evening.out("B4")
    evening.do("set_room", break_order=[table, 1])
    evening.do("lock_table", table=table)
    evening.do("block_seat", table=table, seat=4)
    evening.do("fix_seat", player="B1", table=table, seat=1)
    evening.do("call_floor", table=table)
    evening.do("race_chips", gain=0, table=table, chip=25)
    evening.do("head_count", tables=[{"table": 1, "players": 3}, {"table": table, "players": 2}])
    evening.do("hand_for_hand")
    evening.do("table_done", table=table, players=[{"player": "B2", "chips": 500}])
    return evening


def test_a_renumbered_table_is_as_if_it_had_always_had_the_number(new_evening):
    renumbered, always = busy_at(new_evening, 7), busy_at(new_evening, 9)
    renumbered.do("renumber_table", table=7, to=9)

    def facts(state):
        entries = {
            key: asdict(entry) | {"last_seat": state.last_seat(entry), "renumberings": 0}
            for key, entry in state.entries.items()
        }
        return asdict(state) | {"entries": entries, "renumberings": ()}

    assert facts(renumbered.state) == facts(always.state)


def test_the_colour_up_stays_done_after_renumbering(new_evening):
    evening = in_the_break(new_evening, [1, 2, 3], [1, 2, 3])
    assert colour_up_due(evening)
    for table in (1, 2):
        evening.do("race_chips", gain=0, table=table, chip=25)
    evening.do("renumber_table", table=2, to=8)
    evening.do("set_room", tables=[4, 5])
    assert (list(sizes(evening)), colour_up_due(evening)) == ([4, 5], False)


@pytest.fixture
def third_broken(new_evening):
    """Table 3 had raced, called the floor and finished its hand with C1 out. Then it broke."""
    evening = in_the_break(new_evening, [1, 2, 3], [1, 2, 3], [1, 2])
    evening.do("race_chips", gain=0, table=3, chip=25)
    evening.do("call_floor", table=3)
    evening.do(
        "head_count", tables=[{"table": table, "players": players} for table, players in ((1, 3), (2, 3), (3, 2))]
    )
    evening.do("hand_for_hand")
    evening.do("table_done", table=3, players=[{"player": "C1", "chips": 500}])
    evening.do("balance")
    assert sizes(evening) == {1: 4, 2: 4}
    return evening


@pytest.mark.parametrize("how", ["renumbered", "opened"])
def test_a_table_inherits_nothing_with_a_broken_tables_number(third_broken, how):
    evening = third_broken
    if how == "renumbered":
        evening.do("renumber_table", table=2, to=3)
    else:
        evening.do("register", player="Late")
        evening.do("balance")
    state = evening.state
    assert 3 in bubble.still_playing_the_hand(state)
    assert (dict(state.calls), set(state.raced)) == ({}, set())
    assert [state.name_of(stack.entry) for stack in bubble.out_this_round(state)] == ["C1"]
    assert sorted(heads.table for heads in state.head_count) == [1, 2, 3]


def test_a_new_table_does_not_bring_a_finished_colour_up_back(new_evening):
    evening = in_the_break(new_evening, [1, 2, 3, 4])
    evening.do("race_chips", gain=0, table=1, chip=25)
    evening.do("register", player="Late")
    evening.do("balance")
    assert (len(sizes(evening)), colour_up_due(evening)) == (2, False)


def test_renumbering_never_fixes_two_players_to_one_seat(new_evening):
    evening = running(new_evening, [1, 2], [1, 2], [1, 2], seats=4)
    evening.do("fix_seat", player="B1", table=2, seat=1)
    evening.do("fix_seat", player="C1", table=3, seat=1)
    evening.out("C1", "C2")
    evening.do("renumber_table", table=2, to=3)
    state = evening.state
    assert {state.players[player].name: seat for player, seat in state.fixed.items()} == {"B1": Seat(3, 1)}
