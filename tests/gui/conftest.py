"""Real widgets on a real event file."""

from datetime import timedelta

import pytest
from PySide6.QtCore import QLocale

from tests.evening import SEVEN_PM
from tests.gui.hands import settle
from tournament_director.club.preferences import Preferences
from tournament_director.gui.kit import shortcuts, theme
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.pages.start import stick_offers
from tournament_director.gui.shell.window import MainWindow
from tournament_director.session.session import Session


@pytest.fixture(autouse=True)
def _theme(qapp):
    theme.apply_theme("dark")


@pytest.fixture(autouse=True)
def _keyboard(monkeypatch):
    """Tests press the keys of Windows and Linux, also on a Mac, unless they choose the Mac's."""
    monkeypatch.setattr(shortcuts, "ON_MAC", False)


@pytest.fixture(autouse=True)
def volumes(monkeypatch):
    """The volumes that the start page sees. A stick in the tester's own laptop is not among them."""
    mounted = []
    monkeypatch.setattr(stick_offers, "mounted_volumes", mounted.copy)
    return mounted


@pytest.fixture
def show_page(qtbot):
    """Shows one page on an evening, as large as it is in a 1366 x 768 console. `page.notices` collects its notices."""
    desks = []

    def show(page_class, evening):
        desks.append(Desk(Session(evening.director), Preferences()))
        page = page_class(desks[-1])
        page.notices = []
        desks[-1].noticed.connect(lambda text, refused: page.notices.append(text))
        qtbot.addWidget(page)
        page.resize(1220 if page.wide else 900, 620)
        with qtbot.waitActive(page):
            page.show()
        page.take_focus()
        return page

    yield show
    for desk in desks:
        desk.close()


class Watch:
    """The time of a window that opens without an event."""

    time = SEVEN_PM

    def wait(self, **span):
        self.time += timedelta(**span)


@pytest.fixture
def open_window(qtbot):
    """Opens the app's window on an evening, or on the start page. `window.watch.wait(minutes=5)` moves its time.

    Closing the window closes the evening's file; `evening.reopen()` and a second window make a restart.
    """
    windows = []

    def show(evening=None):
        watch = evening or Watch()
        window = MainWindow(Preferences.load(), now=lambda: watch.time, empty=evening is not None)
        window.watch = watch
        windows.append(window)
        if evening:
            window.take_over(evening.director)
        with qtbot.waitActive(window):
            window.show()
        settle()
        return window

    locale = QLocale()
    yield show
    for window in windows:
        window.close()
        window.deleteLater()
    settle()
    QLocale.setDefault(locale)
