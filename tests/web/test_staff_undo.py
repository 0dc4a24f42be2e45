"""A phone's undo through the routes: its own last action, and no other."""

import pytest

from tests.evening import field
from tests.web.phones import Phone

SEATS = {name: (index // 4 + 1, index % 4 + 1) for index, name in enumerate(field(8))}
UNDO = {"do": "undo"}


def out(number):
    return {"do": "eliminate", "players": [{"player": f"Player {number}"}]}


@pytest.fixture
def served(serve):
    return serve(*SEATS, seats=6, late_until=3).start(SEATS, 1)


def test_a_bare_undo_takes_back_only_what_the_same_pairing_did(served):
    kim = Phone(served)
    kim.post(out(1))
    assert kim.do("undo") == {"ok": True}
    kim.post(out(2))
    served.server.devices.revoke(served.server.devices.paired[0].id)
    successor = Phone(served, name="Kim")
    assert successor.do("undo")["error"] == "nothing_to_undo"
    assert successor.preview(UNDO)["ok"] is False
    assert Phone(served, "dealer", "Dee", 1).post(UNDO).status == successor.post({"do": "redo"}).status == 403
    assert served.evening.state.remaining == 7


def test_the_answer_names_the_version_that_undoes_it_and_the_undo_says_who_goes_back(served):
    kim = Phone(served)
    assert kim.act({"do": "pause"})["undo"] is None
    moved = kim.act({"do": "seat", "player": "Player 1", "table": 2, "seat": 5})
    undone = kim.act(UNDO, version=moved["undo"])
    assert (undone["text"], undone["undo"]) == ("Undone: Player 1 to table 2, seat 5", None)
    assert [(move["from"], move["to"]) for move in undone["moves"]] == [("table 2, seat 5", "table 1, seat 1")]


def test_a_call_to_the_floor_is_a_step_for_undo_and_the_refusal_says_what_works(served):
    kim = Phone(served)
    eliminated = kim.act(out(1))
    assert Phone(served, "dealer", "Dee", 2).do("call_floor")["ok"]
    refused = kim.act(UNDO, version=eliminated["undo"])
    assert refused["error"] == "undo_unsafe"
    assert "Reinstate the player instead" in refused["message"]
    served.do("undo")
    assert (dict(served.evening.state.calls), served.evening.state.remaining) == ({}, 7)


def test_the_desk_undoes_its_last_sale(served):
    desk = Phone(served, "desk", "Door")
    sold = desk.act({"do": "register", "player": "Nina"})
    assert desk.view("own")["actions"][0]["undo"] == sold["undo"]
    assert desk.act(UNDO, version=sold["undo"])["ok"]
    assert served.evening.state.entry_count == 8
    assert [line["undone"] for line in desk.view("own")["actions"]] == [True]


def test_the_list_says_why_the_last_action_cannot_be_undone_and_whom_to_reinstate(served):
    kim = Phone(served, language="de")
    kim.act(out(1))
    kim.act({"do": "pause"})
    served.out("Player 5")
    pause, eliminated = kim.view("own")["actions"]
    assert pause.keys() == {"at", "text", "undone"}
    assert eliminated["why_not"].startswith("Zu spät für „Rückgängig“: Danach kam „Player 5")
    assert [player["name"] for player in eliminated["reinstate"]] == ["Player 1"]
