"""What the TV shows through an evening."""

from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion

from tests.evening import field
from tests.gui.hands import settle
from tests.gui.tv_evening import tv_fixture  # noqa: F401
from tests.two_days import TWO_DAYS, bag
from tournament_director.base import i18n
from tournament_director.club.preferences import Showing
from tournament_director.gui.tv.marks import Text


def moves(tv):
    return [line for line in tv.lines if line.startswith("→")]


def test_it_shows_the_clock_the_blinds_and_the_field(show_tv, new_evening):
    evening = new_evening(*field(10)).start()
    tv = show_tv(evening)
    tv.wait(seconds=154)
    evening.out("Player 1", "Player 2")
    expected = {"Friday", "Level 1", "17:26", "25 / 50", "Next 50 / 100", "8 / 10", "12,500", "37:26", "€500"}
    assert expected <= set(tv.lines)


def test_before_the_start_it_shows_the_button_once_drawn(show_tv, new_evening):
    evening = new_evening(*field(12))
    tv = show_tv(evening)
    evening.do("draw_seats")
    assert "Starting soon" in tv.lines
    assert not moves(tv)
    evening.do("draw_button", seat=4)
    assert "The button starts at seat 4" in tv.lines


def test_a_pause_a_break_and_the_last_level_are_said_in_words(show_tv, new_evening):
    evening = new_evening(*field(3)).start()
    tv = show_tv(evening)
    evening.do("pause")
    assert "Level 1 · Clock paused" in tv.lines
    evening.do("resume")
    tv.wait(minutes=41)
    assert {"Break", "Back at 19:50", "Next 100 / 200 · BB ante 200"} <= set(tv.lines)
    tv.wait(minutes=10)
    assert {"Last level", "BB ante 200"} <= set(tv.lines)


def test_a_move_shows_for_a_few_minutes_unless_it_is_undone(show_tv, new_evening):
    evening = new_evening(*field(12)).start()
    tv = show_tv(evening)
    evening.do("seat", player="Player 1", table=2, seat=9)
    assert moves(tv) == ["→ table 2, seat 9"]
    evening.do("undo")
    assert not moves(tv)
    tv.wait(minutes=10)
    evening.do("redo")
    tv.wait(minutes=2)
    assert "Player 1" in tv.lines
    tv.wait(minutes=2)
    assert not moves(tv)


def test_a_final_table_is_shown_whole(show_tv, new_evening):
    evening = new_evening(*field(11), seats=10).start()
    evening.out("Player 11")
    evening.do("balance")
    tv = show_tv(evening)
    assert set(field(10)) <= set(tv.lines)
    assert {"Final table", "D"} <= set(tv.lines)
    tv.wait(minutes=4)
    assert "16:00" in tv.lines


def test_heads_up_names_the_button_and_the_end_names_the_winner(show_tv, new_evening):
    evening = new_evening("Ann", "Bob").start({"Ann": (1, 1), "Bob": (1, 2)}, button=2)
    tv = show_tv(evening)
    assert tv.lines[tv.lines.index("Button and small blind") - 1] == "Bob"
    evening.out("Bob")
    assert tv.lines[:4] == ["Friday", "Winner", "Ann", "€100"]


def test_a_cancelled_event_shows_no_clock(show_tv, new_evening):
    evening = new_evening("Ann", "Bob")
    evening.do("cancel")
    assert show_tv(evening).lines == ["Friday", "The event is cancelled", "Refunds are paid at the desk."]


def test_a_long_prize_table_pages_through(show_tv, new_evening):
    evening = new_evening(*field(21), buy_in=1000).start()
    amounts = [place * 100 for place in range(20, 0, -1)]
    evening.do("set_prizes", amounts=amounts)
    assert {f"€{amount // 100}" for amount in amounts} <= show_tv(evening).in_turn(3)


@pytest.mark.parametrize("paid", range(5, 11))
def test_no_prize_stands_alone_on_a_page_below_the_code(show_tv, new_evening, paid):
    evening = new_evening(*field(paid * (paid + 1) // 2), buy_in=1000).start()
    evening.do("set_prizes", amounts=[place * 1000 for place in range(paid, 0, -1)])
    tv, prizes = show_tv(evening), {f"€{place * 10}" for place in range(1, paid + 1)}
    tv.desk.public_url = "http://127.0.0.1:8420/"
    for _ in range(2):
        assert len(prizes & set(tv.lines)) >= paid // 2
        tv.wait(seconds=8)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (1920, 1200), (3840, 2160)])
def test_long_names_and_seven_digit_blinds_fit(show_tv, new_evening, size):
    i18n.set_language("de")
    level = {"small": 2_500_000, "big": 5_000_000, "ante": 5_000_000, "minutes": 90}
    names = [f"{'Wolfeschlegelsteinhausen ' * 3}{number}" for number in range(10)]
    evening = new_evening(*names, name="W" * 80, levels=[level, level], stack=9_000_000, buy_in=90_000_000).start()
    tv = show_tv(evening, size)
    for name in names[1:]:
        evening.out(name)
        evening.do("balance")
        texts = [mark for mark in tv.marks if isinstance(mark, Text)]
        assert all(tv.rect().contains(tv.area_of(text)) for text in texts)
        assert [(a.text, b.text) for a, b in combinations(texts, 2) if a.bounds.intersects(b.bounds)] == []


