"""Pairing, and what a paired phone may read and do."""

import logging

import pytest

from tests.evening import field
from tests.web.phones import Phone, restart
from tournament_director.base.refusal import Refusal
from tournament_director.views.history import history
from tournament_director.views.todo import to_do
from tournament_director.web.devices import Devices, list_path
from tournament_director.web.staff_routes import FAILURES_ALLOWED, FailedAttempts

SEATS = {name: (index // 6 + 1, index % 6 + 1) for index, name in enumerate(field(12))}


def out(name):
    return {"do": "eliminate", "players": [{"player": name}]}


def rows(served):
    return len(served.evening.director.timeline.records)


@pytest.fixture
def served(serve):
    return serve(*SEATS, late_until=3, reentries=1).start(SEATS, 1)


def test_a_code_pairs_once(served):
    again = served.ask("/api/pair", {"code": Phone(served).code})
    assert (again.status, again.json["error"]) == (401, "bad_code")
    assert [device.name for device in served.server.devices.paired] == ["Kim"]


def test_a_code_expires_and_can_be_replaced_or_withdrawn(served):
    devices = served.server.devices
    replaced, withdrawn, late = (devices.invite("floor", name) for name in ("Kim", "Lou", "kim"))
    devices.withdraw(withdrawn)
    served.evening.wait(seconds=299)
    assert [bool(devices.invited(code)) for code in (replaced, withdrawn, late)] == [False, False, True]
    served.evening.wait(seconds=1)
    assert served.ask("/api/pair", {"code": late}).status == 401


@pytest.mark.parametrize(
    ("role", "name", "code"),
    [("floor", " ", "name_empty"), ("dealer", "Lou", "no_such_table"), ("desk", "KIM", "device_name_taken")],
)
def test_an_invitation_is_refused(served, role, name, code):
    Phone(served)
    with pytest.raises(Refusal) as refusal:
        served.server.devices.invite(role, name)
    assert refusal.value.code == code


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer wrong", "Bearer ü", "Basic {token}", "Bearer {code}"])
def test_without_a_token_nothing_is_read_or_changed(served, header):
    phone, before = Phone(served), rows(served)
    phone.headers = {"Authorization": header.format(token=phone.token, code=phone.code)} if header else {}
    answers = [phone.get(), phone.post({"do": "pause"})]
    assert [(answer.status, answer.json["error"]) for answer in answers] == [(401, "not_paired")] * 2
    assert rows(served) == before


def test_no_secret_is_stored_or_logged(served, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    phone = Phone(served)
    assert phone.do("pause") == {"ok": True}
    kept = caplog.text.encode() + b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert b"Kim" in kept
    assert phone.token.encode() not in kept
    assert phone.code.encode() not in kept


def test_a_pairing_holds_for_its_own_event_only(served, serve):
    phone = Phone(served)
    phone.served = serve(name="Saturday")
    assert phone.get().status == 401


def test_a_damaged_list_pairs_nobody(served):
    Phone(served)
    list_path(served.id).write_bytes(b"\xff[")
    assert Devices(served.venue).paired == []


def test_a_pairing_that_cannot_be_saved_is_refused_and_keeps_its_code(served):
    devices = served.server.devices
    code = devices.invite("floor", "Kim")
    list_path(served.id).with_suffix(".json.part").mkdir(parents=True)
    assert served.ask("/api/pair", {"code": code}).json["error"] == "devices_not_saved"
    assert (devices.paired, devices.invited(code).name) == ([], "Kim")


def test_revoking_acts_at_once_and_for_good(served):
    kim, lou = Phone(served), Phone(served, name="Lou")
    served.server.devices.revoke(served.server.devices.paired[0].id)
    assert [kim.post({"do": "pause"}).status, lou.get().status] == [401, 200]
    restart(served)
    assert [kim.get().status, lou.get().status] == [401, 200]


def test_revoking_stops_a_command_that_waits_for_its_turn(served):
    phone, server = Phone(served), served.server

    def revoking_first(job):
        if job != server.refresh:
            server.devices.revoke(server.devices.paired[0].id)
        return served.desk.submit(job)

    server.on_desk = revoking_first
    server.start("127.0.0.1", 0)
    assert phone.post({"do": "pause"}).status == 401
    assert served.evening.director.clock().running


def test_failed_attempts_are_limited_and_paired_phones_go_on(served):
    phone, expected = Phone(served), [401] * FAILURES_ALLOWED + [429]
    assert [served.ask("/api/pair", {"code": 7}).status for _ in expected] == expected
    assert [served.ask("/api/device", headers={"Authorization": "Bearer x"}).status for _ in expected] == expected
    assert served.ask("/api/pair", {"code": served.server.devices.invite("desk", "Lou")}).status == 429
    assert phone.do("pause") == {"ok": True}


def test_failures_count_for_one_address_and_one_minute():
    now = [0]
    failures = FailedAttempts(lambda: now[0])
    for _ in range(FAILURES_ALLOWED):
        failures.note("one")
    failures.check("other")
    with pytest.raises(Refusal):
        failures.check("one")
    now[0] = 60
    failures.check("one")


def test_each_role_is_told_only_what_it_needs(served):
    served.do("record_ruling", text="A private matter")
    floor, desk, dealer = (Phone(served, role, role, 1).get() for role in ("floor", "desk", "dealer"))
    assert floor.json["details"].keys() == {"players", "tables", "calls", "due", "bounty", "round", "own"}
    assert desk.json["details"].keys() == {"players", "price", "methods", "own"}
    assert dealer.json["details"] == {"in_play": True, "called": None}
    assert "private" not in floor.text + desk.text
    assert "Player" not in dealer.text


def test_details_are_sent_only_after_a_change(served):
    phone, query = Phone(served), f"?version={rows(served)}"
    assert "details" not in phone.get(query).json
    served.out("Player 1")
    assert len(phone.get(query).json["details"]["players"]) == 11


@pytest.mark.parametrize(
    ("role", "command"),
    [
        ("floor", {"do": "redo"}),
        ("floor", {"do": "status"}),
        ("floor", {"do": ["pause"]}),
        ("floor", {"do": "register", "player": "New"}),
        ("floor", {"do": "pause", "at": "2026-03-06T19:00:00+01:00"}),
        ("floor", {"do": "pause", "since": "2026-03-06T19:00:00+01:00"}),
        ("floor", {"do": "pause", "device": "Lou"}),
        ("floor", {"do": "disqualify", "player": 1, "chips": 1, "reason": "x", "keeps_prize": False}),
        ("desk", {"do": "register", "player": "New", "override": "A friend"}),
        ("desk", out("Player 1")),
        ("dealer", {"do": "call_floor", "table": 2}),
        ("dealer", {"do": "answer_call", "table": 1}),
    ],
)
def test_a_role_may_send_only_its_own_commands_and_fields(served, role, command):
    before, answer = rows(served), Phone(served, role, table=1).post(command)
    assert (answer.status, answer.json["error"], rows(served)) == (403, "not_allowed", before)


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (b"", "bad_json"),
        (b"[]", "bad_json"),
        (b'{"do": "\xff"}', "bad_json"),
        (b'{"do":' + b"[" * 50_000, "bad_json"),
        ({"do": "pause", "request": "a b"}, "bad_command"),
        ({"do": "pause", "version": -1}, "bad_command"),
        ({"do": "seat", "player": 1}, "bad_command"),
        ({"do": "pause", "version": 10**30}, "stale"),
        (out("Nobody"), "unknown_player"),
    ],
    ids=range(9),
)
def test_bad_input_is_refused(served, body, error):
    before = rows(served)
    assert (Phone(served).post(body).json["error"], rows(served)) == (error, before)


def test_a_resend_acts_once_and_gets_the_same_answer_after_a_restart(served):
    phone, before = Phone(served, "desk"), rows(served)
    command = {"do": "register", "player": "New", "request": "a", "version": before}
    first = phone.post(command).json
    assert first == {"ok": True, "id": 13, **dict(zip(("table", "seat"), seat_of(served, 13), strict=True))}
    assert phone.post(command).json == first
    restart(served)
    assert (phone.post(command).json, rows(served)) == (first, before + 1)
    assert next(history(served.evening.director.timeline, served.evening.time)).text.startswith("Kim: ")


def seat_of(served, entry):
    seat = served.evening.state.entries[entry].seat
    return seat.table, seat.seat


def test_a_request_id_belongs_to_one_phone_and_one_command(served):
    kim, lou = Phone(served), Phone(served, name="Lou")
    for phone in (kim, lou, kim):
        assert phone.do("record_ruling", text="Dead hand", request="a")["ok"]
    assert len(served.evening.state.rulings) == 2
    assert kim.do("pause", request="a")["error"] == "request_used"
    served.do("undo")
    assert lou.do("record_ruling", text="Dead hand", request="a")["error"] == "undone"


MOVE = {"do": "seat", "player": "Player 1", "table": 2, "seat": 8}
BLINDS = {"do": "set_blinds", "table": 1, "big_blind": 5}
PAUSE, CALL, ANSWER = {"do": "pause"}, {"do": "call_floor", "table": 1}, {"do": "answer_call", "table": 1}


@pytest.mark.parametrize(
    ("meanwhile", "command", "stale"),
    [
        ([out("Player 1"), {"do": "register", "player": "Player 1"}], out("player 1"), True),
        ([out("Player 1"), {"do": "undo"}], out(1), True),
        ([MOVE], out("Player 1"), True),
        ([out("Player 7")], MOVE, True),
        ([out("Player 2")], BLINDS, True),
        ([{"do": "next_hand", "table": 1}], BLINDS, True),
        ([PAUSE, {"do": "resume"}], PAUSE, True),
        ([CALL], ANSWER, True),
        ([out("Player 1")], {"do": "record_ruling", "text": "x", "players": [1]}, True),
        ([out("Player 2"), PAUSE, CALL], out("Player 1"), False),
        ([{"do": "register", "player": "New"}, {"do": "undo"}], out("Player 1"), False),
        ([out("Player 2")], MOVE, False),
        ([out("Player 7"), PAUSE, CALL], BLINDS, False),
        ([MOVE, BLINDS], PAUSE, False),
    ],
)
def test_only_what_concerns_an_action_makes_it_stale(served, meanwhile, command, stale):
    phone, seen = Phone(served), rows(served)
    for each in meanwhile:
        served.do(each["do"], **each)
    before, answer = rows(served), phone.post({**command, "version": seen}).json
    assert (answer.get("error"), rows(served)) == (("stale", before) if stale else (None, before + 1))


def test_a_stale_action_is_told_who_did_what(served):
    kim, lou, seen = Phone(served), Phone(served, name="Lou"), rows(served)
    lou.post(out("Player 1"))
    assert "“Lou: Player 1 " in kim.post({**MOVE, "version": seen}).json["message"]


def test_a_table_break_a_halt_and_the_bubble_are_due_on_the_floor(new_evening):
    seats = {name: (index // 7 + 1, index % 7 + 1) for index, name in enumerate(field(21))}
    evening = new_evening(*seats, buy_in=1000).start(seats, 1)
    evening.do("set_prizes", amounts=[5000] + [1000] * 16)
    assert to_do(evening.director.timeline, evening.time).floor_lines == []
    evening.out(*field(3))
    assert to_do(evening.director.timeline, evening.time).floor_lines == [
        "Break table 3",
        "Halt table 1",
        "Start hand for hand",
    ]


def test_the_search_gives_each_role_the_players_that_it_may_see(served):
    def search(role, text):
        return served.ask(f"/api/staff/players?q={text}", headers=Phone(served, role, role + text, 1).headers)

    served.out("Player 11")
    assert search("floor", "player+1").json["players"] == [1, 10, 12]
    assert search("desk", "player+1").json["players"] == [1, 10, 11, 12]
    assert search("floor", "2-1").json["players"] == [7]
    assert (search("dealer", "player").status, served.ask("/api/staff/players?q=player").status) == (403, 401)
