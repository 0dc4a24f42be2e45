"""Every tab of the ruling desk in the smallest window, with a full table and a question or an answer on show."""

import pytest
from PySide6.QtWidgets import QScrollArea

from tests.gui.hands import keys, settle, type_text
from tournament_director.base import i18n
from tournament_director.club.preferences import Preferences
from tournament_director.gui.shell.process import SMALLEST_WINDOW

NAMES = ["Thomas Müller", "Bernd Hoffmann", "Hubertus Freiherr von Wertheim", *(f"Anna Berg {n}" for n in range(7))]
TYPED = [
    (1, "ah9d7c4s2h\n1000\nAsKd\n3k\nAdQc\n2500\nKhKc\n500"),
    (2, "300\n1000\n\n1000 500"),
    (2, "\n345"),
    (3, "cf200\n"),
    (4, "min raise"),
    (5, "hub\n"),
    (6, ""),
]


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_tab_needs_more_than_the_smallest_window(open_window, new_evening, language):
    Preferences(language=language).save()
    evening = new_evening(*NAMES, seats=10).start({name: (1, seat) for seat, name in enumerate(NAMES, 1)}, button=10)
    evening.do("penalise", player=NAMES[2], offence="abuse", sanction="hands", amount=3)
    window = open_window(evening)
    window.resize(SMALLEST_WINDOW)
    assert i18n.language() == language
    keys("Ctrl+4")
    for tab, typed in TYPED:
        if window.console.page.tabs.currentIndex() != tab - 1:
            keys(f"Alt+{tab}")
        type_text(typed)
        if tab == 1:
            keys("Ctrl+Return")
        settle()
        tool = window.console.page.tabs.currentWidget()
        assert window.size() == SMALLEST_WINDOW
        assert tool.minimumSizeHint().boundedTo(tool.size()) == tool.minimumSizeHint(), tab
        for area in filter(QScrollArea.isVisible, tool.findChildren(QScrollArea)):
            assert area.widget().width() <= area.viewport().width(), tab
