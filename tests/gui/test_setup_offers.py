"""What Setup suggests along with rebuys and add-ons."""

import pytest
from PySide6.QtCore import Qt

from tests.gui.hands import click, field, press, words
from tournament_director.gui.setup.page import SetupPage
from tournament_director.gui.setup.purchases import PurchasesTab


@pytest.fixture
def tab(new_evening, show_page):
    page = show_page(SetupPage, new_evening())
    page.tabs.setCurrentWidget(page.findChild(PurchasesTab))
    return page.tabs.currentWidget()


def test_rebuys_suggest_late_entry_for_as_long(tab):
    tab.rebuy.offered.click()
    assert tab.rebuy.desk.state.terms.late_until is None
    click(tab, "Allow late entry through level 2 too")
    assert tab.rebuy.desk.state.terms.late_until == 2


def test_add_ons_for_the_break_need_a_break(tab):
    tab.addon.offered.click()
    field(tab, "At the break only").click()
    assert tab.addon.desk.state.terms.addon.break_only
    assert "Only in the break after level 2." in words(tab)
    assert "No break follows" not in words(tab)
    tab.addon.until.setFocus()
    press(Qt.Key.Key_Up)
    assert "No break follows level 1." in words(tab)
