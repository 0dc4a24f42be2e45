"""What the app advises next, and what it says is coming."""

from tests.evening import field
from tests.tournament.helpers import running
from tournament_director.tournament import todo
from tournament_director.tournament.model.table import Hand, Seat
from tournament_director.tournament.seating import balancing


def test_it_leads_from_an_empty_event_to_the_start(new_evening):
    evening = new_evening()
    assert todo.tasks(evening.state) == [todo.EnterPlayers()]
    evening.do("register_all", players=field(3))
    for task, verb in ((todo.DrawSeats, "draw_seats"), (todo.DrawButton, "draw_button"), (todo.OpenEvent, "start")):
        assert todo.tasks(evening.state) == [task()]
        evening.do(verb)
    assert todo.tasks(evening.state) == []


def test_it_names_who_moves_where_and_halts_a_table_that_is_three_short(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 5, 6], [1, 2, 3], seats=6)
    assert todo.tasks(evening.state) == [balancing.MovePlayer(4, Seat(1, 4), Seat(2, 4)), todo.Halt((2,))]


def test_it_announces_the_break_and_the_final_table_and_then_asks_for_them(new_evening):
    evening = running(new_evening, [1, 2, 3], [1, 2, 3], [1, 2], seats=3)
    assert todo.outlook(evening.state) == [todo.BreakAhead(6, 3), todo.MoneyAhead(3)]
    evening.out("A1", "B1")
    assert todo.tasks(evening.state) == [balancing.BreakTable(3)]
    evening.do("balance")
    assert todo.outlook(evening.state)[0] == todo.BreakAhead(3, None)
    evening.out("A2", "A3", "B2")
    assert (todo.tasks(evening.state), todo.outlook(evening.state)) == (
        [balancing.FinalTable(1), todo.CountHeads()],
        [],
    )


def test_heads_up_it_says_who_has_the_button_before_and_after_the_deal(new_evening):
    evening = running(new_evening, [1, 4, 7])
    evening.out("A1")
    assert todo.tasks(evening.state) == [todo.HeadsUp(1, Hand(7, 7, 4, 7), dealt=False)]
    evening.do("next_hand", table=1)
    assert todo.tasks(evening.state) == [todo.HeadsUp(1, Hand(7, 7, 4, 7), dealt=True)]


def test_a_changed_pool_asks_for_a_look_at_prizes_set_by_hand(new_evening):
    evening = running(new_evening, [1, 2, 3], late_until=1)
    evening.do("set_prizes", amounts=[9000, 6000])
    evening.do("register", player="Ida")
    assert todo.tasks(evening.state) == [todo.CheckPrizes()]
    evening.do("set_prizes", amounts=evening.status["prizes"])
    assert todo.tasks(evening.state) == []


def test_at_the_end_only_the_money_is_left(new_evening):
    evening = running(new_evening, [1, 2])
    evening.out("A1")
    assert todo.tasks(evening.state) == [todo.PayOut()]
    evening.do("undo")
    evening.do("cancel")
    assert todo.tasks(evening.state) == [todo.PayRefunds()]
