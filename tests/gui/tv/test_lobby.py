"""Several events on the TVs: the lobby's picture, and which TV shows what."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.evening import field
from tests.gui.hands import settle
from tests.gui.tv.test_tv_scenes import assert_legible
from tests.gui.tv_evening import every_scene, grand_evening, image, tv_fixture  # noqa: F401
from tournament_director.base import i18n
from tournament_director.club.preferences import Preferences
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.tv.channels import Channels
from tournament_director.gui.tv.marks import Box
from tournament_director.gui.tv.tv import Tv
from tournament_director.session.session import Session
from tournament_director.session.venue import Venue

NAMES = ("Main", "Side", "Turbo")


@pytest.fixture
def evenings(new_evening):
    return [new_evening(*field(4), name=name, late_until=1).start() for name in NAMES]


@pytest.fixture
def window(open_window, evenings):
    return open_window(evenings[0])


def shown(tv):
    return [name for name in NAMES if name in tv.lines]


def cards(window):
    window.console.show_page("screens")
    settle()
    return window.console.page.tv_part.cards


def open_the_others(window, evenings):
    for evening in evenings[1:]:
        window.take_over(evening.director)


@pytest.mark.parametrize(("language", "crowded"), [("de", True), ("en", False)])
def test_the_lobby_fits_and_reads_from_15_metres_for_2_to_12_events(qtbot, new_evening, language, crowded):
    i18n.set_language(language)
    level = {"small": 25_000, "big": 50_000, "ante": 50_000, "minutes": 90}
    levels, venue, channels = [level, {"break": True, "minutes": 10}, level], Venue(), Channels()
    qtbot.addWidget(tv := Tv(channels))
    tv.resize(1280, 720)
    tv.show()
    for number in range(12):
        name = f"{'Winter Championship ' * 3}Day {number}" if crowded else f"Event {number}"
        evening = new_evening(*field(12), name=name, levels=levels, stack=10**6, late_until=1, buy_in=110_000)
        if number % 4:
            evening.start().wait(minutes=(5, 95, 105)[number % 4 - 1])
        if number == 5:
            evening.do("pause")
        venue.add(session := Session(evening.director))
        channels.add(desk := Desk(session, Preferences(), venue))
        if crowded:
            channels.look.paints = channels.look.paints._replace(logo=image())
            session.announce("Große Pause, gleich" if number == 11 else "")
            desk.public_url = "http://192.168.178.123:48080/"
        assert_legible(tv, number, clearance=0)
        assert all(any(line.endswith(f" {each}") for line in tv.lines) for each in range(number + 1))
    for desk in channels.events:
        desk.close()


def test_among_several_every_scene_names_its_event(show_tv, new_evening):
    evening = grand_evening(new_evening, field(30), name="Main")
    tv = show_tv(evening)
    tv.channels.add(show_tv(new_evening("Ann", name="Side")).desk)
    tv.channels.tune("", tv.tv_settings.id)
    for scene in every_scene(evening, tv):
        assert shown(tv) == ["Main"], scene
        assert_legible(tv, scene)


def test_the_lobby_tells_of_each_event_as_it_goes_on(window, evenings):
    open_the_others(window, evenings)
    window.tvs.toggle()
    (tv,) = window.tvs.windows
    assert tv.lines.count("Register for €55 · 20 min left") == 3
    evenings[1].wait(minutes=21)
    evenings[1].out("Player 1")
    evenings[2].do("cancel")
    assert tv.lines.count("Register for €55 · 20 min left") == 1
    assert {"Level 1", "20:00", "Level 2", "50 / 100", "19:00", "3 of 4 left", "Cancelled"} <= set(tv.lines)
    window.events.desks[1].session.announce("Dinner")
    assert "Side: Dinner" in tv.lines


def test_a_tv_stays_with_its_event_and_the_choice_comes_with_the_second(window, evenings):
    window.tvs.toggle()
    (tv,) = window.tvs.windows
    assert not cards(window)[0].channel.isVisible()
    open_the_others(window, evenings)
    assert shown(tv) == ["Main"]
    choice = cards(window)[0].channel
    assert (choice.isVisible(), choice.currentText()) == (True, "Main")
    choice.setCurrentText("Side")
    for desk in window.events.desks:
        window.events.show(desk)
        assert (shown(tv), cards(window)[0].channel.currentText()) == (["Side"], "Side")
    QTest.keyClick(tv, Qt.Key.Key_Space, Qt.KeyboardModifier.ControlModifier)
    assert [desk.clock.running for desk in window.events.desks] == [True, False, True]
    window.tvs.show_on(tv.monitor, full_screen=True)
    assert len(window.tvs.windows) == 1


def test_a_tv_whose_event_closes_goes_to_the_lobby_and_then_to_the_one_left(window, evenings):
    window.tvs.toggle()
    (tv,) = window.tvs.windows
    open_the_others(window, evenings)
    window.events.close(window.events.desks[0])
    assert shown(tv) == ["Side", "Turbo"]
    window.close_event()
    assert (shown(tv), "All events" in tv.lines) == (["Side"], False)
    window.close_event()
    assert window.tvs.windows == []


def test_the_choice_outlasts_the_app(window, evenings, open_window):
    open_the_others(window, evenings)
    cards(window)[0].channel.setCurrentText("Side")
    cards(window)[0].margin.setValue(3)
    window.close()
    for evening in evenings:
        evening.reopen()
    again = open_window(evenings[0])
    open_the_others(again, [evenings[0], evenings[2], evenings[1]])
    again.tvs.toggle()
    assert shown(again.tvs.windows[0]) == ["Side"]


def test_the_lobby_marks_whose_level_has_begun(window, evenings):
    open_the_others(window, evenings)
    window.tvs.toggle()

    def marked():
        for desk in window.events.desks:
            desk.tick()
        boxes = [mark for mark in window.tvs.windows[0].marks if isinstance(mark, Box)]
        return [box.colour for box in boxes if box.width > 500 and box.colour != "raised"]

    assert marked() == []
    for evening in evenings:
        evening.wait(minutes=20 if evening is evenings[1] else 5)
    assert marked() == ["event_1"]
    for evening in evenings:
        evening.wait(seconds=20)
    assert marked() == []
