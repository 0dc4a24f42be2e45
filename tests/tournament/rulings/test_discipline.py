"""Penalties, and logging the ruling desk's answers."""

from tests.tournament.helpers import refusal, running
from tournament_director.tournament import todo
from tournament_director.tournament.commands import CallFloor
from tournament_director.tournament.model.log import Penalty
from tournament_director.tournament.model.structure import Level, smallest_chip
from tournament_director.tournament.rulings import discipline
from tournament_director.wording.history import describe
from tournament_director.wording.rulings import decision, particulars

SHOWDOWN = {
    "board": "3c8d9hJsKd",
    "button": 1,
    "players": [{"seat": 1, "bet": 400, "cards": "AsAd"}, {"seat": 2, "bet": 400, "cards": "2s2d"}],
}


def test_a_round_is_a_hand_for_each_player_and_counts_down_wherever_he_sits(new_evening):
    evening = running(new_evening, [1, 2, 3, 4], [1, 2, 3], seats=5)
    evening.do("penalise", player="A1", offence="table_talk", sanction="rounds", amount=2)
    for table in (1, 2):
        evening.do("next_hand", table=table)
    assert discipline.hands_to_miss(evening.state, 1) == 7
    evening.do("seat", player="A1", table=2, seat=5)
    evening.do("next_hand", table=2)
    evening.do("hand_for_hand")
    evening.do("next_hand", table=2)
    evening.do("end_round")
    assert discipline.hands_to_miss(evening.state, 1) == 5
    evening.do("set_penalty", player="A1", hands=1)
    evening.do("end_round")
    assert not evening.state.hands_to_miss


def test_a_chip_penalty_leaves_play(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.do("penalise", player="A1", offence="soft_play", sanction="chips", amount=1500)
    assert evening.status["chips"] == 28500
    assert refusal(evening, "penalise", player="A1", offence="abuse", sanction="chips", amount=28500) == "bad_chips"
    assert refusal(evening, "penalise", player="A1", offence="abuse", sanction="hands") == "bad_penalty"


def test_each_offence_suggests_a_harder_step_up_to_disqualification():
    earlier = []
    for _ in range(7):
        earlier.append(discipline.next_step("table_talk", earlier))
    assert [(each.sanction, each.amount) for each in earlier] == [
        *[("warning", 0), ("hands", 3), ("rounds", 1), ("rounds", 2), ("rounds", 4)],
        *[("disqualification", 0)] * 2,
    ]
    assert discipline.next_step("stalling", [Penalty("abuse", "rounds", 2)]) == Penalty("stalling", "rounds", 4)
    assert discipline.next_step("chip_dumping", []).sanction == "disqualification"


def test_a_logged_showdown_keeps_its_pots_and_players(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.do("record_ruling", table=1, showdown=SHOWDOWN)
    evening.do("swap", player="A1", other="A3")
    evening.reopen()
    (ruling,) = evening.state.rulings
    assert (ruling.case.outcome.won, ruling.players, dict(ruling.seats)[1]) == ({1: 800}, (1, 2), 1)
    assert refusal(evening, "record_ruling", showdown=SHOWDOWN, overruled=True) == "no_decision"


def test_the_smallest_chip_is_the_one_that_the_levels_ahead_need():
    levels = [Level(minutes=20, small=small, big=2 * small) for small in (25, 100, 150, 200, 500)]
    assert [smallest_chip(levels, row) for row in range(5)] == [25, 25, 25, 100, 500]


def test_a_dealers_call_waits_in_to_do_and_keeps_its_device(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.director.do(CallFloor(1), device="Dealer 1", request="a1")
    assert refusal(evening, "call_floor", table=1) == "already_called"
    evening.reopen()
    assert todo.tasks(evening.state) == [todo.AnswerCall(1, evening.time)]
    assert describe(evening.director.timeline.by_request["a1"], evening.state) == "Dealer 1: Table 1 calls the floor"
    evening.do("answer_call", table=1)
    assert todo.tasks(evening.state) == []


def served(evening):
    found = discipline.probably_served(evening.state, evening.director.clock(), evening.time)
    return [evening.state.name_of(each.entry) for each in found]


def test_a_round_is_probably_served_after_two_minutes_a_player_however_many_hands_were_ticked(new_evening):
    evening = running(new_evening, [1, 2, 3, 4])
    evening.do("penalise", player="A1", offence="abuse", sanction="rounds", amount=1)
    evening.do("next_hand", table=1)
    evening.wait(minutes=7)
    evening.do("penalise", player="A1", offence="abuse", sanction="warning")
    assert served(evening) == []
    evening.wait(minutes=1)
    assert served(evening) == ["A1"]
    evening.do("penalise", player="A1", offence="abuse", sanction="hands", amount=2)
    evening.wait(minutes=9)
    assert served(evening) == []
    evening.wait(minutes=1)
    assert served(evening) == ["A1"]
    evening.out("A1")
    assert served(evening) == []


def test_no_hand_is_served_in_a_break(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.wait(minutes=38)
    evening.do("penalise", player="A1", offence="abuse", sanction="hands", amount=3)
    for minutes in (9, 6):
        evening.wait(minutes=minutes)
        assert served(evening) == []
    evening.wait(minutes=1)
    assert served(evening) == ["A1"]


def test_levels_count_that_the_clock_was_set_past_but_hand_for_hand_counts_its_own_hands(new_evening):
    evening = running(new_evening, [1, 2, 3], [1, 2, 3], seats=4)
    evening.do("penalise", player="A1", offence="abuse", sanction="hands", amount=3)
    evening.do("next_level")
    assert served(evening) == []
    evening.do("next_level")
    assert served(evening) == ["A1"]
    evening.do("next_level")
    evening.do("hand_for_hand")
    assert served(evening) == []


def test_a_logged_showdown_holds_every_bet_that_its_pots_are_made_of(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 5])
    live = [{"seat": 1, "bet": 1000, "cards": "AsAd"}, {"seat": 2, "bet": 3000, "cards": "AhAc"}]
    players = [*live, {"seat": 3, "bet": 100}, {"seat": 4, "bet": 0}]
    evening.do("record_ruling", table=1, showdown=SHOWDOWN | {"players": players, "chip": 100})
    assert particulars(evening.state, evening.state.rulings.first)[:3] == [
        "Total bets: A1 1,000 · A2 3,000.",
        "Folded or mucked: A3 100.",
        "Button: A1. Smallest chip: 100.",
    ]
    assert decision(evening.state, evening.state.rulings.first).startswith("A2 takes back 2,000 that nobody called.")
