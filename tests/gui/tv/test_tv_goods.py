"""Goods and tickets on the TV."""

from tests.gui.tv_evening import tv_fixture  # noqa: F401

NAMES = "Anna", "Ben", "Cleo", "Dan", "Eva"


def test_every_good_is_shown_in_turn_and_no_pool(new_evening, show_tv):
    goods = [{"name": f"Prize {place}", "first": place} for place in range(1, 13)]
    evening = new_evening(*NAMES, buy_in=0, goods=goods).start()
    tv = show_tv(evening)
    tv.wait(minutes=10)
    seen = tv.in_turn(4)
    assert {good["name"] for good in goods} <= seen
    assert not any("€" in line or "pool" in line for line in seen)
    evening.do("announce_money")
    assert "Everyone left wins a prize!" in tv.in_turn(1)


def test_a_satellite_names_all_who_have_won_a_seat(new_evening, show_tv):
    evening = new_evening(*NAMES, prize_plan={"kind": "satellite", "seat": 11000, "tickets": True}).start()
    evening.out("Eva", "Dan", "Cleo")
    evening.do("end_satellite")
    lines = show_tv(evening).lines
    assert {"2 players have won a seat", "Anna", "Ben", "Ticket (€110)", "Cleo", "€30"} <= set(lines)
    assert "Winner" not in lines
