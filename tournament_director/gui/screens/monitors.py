"""The laptop's monitors, and which of them has the console."""

from functools import cache

from PySide6.QtGui import QGuiApplication, QScreen, QWindow
from PySide6.QtWidgets import QApplication, QMainWindow


def console_window() -> QMainWindow | None:
    shown = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    return next((window for window in shown if isinstance(window, QMainWindow)), None)


def console_monitor() -> QScreen:
    return console.screen() if (console := console_window()) else QGuiApplication.primaryScreen()


def spare_monitor() -> QScreen | None:
    return next((monitor for monitor in QGuiApplication.screens() if monitor is not console_monitor()), None)


def name_of(monitor: QScreen) -> str:
    """What its choice is saved under. Two TVs of one make may report the same name."""
    twins = [other for other in monitor.virtualSiblings() if other.name() == monitor.name()]
    return f"{monitor.name()} #{twins.index(monitor) + 1 if monitor in twins else 1}"


@cache
def _keeper() -> QWindow:
    return QWindow()


def keep(monitor: QScreen) -> None:
    """PySide takes a monitor for a child of the first window that asks for it, and voids it when that window closes.

    So a window that is never shown and never closes asks first.
    """
    _keeper().setScreen(monitor)
    _keeper().screen()
