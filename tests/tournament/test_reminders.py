"""What To do brings up in a break, at the close of entry, and for prizes that wait."""

from tests.evening import LEVELS, field
from tests.tournament.helpers import refusal
from tournament_director.tournament import todo
from tournament_director.tournament.reminders import (
    AnnouncePrizes,
    CollectDebts,
    ColourUp,
    EndDay,
    LastLevel,
    PayCashes,
    PenaltyServed,
    SellAddOns,
    StartDay,
    reminders,
)

ADD_ON = {"price": 1000, "chips": 5000, "limit": 1}


def due(evening):
    return reminders(evening.state, evening.director.clock(), evening.time)


def test_a_break_asks_for_add_ons_the_colour_up_and_the_bags_in_that_order(new_evening):
    levels = [*LEVELS[:2], LEVELS[2] | {"colour_up": 25, "ends_day": True}, LEVELS[3]]
    evening = new_evening(*field(9), levels=levels, addon=ADD_ON | {"until": 2}, late_until=2).start()
    assert due(evening) == []
    evening.wait(minutes=39)
    assert due(evening) == [LastLevel(1)]
    evening.wait(minutes=2)
    assert due(evening) == [SellAddOns(2), ColourUp(25), EndDay(1)]
    evening.do("race_chips", gain=0, table=1, chip=25)
    assert due(evening) == [SellAddOns(2), EndDay(1)]
    evening.do("next_level")
    assert due(evening) == [AnnouncePrizes(45000, 3)]


def test_a_tick_is_one_row_that_outlasts_a_restart_and_can_be_undone(new_evening):
    levels = [*LEVELS[:2], LEVELS[2] | {"colour_up": 25, "ends_day": True}, LEVELS[3]]
    evening = new_evening(*field(9), levels=levels, addon=ADD_ON | {"until": 2}, late_until=2).start()
    evening.wait(minutes=39)
    rows = evening.director.timeline.version
    evening.do("tick_off", reminder="last_level")
    assert (due(evening), evening.director.timeline.version) == ([], rows + 1)
    evening.wait(minutes=2)
    for reminder in ("add_ons", "end_day", "colour_up"):
        evening.do("tick_off", reminder=reminder)
    evening.reopen()
    assert due(evening) == []
    evening.do("undo")
    assert due(evening) == [ColourUp(25)]


def test_only_what_is_due_is_ticked_off_and_other_prizes_are_announced_again(new_evening):
    evening = new_evening(*field(9), late_until=1).start()
    assert refusal(evening, "tick_off", reminder="prizes") == "not_due"
    evening.wait(minutes=21)
    evening.do("tick_off", reminder="prizes")
    assert refusal(evening, "tick_off", reminder="prizes") == "not_due"
    evening.do("set_prizes", amounts=[30000, 15000])
    assert due(evening) == [AnnouncePrizes(45000, 2)]


def test_add_ons_that_end_without_a_break_are_brought_up_in_their_last_level(new_evening):
    evening = new_evening(*field(9), addon=ADD_ON | {"until": 1}).start()
    assert due(evening) == [SellAddOns(0)]
    evening.wait(minutes=21)
    assert due(evening) == [AnnouncePrizes(45000, 3)]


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
    assert todo.tasks(evening.state) == [todo.CloseTheBooks(surplus=None)]
    evening.do("count_cash", float=10000, counted=11550)
    assert todo.tasks(evening.state) == [todo.CloseTheBooks(surplus=-450)]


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


def test_entry_closed_early_stays_closed_until_a_new_last_level_is_set(new_evening):
    evening = new_evening(*field(9), late_until=2).start()
    evening.do("close_entry")
    assert (refusal(evening, "register", player="Late"), evening.state.terms.late_until) == ("entry_closed", 2)
    assert (due(evening), refusal(evening, "close_entry")) == ([AnnouncePrizes(45000, 3)], "unchanged")
    evening.do("set_terms", late_until=3)
    evening.do("register", player="Late")
    assert (due(evening), evening.state.entry_count) == ([], 10)


def test_a_debt_is_brought_up_until_it_is_paid_or_struck_out(new_evening):
    evening = new_evening(*field(3))
    evening.do("register_all", players=["Otto", "Hana"], method="unpaid")
    evening.start()
    assert due(evening) == [CollectDebts(2, 11000)]
    evening.do("set_payment", player="Hana", method="card")
    evening.do("void_entry", player="Otto")
    assert due(evening) == []
    assert evening.status["money"] == {"collected": 22000, "refunded": 0, "fees": 2000, "prize_pool": 20000}


def test_an_opened_day_waits_for_the_clock_to_be_started(new_evening):
    evening = new_evening(*field(3), levels=[LEVELS[0], LEVELS[2] | {"ends_day": True}, LEVELS[3]]).start()
    evening.wait(minutes=25)
    evening.do("count_chips", players=[{"player": name, "chips": 10000} for name in field(3)])
    evening.do("end_day")
    evening.do("open_day")
    assert due(evening) == [StartDay(2)]
    evening.do("resume")
    assert due(evening) == []


def test_a_share_of_a_deal_waits_to_be_paid_also_below_the_paid_places(new_evening):
    evening = new_evening(*field(4)).start()
    evening.do("set_prizes", amounts=[12000, 8000])
    evening.do("deal", players=[{"player": name, "amount": 4000} for name in field(4)], left=4000)
    evening.out("Player 4")
    assert due(evening) == [PayCashes(1, 4000)]
