"""One cash box for several events: one sum, one count, and books that stay right whatever is closed or crashes."""

import pytest

from tests.evening import read_state
from tests.tournament.till_laws import the_tills_add_up_to_the_events_money
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.session.session import Session
from tournament_director.session.shared_tills import share_tills
from tournament_director.session.venue import Venue
from tournament_director.tournament import commands as do


class Room:
    def __init__(self):
        self.venue = Venue()
        self.tills = share_tills(self.venue)

    def open(self, evening):
        session = Session(evening.director)
        self.venue.add(session)
        return session

    def leave(self, session):
        self.venue.remove(session)
        session.close()

    def box(self, session):
        tills = session.director.state.tills
        return self.tills.box(session, tills.open.get("") or tills.last_closed("") or tills.current(""))

    def close_till(self, session, counted, note=""):
        session.do([self.tills.closing(session, do.CloseTill(counted, "Eva", note), "")])


@pytest.fixture
def new_room():
    rooms = []
    yield lambda: rooms.append(Room()) or rooms[-1]
    for session in (session for room in rooms for session in room.venue.sessions):
        session.close()


@pytest.fixture
def events(new_evening):
    """The main event has taken 165 with a float of 100, and the side event 110."""
    main, side = new_evening("Ann", "Ben", "Cy", name="Main"), new_evening("Dee", "Eli", name="Side")
    main.do("count_cash", float=10000)
    return main, side


def differences(*evenings):
    return [[period.difference() for period in each.state.tills.periods] for each in evenings]


def test_one_count_closes_both_and_the_difference_is_booked_once(new_room, events):
    room = new_room()
    main, side = map(room.open, events)
    assert room.box(main).period.due() == room.box(side).period.due() == 37500
    with pytest.raises(Refusal) as unexplained:
        room.close_till(side, 37000)
    assert unexplained.value.code == "no_note"
    room.close_till(side, 37000, "A note is missing")
    assert differences(*events) == [[0], [-500]]
    for session in (main, side):
        whole = room.box(session).period
        assert (whole.count.float, whole.due(), whole.count.counted, whole.difference()) == (10000, 37500, 37000, -500)
        with pytest.raises(Refusal) as stop:
            session.do([do.Undo()])
        assert stop.value.code == "till_closed"
    with pytest.raises(Refusal) as elsewhere:
        main.do([do.RecountTill(37500, "Tom", "Found")])
    assert elsewhere.value.code == "counted_elsewhere"
    side.do([do.RecountTill(37500, "Tom", "Found")])
    assert [each.count.counted for each in room.box(main).period.closings] == [37000, 37500]
    assert differences(*events) == [[0], [0]]


def test_a_prize_is_paid_from_the_cash_of_another_event(new_room, events, new_evening):
    free = new_evening("Fay", "Gus", name="Freeroll", buy_in=0, fee=0, guarantee=15000).start()
    free.out("Gus")
    room = new_room()
    main, _free = room.open(events[0]), room.open(free)
    free.do("pay_prize", player="Fay")
    assert [part.share.cash for part in room.box(main).parts] == [16500, -15000]
    room.close_till(main, 11500)
    assert differences(events[0], free) == [[0], [0]]


def test_an_event_that_was_closed_keeps_its_share_through_a_restart(new_room, events):
    first, (main, side) = new_room(), events
    for session in [first.open(main), first.open(side)][::-1]:
        first.leave(session)
    main.reopen()
    second = new_room()
    session = second.open(main)
    second.close_till(session, 37500)
    assert not read_state(side.director.path).tills.closed
    main.do("register", player="Hal")
    assert (second.box(session).period.due(), second.box(session).parts) == (5500, ())
    second.leave(session)
    side.reopen()
    new_room().open(side)
    assert differences(side) == [[0]]


def test_a_crash_between_the_files_is_made_good_and_later_sales_stay_open(new_room, events):
    room, (main, side) = new_room(), events
    session = room.open(main)
    room.open(side)
    closing = room.tills.closing(session, do.CloseTill(37500, "Eva"), "")
    main.director.close()
    with Director.open(main.director.path) as alone:  # no listener hears of it
        alone.do(closing)
    side.reopen()
    side.do("register", player="Late")
    for _restart in range(2):
        side.reopen()
        new_room().open(side)
        assert [(each.closed, each.due(), each.difference()) for each in side.state.tills.periods] == [
            (True, 11000, 0),
            (False, 5500, None),
        ]
    the_tills_add_up_to_the_events_money(side.state)


def test_another_currency_an_old_event_and_one_kept_apart_have_boxes_of_their_own(new_room, events, new_evening):
    old = new_evening("Fay", "Gus", name="Last week").start()
    old.out("Gus")
    events[0].wait(days=7)
    events[0].do("draw_seats")
    room = new_room()
    main, side, *_others = map(room.open, (*events, new_evening("Ida", currency="CHF"), old))
    assert [part.share.name for part in room.box(main).parts] == ["Main", "Side"]
    room.tills.set_sharing("", {side.director.journal.event_id: False})
    assert (room.box(main).period.due(), room.box(side).period.due()) == (26500, 11000)
    room.close_till(main, 26500)
    assert not events[1].state.tills.closed


def test_an_event_whose_file_is_gone_is_named(new_room, events):
    room = new_room()
    main, side = map(room.open, events)
    room.leave(side)
    side.director.path.unlink()
    assert (room.box(main).missing, room.box(main).period.due()) == (("Side",), 26500)


def test_the_float_is_changed_where_it_is_recorded(new_room, events):
    room = new_room()
    main, side = map(room.open, events)
    assert room.tills.float_change(side, "", 4000) == (main, do.CountCash(4000, till=""))


def test_a_closing_with_shares_that_are_out_of_date_is_refused(new_room, events):
    room = new_room()
    main, _side = map(room.open, events)
    closing = room.tills.closing(main, do.CloseTill(37500, "Eva", "Note"), "")
    events[0].do("register", player="Hal")
    with pytest.raises(Refusal) as refusal:
        main.do([closing])
    assert refusal.value.code == "bad_shares"
