"""The venue's tables are in one event at a time, and a player who is still in one event is noticed in another."""

from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from tests.evening import field, read_state
from tournament_director.base.refusal import Refusal
from tournament_director.club.library import begin_session
from tournament_director.club.preferences import Preferences
from tournament_director.session.session import RoomNews
from tournament_director.session.venue import Venue
from tournament_director.session.warnings import Unconfirmed
from tournament_director.tournament import commands as do
from tournament_director.views.elsewhere import bagged_note
from tournament_director.views.todo import to_do
from tournament_director.views.todo.card import as_text
from tournament_director.views.venue_plan import VenuePlan
from tournament_director.wording.history import describe


@pytest.fixture
def venue():
    return Venue()


@pytest.fixture
def event(new_evening, open_session, venue):
    """Makes an event of so many players at tables of four, in the venue unless it is to be seated `apart`."""

    def make(name, players, *, apart=False):
        names = [f"{name} {number}" for number in range(1, players + 1)]
        evening = new_evening(*names, name=name, seats=4, late_until=3, reentries=2, options={"final_table": 4})
        evening.session = open_session(evening)
        if not apart:
            venue.add(evening.session)
        return evening

    return make


def tables(evening):
    return list(evening.state.floor.numbers)


def cards(evening):
    return {card.kind: card for card in to_do(evening.director.timeline, evening.time).cards}


def break_a_table(main):
    main.out("Main 1")
    main.do("balance")


def bag(evening):
    state = evening.state
    stacks = tuple(do.Holding(state.name_of(entry), state.chips // state.remaining) for entry in state.playing)
    evening.session.do([do.CountChips(stacks), do.EndDay()])


def test_a_draw_takes_the_lowest_free_tables_and_the_file_replays_alone(event):
    main, side = event("Main", 9).start(), event("Side", 5).start()
    assert (tables(main), tables(side)) == ([1, 2, 3], [4, 5])
    assert read_state(side.director.path) == side.state


def test_an_events_list_narrows_the_venues(event, venue):
    venue.room.use([3, 4, 7, 8, 9])
    main, side = event("Main", 4).start(), event("Side", 12)
    with pytest.raises(Refusal, match="The venue has no table 5"):
        side.do("set_room", tables=[5])
    side.do("set_room", tables=[9, 3, 7])
    side.start()
    assert (tables(main), tables(side), len(side.state.unseated)) == ([3], [7, 9], 4)


def test_the_clubs_list_of_tables_holds_from_the_opening(new_evening):
    evening = new_evening(*field(12))
    with begin_session(evening.director, Preferences(venue_tables=(5, 8))) as session:
        Venue(session)
        assert tables(evening.start()) == [5, 8]


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("seat", {"player": "Side 1", "table": 2, "seat": 1}),
        ("renumber_table", {"table": 3, "to": 2}),
        ("set_room", {"tables": [2]}),
    ],
)
def test_a_table_named_by_hand_is_refused_with_its_holder(event, verb, fields):
    _main, side = event("Main", 8).start(), event("Side", 3).start()
    with pytest.raises(Refusal, match=r"Main plays at table 2\. Table 4 is free\."):
        side.do(verb, **fields)


def test_alternates_hear_of_a_table_that_breaks_in_another_event(event, venue):
    venue.room.use(range(1, 5))
    main, side, heard = event("Main", 9).start(), event("Side", 7).start(), []
    side.session.listen(heard.append)
    assert "No table is free. Main plays at tables 1-3." in as_text(cards(side)["AlternatesWait"].words)
    break_a_table(main)
    assert heard == [RoomNews()]
    assert cards(side)["OpenTable"].choices[0].text.startswith("Open table 3")
    side.do("balance")
    assert tables(side) == [3, 4]


def test_an_event_with_no_table_waits_for_its_draw(event, venue):
    venue.room.use([1])
    main, side = event("Main", 2).start(), event("Side", 3)
    assert [card.title for card in cards(side).values()] == ["Waiting for a table"]
    with pytest.raises(Refusal, match="No table is free"):
        side.do("draw_seats")
    main.out("Main 1")
    assert "DrawSeats" in cards(side)


@pytest.mark.parametrize("how", ["cancelled", "bagged", "closed"])
def test_an_event_that_does_not_play_holds_no_table(event, venue, how):
    main = event("Main", 8).start()
    {"cancelled": lambda: main.do("cancel"), "bagged": lambda: bag(main), "closed": lambda: venue.remove(main.session)}[
        how
    ]()
    assert tables(event("Side", 5).start()) == [1, 2]


def test_an_undo_waits_until_the_other_event_has_made_way(event, venue):
    main = event("Main", 9).start()
    break_a_table(main)
    side = event("Side", 3).start()
    with pytest.raises(Refusal, match=r"bring back table 3, where Side now plays.*table 4 is free"):
        main.do("undo")
    moves = venue.room.making_way(main.session, do.Undo())
    assert moves == {side.session: {3: 4}}
    venue.room.make_way(moves)
    main.do("undo")
    assert (tables(main), tables(side)) == ([1, 2, 3], [4])


def test_a_reopened_event_plays_on_at_a_free_table(event, venue):
    venue.room.use([1])
    main = event("Main", 2).start()
    main.out("Main 1")
    side = event("Side", 3).start()
    with pytest.raises(Refusal, match="No table is free"):
        main.do("reopen")
    venue.room.use([1, 6])
    record = main.do("reopen")
    assert (tables(main), tables(side)) == ([6], [1])
    assert "Table 1 is now table 6" in describe(record, main.state)


