"""An elimination at 30,000 entries, until the window is repainted, with each page and each of its tabs on show."""

from statistics import median

from tests.benchmarks.fields import let_run, window_on
from tests.benchmarks.measure import Figure, milliseconds
from tests.benchmarks.stages import staged
from tests.gui.hands import settle
from tournament_director.gui.kit.page import Tabs
from tournament_director.gui.shell.console import _TITLES

LARGE, ROUNDS = 30_000, 5


def eliminate(evening):
    evening.do("eliminate", **evening.next_out())
    settle()


def places(console):
    """Show each page, and each tab that this event has, in turn. Yield its name and its widget."""
    for name in _TITLES:
        console.show_page(name)
        page = console.page
        if not (tabs := page.findChild(Tabs)):
            yield name.title(), page
            continue
        for index in filter(tabs.isTabVisible, range(tabs.count())):
            tabs.setCurrentIndex(index)
            yield f"{name.title()}, {tabs.tabText(index)}", tabs.currentWidget()


def figures():
    for moment, stages in (("early", ()), ("in the money", ("bubble", "in_the_money"))):
        with staged(LARGE) as evening:
            for stage in ("registering", "early", *stages):
                evening.go_to(stage)
            with window_on(evening) as window:
                while window.directory_service.busy:  # the directory of players reads an event once, when it is opened
                    let_run(50)
                for place, widget in places(window.console):
                    settle()
                    taken = median(milliseconds(eliminate, evening) for _ in range(ROUNDS))
                    assert window.desk.state is evening.state
                    assert widget.isVisible(), f"{place} was not on show"
                    yield Figure(f"Elimination to repaint, {moment}, {place}", taken, "ms", below=200)
