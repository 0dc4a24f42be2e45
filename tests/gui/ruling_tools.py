"""One tool of the ruling desk, shown by itself."""

import pytest

from tournament_director.club.preferences import Preferences
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.session.session import Session


@pytest.fixture(name="show")
def show_tool(qtbot):
    """At table 1 of an evening, or with no event."""
    desks = []

    def show(tool_class, evening=None):
        desks.append(evening and Desk(Session(evening.director), Preferences()))
        context = RulingContext(desks[-1])
        context.open_table(1)
        tool = tool_class(context)
        tool.evening, tool.context = evening, context
        qtbot.addWidget(tool)
        tool.resize(1200, 540)
        with qtbot.waitActive(tool):
            tool.show()
        tool.take_focus()
        return tool

    yield show
    for desk in filter(None, desks):
        desk.close()


def answer(tool):
    return tool.answer.sentence.text().replace("\N{NO-BREAK SPACE}", " ")
