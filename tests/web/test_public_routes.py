"""What anyone may read, and what the server refuses."""

import json
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.evening import field
from tournament_director.base import i18n
from tournament_director.base.refusal import Refusal
from tournament_director.web import guard

NAMES = ("Anna Berg", "Pia Sander", "Tom Lee", "Jörg Müller")


def stream(served):
    connection = HTTPConnection("127.0.0.1", served.server.port, timeout=20)
    connection.request("GET", "/api/events")
    return connection, connection.getresponse()


def read_until(response, text):
    assert any(text.encode() in line for line in response)


def test_status_is_the_public_part(serve):
    served = serve(*NAMES).start()
    served.do("record_ruling", text="Secret warning", players=["Tom Lee"])
    served.do("disqualify", player="Tom Lee", chips=100, reason="Secret reason")
    public, whole = served.ask("/api/status"), served.at_desk(lambda: served.evening.status)
    assert set(whole) - set(public.json) >= {"money", "payouts", "halted", "chip_count"}
    assert public.json.pop("clock")["level"] == 1
    assert public.json == {name: whole[name] for name in public.json}
    everything = public.text + served.ask("/api/players?q=tom").text + served.ask("/api/now").text
    assert "Tom Lee" in everything and "Secret" not in everything and "disqualified" not in everything


def test_short_names_hold_everywhere_and_in_the_search(serve):
    served = serve(*NAMES).start()
    assert served.ask("/api/players?q=mueller").json["rows"][0]["name"] == "Jörg Müller"
    served.server.short_names = True
    served.out(*NAMES[1:])
    for path in ("/api/status", "/api/standings", "/api/players?q=anna", "/api/now"):
        text = served.ask(path).text
        assert "Anna B." in text and not any(name.split()[1] in text for name in NAMES)
    assert served.ask("/api/players?q=berg").json["rows"] == []


def test_a_deal_names_its_players_as_the_public_may_see_them(serve):
    served = serve("Anna Berg", "H.Weber").start()
    served.server.short_names = True
    served.do("deal", players=[{"player": "Anna Berg", "amount": 4000}, {"player": "H.Weber", "amount": 6000}])
    rows = [{"id": 2, "player": "H. W.", "prize": 6000}, {"id": 1, "player": "Anna B.", "prize": 4000}]
    assert served.ask("/api/prizes").json["deal"] == {"rows": rows, "left": 0}
    served.do("drop_deal")
    assert served.ask("/api/prizes").json["deal"] is None


def test_each_page_is_sent_the_levels_in_its_own_language(serve):
    served = serve(*NAMES).start()
    served.do("pause")
    for language, words in [("de", ("BB-Ante 200", "Angehalten")), ("en", ("BB ante 200", "Paused"))] * 2:
        text = served.ask(f"/api/now?lang={language}").text
        assert all(word in text for word in words)


def test_a_phone_does_not_follow_a_stranger_after_an_undo(serve):
    served = serve(*NAMES)
    served.do("register", player="Cleo Falk")
    (cleo,) = served.ask("/api/players?q=cleo").json["rows"]
    served.do("undo")
    served.do("register", player="Dirk Roth")
    assert served.ask("/api/players?q=dirk").json["rows"][0]["id"] != cleo["id"]
    with closing(HTTPConnection("127.0.0.1", served.server.port, timeout=20)) as connection:
        connection.request("GET", f"/api/events?player={cleo['id']}")
        response = connection.getresponse()
        read_until(response, "event: player")
        assert json.loads(response.readline().removeprefix(b"data:")) == {"id": cleo["id"], "name": None}


def test_answers_stay_small_in_a_large_field(serve):
    served = serve(*field(600)).start()
    served.out(*field(120))
    assert len(served.ask("/api/now").text) < 2000
    many, few = (served.ask(f"/api/players?q={text}").json for text in ("player", "600"))
    assert [(len(found["rows"]), found["more"]) for found in (many, few)] == [(12, True), (1, False)]
    first, rest = (served.ask(f"/api/standings?from={start}").json["rows"] for start in (0, 100))
    assert (len(first), [row["place"] for row in first + rest]) == (100, list(range(481, 601)))
    assert served.ask("/api/standings?from=-1").status == 400


