"""The stream of a staff phone: what it brings, when, and what it costs the desk."""

import json
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import quote

import pytest

from tests.evening import field
from tests.web.phones import Phone
from tournament_director.web.staff import feed, seen
from tournament_director.web.staff.registry import VIEWS, staff_view

SEATS = {name: (index // 6 + 1, index % 6 + 1) for index, name in enumerate(field(12))}
FELT = ["felt", {"table": 1}]


@pytest.fixture
def served(serve):
    return serve(*SEATS).start(SEATS, 1)


@pytest.fixture
def listen(served):
    """`listen(phone, *views)` gives the messages of its stream."""
    with ExitStack() as stack:

        def messages(phone, *views):
            connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", served.server.port, timeout=20)))
            connection.request("GET", f"/api/staff/stream?views={quote(json.dumps(views))}", headers=phone.headers)
            lines = stack.enter_context(connection.getresponse())
            return (json.loads(line.removeprefix(b"data: ")) for line in lines if line.strip())

        yield messages


@pytest.fixture
def offer():
    """`offer(function)` makes a view of that name for one test."""
    known = dict(VIEWS)
    yield lambda function: staff_view(function.__name__, "see_floor")(function)
    VIEWS.clear()
    VIEWS.update(known)


def changed(stream):
    return next(message["views"][0]["answer"]["view"] for message in stream if message["views"][0])


def test_a_view_comes_in_the_phones_language_and_again_only_when_it_has_changed(served, listen):
    german, english = listen(Phone(served, language="de"), FELT), listen(Phone(served, name="Lou"), FELT)
    assert [changed(each)["table"]["title"] for each in (german, english)] == ["Tisch 1", "Table 1"]
    served.do("pause")
    assert next(message for message in german if not message["clock"]["running"])["views"] == [None]
    served.out("Player 1")
    assert changed(german)["table"]["count"] == 5


def test_a_phone_that_comes_back_is_not_sent_what_it_has(served, listen):
    phone = Phone(served)
    digest = next(listen(phone, FELT))["views"][0]["digest"]
    assert next(listen(phone, [*FELT, digest]))["views"] == [None]


def test_what_time_alone_changes_arrives_too(served, listen):
    stream = listen(Phone(served), FELT)
    assert changed(stream)["table"]["known"]
    served.evening.wait(minutes=5)
    assert not changed(stream)["table"]["known"]


def test_a_revoked_phone_is_cut_off_and_told_nothing_more(served, listen):
    stream = listen(Phone(served), FELT)
    version = next(stream)["version"]
    served.server.devices.revoke(served.server.devices.paired[0].id)
    served.out("Player 1")
    assert {message["version"] for message in stream} <= {version}


def test_a_view_that_is_refused_or_fails_leaves_the_others_alone(served, listen, offer, monkeypatch):
    @offer
    def broken(seen):
        raise RuntimeError("worn out")

    monkeypatch.setattr(feed, "log_error", lambda error: None)
    floor, dealer = Phone(served), Phone(served, "dealer", "Lou", 2)
    views = next(listen(floor, ["broken", {}], ["felt", {"table": "one"}], ["who", {"player": 1}], FELT))["views"]
    assert [each["answer"].get("error") for each in views] == ["unexpected", "bad_command", None, None]
    views = next(listen(dealer, ["who", {"player": 1}], FELT, ["nothing", {}]))["views"]
    assert [each["answer"]["error"] for each in views] == ["not_allowed"] * 3
    assert served.ask("/api/staff/stream?views=7", headers=floor.headers).status == 400


def test_a_view_of_one_phone_is_given_to_no_other(served, listen, offer):
    @offer
    def own_name(seen):
        return seen.device.name

    streams = [listen(Phone(served, name=name), ["own_name", {}]) for name in ("Kim", "Lou")]
    assert list(map(changed, streams)) == ["Kim", "Lou"]


def test_ten_phones_share_one_to_do_and_the_desk_works_out_none(served, listen, offer, monkeypatch):
    @offer
    def titles(seen):
        return [seen.device.name, seen.state.remaining, *(card.title for card in seen.to_do.cards)]

    def counting(timeline, now):
        made.append((timeline.state.remaining, threading.current_thread().name))
        return to_do(timeline, now)

    made, to_do = [], seen.to_do
    monkeypatch.setattr(seen, "to_do", counting)
    monkeypatch.setattr(feed, "_FRESH_SECONDS", 3600)
    monkeypatch.setattr("tournament_director.web.server.BEAT_SECONDS", 3600)
    served.server.start("127.0.0.1", 0)
    streams = [listen(Phone(served, name=f"Floor {number}"), ["titles", {}]) for number in range(10)]
    assert [changed(stream)[1] for stream in streams] == [12] * 10
    served.out("Player 1")
    assert [changed(stream)[1] for stream in streams] == [11] * 10
    assert made == [(12, "staff-views"), (11, "staff-views")]
