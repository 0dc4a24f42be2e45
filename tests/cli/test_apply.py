"""`apply`: one answer a line, and a bad line changes nothing."""

import json
from pathlib import Path

import pytest

from tests.evening import SEVEN_PM, TERMS
from tournament_director import EventFile
from tournament_director.tournament.model import limits

CREATE = {"do": "create", **TERMS}
JOERG = {"do": "register", "player": "Jörg Weiß"}
STATUS = {"do": "status"}


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        (b"register Anna", "bad_json", "not JSON"),
        (b"[1]", "bad_json", "one JSON object"),
        (b'{"do": "register", "player": "J\xf6rg"}', "bad_json", "UTF-8"),
        pytest.param(b"[" * 100_000, "bad_json", "not JSON", id="nested"),
        ({"do": "dance"}, "unknown_command", "register"),
        ({"player": "Anna"}, "unknown_command", "“do”"),
        ({"do": "register"}, "bad_command", "player"),
        ({"do": "register", "player": "Anna", "town": "Bonn"}, "bad_command", "town"),
        ({"do": "status", "table": 1}, "bad_command", "table"),
        # Fifty euros or fifty cents?
        ({"do": "set_terms", "buy_in": 50.0}, "bad_command", "buy_in"),
        ({"do": "set_terms", "date": "06/03/2026"}, "bad_command", "date"),
        ({**JOERG, "at": "2026-03-06T19:00"}, "bad_time", "offset"),
        ({**JOERG, "at": 7}, "bad_time", "7"),
        ({"do": "withdraw", "player": "Nobody"}, "unknown_player", "Nobody"),
        (CREATE, "exists", "Friday"),
    ],
)
def test_a_bad_line_is_named_and_the_next_is_read(run, line, code, cause):
    done = run("apply", "e.tdir", lines=[CREATE, STATUS, line, STATUS, JOERG])
    _, before, refusal, after, entered = done.answers
    assert (refusal["ok"], refusal["error"]) == (False, code)
    assert cause in refusal["message"]
    assert after == before
    assert entered["ok"]
    assert (done.code, done.err) == (1, "")


@pytest.mark.parametrize(
    ("encoding", "start", "ending"),
    [
        ("utf-8", "", "\n"),
        ("utf-8", "\ufeff", "\r\n\r\n"),
        ("utf-8", "", "\r"),
        ("utf-16-le", "\ufeff", "\r\n"),
        ("utf-16-be", "\ufeff", "\n"),
    ],
)
def test_input_is_read_as_editors_and_shells_save_it(run, encoding, start, ending):
    text = start + ending.join(json.dumps(line, ensure_ascii=False) for line in (CREATE, JOERG, STATUS))
    done = run("apply", "e.tdir", lines=text.encode(encoding))
    assert done.code == 0
    assert done.answers[-1]["players"] == [{"id": 1, "name": "Jörg Weiß"}]


def test_stray_bytes_are_not_taken_for_a_byte_order_mark(run):
    assert [answer["ok"] for answer in run("apply", "e.tdir", lines=[b"\xff\xfe junk", CREATE]).answers] == [
        False,
        True,
    ]


def test_an_overlong_line_gets_one_answer(run, monkeypatch):
    monkeypatch.setattr(limits, "LINE_BYTES", 1000)
    done = run("apply", "e.tdir", lines=[CREATE, b"x" * 3500, JOERG])
    assert [answer.get("error") for answer in done.answers] == [None, "line_too_long", None]


def test_no_file_is_made_before_a_create_that_is_taken(run):
    done = run("apply", "e.tdir", lines=[JOERG, {**CREATE, "seats": 11}])
    assert [answer["error"] for answer in done.answers] == ["no_event", "bad_terms"]
    assert not Path("e.tdir").exists()


def test_answers_say_what_was_drawn(run):
    seats = [{"do": "seat", "player": name, "table": 1 + (name == "D"), "seat": n} for n, name in enumerate("ABCD", 1)]
    lines = [CREATE, {"do": "register_all", "players": list("ABCD")}, *seats, {"do": "balance"}, {"do": "draw_button"}]
    *_, balanced, button, status = run("apply", "e.tdir", lines=[*lines, STATUS]).answers
    [move], [table] = balanced["moves"], status["tables"]
    assert (move["player"], move["table"], table["seats"][str(move["seat"])]) == ("D", 1, "D")
    assert button["seat"] == table["button"]


def test_the_language_changes_the_message_and_not_the_code(run):
    [answer] = run("--language", "de", "apply", "e.tdir", lines=[b"\xf6"]).answers
    assert answer["error"] == "bad_json"
    assert answer["message"].startswith("Die Zeile")


def test_python_may_give_the_time_as_a_datetime():
    with EventFile("e.tdir") as event:
        assert event.apply({**CREATE, "at": SEVEN_PM.replace(tzinfo=None)})["error"] == "bad_time"
        assert event.apply({**CREATE, "at": SEVEN_PM}) == {"ok": True}


def test_a_closed_event_takes_no_command():
    event = EventFile("e.tdir")
    event.close()
    with pytest.raises(ValueError, match="closed"):
        event.apply(CREATE)
    assert not Path("e.tdir").exists()
