"""Gestures from a phone: their outcome, their preview, and that each acts once however the network treats it."""

import time

import pytest

from tests.evening import field
from tests.web.phones import Phone, restart
from tournament_director.web.staff import answers

SEATS = {name: (index // 6 + 1, index % 6 + 1) for index, name in enumerate(field(12))}
PAUSE, RULING = {"do": "pause"}, {"do": "record_ruling", "text": "Dead hand"}
REBUY = {"do": "buy", "what": "rebuy", "players": [1]}


@pytest.fixture
def served(serve):
    rebuy = {"price": 2000, "chips": 5000, "until": 1}
    return serve(*SEATS, late_until=3, reentries=1, rebuy=rebuy).start(SEATS, 1)


def out(*players, **more):
    return {"do": "eliminate", "players": [{"player": player, **more} for player in players]}


def version(served):
    return served.evening.director.timeline.version


def ago(seconds):
    return (time.time() - seconds) * 1000


def test_several_commands_are_one_action_or_none(served):
    phone, before = Phone(served), version(served)
    assert phone.act(PAUSE, out("Nobody"))["error"] == "unknown_player"
    assert served.evening.director.clock().running
    assert phone.act(PAUSE, out(1))["version"] == version(served) == before + 1


def test_an_answer_tells_its_own_action_however_much_has_happened_since(served):
    phone, move = Phone(served), {"do": "seat", "player": 1, "table": 2, "seat": 8}
    first = phone.act(move, request="a")
    assert [(each["name"], each["from"], each["to"]) for each in first["moves"]] == [
        ("Player 1", "table 1, seat 1", "table 2, seat 8")
    ]
    assert first["text"] == "Player 1 to table 2, seat 8"
    phone.act(out(1), request="b")
    restart(served)
    assert phone.act(move, request="a") == first | {"version": first["version"] + 1}


def test_a_preview_gives_the_places_and_prizes_of_the_real_thing_and_changes_nothing(serve):
    served = serve("Ann", "Bob").start()
    served.do("set_prizes", amounts=[7000, 3000])
    phone, before = Phone(served), version(served)
    foreseen = phone.preview(out("Bob"))
    assert (foreseen["refusal"], version(served)) == (None, before)
    assert phone.preview(out("Nobody"))["refusal"]["error"] == "unknown_player"
    for answer in (foreseen, phone.act(out("Bob"))):
        rows = [(each["name"], each["place_text"], each["prize"]) for each in (answer["winner"], *answer["places"])]
        assert rows == [("Ann", "1st place", 7000), ("Bob", "2nd place", 3000)]


def test_only_a_phone_that_may_make_an_exception_is_asked_for_a_reason(served):
    floor, desk = Phone(served), Phone(served, "desk", "Lou")
    served.evening.wait(minutes=21)
    asked = floor.act(REBUY)
    assert asked["obstacles"] == floor.preview(REBUY)["obstacles"] == ["The sale closed after level 1."]
    assert "obstacles" not in desk.act(REBUY) and desk.preview(REBUY)["refusal"]["error"] == "buying_closed"
    [sale] = floor.act(REBUY | {"override": "He asked in time"})["sold"]
    assert (sale["name"], sale["item"], sale["price"], sale["chips"]) == ("Player 1", "rebuy", 2000, 5000)


def test_a_late_pause_is_not_done_but_a_late_ruling_is_logged(served):
    phone = Phone(served)
    assert phone.act(PAUSE, request="a", tapped=ago(600))["error"] == "too_late"
    assert served.evening.director.clock().running
    assert phone.act(RULING, request="b", tapped=ago(600))["ok"]
    assert phone.act(RULING, PAUSE, request="c", tapped=ago(600))["error"] == "too_late"


def test_a_pause_that_was_done_is_confirmed_ten_minutes_and_a_restart_later_and_not_done_again(served):
    phone = Phone(served)
    first = phone.act(PAUSE, request="a", tapped=ago(0))
    served.do("resume")
    restart(served)
    assert phone.act(PAUSE, request="a", tapped=ago(600))["text"] == first["text"] == "Clock paused at 20:00"
    assert served.evening.director.clock().running


def test_a_stray_copy_of_a_refused_request_is_refused_too(served):
    phone, move = Phone(served), {"do": "seat", "player": 1, "table": 2, "seat": 1}
    refused = phone.act(move, request="a", tapped=ago(0))["error"]
    served.out("Player 7")
    assert phone.act(move, request="a", tapped=ago(0))["error"] == refused
    assert phone.act(move, request="b", tapped=ago(0))["ok"]


def test_a_fault_after_the_commit_is_not_told_as_a_failure(served, monkeypatch):
    def failing(news):
        raise RuntimeError("worn out")

    logged = []
    monkeypatch.setattr(answers, "log_error", logged.append)
    stop = served.session.listen(failing)
    assert Phone(served).act(RULING, request="a")["ok"]
    stop()
    assert (len(served.evening.state.rulings), len(logged)) == (1, 1)


@pytest.mark.parametrize(
    ("hand_for_hand", "command"),
    [
        (False, out(1)),
        (False, out("Player 1")),
        (True, out(1, chips=500)),
        (False, {"do": "disqualify", "player": 1, "chips": 500, "reason": "Abuse"}),
    ],
)
def test_sending_it_again_never_ends_a_re_entry_that_came_after_the_choice(served, hand_for_hand, command):
    phone, chosen = Phone(served), version(served)
    served.out("Player 1")
    served.do("register", player="Player 1")
    if hand_for_hand:
        served.do("hand_for_hand")
    now = version(served)
    assert phone.act(command, version=now, chosen=chosen)["error"] == "reentered"
    assert version(served) == now
    assert phone.act(command, version=now, chosen=now)["ok"]


def test_a_first_entry_and_other_players_are_not_held_back_by_it(served):
    phone, chosen = Phone(served), version(served)
    served.out("Player 1")
    for name in ("Player 1", "Newcomer"):
        served.do("register", player=name)
    assert phone.act(out("Newcomer"), out(2), chosen=chosen)["ok"]


@pytest.mark.parametrize(
    "body",
    [
        {"commands": []},
        {"commands": "pause"},
        {"commands": [7]},
        {"commands": [PAUSE] * 101},
        {"commands": [PAUSE], "do": "resume"},
        {"commands": [PAUSE], "tapped": "now"},
        {"commands": [PAUSE], "chosen": 0},
    ],
    ids=range(7),
)
def test_a_malformed_gesture_is_refused(served, body):
    before = version(served)
    assert (Phone(served).post(body).json["error"], version(served)) == ("bad_command", before)
