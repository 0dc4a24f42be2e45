"""Table numbers, break order, locks, and fixed, blocked and swapped seats."""

import pytest

from tests.evening import field
from tests.tournament.helpers import positions, refusal, results, running, seat_of, sizes
from tournament_director.tournament import todo
from tournament_director.tournament.seating import balancing


def test_the_draw_uses_the_rooms_numbers(new_evening):
    evening = new_evening(*field(20))
    evening.do("set_room", tables=[14, 11, 12, 17])
    assert sizes(evening.start()) == {14: 7, 11: 7, 12: 6}


def test_new_numbers_rename_the_running_tables_with_all_that_is_set_for_them(new_evening):
    evening = running(new_evening, [1, 2, 3], [1, 2, 3], seats=4)
    evening.do("lock_table", table=2)
    evening.do("block_seat", table=2, seat=4)
    evening.do("set_room", tables=[1, 7, 8])
    assert (seat_of(evening, "B2"), positions(evening, 7)) == ((7, 2), (1, 2, 3))
    assert evening.state.room.locked == {7}
    assert refusal(evening, "seat", player="A1", table=7, seat=4) == "seat_blocked"
    assert refusal(evening, "renumber_table", table=7, to=1) == "table_taken"
    assert refusal(evening, "set_room", tables=[3]) == "room_too_small"


def test_in_a_full_room_the_last_to_enter_wait_and_get_the_free_seats_in_order(new_evening):
    evening = new_evening(*field(10), seats=4)
    evening.do("set_room", tables=[1, 2])
    assert evening.start().status["waiting"] == ["Player 9", "Player 10"]
    assert todo.tasks(evening.state) == [todo.AlternatesWait()]
    freed = seat_of(evening, "Player 3")
    evening.out("Player 3")
    assert todo.tasks(evening.state)[0] == balancing.SeatWaiting(9)
    evening.do("balance")
    assert (seat_of(evening, "Player 9"), evening.status["waiting"]) == (freed, ["Player 10"])


def test_six_latecomers_to_six_full_tables_do_not_end_up_together(new_evening):
    evening = new_evening(*field(54), late_until=2).start()
    late = [f"Late {number}" for number in range(6)]
    for name in late:
        evening.do("register", player=name)
    evening.do("balance")
    assert sorted(sizes(evening).values()) == [8, 8, 8, 9, 9, 9, 9]
    assert len({seat_of(evening, name)[0] for name in late}) >= 4


def test_break_order_locks_and_fixed_players_decide_which_table_goes(new_evening):
    evening = running(new_evening, [1, 2], [1, 2], [1, 2], [1, 2], seats=3)
    assert balancing.break_order(evening.state) == [4, 3, 2, 1]
    evening.do("set_room", break_order=[2, 1])
    assert balancing.break_order(evening.state) == [2, 1, 4, 3]
    evening.do("lock_table", table=2)
    evening.do("fix_seat", player="A1", table=1, seat=1)
    assert balancing.break_order(evening.state) == [4, 3, 1]
    evening.do("balance")
    assert set(sizes(evening)) == {1, 2, 3}


def test_a_blocked_seat_is_not_drawn_and_does_not_count_toward_a_break(new_evening):
    evening = new_evening(*field(12), seats=6)
    evening.do("block_seat", table=1, seat=2)
    assert sizes(evening.start()) == {1: 4, 2: 4, 3: 4}
    assert "2" not in evening.status["tables"][0]["seats"]
    assert balancing.breaks_at(evening.state) == 11
    assert refusal(evening, "block_seat", table=1, seat=1) == "seat_taken"


def test_a_fixed_player_keeps_his_seat_through_draw_balancing_and_final_table(new_evening):
    evening = new_evening(*field(18), seats=6)
    evening.do("fix_seat", player="Player 1", table=3, seat=5)
    evening.start()
    for name in field(18)[:1:-1]:
        assert seat_of(evening, "Player 1") == (3, 5)
        evening.out(name)
        evening.do("balance")


