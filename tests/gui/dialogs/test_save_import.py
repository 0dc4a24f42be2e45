from threading import Event

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QTabWidget

from tests.club.saves.test_history import week
from tests.gui.dialogs.test_importing import drop
from tests.gui.hands import cells, click, dialog, field, save_file, words
from tests.tdt import buyin, player, prize, tournament, write
from tournament_director.club import library
from tournament_director.club.saves import importing
from tournament_director.gui.dialogs.club.dialog import ClubDialog
from tournament_director.tournament import commands as do


@pytest.fixture
def saves(tmp_path):
    week(tmp_path / "saves", 1)
    week(tmp_path / "saves", 2, "Cleo", "Anna")
    return tmp_path / "saves"


@pytest.fixture
def wait_for(qtbot):
    def wait(text):
        qtbot.waitUntil(lambda: dialog() is not None and text in words(dialog()), timeout=30_000)

    return wait


@pytest.fixture
def table(qtbot):
    def shown():
        qtbot.waitUntil(lambda: isinstance(dialog(), ClubDialog) and bool(dialog().seasons.table), timeout=30_000)
        assert dialog().seasons.isVisible()
        return {row.name: row.points for row in dialog().seasons.table.rows}

    return shown


def tabs():
    shown = dialog().findChild(QTabWidget)
    return [shown.tabText(index) for index in range(shown.count())]


def test_a_dropped_folder_is_previewed_and_ends_on_the_table(open_window, saves, wait_for, table):
    week(saves, 1, file="copy.tdt")
    (saves / "cut.tdt").write_text('{ V: "3.7.2", T: ')
    window = open_window()
    drop(window.windowHandle(), QPoint(700, 400), files=[saves])
    wait_for("New to the club: 2 events, 3 members and 1 season.")
    assert tabs() == ["New events (2)", "Members (3)", "Seasons (1)", "Saved twice (1)", "Cannot be read (1)"]
    assert [row[2] for row in cells(field(dialog(), "New events"))] == ["2", "2"]
    assert library.known_events() == []
    click(dialog(), "Import")
    assert table() == {"Anna": 3, "Cleo": 2, "Bert": 1}
    drop(dialog().windowHandle(), QPoint(300, 300), files=[saves])
    wait_for("There is nothing new to import. 1 file or folder cannot be read.")
    assert tabs() == ["Already here (2)", "Saved twice (1)", "Cannot be read (1)"]


def test_the_club_asks_for_a_folder(open_window, saves, wait_for, table):
    open_window().show_club()
    club = dialog()
    click(club, "Import from The Tournament Director…")
    click(dialog(), "Choose a folder…")
    save_file(saves)
    wait_for("2 events")
    click(dialog(), "Import")
    assert (len(table()), dialog()) == (3, club)


def test_one_unfinished_save_opens_and_is_played_on(open_window, tmp_path, wait_for):
    players = player("Anna", buyin()), player("Bert", buyin()), player("Cleo", buyin(out=30))
    save = write(tmp_path / "tonight.tdt", tournament(*players, prizes=[prize(1, 300)]))
    window = open_window()
    click(window, "Open a file…")
    save_file(save)
    wait_for("1 event is unfinished")
    click(dialog(), "Import and open")
    wait_for("who pays the ante")
    click(dialog(), "Open the event")
    assert (window.desk.state.phase, window.desk.state.remaining) == ("running", 2)
    window.desk.run(do.Resume())
    assert window.desk.director.clock().running


def test_a_drop_on_the_console_leaves_the_evening_open(open_window, new_evening, saves, wait_for, table):
    evening = new_evening()
    window = open_window(evening)
    drop(window.windowHandle(), QPoint(700, 400), files=[saves / "1.tdt"])
    wait_for("1 event,")
    click(dialog(), "Import")
    assert (len(table()), window.desk.director) == (2, evening.director)


@pytest.mark.concurrent
def test_cancelling_keeps_what_came_and_offers_the_rest(open_window, saves, wait_for, qtbot, monkeypatch):
    writing, cancelled, write_event = Event(), Event(), importing.write_event

    def slowly(*arguments):
        writing.set()
        cancelled.wait(30)
        return write_event(*arguments)

    monkeypatch.setattr(importing, "write_event", slowly)
    open_window().open_file(saves)
    wait_for("2 events")
    click(dialog(), "Import")
    qtbot.waitUntil(writing.is_set, timeout=30_000)
    click(dialog(), "Cancel")
    cancelled.set()
    wait_for("New to the club: 1 event and 1 member.")
    assert "The import was stopped" in words(dialog())