def test_a_day_that_was_drawn_overnight_opens_at_free_tables(event):
    main = event("Main", 8).start()
    bag(main)
    main.do("open_day", draw_only=True)
    drawn = main.state.floor[1].seats
    event("Side", 3).start()
    assert "Side plays at table 1." in as_text(cards(main)["OpenDay"].words)
    assert "Table 1 is now table 3" in describe(main.do("open_day"), main.state)
    assert (tables(main), main.state.floor[3].seats) == ([2, 3], drawn)


def test_events_that_were_drawn_apart_are_renumbered_in_one_tap(event, venue):
    main, side = event("Main", 9).start(), event("Side", 6, apart=True).start()
    venue.add(side.session)
    card = cards(side)["TablesClash"]
    assert card.title == "Tables 1, 2 are in two events"
    side.session.do(card.choices[0].commands)
    assert tables(side) == [4, 5]
    assert "TablesClash" not in cards(main) | cards(side)


def test_the_plan_shows_holders_the_next_break_and_free_tables(event, venue):
    venue.room.use(range(1, 7))
    main, side = event("Main", 11).start(), event("Side", 3).start()
    plan = VenuePlan([main.state, side.state], venue.room.tables)
    rows = list(map(plan.table, plan.numbers))
    assert [row.holder for row in rows] == ["Main", "Main", "Main", "Side", "Free", "Free"]
    assert (rows[2].note, rows[3].players) == ("Breaks next, at 8 players", "3 of 4 seats")
    assert plan.summary == "Tables 5, 6 are free."


def test_a_player_who_is_still_in_is_flagged_with_event_and_seat(event):
    main, side = event("Main", 0), event("Side", 0)
    main.session.do([do.Register("Ann Lee", member="7"), do.RegisterAll(("Bob", "Cy"))])
    main.start({"Ann Lee": (1, 3), "Bob": (1, 1), "Cy": (1, 2)})
    main.out("Cy")

    def flagged(name, member=""):
        warning = side.director.preview(do.Register(name, member=member)).warning("in_other_event")
        return warning and warning.text

    assert flagged("ann lee") == flagged("Annie", "7") == "Ann Lee is still in Main: table 1, seat 3."
    assert (flagged("Ann Lee", "8"), flagged("Cy"), flagged("Dan")) == (None, None, None)
    with pytest.raises(Unconfirmed, match="Bob is still in Main"):
        side.session.do([do.Register("Bob")], confirmed=())
    assert side.session.do([do.Register("Bob")], confirmed=["in_other_event"])


def test_one_who_has_bagged_is_mentioned_and_not_held_back(event):
    main, side = event("Main", 2).start(), event("Side", 0)
    bag(main)
    record = side.session.do([do.Register("Main 1")], confirmed=())
    note = bagged_note(side.director.timeline.neighbours(), record.action.events, side.state)
    assert note == "Main 1 has bagged 10,000 in Main."


def _any_gesture(rng, state, step):
    players = sorted(state.players) or [1]
    player, table = rng.choice(players), rng.randint(1, 8)
    still_in = state.entries[rng.choice(state.playing)].player if state.remaining else player
    stacks = tuple(do.Holding(state.entries[entry].player, 1000) for entry in state.playing)
    return rng.choice(
        [
            *[[do.Eliminate((do.Out(still_in),))]] * 5,
            *[[do.Balance()]] * 4,
            *[[do.Undo()]] * 4,
            [do.Redo()],
            [do.RegisterAll(tuple(f"Late {step} {each}" for each in range(rng.randint(1, 4))))],
            [do.DrawSeats(), do.DrawButton(), do.Start()],
            [do.DrawSeats()],
            [do.SeatPlayer(still_in, table, rng.randint(1, 4))],
            [do.FixSeat(still_in, table, rng.randint(1, 4))],
            [do.RenumberTable(rng.randint(1, 8), table)],
            [do.SetRoom(tables=tuple(rng.sample(range(1, 9), rng.choice([0, 0, 3, 5]))))],
            [do.Reinstate(player)],
            [do.Reopen()],
            [do.Exchange(player, still_in)],
            [do.CountChips(stacks), do.EndDay()],
            [do.OpenDay(draw_only=True)],
            *[[do.OpenDay()]] * 3,
            [do.Cancel()] if rng.random() < 0.1 else [do.BalanceStep()],
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_no_table_is_ever_in_two_events(event, venue, seed):
    rng, done = Random(seed), 0
    venue.room.use(range(1, 8) if seed % 2 else ())
    evenings = [event(name, rng.randint(3, 9)) for name in ("Main", "Side", "Turbo")]
    for step in range(500):
        evening = rng.choice(evenings)
        with suppress(Refusal):
            done += bool(evening.session.do(_any_gesture(rng, evening.state, step)))
        in_play = [set(tables(each)) for each in evenings if not (each.state.over or each.state.bagged)]
        assert not any(one & other for one, other in combinations(in_play, 2))
        assert not seed % 2 or all(numbers <= set(range(1, 8)) for numbers in in_play)
        assert cards(evening)
    assert done > 100
    assert all(read_state(each.director.path) == each.state for each in evenings)


@pytest.mark.parametrize(("own", "numbers"), [((3, 8), {3: 8}), ((2, 3), None)])
def test_an_event_makes_way_only_within_its_own_list_of_tables(event, venue, own, numbers):
    main = event("Main", 9).start()
    break_a_table(main)
    side = event("Side", 3)
    side.do("set_room", tables=list(own))
    side.start()
    assert venue.room.making_way(main.session, do.Undo()).get(side.session) == numbers