class Painted(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.region += event.region()
        return False


def test_a_tick_repaints_the_clock_and_not_the_rest(show_tv, new_evening):
    tv = show_tv(new_evening(*field(9)).start())
    settle()
    painted = Painted(tv)
    tv.wait(seconds=0)
    assert painted.region.isEmpty()
    tv.wait(seconds=1)
    touched = {mark.text for mark in tv.marks if isinstance(mark, Text) and painted.region.intersects(tv.area_of(mark))}
    assert touched == {"19:59", "39:59"}


def test_hand_for_hand_shows_its_round_and_the_tables_still_playing(show_tv, new_evening):
    evening = new_evening(*field(20)).start()
    tv = show_tv(evening)
    evening.do("hand_for_hand")
    evening.do("end_round")
    evening.do("table_done", table=2)
    assert {"Hand for hand", "18:00", "Waiting for tables 1, 3"} <= set(tv.lines)
    assert any(line.startswith("Round 2") for line in tv.lines)


def test_the_money_shows_for_a_few_minutes_beside_the_moves(show_tv, new_evening):
    evening = new_evening(*field(10)).start()
    evening.do("set_prizes", amounts=[10000] + [5000] * 8)
    evening.out("Player 1")
    evening.do("balance")
    tv, line = show_tv(evening), "In the money! Everyone left wins at least €50"
    assert line not in tv.lines
    evening.do("announce_money")
    assert line in tv.lines
    assert set(field(10)[1:]) <= set(tv.lines)
    texts = [mark for mark in tv.marks if isinstance(mark, Text)]
    assert [(a.text, b.text) for a, b in combinations(texts, 2) if a.bounds.intersects(b.bounds)] == []
    tv.wait(minutes=4)
    assert line not in tv.lines


def test_the_end_of_a_day_shows_the_chip_leaders_until_the_next_opens(show_tv, new_evening):
    evening = new_evening("Ann", "Bob", "Cy").start()
    stacks = {"Ann": 4000, "Bob": 17000, "Cy": 9000}
    evening.do("count_chips", players=[{"player": name, "chips": chips} for name, chips in stacks.items()])
    evening.do("end_day")
    tv = show_tv(evening)
    assert tv.lines[1:9] == ["End of day 1", "Chip leaders", "1st", "Bob", "17,000", "2nd", "Cy", "9,000"]
    assert "3 players return to blinds of 25 / 50" in tv.lines
    evening.do("open_day")
    assert "Seats for day 2" in tv.lines
    evening.do("resume")
    evening.do("pause")
    assert "Level 1 · Clock paused" in tv.lines


def test_a_planned_day_ends_in_words_and_the_next_days_seats_show_overnight(show_tv, new_evening):
    evening = new_evening(*field(12), levels=TWO_DAYS).start()
    tv = show_tv(evening)
    assert "Day ends in" in tv.lines
    tv.wait(minutes=21)
    assert {"End of day 1", "Bag your chips"} <= set(tv.lines)
    bag(evening.do, field(12))
    tv.look.choose("", Showing("seats"))
    assert {"Chip leaders · 1/2", "12 players return to blinds of 50 / 100"} <= set(tv.lines)
    tv.look.choose("", Showing())
    tv.wait(minutes=1)
    evening.do("open_day", draw_only=True)
    assert "Seats for day 2" in tv.lines
    for entry in evening.state.entries.values():
        place = tv.lines.index(evening.state.name_of(entry.id))
        assert tv.lines[place + 1 : place + 3] == [str(entry.seat.table), str(entry.seat.seat)]
    assert f"The button starts at seat {evening.state.button_draw.seat}" in tv.in_turn(2)


def test_the_prices_take_turns_with_a_move_once_it_is_a_minute_old(show_tv, new_evening):
    rebuy, addon = {"price": 2000, "fee": 200, "chips": 5000, "until": 1}, {"price": 1000, "chips": 5000, "until": 2}
    evening = new_evening(*field(8), rebuy=rebuy, addon=addon, bounty=500)
    evening.do("draw_seats")
    tv, prices = show_tv(evening), "Rebuy €22 · Add-on €10 · Bounty €5"
    assert prices in tv.in_turn(2)
    evening.start()
    evening.do("seat", player="Player 1", table=2, seat=9)
    assert prices not in tv.in_turn(7)
    assert {prices, "→ table 2, seat 9"} <= tv.in_turn(4)
    tv.wait(minutes=20)
    assert "Add-on €10 · Bounty €5" in tv.in_turn(2)


def test_initials_only_holds_for_the_tv_too(show_tv, new_evening):
    evening = new_evening("Anna Berg", "Carter, Ben")
    evening.do("draw_seats")
    tv = show_tv(evening)
    tv.desk.preferences.short_names = True
    tv.wait(seconds=0)
    evening.do("register", player="Cleo Dahl")
    evening.do("draw_seats")
    assert [line for line in tv.lines if line.startswith(("Anna", "Ben", "C"))] == ["Anna B.", "Ben C.", "Cleo D."]
    tv.desk.preferences.short_names = False
    assert "Anna Berg" in tv.in_turn(1)
