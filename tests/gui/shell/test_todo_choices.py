"""The window knows the way to every place that a card of To do can name."""

import pytest

from tests.gui.hands import dialog, settle
from tests.views.cards import EVENINGS
from tournament_director.gui.pages.floor.page import FloorPage
from tournament_director.gui.shell.todo_choices import Choices
from tournament_director.views.todo import to_do


@pytest.mark.parametrize("story", EVENINGS)
def test_every_place_opens_a_dialog_or_asks_for_a_page_and_changes_nothing(show_page, new_evening, story):
    page, visited, wanted = None, set(), []
    for evening in story(new_evening):
        if page is None:
            page = show_page(FloorPage, evening)
            for signal in (page.desk.page_wanted, page.desk.money_wanted, page.desk.print_wanted):
                signal.connect(wanted.append)
            page.desk.printout_wanted.connect(lambda kind, ask: wanted.append(kind))
        state, cards = evening.state, to_do(evening.director.timeline, evening.time).cards
        for choice in (choice for card in cards for choice in card.choices):
            if choice.place and choice.place not in visited:
                visited.add(choice.place)
                wanted.clear()
                Choices(page.desk, page).take(choice)
                assert dialog() or wanted, choice.text
                if dialog():
                    dialog().reject()
                    settle()
                assert evening.state is state
    assert visited
