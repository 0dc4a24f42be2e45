"""The columns of a season's table, at any width."""

from tests.club.seasons.test_season_table import WEEKS, table
from tests.gui.hands import settle
from tournament_director.club.members.roster import Roster
from tournament_director.club.seasons.shown import shown_table
from tournament_director.gui.dialogs.seasons.table_view import TableView


def test_a_narrow_table_gives_up_other_columns_before_names_and_points(qtbot):
    qtbot.addWidget(view := TableView())
    view.show_table(shown_table(table(*WEEKS, best=2, qualifiers=2), Roster(), public=False))
    view.show()
    for width, places in ((800, [0, 1, 2, 3, 4, 5, 6]), (440, [0, 1, 3, 6]), (800, [0, 1, 2, 3, 4, 5, 6])):
        view.resize(width, 400)
        settle()
        assert [each for each in range(7) if not view.isColumnHidden(each)] == places
        assert view.columnWidth(1) >= 160
        assert view.horizontalHeader().length() <= view.viewport().width()
