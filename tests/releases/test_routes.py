"""Every released route keeps its method, its status code, its type of content and the fields of its answer."""

import json
from contextlib import closing
from http.client import HTTPConnection
from itertools import takewhile

from tests.evening import Evening
from tests.releases.scenes import EVENINGS, NAMES, TERMS, do, opening
from tests.releases.shapes import Shapes, broken, pinned, still_given
from tests.web.conftest import Served

ROLES = ("floor", "desk", "dealer")
LISTS = ("/api/status", "/api/players?q=anna", "/api/players?q=finn", "/api/prizes?from=0", "/api/standings?from=0")
PAGES = ("/", "/clock", "/staff", "/words.js", "/static/icon.svg", "/api/staff/words", "/api/rules?q=raise")
# Each with every field that the role may set.
MAY_SEND = [
    ("dealer", do("call_floor")),
    ("floor", do("answer_call", table=1)),
    ("dealer", do("call_floor", table=1)),
    ("desk", do("register", player="Gus", method="card")),
    ("floor", do("seat", player="Anna", table=2, seat=9)),
    ("floor", do("set_blinds", table=2, big_blind=3, small_blind=2, button=1)),
    ("floor", do("pause")),
    ("floor", do("resume")),
    ("floor", do("record_ruling", text="The hand is dead.", table=1, players=["Ben"])),
    ("floor", do("eliminate", players=[{"player": "Finn", "chips": 900, "by": ["Eva"]}])),
]


class Visitor:
    """Asks a served evening, and notes each answer under its request, status code and type of content."""

    def __init__(self, shapes, path, terms):
        self.shapes, self.served = shapes, Served(lambda: Evening(path, **TERMS | terms | {"name": path.stem}))
        self.tokens = {}
        for role in ROLES:
            code = self.served.server.devices.invite(role, role, 1)
            self.tokens[role] = self.ask("/api/pair", {"code": code})["token"]

    def close(self):
        self.served.close()

    def play(self, command):
        self.served.do(command["do"], **{key: value for key, value in command.items() if key != "do"})

    def ask(self, path, body=None, role=None, case="", **headers):
        token = {"Authorization": f"Bearer {self.tokens[role]}"} if role else {}
        answer = self.served.ask(path, body, token | headers)
        route = path.partition("?")[0]
        parts = "GET" if body is None else "POST", route, role and f"as {role}", case, str(answer.status)
        subject = " ".join(filter(None, (*parts, answer.headers.get_content_type().removeprefix("application/"))))
        if route == "/api/now":
            self._note_events(subject, answer.text.splitlines())
        else:
            self.shapes.note(subject, answer.json or {})
        return answer.json

    def listen(self, player):
        with closing(HTTPConnection("127.0.0.1", self.served.server.port, timeout=20)) as connection:
            connection.request("GET", f"/api/events?player={player}")
            with connection.getresponse() as stream:
                lines = (line.decode().strip() for line in stream)
                # The clock ends each batch.
                batch = [*takewhile("event: clock".__ne__, lines), "event: clock", next(lines)]
        self._note_events(f"GET /api/events {stream.status} {stream.headers.get_content_type()}", batch)

    def _note_events(self, subject, lines):
        values = [line.partition(": ")[2] for line in lines if line]
        for name, data in zip(values[::2], values[1::2], strict=True):
            self.shapes.note(f"{subject} {name}", json.loads(data))

    def look_around(self):
        for path in (*LISTS, "/api/now"):
            self.ask(path)
        for role in ROLES:
            self.ask("/api/device", role=role)
        self.listen(1)
        self.listen(6)

    def send(self, role, command, case):
        return self.ask("/api/commands", command, role, case)


def answers(folder):
    shapes = Shapes()
    for name, (terms, commands) in EVENINGS.items():
        with closing(Visitor(shapes, folder / f"{name}.tdir", terms)) as visitor:
            for command in commands:
                visitor.play(command)
                if command.get("player") not in NAMES[1:-1]:  # they come and sit down as the others do
                    visitor.look_around()
    with closing(Visitor(shapes, folder / "phones.tdir", {"seats": 9, "late_until": 1, "bounty": 500})) as visitor:
        for command in opening():
            visitor.play(command)
        for path in PAGES:
            visitor.ask(path)
        _send_commands(visitor)
        _make_mistakes(visitor)
        _be_asked_and_join_a_round(visitor)
    return shapes.found


def _send_commands(visitor):
    for number, (role, command) in enumerate(MAY_SEND):
        version = visitor.ask("/api/device", role=role)["version"]
        answer = visitor.send(role, command | {"request": f"r{number}", "version": version}, command["do"])
        assert answer["ok"], (role, command, answer)
    version = visitor.ask("/api/device", role="desk")["version"]
    assert "details" not in visitor.ask(f"/api/device?version={version}", role="desk", case="up to date")
    assert visitor.send("desk", MAY_SEND[3][1] | {"request": "r3"}, "sent again")["ok"]


def _be_asked_and_join_a_round(visitor):
    assert visitor.send("desk", do("register", player="Cle", confirmed=[]), "unconfirmed")["error"] == "unconfirmed"
    visitor.play(do("hand_for_hand"))
    players = [{"player": "Ben", "chips": 900, "by": ["Cleo"]}]
    assert visitor.send("floor", do("eliminate", players=players, join_round=True), "in a round")["round"] == 1
    visitor.ask("/api/device", role="floor", case="in a round")


def _make_mistakes(visitor):
    refused = {
        "name_taken": visitor.send("desk", do("register", player="Ben"), "refused"),
        "stale": visitor.send("floor", do("pause", version=1), "stale"),
        "request_used": visitor.send("floor", do("pause", request="r1"), "request used"),
        "not_allowed": visitor.send("dealer", do("cancel"), "not allowed"),
        "bad_json": visitor.send("floor", b"{", "no JSON"),
        "not_paired": visitor.send(None, do("pause"), "no token"),
        "bad_code": visitor.ask("/api/pair", {"code": "used up"}, case="wrong code"),
        "too_large": visitor.send("floor", do("record_ruling", text="x" * 70_000), "too large"),
        "foreign_origin": visitor.ask("/api/status", case="other origin", Origin="http://127.0.0.1:1"),
    }
    assert [answer["error"] for answer in refused.values()] == list(refused)
    visitor.ask("/api/device", case="no token")
    visitor.ask("/api/prizes?from=first", case="no number")
    visitor.ask("/static/nothing.js")
    for _ in range(9):
        visitor.served.ask("/api/pair", {"code": "used up"})
    assert visitor.ask("/api/pair", {"code": "used up"}, case="too often")["error"] == "too_many_attempts"


def test_every_route_answers_with_its_released_fields(tmp_path):
    assert broken(pinned("routes.txt"), answers(tmp_path), still_given) == []