def test_balancing_passes_over_a_fixed_next_big_blind(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 5], [1, 2, 3], seats=5)
    evening.do("fix_seat", player="A4", table=1, seat=4)
    evening.do("balance_step")
    assert (seat_of(evening, "A4"), seat_of(evening, "A5")[0]) == ((1, 4), 2)


def test_a_fixed_player_gets_his_seat_back_on_re_entry(new_evening):
    evening = running(new_evening, [1, 2, 3], seats=4, late_until=1, reentries=1)
    evening.do("fix_seat", player="A1", table=1, seat=1)
    evening.out("A1")
    evening.do("seat", player="A2", table=1, seat=1)
    evening.do("register", player="A1")
    assert seat_of(evening, "A1") == (1, 1)
    assert seat_of(evening, "A2") in [(1, 2), (1, 4)]


def test_a_swap_leaves_the_button_where_it_is_even_heads_up(new_evening):
    evening = running(new_evening, [1, 5])
    before = positions(evening)
    evening.do("swap", player="A1", other="A5")
    assert (seat_of(evening, "A1"), seat_of(evening, "A5"), positions(evening)) == ((1, 5), (1, 1), before)


def test_a_pulled_stack_leaves_play_and_comes_back_with_its_player(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.do("no_show", player="A2")
    evening.do("pull_stack", player="A2", chips=9850)
    assert (evening.status["chips"], results(evening)) == (20150, [("A2", 3, 0)])
    assert evening.status["money"]["prize_pool"] == 15000
    evening.do("reinstate", player="A2")
    assert (evening.status["chips"], evening.state.entries[2].absent) == (30000, False)


def test_a_table_three_short_halts(new_evening):
    evening = running(new_evening, range(1, 10), range(1, 8))
    assert evening.status["halted"] == []
    evening.out("B1")
    assert todo.Halt((2,)) in todo.tasks(evening.state)


def test_a_fixed_seat_follows_a_move_by_hand(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.do("fix_seat", player="A1", table=1, seat=1)
    evening.do("swap", player="A2", other="A1")
    assert evening.state.fixed[1].seat == 2
    evening.do("seat", player="A1", table=1, seat=7)
    assert evening.state.fixed[1].seat == 7


def test_renumbering_keeps_as_many_tables_in_the_room(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.do("set_room", tables=[1, 2, 3])
    evening.do("renumber_table", table=1, to=3)
    assert evening.state.room.tables == (1, 2, 3)
    evening.do("renumber_table", table=3, to=9)
    assert evening.state.room.tables == (1, 2, 9)


@pytest.mark.parametrize(
    ("named", "table", "to", "order"),
    [([], 2, 12, [4, 3, 12, 1]), ([], 1, 12, [4, 3, 2, 12]), ([], 4, 12, [12, 3, 2, 1]), ([2], 3, 9, [2, 4, 9, 1])],
)
def test_a_renumbered_table_keeps_its_turn_to_break(new_evening, named, table, to, order):
    evening = new_evening(*field(16), seats=4).start()
    if named:
        evening.do("set_room", break_order=named)
    evening.do("renumber_table", table=table, to=to)
    assert (balancing.break_order(evening.state), balancing.last_table(evening.state)) == (order, order[-1])


def test_new_numbers_for_the_room_keep_the_turns_too(new_evening):
    evening = new_evening(*field(12), seats=4).start()
    evening.do("set_room", tables=[2, 3, 8])
    assert balancing.break_order(evening.state) == [3, 2, 8]


def test_the_break_order_takes_only_tables_that_there_are(new_evening):
    evening = new_evening(*field(12), seats=4)
    evening.do("set_room", break_order=[7, 1])
    evening.start()
    assert refusal(evening, "set_room", break_order=[1, 9]) == "unknown_table"
    evening.do("set_room", break_order=[7, 2])
    evening.do("set_room", tables=[1, 2, 3, 9], break_order=[9, 1])
    assert balancing.break_order(evening.state) == [1, 3, 2]
