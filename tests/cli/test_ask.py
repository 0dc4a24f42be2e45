"""`ask`."""

import json

BET = {
    "ask": "bet",
    "big_blind": 100,
    "street": "flop",
    "seat": 3,
    "actions": [{"seat": 1, "to": 300}, {"seat": 2, "to": 1000}],
}
PLAYERS = [{"seat": 1, "bet": 400, "cards": "AsAd"}, {"seat": 2, "bet": 900, "cards": "2s2d"}]
SHOWDOWN = {"ask": "showdown", "board": "3c8d9hJsKd", "button": 1, "players": PLAYERS}


def test_each_question_gets_its_answer_and_a_bad_one_stops_nothing(run):
    bad = [{"ask": "weather"}, BET | {"rules": []}, BET | {"street": 4}, SHOWDOWN | {"board": "AsKsQsJsTs"}]
    questions = [*bad, BET, BET | {"rules": "tda", "amount": 1400}, SHOWDOWN]
    result = run("ask", lines="\n".join(map(json.dumps, questions)).encode())
    *refused, house, tda, showdown = result.answers
    assert result.code == 1
    assert [answer["error"] for answer in refused] == ["unknown_question", "bad_question", "bad_question", "card_twice"]
    assert house == {"ok": True, "may_raise": True, "min_raise_to": 2000, "rule": "9"}
    assert (tda["action"], tda["to"], tda["rule"]) == ("raise", 1700, "TDA 45-A")
    assert (showdown["won"], showdown["hands"]["1"]) == ({"1": 800, "2": 500}, {"hand": "pair", "cards": "AsAdKdJs9h"})


def test_points_have_two_decimals_and_a_wrong_formula_names_its_place(run):
    asked = {"ask": "points", "values": {"n": 9, "Rank": 8, "finalTable": True}}
    questions = [asked | {"formula": formula} for formula in ("n / r * finalTable", "n / (r - 8)", 5)]
    good, by_zero, no_text = run("ask", lines="\n".join(map(json.dumps, questions)).encode()).answers
    assert good == {"ok": True, "points": 1.13}
    assert (by_zero["error"], by_zero["message"]) == ("formula_value", "Line 1, column 3: this divides by zero.")
    assert no_text["error"] == "bad_question"
