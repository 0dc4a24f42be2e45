"""Setup and its dialogs on the smallest screen that the app allows."""

import pytest

from tests.evening import field as players
from tests.gui.hands import settle
from tournament_director.base import i18n
from tournament_director.gui.dialogs.chips.chip_race import ChipRaceDialog
from tournament_director.gui.dialogs.chips.count_dialog import CountDialog
from tournament_director.gui.dialogs.chips.day_dialogs import EndDayDialog
from tournament_director.gui.pages.setup.designer import DesignerDialog
from tournament_director.gui.pages.setup.page import SetupPage


@pytest.fixture(params=["en", "de"])
def page(request, new_evening, show_page):
    i18n.set_language(request.param)
    levels = [{"small": 1_000_000, "big": 2_000_000, "ante": 2_000_000, "minutes": 20}] * 30
    return show_page(SetupPage, new_evening(*players(20), seats=10, levels=levels).start())


def test_millions_are_read_in_full(page):
    page.resize(1060, 500)
    settle()
    grid = page.structure.grid
    assert page.size().toTuple() == (1060, 500)
    assert all(grid.columnWidth(column) >= grid.sizeHintForColumn(column) for column in (1, 2, 3))


@pytest.mark.parametrize("kind", [DesignerDialog, ChipRaceDialog, CountDialog, EndDayDialog])
def test_a_dialog_fits_with_a_full_table_and_a_problem(page, kind):
    dialog = kind(page, page.desk)
    dialog.open()
    dialog.show_problem("Something is wrong.")
    settle()
    assert (dialog.width() <= 1240, dialog.height() <= 600) == (True, True)
    dialog.reject()
