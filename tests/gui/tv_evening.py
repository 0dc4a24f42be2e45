"""A TV to test on, and an evening that passes through every scene."""

from datetime import timedelta

import pytest
from PySide6.QtGui import QColor, QImage

from tests.gui.hands import settle
from tournament_director.club.preferences import Preferences
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.tv.channels import Channels
from tournament_director.gui.tv.stage import SECONDS_A_PAGE
from tournament_director.gui.tv.tv import Tv
from tournament_director.session.session import Session


@pytest.fixture(name="show_tv")
def tv_fixture(qtbot):
    desks = []

    def show(evening, size=(1280, 720)):
        desks.append(desk := Desk(Session(evening.director), Preferences()))
        tv = Tv(channels := Channels(desk))
        tv.channels, tv.tv_settings = channels, channels.events[desk]
        qtbot.addWidget(tv)
        tv.resize(*size)
        with qtbot.waitExposed(tv):
            tv.show()

        def wait(**span):
            evening.wait(**span)
            desk.tick()
            settle()

        def in_turn(pages):
            """Every line of the next so many pages."""
            seen = set()
            for _ in range(pages):
                wait(seconds=SECONDS_A_PAGE)
                seen |= set(tv.lines)
            return seen

        tv.wait, tv.in_turn, tv.desk = wait, in_turn, desk
        return tv

    yield show
    for desk in desks:
        desk.close()


def image(width=300, height=150, colour="#ff00ff"):
    made = QImage(width, height, QImage.Format.Format_RGB32)
    made.fill(QColor(colour))
    return made


def grand_evening(new_evening, names, scale=1, name="Friday"):
    level = {"small": 25 * scale, "big": 50 * scale, "ante": 50 * scale, "minutes": 90}
    levels = [level, {"break": True, "minutes": 10, "colour_up": 5 * scale}, level]
    offer = {"price": 1000, "chips": 1000, "until": 1}
    terms = {"late_until": 1, "rebuy": offer, "addon": offer, "stack": 2000 * scale, "buy_in": 5000 + 900 * (scale - 1)}
    return new_evening(*names, name=name, levels=levels, seats=10, **terms)


def every_scene(evening, tv):
    """Plays the evening, and yields the name of the scene that should be on."""

    def down_to(count):
        while evening.state.remaining > count:
            fullest = max(evening.state.floor, key=lambda table: table.count)
            evening.out(evening.state.name_of(max(fullest.taken.values())))

    tv.tv_settings.set_start(evening.time + timedelta(minutes=25))
    yield "countdown"
    evening.do("draw_seats")
    yield "seats"
    evening.do("draw_button")
    yield "button"
    evening.do("start")
    yield "clock"
    tv.desk.call.start(1)
    yield "call"
    tv.desk.call.stop()
    tv.wait(minutes=91)
    yield "break"
    tv.wait(minutes=10)
    down_to(20)
    evening.do("balance")
    yield "moves"
    tv.wait(minutes=4)
    evening.do("hand_for_hand")
    yield "hand_for_hand"
    evening.do("undo")
    down_to(10)
    evening.do("balance")
    yield "final_table"
    stacks = [
        {"player": evening.state.name_of(each), "chips": evening.state.chips // 10} for each in evening.state.playing
    ]
    evening.do("count_chips", players=stacks)
    evening.do("end_day")
    yield "day_end"
    evening.do("open_day")
    yield "seats"
    evening.do("resume")
    down_to(2)
    yield "heads_up"
    down_to(1)
    yield "winners"
