"""Time that passes, and crashes, for a window whose session works in the background."""

from tests.gui.hands import settle
from tests.session import laptop


def catch_up(window, **span):
    """Let time pass, and the background finish what that set off."""
    for passing in (span, {}):
        window.desk.session.wait(60)
        if window.awake:
            window.awake.worker.wait(60)
        window.watch.wait(**passing)
        window.desk.tick()
    settle()


def crash(window, evening, **span):
    laptop.crash(window.desk.session, evening, window.close, **span)