def test_rules_follow_the_phone_not_the_console(serve):
    served = serve()
    books = {}
    for console in ("en", "de"):
        i18n.set_language(console)
        books[console] = [
            served.ask("/api/rules", headers={"Accept-Language": it}).json for it in ("en", "fr,de;q=0.5")
        ]
    assert books["en"] == books["de"]
    assert all(
        english["text"] != german["text"] for english, german in zip(*(it["rows"] for it in books["en"]), strict=True)
    )
    assert [book["rows"][0]["topic"] for book in books["en"]] == ["House rules", "Hausregeln"]


def test_a_phone_gets_the_rule_on_phones_and_none_on_tips(serve):
    served = serve()
    assert served.ask("/api/rules?q=Handy").json["rows"][0]["title"] == "Phones at the table"
    assert served.ask("/api/rules?q=Trinkgeld").json["rows"] == []


def test_foreign_requests_and_large_bodies_are_refused(serve):
    served = serve()
    assert served.ask("/", headers={"Host": "other.example"}).json["error"] == "foreign_host"
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert served.ask("/api/status", headers={"Origin": origin}).json["error"] == "foreign_origin"
    own = served.ask("/", headers={"Origin": served.url.rstrip("/")})
    assert own.status == 200 and "default-src 'none'" in own.headers["Content-Security-Policy"]
    assert served.ask("/api/pair", b" " * (guard.BODY_BYTES + 1)).status == 413
    assert served.ask("/static/..%2Fpresets.json").status == 404


def test_connections_are_limited_and_idle_ones_make_room(serve, monkeypatch):
    monkeypatch.setattr(guard, "CONNECTIONS", 1)
    served = serve()
    connection, response = stream(served)
    with closing(connection):
        read_until(response, "left_ms")
        assert served.server.connected == 1
        with pytest.raises(ConnectionError):
            served.ask("/")
        monkeypatch.setattr(guard, "IDLE_SECONDS", 0)
        assert served.ask("/").status == 200


def test_a_page_that_reads_nothing_holds_up_nobody(serve):
    served = serve(*NAMES).start()
    (dead, _), (alive, response) = stream(served), stream(served)
    with closing(dead), closing(alive):
        for number in range(40):  # far more than the dead page's buffers hold
            served.at_desk(served.session.announce, f"news {number}" + "." * 500_000)
            read_until(response, f"news {number}")
        served.out("Tom Lee")
        read_until(response, '"remaining":3')


def test_a_bad_port_is_refused_and_the_server_starts_again(serve):
    served = serve()
    with pytest.raises(Refusal, match="0 to 65535"):
        served.server.start("127.0.0.1", 70000)
    served.server.start("127.0.0.1", 0)
    assert served.ask("/clock").status == 200


def test_serve_needs_no_qt_avoids_a_port_in_use_and_pairs(new_evening):
    evening = new_evening(*NAMES, "H.Weber").start()
    evening.director.close()
    program = "import sys; sys.modules['PySide6'] = None; from tournament_director.cli.main import main; main()"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        call = [sys.executable, "-c", program, "serve", evening.director.path, "--port", str(port), "--pair", "floor"]
        call.append("--short-names")
        with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            try:
                url, link = process.stdout.readline().strip(), process.stdout.readline().strip()
                assert link.startswith(f"Floor 1: {url}staff#") and url.startswith("http://127.0.0.1:")
                with closing(HTTPConnection(url.split("/")[2], timeout=20)) as phone:
                    phone.request("POST", "/api/pair", json.dumps({"code": link.partition("#")[2]}))
                    token = {"Authorization": f"Bearer {json.load(phone.getresponse())['token']}"}
                    phone.request("POST", "/api/commands", '{"do": "pause"}', token)
                    assert json.load(phone.getresponse())["ok"]
            finally:
                process.terminate()
            unclear, name, moved = process.stderr.read().splitlines()[:3]
            assert unclear.startswith("1 name has no clear first name") and name == "  H.Weber"
            assert moved.startswith(f"Port {port} is in use.")
    evening.reopen()
    assert not evening.status["clock"]["running"]
