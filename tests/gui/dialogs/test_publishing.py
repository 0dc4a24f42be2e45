"""Publishing, printing and exporting an event and its season, as the floor-man meets them."""

import sqlite3
from contextlib import closing

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.evening import Evening
from tests.gui.hands import button, choose, click, dialog, press, save_file, settle, words
from tests.reports.reading import pages_of
from tournament_director.api.event_file import parse_command
from tournament_director.base import paths
from tournament_director.club.club_file import ClubFile
from tournament_director.club.members import store
from tournament_director.club.members.member import Member
from tournament_director.club.seasons.season import Season, SeasonEvent
from tournament_director.club.seasons.store import save_season
from tournament_director.gui.pages.printing.choices import LISTED

PATIENCE = 30_000


@pytest.fixture
def evening():
    paths.events_folder().mkdir(parents=True)
    evening = Evening(paths.events_folder() / "one.tdir", "Zora Quill", "Ben Ott", "Cleo", date="2026-03-06").start()
    evening.out("Cleo", "Ben Ott")
    return evening


@pytest.fixture
def in_season(evening, home):
    with ClubFile(home).changing() as db:
        store.add(db, Member("Zora Quill", publishing="initials"))
        save_season(
            db, Season(name="Spring", events=(SeasonEvent(evening.director.journal.event_id),), formula="4 - r")
        )
    return evening


@pytest.fixture
def club(qtbot, open_window, in_season):
    """The club's dialog on its season, with no event open."""
    in_season.director.close()
    window = open_window()
    qtbot.waitUntil(lambda: not window.directory_service.busy, timeout=PATIENCE)
    click(window, "Club")
    qtbot.waitUntil(lambda: not window.directory_service.busy, timeout=PATIENCE)
    return dialog()


def open_publishing(window):
    click(window, "Menu")
    choose("Export")
    press(Qt.Key.Key_Right)  # a click alone opens it only after a moment
    choose("Publish…")
    return dialog()


def chat(qtbot, publishing):
    qtbot.waitUntil(lambda: publishing.publication is not None, timeout=PATIENCE)
    return publishing.preview.toPlainText()


def saved(qtbot, asking, file):
    save_file(file)
    qtbot.waitUntil(lambda: str(file) in words(asking), timeout=PATIENCE)
    return file


def test_an_event_is_published_with_its_points_and_without_prizes_until_they_are_ticked(
    qtbot, open_window, in_season, tmp_path
):
    publishing = open_publishing(open_window(in_season))  # at once, before the club's file has been read
    assert chat(qtbot, publishing).endswith("1st Zora Q. – 3 pts\n2nd Ben Ott – 2 pts\n3rd Cleo – 1 pt")
    click(publishing, "Publish prizes")
    text = chat(qtbot, publishing)
    click(publishing, "Copy the text")
    assert QGuiApplication.clipboard().text() == text and "Prize pool: €150" in text
    click(publishing, "Save web page…")
    page = saved(qtbot, publishing, tmp_path / "friday.html").read_text("utf-8")
    assert "Zora Q." in page and "€150" in page and "Quill" not in page


def test_nothing_is_published_while_the_choices_cannot_be_read(qtbot, open_window, in_season, home):
    with closing(sqlite3.connect(ClubFile(home).path)) as db, db:
        db.execute("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('club', 'of_a_later_release')")
    publishing = open_publishing(open_window(in_season))
    qtbot.waitUntil(lambda: "Nothing can be published" in words(publishing), timeout=PATIENCE)
    assert not publishing.preview.toPlainText()
    assert not button(publishing, "Save web page…").isEnabled() and not button(publishing, "Copy").isEnabled()


def test_a_season_is_printed_exported_and_published_with_no_event_open(qtbot, club, tmp_path):
    click(club, "Print…")
    preview = dialog()
    qtbot.waitUntil(lambda: preview.rendered is not None, timeout=PATIENCE)
    click(preview, "Save PDF…")
    assert dialog().selectedFiles()[0].endswith("2026-03-06 Spring - Season table.pdf")
    (page,) = pages_of(saved(qtbot, preview, tmp_path / "wall.pdf").read_bytes())
    assert "1 Zora Q. 1 3" in page
    click(preview, "Close")
    click(club, "Spreadsheet…")
    assert openpyxl.load_workbook(saved(qtbot, club, tmp_path / "all.xlsx")).active["B2"].value == "Zora Quill"
    click(club, "Publish…")
    assert "1st Zora Q. – 3 pts" in chat(qtbot, dialog())


def print_page(qtbot, window):
    window.console.show_page("print")
    qtbot.waitUntil(lambda: not window.directory_service.busy, timeout=PATIENCE)
    settle()
    page = window.console.page
    return page, not page.sheets.isRowHidden([*LISTED].index("season"))


def test_the_print_page_has_the_table_of_the_events_season_and_follows_a_correction(qtbot, open_window, in_season):
    page, offered = print_page(qtbot, open_window(in_season))
    assert offered
    page.show_report("season")
    qtbot.waitUntil(lambda: page.rendered is not None, timeout=PATIENCE)
    assert "1 Zora Q. 1 3" in pages_of(page.rendered.pdf)[0]
    page.desk.run(parse_command({"do": "adjust_points", "player": "Cleo", "points": 9, "reason": "Host"}))
    qtbot.waitUntil(lambda: page.rendered is not None, timeout=PATIENCE)
    assert "1 Cleo 1 10" in pages_of(page.rendered.pdf)[0]


def test_the_print_page_of_an_event_in_no_season_has_no_table(qtbot, open_window, evening):
    _page, offered = print_page(qtbot, open_window(evening))
    assert not offered
