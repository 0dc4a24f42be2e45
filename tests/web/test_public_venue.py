"""Several events on the players' page and on a smart TV."""

import pytest


@pytest.fixture
def events(serve):
    main = serve("Anna Berg", "Ben", "Cleo", name="Main <b>", late_until=1).start()
    side = main.beside("Dora", "Anna Berg", "Emil", name="Side").start()
    turbo = main.beside("Finn", "Gus", name="Turbo")
    main.out("Anna Berg")
    return main, side, turbo


def named(page, name):
    page.wait_for_selector(f"#name:text-is('{name}')")


def test_the_search_covers_all_events_only_when_asked_to(events):
    main, side, _turbo = events
    assert main.ask("/api/players?q=dora").json == {"rows": [], "more": False}
    rows = main.ask("/api/players?all=1&q=anna").json["rows"]
    assert [(row["event_name"], row["event_id"], row.get("place")) for row in rows] == [
        ("Side", side.id, None),
        ("Main <b>", main.id, 3),
    ]


def test_the_lobby_is_worded_in_the_readers_language(events):
    rows = events[0].ask("/api/lobby?lang=de").json["rows"]
    assert [(row["level"], row["players"]) for row in rows] == [
        ("Level 1", "noch 2 von 3"),
        ("Level 1", "noch 3 von 3"),
        ("Gleich geht es los", "2 Spieler"),
    ]
    assert [bool(row["entry"]) for row in rows] == [True, False, True]


def test_a_player_finds_himself_in_another_event_and_is_led_back_there(events, visit):
    main, side, _turbo = events
    page = visit(main.url)
    page.fill("#who", "dora")
    page.click("#matches button:has-text('Side')")
    page.wait_for_selector("#mine h2:text-is('Dora')")
    page.click("#events a:text-is('Turbo')")
    named(page, "Turbo")
    assert page.is_hidden("#mine")
    page.goto(main.url)
    page.wait_for_selector("#mine h2:text-is('Dora')")
    side.out("Dora")
    page.wait_for_selector("#moved:has-text('Dora: you are out')")
    page.click("nav [href='#standings']")
    page.wait_for_selector("#tab-standings:has-text('Dora')")


def test_a_smart_tv_turns_through_the_events_and_stands_in_for_a_closed_one(events, visit):
    main, side, turbo = events
    page = visit(f"{main.url}clock", tv=True)
    named(page, "Main <b>")
    page.keyboard.press("ArrowLeft")
    page.wait_for_selector("#lobby .name:text-is('Turbo')")
    assert page.url.endswith("?event=lobby")
    assert page.locator("#lobby .name").all_inner_texts() == ["Main <b>", "Side", "Turbo"]
    page.click("#turn")
    named(page, "Main <b>")
    page.keyboard.press("ArrowRight")
    named(page, "Side")
    side.leave()
    page.wait_for_selector("body.lobby #lobby .event:nth-child(2) .name:text-is('Turbo')")
    turbo.leave()
    named(page, "Main <b>")
    assert page.is_hidden("#lobby")
    side.at_desk(side.evening.reopen)
    side.join()
    named(page, "Side")
