"""The guards hold for every route, view and action that there is, and no phone reaches prizes, terms or money."""

import re
from contextlib import closing
from http.client import HTTPConnection
from typing import get_args

import pytest

from tests.evening import field
from tests.web.phones import Phone
from tournament_director.tournament import commands as do
from tournament_director.web import guard
from tournament_director.web.devices import ROLES
from tournament_director.web.staff.permissions import GRANTED, Permission
from tournament_director.web.staff.registry import ACTIONS, VIEWS

# Any route that is not named here has to ask for a token.
OPEN_TO_ALL = {
    *("/", "/clock", "/staff", "/words.js", "/static/{name}", "/static/staff/{name}", "/api/events", "/api/now"),
    *(
        "/api/status",
        "/api/lobby",
        "/api/players",
        "/api/{list}",
        "/api/rules",
        "/api/season",
        "/api/staff/words",
        "/api/pair",
    ),
}
PRIZES = ("set_prizes", "set_prize_plan", "reset_prizes", "deal", "drop_deal", "pay_prize")
TERMS = ("create", "set_terms", "set_levels", "close_entry", "cancel")
MONEY = ("set_payment", "void_entry", "void_purchase", "withdraw", "count_cash")
OWN_COMMAND = {"floor": {"do": "pause"}, "desk": {"do": "register", "player": "New"}, "dealer": {"do": "call_floor"}}


@pytest.fixture
def served(serve):
    return serve(*field(12), late_until=1).start()


def status(served, method, route, headers, body=b"{}"):
    path = re.sub(r"\{\w+\}", "felt", route.replace("{list}", "prizes"))
    with closing(HTTPConnection("127.0.0.1", served.server.port, timeout=20)) as connection:
        connection.request(method, path, body, headers)
        return connection.getresponse().status


def routes(served):
    found = [(route.method, route.resource.canonical) for route in served.server.routes]
    assert {path for _method, path in found} > OPEN_TO_ALL
    return found


def test_every_route_refuses_a_foreign_host_or_origin_and_a_large_body_even_with_a_token(served):
    token = Phone(served).headers
    too_long = {"Content-Length": str(guard.BODY_BYTES + 1)}
    for route in routes(served):
        strange = ({"Host": "club.example"}, {"Origin": "http://club.example"}, too_long)
        assert [status(served, *route, token | each) for each in strange] == [403, 403, 413], route


def test_a_large_body_of_unstated_length_is_refused_too(served):
    token = Phone(served).headers
    for method, path in routes(served):
        if method == "POST":
            assert status(served, method, path, token, iter([b" " * (guard.BODY_BYTES + 1)])) == 413, path


def test_every_route_that_is_not_public_needs_a_token_that_still_holds(served):
    revoked = Phone(served).headers
    served.server.devices.revoke(served.server.devices.paired[0].id)
    for method, path in routes(served):
        if path not in OPEN_TO_ALL:
            assert status(served, method, path, {}) == 401, path
            assert status(served, method, path, revoked) in (401, 429), path


@pytest.mark.parametrize("name", ["..%2Fstaff.html", "..%2F..%2Flocale%2Fde%2Fphone.po", "frame", "screens.py"])
def test_only_the_pages_own_scripts_and_styles_are_served(served, name):
    assert served.ask(f"/static/staff/{name}").status == 404


@pytest.mark.parametrize("role", ROLES)
def test_a_view_or_an_action_needs_its_permission(served, role):
    phone = Phone(served, role, table=1)
    assert {offer.permission for offer in (*VIEWS.values(), *ACTIONS.values())} <= set(get_args(Permission))
    for name, offer in VIEWS.items():
        assert (phone.ask_view(name).status == 403) == (offer.permission not in GRANTED[role]), name
    for name in (name for name, offer in ACTIONS.items() if offer.permission not in GRANTED[role]):
        assert phone.post({"commands": [{"do": name}]}).status == 403, name
    assert phone.ask_view("no_such_view").status == 403
    assert not ACTIONS.keys() & do.BY_VERB.keys()


def test_a_dealer_sees_and_marks_no_other_table(served):
    dealer = Phone(served, "dealer", table=1)
    assert dealer.view("felt")["table"]["number"] == 1
    assert dealer.ask_view("felt", table=2).status == 403
    assert dealer.post({"commands": [{"do": "set_blinds", "table": 2, "big_blind": 1}]}).status == 403


@pytest.mark.parametrize("role", ROLES)
def test_no_role_sets_prizes_or_terms_or_corrects_money_alone_in_a_gesture_or_in_a_preview(served, role):
    phone, own = Phone(served, role, table=1), OWN_COMMAND[role]
    before = served.evening.director.timeline.version
    for verb in (*PRIZES, *TERMS, *MONEY, "redo"):
        command = {"do": do.BY_VERB[verb].verb()}
        gestures = [{"commands": each} for each in ([command], [own, command], [command, own])]
        for body in (command, *gestures, *(each | {"preview": True} for each in gestures)):
            answer = phone.post(body)
            assert (answer.status, answer.json["error"]) == (403, "not_allowed"), body
    assert served.evening.director.timeline.version == before
    assert phone.act(own)["ok"]


@pytest.mark.parametrize("role", ROLES)
def test_nor_does_one_take_back_what_the_console_has_set(served, role):
    phone, own, undo = Phone(served, role, table=1), OWN_COMMAND[role], {"do": "undo"}
    served.do("set_terms", guarantee=1_000_000)
    for body in (undo, {"commands": [undo]}, {"commands": [own, undo]}, {"commands": [undo, undo]}):
        assert not phone.post(body).json["ok"], body
    assert served.evening.state.terms.guarantee == 1_000_000
