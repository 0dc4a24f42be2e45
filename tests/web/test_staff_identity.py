"""The identity check on the desk page and on a floor phone that sells."""

from playwright.sync_api import expect

from tests.web.phones import Phone, shows, tap

OFFER = {"price": 50000, "chips": 7000, "until": 2}


def test_a_phone_is_told_of_stakes_with_the_sale_before_it_and_never_of_winnings(serve):
    served = serve("Ann", "Ben", "Cleo", "Dan", buy_in=150000, fee=0, rebuy=OFFER, addon=OFFER | {"price": 100}).start()
    served.do("set_prizes", amounts=[150000] * 4)
    served.do("set_terms", identity_from=150050)
    floor = Phone(served, "floor")
    rebuy, _add_on = floor.view("sale", player=1)["offers"]
    assert rebuy["identity"]["text"] == "Check the identity of Ann, whose stakes come to €2,000."
    assert all(player["identity"] for player in floor.view("add_ons", table=1)["players"])
    assert floor.act({"do": "check_identity", "player": 1})["ok"]
    assert floor.view("sale", player=1)["offers"][0]["identity"]["checked"]
    assert (
        Phone(served, "dealer", name="Al", table=1).act({"do": "check_identity", "player": 2})["error"] == "not_allowed"
    )
    served.do("set_terms", identity_from=200000)
    served.do("set_prizes", amounts=[600000])
    served.do("eliminate", players=[{"player": name, "chips": 100} for name in ("Ann", "Ben", "Cleo")])
    assert Phone(served, "desk", name="Bo").view("customer", q="Dan")["player"]["identity"] is None


def test_the_ticket_asks_for_the_check_and_the_keyboard_stays_with_the_next_name(serve, staff_page):
    served = serve(buy_in=200000, fee=0)
    page = staff_page(served, "desk")
    name = page.get_by_label("Player's name")
    expect(name).to_be_focused()
    page.keyboard.type("Ann\n")
    shows(page, "Check the identity of Ann, whose stakes come to €2,000.")
    tap(page, "Identity checked")
    shows(page, "The identity of Ann was checked at 19:00.")
    expect(name).to_be_focused()
    assert served.evening.status["identity_checked"] == ["Ann"]
