"""An elimination at 30,000 entries, until the window is repainted, with each page and each Money tab on show."""

from statistics import median

from tests.benchmarks.fields import window_on
from tests.benchmarks.measure import Figure, milliseconds
from tests.benchmarks.stages import staged
from tests.gui.hands import settle

LARGE, ROUNDS = 30_000, 5


def eliminate(evening):
    evening.do("eliminate", **evening.next_out())
    settle()


def places(console):
    """Show each page, and each tab of the Money page, in turn."""
    for name in console._makers:
        console.show_page(name)
        if name != "money":
            yield f"page `{name}`"
            continue
        tabs = console._pages[name].tabs
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            yield f"Money, {tabs.tabText(index)}"


def figures():
    for moment, stages in (("early", ()), ("in the money", ("bubble", "in_the_money"))):
        with staged(LARGE) as evening:
            for stage in ("registering", "early", *stages):
                evening.go_to(stage)
            with window_on(evening) as window:
                for place in places(window.console):
                    settle()
                    taken = median(milliseconds(eliminate, evening) for _ in range(ROUNDS))
                    assert window.desk.state is evening.state
                    yield Figure(f"Elimination to repaint, {moment}, {place}", taken, "ms", below=200)
