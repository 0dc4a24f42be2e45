"""Mystery bounties on the floor phone and the public pages."""

import json
import re

import pytest

from tests.web.phones import Phone, on_screen, shows, tap
from tournament_director.web.public import PublicView

NAMES = "Anna Berg", "Pia Sander", "Tom <b>Ace</b> Lee", "Udo Kern"


@pytest.fixture
def served(serve):
    return serve(*NAMES, bounty=1000, bounty_kind="mystery").start()


def test_the_floor_phone_types_a_real_envelope_and_the_room_sees_it(served, staff_page, visit):
    served.do("set_envelopes", amounts=[2500, 500, 500, 500], real=True)
    served.do("eliminate", players=[{"player": NAMES[2], "by": [NAMES[0]]}])
    phone, players, tv = staff_page(served), visit(served.url), visit(f"{served.url}clock", tv=True)
    tap(phone, "Type the amount…")
    on_screen(phone, "envelope")
    tap(phone, "€25", "Book the envelope")
    shows(phone, f"Anna Berg draws €25 for knocking out {NAMES[2]}")
    for page in (players, tv):
        shows(page, f"Anna Berg draws €25 for knocking out {NAMES[2]}", "#drawn")
        shows(page, "3 envelopes left", "#envelopes")
    players.locator("#envelopes").click()
    shows(players, "Envelopes left", "#tab-prizes")
    assert players.locator("#tab-prizes table").last.locator("td").all_inner_texts() == ["3 ×", "€5"]


def test_only_the_floor_types_an_envelope_and_no_phone_sets_them(served):
    floor, desk = Phone(served), Phone(served, "desk", "Eva")
    assert floor.do("set_envelopes", amounts=[1000] * 4)["error"] == "not_allowed"
    served.do("set_envelopes", amounts=[1000] * 4, real=True)
    served.out(NAMES[3])
    assert desk.do("type_envelope", player=4, amount=1000)["error"] == "not_allowed"
    assert floor.do("type_envelope", player=4, amount=1000)["ok"]


def test_nothing_tells_what_comes_next_not_even_once_it_is_known(served):
    phone = Phone(served)

    def everything():
        seen = [served.ask(path).json for path in ("/api/status", "/api/prizes", "/api/standings")]
        seen += [re.findall('"words":{"note".*?}', served.ask("/api/now").text), served.evening.status]
        return json.dumps(seen), phone.view("eliminating", players=[{"player": 4, "by": [1]}])["rows"][0]["wins"]

    served.do("set_envelopes", amounts=[1900, 1100, 700, 300])
    before = everything()
    served.do("eliminate", players=[{"player": 4, "by": [1]}])
    assert served.evening.state.envelopes.drawn_total
    served.do("undo")
    assert everything() == before
    assert "4 envelopes left" in before[0]
    assert before[1] == "Anna Berg draws an envelope"


def test_a_hidden_surname_stays_hidden_in_a_draw(served):
    served.do("set_envelopes", amounts=[1000] * 4)
    served.do("eliminate", players=[{"player": 4, "by": [1]}])
    words = PublicView(served.evening.state, short_names=True).figures(served.evening.director.clock())["words"]
    assert words["drawn"] == "Anna B. draws €10 for knocking out Udo K."
