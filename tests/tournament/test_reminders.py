"""What To do brings up in a break, at the close of entry, and for prizes that wait."""

from tests.evening import LEVELS, field
from tournament_director.tournament import todo
from tournament_director.tournament.reminders import (
    AnnouncePrizes,
    ColourUp,
    EndDay,
    PayCashes,
    PenaltyServed,
    SellAddOns,
    reminders,
)

ADD_ON = {"price": 1000, "chips": 5000, "limit": 1}


def due(evening):
    return reminders(evening.state, evening.director.clock(), evening.time)


def test_a_break_asks_for_add_ons_the_colour_up_and_the_bags_in_that_order(new_evening):
    levels = [*LEVELS[:2], LEVELS[2] | {"colour_up": 25, "ends_day": True}, LEVELS[3]]
    evening = new_evening(*field(9), levels=levels, addon=ADD_ON | {"until": 2}, late_until=2).start()
    evening.wait(minutes=39)
    assert due(evening) == []
    evening.wait(minutes=2)
    assert due(evening) == [SellAddOns(2), ColourUp(25), EndDay(1)]
    evening.do("next_level")
    assert due(evening) == [AnnouncePrizes(2)]


def test_add_ons_that_end_without_a_break_are_brought_up_in_their_last_level(new_evening):
    evening = new_evening(*field(9), addon=ADD_ON | {"until": 1}).start()
    assert due(evening) == [SellAddOns(0)]
    evening.wait(minutes=21)
    assert due(evening) == []


def test_prizes_wait_until_they_are_paid_and_then_the_box_is_counted(new_evening):
    evening = new_evening(*field(4)).start()
    evening.do("set_prizes", amounts=[10000, 6000, 4000])
    evening.out("Player 4")
    assert due(evening) == []
    evening.out("Player 3")
    assert due(evening) == [PayCashes(1, 4000)]
    evening.do("pay_prize", player="Player 3")
    assert due(evening) == []
    evening.out("Player 2")
    evening.do("pay_prize", player="Player 2")
    assert todo.tasks(evening.state) == [todo.PayOut()]
    evening.do("pay_prize", player="Player 1")
    assert todo.tasks(evening.state) == [todo.CloseTheBooks(counted=False)]


def test_a_penalty_is_asked_about_once_its_hands_have_probably_been_played(new_evening):
    evening = new_evening(*field(4)).start()
    given = evening.time
    evening.do("penalise", player="Player 2", offence="table_talk", sanction="hands", amount=3)
    evening.wait(minutes=5)
    assert due(evening) == []
    evening.wait(minutes=2)
    assert due(evening) == [PenaltyServed(2, given)]
    evening.do("set_penalty", player="Player 2", hands=0)
    assert due(evening) == []
