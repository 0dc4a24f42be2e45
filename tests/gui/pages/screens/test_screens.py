"""TV windows and the Screens page."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from tests.evening import field
from tests.gui import hands
from tests.gui.hands import button, click, dialog, fill, keys, save_file, settle, words
from tests.gui.tv_evening import image
from tournament_director.api.event_file import parse_command
from tournament_director.base import i18n
from tournament_director.gui.pages.screens.page import ScreensPage
from tournament_director.gui.tv.open_windows import TvWindows
from tournament_director.gui.tv.settings import TvLook, TvSettings


@pytest.fixture
def evening(new_evening):
    return new_evening(*field(9)).start()


@pytest.fixture
def page(show_page, evening):
    def build(desk):
        tvs = TvWindows(desk)
        made = ScreensPage(desk, tvs)
        made.tvs = tvs
        return made

    shown = show_page(build, evening)
    yield shown
    shown.tvs.close_all()
    settle()


def test_the_preview_follows_the_event(page, evening):
    evening.do("next_level")
    assert "Level 2" in page.preview.tv.lines


def test_the_bounties_scene_is_offered_once_bounties_grow(page):
    scenes = hands.field(page, "Monitor 1: Scene")
    pin(page, "Monitor 1", "Final table")
    assert scenes.findText("Largest bounties") == -1
    assert page.desk.run(parse_command({"do": "set_terms", "bounty": 1000, "bounty_kind": "progressive"}))
    settle()
    assert scenes.findText("Largest bounties") > 0
    assert scenes.currentText() == "Final table"


def test_the_buttons_open_and_close_the_tv(page):
    assert not button(page, "Close the TV").isEnabled()
    click(page, "Show in a window")
    assert "Shows the TV in a window" in words(page)
    click(page, "Show full screen")
    assert [window.isFullScreen() for window in page.tvs.windows] == [True]
    click(page, "Close the TV")
    assert "No TV here" in words(page)


def test_with_one_monitor_the_tv_does_not_cover_the_console(page):
    page.tvs.toggle()
    assert [window.isFullScreen() for window in page.tvs.windows] == [False]
    page.tvs.toggle()
    assert page.tvs.windows == []


def test_keys_on_the_tv_switch_full_screen_and_change_nothing_else(page, evening):
    page.tvs.toggle()
    (window,) = page.tvs.windows
    actions = len(evening.director.timeline.records)
    QTest.keyClick(window, Qt.Key.Key_F11)
    assert "Shows the TV full screen" in words(page)
    QTest.keyClick(window, Qt.Key.Key_F11)
    assert not window.isFullScreen()
    QTest.mouseDClick(window, Qt.MouseButton.LeftButton)
    assert window.isFullScreen()
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Right):
        QTest.keyClick(window, key)
    QTest.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert len(evening.director.timeline.records) == actions


def test_ctrl_space_on_the_tv_pauses_and_resumes(page):
    page.tvs.toggle_full_screen()
    for running in (False, True):
        QTest.keyClick(page.tvs.windows[0], Qt.Key.Key_Space, Qt.KeyboardModifier.ControlModifier)
        assert page.desk.clock.running is running


def test_escape_on_the_only_screen_gives_the_console_and_its_keyboard_back(open_window, evening):
    window = open_window(evening)
    typing = window.focusWidget()
    keys("F11")
    (tv,) = window.tvs.windows
    assert tv.isActiveWindow()
    QTest.keyClick(tv, Qt.Key.Key_Escape)
    settle()
    assert window.tvs.windows == []
    assert typing.hasFocus()


def test_unplugging_its_monitor_closes_the_tv_and_says_so(page, qapp):
    click(page, "Show full screen")
    qapp.screenRemoved.emit(qapp.primaryScreen())
    assert page.tvs.windows == []
    assert page.notices == ["A monitor was unplugged, so the TV is closed."]


def test_an_open_tv_changes_language(page):
    page.tvs.toggle()
    i18n.set_language("de")
    page.tvs.retranslate()
    assert "Preispool" in page.tvs.windows[0].lines


def test_f11_in_the_console_fills_the_screen_with_the_open_tv(open_window, evening):
    tvs = open_window(evening).console.tvs
    keys("Ctrl+T")
    tvs.windows[0].hide()  # offscreen, the new window would take the keyboard
    settle()
    keys("F11")
    assert [window.isFullScreen() for window in tvs.windows] == [True]


def pin(page, screen, title):
    hands.field(page, f"{screen}: Scene").setCurrentText(title)


def test_each_window_has_its_own_scene_and_the_choice_is_kept(page):
    click(page, "Show in a window")
    click(page, "Open another window")
    pin(page, "Window 1", "Seats from A to Z")
    pin(page, "Monitor 1", "Final table")
    first, second = page.tvs.windows
    assert "Final table" in first.lines
    assert "Find your seat" in second.lines
    assert TvLook().showing(first.follows).scene == "final_table"
    click(page, "Close this window")
    assert page.tvs.windows == [first]
    pin(page, "Monitor 1", "The winners")
    assert "has nothing to show now" in words(page)


def test_an_announcement_goes_after_its_minutes_or_when_it_is_taken_down(page, evening):
    text = hands.field(page, "Announcement")
    fill(text, "<b>Pizza</b> & beer\n")
    assert "<b>Pizza</b> & beer" in page.preview.tv.lines
    for minutes, left in ((4, "<b>Pizza</b> & beer"), (1, "")):
        evening.wait(minutes=minutes)
        page.desk.tick()
        assert page.desk.announcement == left
    hands.field(page, "How long it shows").setCurrentText("Until removed")
    fill(text, "No phones\n")
    evening.wait(hours=1)
    page.desk.tick()
    fill(text, "x" * 201 + "\n")
    assert (page.desk.announcement, len(text.text())) == ("No phones", 201)
    click(page, "Take it down")
    assert "No phones" not in page.preview.tv.lines


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("19:30", "30:00"), ("2015", "1:15:00"), ("0.30", "5:30:00"), ("18:00", "has passed"), ("25:00", "such as 19:30")],
)
def test_the_start_time_is_typed(show_page, new_evening, typed, shown):
    page = show_page(lambda desk: ScreensPage(desk, TvWindows(desk)), new_evening("Ann"))
    fill(hands.field(page, "Start time"), f"{typed}\n")
    assert shown in (page.notices[0] if page.notices else page.preview.tv.lines)
    assert (TvSettings(page.desk, TvLook()).start is None) == bool(page.notices)


def test_a_logo_is_kept_and_a_bad_or_huge_one_is_refused(page, tmp_path):
    image().save(str(tmp_path / "good.png"))
    (tmp_path / "bad.png").write_text("no picture")
    huge = QImage(6000, 5000, QImage.Format.Format_Mono)
    huge.fill(0)
    huge.save(str(tmp_path / "huge.png"))
    page.tabs.setCurrentIndex(1)
    for name in ("good", "bad", "huge"):
        click(page, "Choose a logo")
        save_file(tmp_path / f"{name}.png")
    assert ["cannot be read" in page.notices[0], "too large" in page.notices[1]] == [True, True]
    tv = page.look_part.preview.tv
    assert tv.grab().toImage().pixelColor(tv.width() // 12, tv.height() // 16).name() == "#ff00ff"
    assert TvLook().paints.logo is not None
    click(page, "Remove the logo")
    assert TvLook().paints.logo is None


def test_a_colour_is_picked_and_the_page_says_when_it_is_shifted(page):
    page.tabs.setCurrentIndex(1)
    for name in ("Background", "Highlight"):
        click(page, name)
        dialog().setCurrentColor(QColor("#002244"))
        dialog().accept()
        settle()
    assert page.look_part.preview.tv.grab().toImage().pixelColor(1, 1).name() == "#002244"
    assert "stays readable" in words(page)
    click(page, "Standard colours")
    assert TvLook().settings.background is None


@pytest.mark.parametrize("content", ["{", '{"format": 2}', '{"format": 1, "screens": {"a": {"margin": 50}}}'])
def test_unreadable_settings_are_put_aside(page, home, content):
    home.mkdir(exist_ok=True)
    (home / "screens.json").write_text(content)
    look = TvLook()
    assert look.damaged
    look.set_colours("#000000", None)
    assert (home / "screens.damaged").read_text() == content
    assert TvLook().settings.background == "#000000"


def test_a_choice_that_cannot_be_saved_still_shows(page, home):
    (home / "screens.json.part").mkdir(parents=True)
    pin(page, "Monitor 1", "Test frame")
    assert "Test frame" in page.preview.tv.lines
    assert "could not be saved" in page.notices[0]


def test_the_console_adds_the_tabs_for_phones_and_sound(open_window, evening):
    window = open_window(evening)
    window.desk.page_wanted.emit("screens")
    settle()
    tabs = window.findChild(ScreensPage).tabs
    assert [tabs.tabText(index) for index in range(tabs.count())] == ["TV", "Logo and colours", "Phones", "Sound"]


def test_arriving_by_keyboard_nothing_is_announced_and_ctrl_tab_turns_the_tabs(open_window, evening):
    window = open_window(evening)
    for key in ("Ctrl+7", "A", "Return", "Ctrl+Tab"):
        keys(key)
    assert window.desk.announcement == ""
    assert window.findChild(ScreensPage).tabs.currentIndex() == 1


def test_tab_goes_down_the_page(open_window, evening):
    window, reached = open_window(evening), []
    keys("Ctrl+7")
    for _ in range(8):
        keys("Tab")
        reached.append(window.focusWidget().accessibleName() or window.focusWidget().text())
    cards = [f"Monitor 1: {name}" for name in ("Scene", "Margin", "Show full screen", "Show in a window")]
    assert reached == ["Announcement", "How long it shows", "Announce", *cards, "Open another window"]


def test_a_tv_over_the_console_answers_a_stray_key_with_the_way_back(open_window, evening):
    window = open_window(evening)
    keys("F11")
    (tv,) = window.tvs.windows
    assert tv.way_back.isVisible()
    tv.way_back.hide()
    QTest.keyClick(tv, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    assert tv.way_back.isVisible()
    assert tv.way_back.text() == "Esc: back to the main window"


def test_another_window_can_be_opened_however_many_there_are(page):
    for _window in range(4):
        click(page, "Open another window")
    settle()
    another = button(page, "Open another window")
    assert another.visibleRegion().boundingRect() == another.rect()
