"""The phones in a room that two events share."""

from tests.evening import field
from tests.web.phones import Phone, shows, tap
from tests.web.test_staff_questions import page_of


def test_the_desk_is_told_of_a_seat_in_another_event_beside_another_question(serve, visit):
    side = serve("Jonas Müller", name="Side")
    side.beside("Jonas Mueller", "Pia", name="Main").start({"Jonas Mueller": (4, 2), "Pia": (4, 1)})
    page = page_of(side, visit, "desk")
    page.get_by_label("Player's name").fill("Jonas Mueller")
    tap(page, "Register for")
    shows(page, "looks like Jonas Müller", "dialog")
    shows(page, "Jonas Mueller is still in Main: table 4, seat 2.", "dialog")
    assert side.evening.state.entry_count == 1


def test_a_floor_phone_cannot_seat_a_player_at_another_events_table(serve):
    side = serve("Ann", "Bob", name="Side")
    side.beside("Cy", "Dan", name="Main").start()
    answer = Phone(side).post({"do": "seat", "player": "Ann", "table": 1, "seat": 9}).json
    assert answer["message"] == "Main plays at table 1. Table 2 is free."


def test_the_floor_phones_plan_follows_a_table_that_comes_free(serve, visit):
    side = serve(*field(5), name="Side", seats=4)
    main = side.beside("Cy", "Dan", name="Main")
    side.at_desk(side.venue.room.use, [1, 2])
    main.start()
    page = page_of(side.start(), visit, "floor")
    tap(page, "Room plan…")
    shows(page, "Main: table 1 · 2 players")
    main.out("Cy")
    shows(page, "Table 1 is free.")
