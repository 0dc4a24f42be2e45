"""Balancing, the final draw and a deal in the real window, when nobody has pressed Next hand."""

from tests.evening import field
from tests.gui import hands
from tests.gui.hands import as_read, click, dialog, keys, let_pass, notice, type_text
from tests.views.cards import in_rows
from tournament_director.tournament.model.table import Seat


def short_table(new_evening):
    evening = new_evening(*field(27)).start(in_rows(27, 9), 1)
    evening.wait(minutes=10)
    evening.out("Player 2")
    evening.wait(minutes=5)
    evening.out("Player 6")
    return evening


def advised_seats(window):
    tables = hands.field(window, "Tables")
    return {table.number: tables.emphasis(table).advised for table in window.desk.state.floor}


def test_ctrl_d_asks_and_the_last_answer_makes_the_move(new_evening, open_window):
    evening = short_table(new_evening)
    window, version = open_window(evening), evening.director.timeline.version
    assert advised_seats(window) == {1: set(), 2: set(), 3: set()}
    keys("Ctrl+D")
    assert dialog().windowTitle() == "Who is the next big blind at table 3?"
    type_text("1")
    click(dialog(), "Back")
    hands.tap(dialog().table, hands.spot(dialog().table, 3, 8))
    assert dialog().windowTitle() == "Where is the big blind at table 1?"
    type_text("2\n")  # empty for some time
    assert evening.director.timeline.version == version
    type_text("6")  # he has just gone out
    assert evening.state.name_of(evening.state.entry_at(Seat(1, 6))) == "Player 26"
    assert (evening.director.timeline.version, notice(window)) == (version + 1, "Player 26 to table 1, seat 6")


def test_a_name_and_its_highlight_go_when_the_button_grows_old(new_evening, open_window):
    evening = short_table(new_evening)
    for table in (1, 3):
        evening.do("set_blinds", table=table, big_blind=4)
    window = open_window(evening)
    assert "Player 23" in as_read(window.console.todo)
    assert advised_seats(window) == {1: {6}, 2: set(), 3: {5}}
    let_pass(window, seconds=170)
    let_pass(window, seconds=9)
    let_pass(window, seconds=2)
    assert "Player" not in as_read(window.console.todo)
    assert advised_seats(window) == {1: set(), 2: set(), 3: set()}


def test_the_question_closes_when_a_phone_has_made_the_move(new_evening, open_window):
    evening = short_table(new_evening)
    open_window(evening)
    keys("Ctrl+D")
    asking, closed = dialog(), []
    asking.rejected.connect(lambda: closed.append(True))
    evening.do("balance")
    assert closed == [True]


def test_the_clock_stops_for_the_final_draw_and_resumes_from_the_list_of_seats(new_evening, open_window):
    evening = new_evening(*field(10)).start()
    evening.out("Player 1")
    window = open_window(evening)
    click(window.console.todo, "Stop the clock and draw")
    assert (len(evening.state.floor), window.desk.clock.running) == (1, False)
    click(dialog(), "Resume the clock")
    assert window.desk.clock.running


def test_a_deal_offers_to_stop_the_clock_and_to_resume_it(new_evening, open_window):
    evening = new_evening(*field(3)).start()
    window = open_window(evening)
    click(window.console.page, "Deal…")
    click(window.console.page, "Stop the clock while they talk")
    assert not window.desk.clock.running
    evening.do("deal", players=[{"player": name, "amount": 5000} for name in field(3)])
    assert window.console.todo.listed.routine.text == "Resume the clock"
    click(window.console.page, "Resume the clock")
    assert window.desk.clock.running
    assert not window.console.page.deal.in_force.clock.isVisible()
