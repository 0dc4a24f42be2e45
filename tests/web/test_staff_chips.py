"""Sales, penalties, the called clock, counts and the chip race, as the routes give them to a staff phone."""

import time

import pytest

from tests.evening import LEVELS
from tests.two_days import TWO_DAYS
from tests.web.phones import Phone
from tournament_director.tournament.prizes.standings import standings
from tournament_director.wording import rulings

SEATS = {"Anna": (1, 1), "Ben": (1, 2), "Cem": (1, 3), "Dora": (2, 1), "Emil": (2, 2), "Fay": (2, 3)}
REBUY = {"price": 2000, "fee": 200, "chips": 5000, "until": 1}
ADD_ON = {"price": 1000, "chips": 8000, "until": 2, "break_only": True, "limit": 1}
COLOUR_UP = [*LEVELS[:2], {"break": True, "minutes": 10, "colour_up": 25}, LEVELS[3]]


def two_tables(serve, **terms):
    return serve(*SEATS, seats=4, **terms).start(SEATS, button=1)


def player(served, name):
    return next(each.id for each in served.evening.state.players.values() if each.name == name)


def entry(served, name):
    return served.evening.state.players[player(served, name)].entries[-1]


def test_a_sale_shows_price_and_chips_and_leaves_exceptions_to_the_floor(serve):
    served = two_tables(serve, rebuy=REBUY, addon=ADD_ON)
    floor, desk, anna = Phone(served), Phone(served, "desk", "Lea"), player(served, "Anna")
    rebuy, add_on = floor.view("sale", player=anna)["offers"]
    assert (rebuy["till"], rebuy["button"]) == ({"amount": "€22", "chips": "5,000"}, "Sell rebuy")
    assert add_on["button"] == "Sell and log the reason"
    assert [offer["button"] for offer in desk.view("sale", player=anna)["offers"]] == ["Sell rebuy", None]
    served.out("Anna")
    rebuy, add_on = floor.view("sale", player=anna)["offers"]
    assert "The rebuy brings the player back." in rebuy["about"]
    assert (add_on["obstacles"], add_on["button"]) == (["Anna is already out."], None)


def test_the_add_on_list_leaves_no_shows_and_those_at_the_limit_out_of_tick_all(serve):
    served = two_tables(serve, addon=ADD_ON)
    served.wait(minutes=41)
    served.do("buy", what="addon", players=["Anna"])
    served.do("no_show", player="Cem")
    floor = Phone(served)
    table = floor.view("add_ons", table=1)
    assert [each["usual"] for each in table["players"]] == [False, True, False]
    assert table["tills"][3] == {"amount": "€30", "chips": "24,000"}
    walk = floor.view("add_on_tables")
    assert [each["progress"] for each in walk["tables"]] == ["1 of 3", "0 of 3"]
    assert floor.act(walk["tick_off"])["ok"]
    assert floor.view("add_on_tables")["tick_off"] is None


def test_a_phone_disqualifies_but_cannot_take_the_prize_away(serve):
    served = serve("Anna", "Ben", "Cem").start()
    served.do("set_prizes", amounts=[8000, 4000, 3000])
    floor, cem = Phone(served), player(served, "Cem")
    said = floor.view("penalty_words", player=cem, offence="abuse", sanction="disqualification", amount=4000)
    assert said["follows"].startswith("Finishes 3rd and is paid €30.")
    command = {"do": "disqualify", "player": cem, "chips": 4000, "reason": "", "offence": "abuse"}
    assert floor.act(command | {"keeps_prize": False})["error"] == "not_allowed"
    assert floor.act(command)["ok"]
    assert (standings(served.evening.state)[0].prize, served.evening.state.chips) == (3000, 26_000)


def test_a_call_that_was_held_up_counts_from_the_tap_and_a_second_one_gives_no_new_time(serve):
    served = two_tables(serve)
    floor, other = Phone(served), Phone(served, name="Max")
    assert floor.act({"do": "call_clock", "table": 1, "at": round(time.time() * 1000) - 8000})["ok"]
    left = served.session.call.countdown.left
    assert 0 < left <= 22
    assert other.act({"do": "call_clock", "table": 1})["ok"]
    assert served.session.call.countdown.left == left
    before = time.time() * 1000
    ends = other.view("called_clock")["call"]["ends"] - served.session.call.left_ms
    assert before - 1 <= ends <= time.time() * 1000 + 1


def test_ending_a_call_logs_it_once_and_leaves_another_tables_running(serve):
    served = two_tables(serve)
    floor = Phone(served, language="de")
    floor.act({"do": "call_clock", "table": 1})
    floor.act({"do": "call_clock", "table": 2, "at": 10**18})
    for _resend in range(2):
        assert floor.act({"do": "end_clock_call", "table": 1, "ending": "dead"}, request="a")["ok"]
    assert [(each.text, each.table) for each in served.evening.state.rulings] == [(rulings.CLOCK_DEAD, 1)]
    assert served.session.call.countdown == (2, 30)
    floor.act({"do": "end_clock_call", "table": 2})
    assert served.session.call.countdown is None
    assert floor.act({"do": "call_clock", "table": 9})["error"] == "no_such_table"


def test_two_phones_cannot_both_book_a_tables_race_unawares(serve):
    served = two_tables(serve, levels=COLOUR_UP)
    served.wait(minutes=41)
    floor, other = Phone(served), Phone(served, name="Max")
    seen = served.evening.director.timeline.version
    held = [{"entry": entry(served, "Anna"), "count": 3}]
    booking = floor.view("race", table=1, old=25, new=100, held=held)["command"]
    assert booking == {"do": "race_chips", "gain": 25, "table": 1, "chip": 25}
    assert floor.act(booking, version=seen)["ok"]
    assert other.act(booking, version=seen)["error"] == "stale"
    assert other.act(booking | {"table": 2}, version=seen)["ok"]
    assert served.evening.state.chips == 60_050


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("sale", {"player": 1}, "not_offered"),
        ("add_ons", {"table": 1}, "not_offered"),
        ("counts", {"table": 7}, "no_such_table"),
        ("count_totals", {"typed": [[1, -5]]}, "bad_command"),
        ("penalty", {"player": 99}, "unknown_player"),
        ("race", {"table": 1, "old": 0, "new": 100}, "bad_command"),
        ("race", {"table": 1, "old": 25, "new": 100, "held": [{"entry": 1, "card": "Xx"}]}, "bad_command"),
        ("day_draw", {}, "not_drawn"),
    ],
)
def test_a_view_says_why_it_has_nothing_to_show(serve, name, arguments, error):
    assert Phone(two_tables(serve, levels=TWO_DAYS)).ask_view(name, **arguments).json["error"] == error


def test_the_desk_has_no_counts_penalties_or_clock(serve):
    desk = Phone(two_tables(serve), "desk")
    for name in ("count_tables", "end_day", "race_tables", "penalties", "called_clock"):
        assert desk.ask_view(name).status == 403
    assert desk.act({"do": "call_clock", "table": 1})["error"] == "not_allowed"
