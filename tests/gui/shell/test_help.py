"""F1 and the window of the manual."""

import re
import subprocess
import sys
from importlib.metadata import version

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QTextDocument
from PySide6.QtWidgets import QApplication

from tests.gui.hands import choose, click, dialog, keys, settle, type_text, words
from tournament_director.base import paths
from tournament_director.gui.kit import theme
from tournament_director.gui.shell.help.generated import about_page
from tournament_director.gui.shell.help.typeset import MARGIN, blocks, runs


def heading(window):
    """Of the section that the manual shows, which has to be in sight."""
    shown = window.help.shown
    assert shown.isVisible()
    block = shown.reader.headings()[shown.place.section]
    assert 0 <= shown.reader.top_of(block) - shown.reader.verticalScrollBar().value() < shown.reader.height() - 30
    return block.text()


def looks(reader):
    return [look for block in blocks(reader.document()) for _, look in runs(block)]


def back_to(window):
    window.activateWindow()
    settle()


@pytest.fixture
def window(open_window):
    """On the start page, with the manual in front."""
    window = open_window()
    keys("F1")
    return window


@pytest.mark.parametrize(
    ("language", "headings"),
    [
        ("en", "Terms and structure|Sign-up|The floor|Disputes|Prizes and cash|Printing|Screens, sound and phones"),
        (
            "de",
            "Eckdaten und Struktur|Anmeldung|Der Floor|Streitfälle|Preisgeld und Kasse|Drucken|"
            "Bildschirme, Ton und Handys",
        ),
    ],
)
def test_f1_opens_the_section_for_each_page(open_window, new_evening, language, headings):
    window = open_window(new_evening())
    window.choose_language(language)
    for number, expected in enumerate(headings.split("|"), 1):
        back_to(window)
        keys(f"Ctrl+{number}")
        keys("F1")
        assert heading(window) == expected


def test_f1_and_the_button_work_with_no_event(window):
    assert heading(window) == "The floor-man's guide"
    window.show_ruling_desk()
    back_to(window)
    keys("F1")
    assert heading(window) == "Disputes"
    keys("Esc")
    assert not window.help.shown.isVisible()
    click(window, "Help")
    assert heading(window) == "Disputes"


def test_f1_in_a_dialog_opens_its_page_and_leaves_both_usable(open_window):
    window = open_window()
    window.show_club()
    front = dialog()
    keys("F1")
    assert heading(window) == "Members and players"
    assert QApplication.activeWindow() is window.help.shown
    keys("F1")
    assert heading(window) == "Keyboard shortcuts"
    keys("Esc")
    assert dialog() is front
    front.close()


def test_f1_in_the_dialog_of_the_clock_explains_the_clock(open_window):
    window = open_window()
    window.open_sample()
    settle()
    keys("Ctrl+L")
    keys("F1")
    assert heading(window) == "The clock"
    dialog().close()


def test_a_whole_word_comes_first_and_back_leaves_the_search(window):
    keys("Ctrl+F")
    type_text("deal")
    assert window.help.shown.place.page == "money.md"
    keys("Down")
    reader = window.help.shown.reader
    section = reader.headings()[window.help.shown.place.section]
    match = next(each for each in reader.matches if each.position() >= section.position())
    assert reader.viewport().rect().contains(reader.cursorRect(match))
    manual = window.help.shown.manual
    whole = [bool(re.search(r"(?i)\bdeal\b", manual.section(place).text)) for place in manual.search(["deal"])]
    assert (whole, whole[-1]) == (sorted(whole, reverse=True), False)
    keys("Alt+Left")
    keys("Alt+Left")
    assert heading(window) == "The floor-man's guide"


def test_the_mouse_reaches_the_guide_and_about(open_window, new_evening):
    window = open_window(new_evening())
    click(window.console, "Help")
    assert heading(window) == "Terms and structure"
    click(window.console, "Menu")
    choose("About Tournament Director")
    text = window.help.shown.reader.toPlainText()
    assert f"Version {version('tournament-director')}," in text
    assert str(paths.home()) in text


def test_about_names_the_notices_of_a_bundle(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "*a* <b>" / "app"))
    document = QTextDocument()
    document.setMarkdown(about_page().markdown)
    assert str(tmp_path / "*a* <b>" / "THIRD-PARTY-NOTICES.txt") in document.toPlainText()


def test_search_finds_marks_and_steps_by_keyboard(window):
    shown = window.help.shown
    keys("Ctrl+F")
    type_text("BUBBLE")
    assert heading(window) == "The bubble"
    assert {mark.cursor.selectedText().lower() for mark in shown.reader.extraSelections()} == {"bubble"}

    def current():
        return [mark.format.background().color() for mark in shown.reader.extraSelections()].index(
            theme.colour("accent")
        )

    first = current()
    keys("F3")
    assert current() == first + 1
    keys("Down")
    assert (shown.place.page, heading(window)) == ("rules.md", "The bubble")
    type_text(" <zebra>(")
    assert "No section has all of that" in words(shown)
    keys("Esc")
    assert shown.isVisible()
    assert shown.contents.currentItem().text(0) == "The bubble"
    assert not shown.reader.extraSelections()


def test_links_and_history_work_by_keyboard(window):
    shown = window.help.shown
    shown.open_at("setup")
    keys("Tab")
    scrolled = shown.reader.verticalScrollBar().value()
    keys("Return")
    assert heading(window) == "Country and formats"
    keys("Alt+Left")
    assert (heading(window), shown.reader.verticalScrollBar().value()) == ("Terms and structure", scrolled)
    keys("Alt+Right")
    assert heading(window) == "Country and formats"
    keys("F6")
    keys("Home")
    keys("Down")
    assert heading(window) == "Before the start"


def test_every_section_is_reached_and_every_link_on_show_leads_somewhere(window, monkeypatch):
    shown, browsed = window.help.shown, []
    monkeypatch.setattr(QDesktopServices, "openUrl", browsed.append)
    for name, page in shown.manual.pages.items():
        shown.go(shown.manual.follow(name, name))
        assert [block.text() for block in shown.reader.headings()] == [section.title for section in page.sections]
        assert "\\|" not in shown.reader.toPlainText()
        for link in {look.anchorHref() for look in looks(shown.reader) if look.isAnchor()}:
            shown.go(top := shown.manual.follow(name, name))
            shown.reader.anchorClicked.emit(QUrl(link))
            assert shown.place != top or browsed.pop() == QUrl(link)
    assert not {"architecture.md", "performance.md"} & shown.manual.pages.keys()


def test_pictures_fit_the_text_with_a_pixel_for_each_of_the_screen(window, qtbot, monkeypatch):
    reader = window.help.shown.reader
    monkeypatch.setattr(reader, "devicePixelRatioF", lambda: 2.0)
    window.help.shown.resize(900, 500)
    settle()
    room = reader.viewport().width() - 2 * MARGIN

    def pictures():
        return [look.toImageFormat() for look in looks(reader) if look.isImageFormat()]

    qtbot.waitUntil(lambda: {picture.width() for picture in pictures()} == {room})
    for picture in pictures():
        image = reader.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(picture.name()))
        assert image.width() == 2 * room


def test_it_follows_language_and_theme_and_marks_english_pages(window):
    window.choose_language("de")
    window.choose_theme("light")
    settle()
    shown = window.help.shown
    assert heading(window) == "Anleitung für den Floor-Man"
    links = {look.foreground().color().name() for look in looks(shown.reader) if look.isAnchor()}
    assert links == {theme.colour("accent_text", "light").name()}
    assert "nur auf Englisch" not in words(shown)
    shown.open_at("structure")
    assert "nur auf Englisch" in words(shown)
    assert shown.contents.currentItem().text(0) == "Structures (englisch)"
    shown.open_at("shortcuts")
    assert "Strg+Y, Strg+Umschalt+Z\nWiederholen" in shown.reader.toPlainText()


def test_it_closes_with_the_app(window):
    shown = window.help.shown
    window.close()
    assert not shown.isVisible()


def test_a_missing_guide_says_so_and_keeps_the_shortcuts(open_window, new_evening, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "manual", lambda name: tmp_path / name)
    window = open_window(new_evening())
    keys("F1")
    assert "cannot be read" in window.help.shown.reader.toPlainText()
    keys("F1")
    assert heading(window) == "Keyboard shortcuts"


def test_the_manual_is_not_loaded_at_the_start():
    check = "import sys, tournament_director.gui.app; sys.exit('tournament_director.gui.shell.help' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
