"""The TV as a window of its own, and the laptop's monitors."""

from functools import cache

from PySide6.QtCore import QEvent, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QMoveEvent, QScreen, QWindow
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

from tournament_director.base.i18n import _

from ..kit import shortcuts
from .channels import Channels
from .settings import TvLook
from .tv import Canvas

_HINT_MS = 4000


def console_window() -> QMainWindow | None:
    shown = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    return next((window for window in shown if isinstance(window, QMainWindow)), None)


def console_monitor() -> QScreen:
    return console.screen() if (console := console_window()) else QGuiApplication.primaryScreen()


def spare_monitor() -> QScreen | None:
    return next((monitor for monitor in QGuiApplication.screens() if monitor is not console_monitor()), None)


def name_of(monitor: QScreen) -> str:
    """Return the name that a monitor's choices are saved under, numbered since two TVs may report the same."""
    twins = [other for other in monitor.virtualSiblings() if other.name() == monitor.name()]
    return f"{monitor.name()} #{twins.index(monitor) + 1 if monitor in twins else 1}"


@cache
def _hidden_window() -> QWindow:
    return QWindow()


def keep_monitor_alive(monitor: QScreen) -> None:
    """Keep a monitor's Python object alive, by asking for it first from a window that is never shown or closed.

    PySide takes a monitor for a child of the first window that asks for it, and voids it when that window closes.
    """
    _hidden_window().setScreen(monitor)
    _hidden_window().screen()


class ScreenWindow(Canvas):
    placed = Signal()  # it has moved, or entered or left full screen
    closed = Signal(object)  # itself
    escaped = Signal(object)  # itself: the floor-man wants the console back

    def __init__(
        self, look: TvLook, monitor: QScreen, *, full_screen: bool, take_keyboard: bool, extra: int = 0
    ) -> None:
        super().__init__(look)
        self.extra = extra  # the number of a further window, which keeps its own choice on any monitor
        # A system moves the windows off an unplugged monitor before it tells us, so `screen()` would be too late.
        self._filled = monitor
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not take_keyboard)
        self.setMinimumSize(320, 180)
        self.setScreen(monitor)
        room = monitor.availableGeometry()
        frame = QRect(0, 0, room.width() * 3 // 5, room.width() * 27 // 80)
        frame.moveCenter(room.center())
        self.setGeometry(frame)
        self.way_back = QLabel(self, margin=10)
        self.way_back.setStyleSheet("background: white; color: black; font-size: 18px")  # on any club's colours
        self.way_back.hide()
        self._hint_time = QTimer(self, singleShot=True, interval=_HINT_MS)
        self._hint_time.timeout.connect(self.way_back.hide)
        self.retranslate()
        self.set_full_screen(full_screen)
        self._filled = monitor
        self._follow_its_place()
        self.placed.connect(self._follow_its_place)
        if take_keyboard and full_screen:
            self._show_way_back()

    def _show_way_back(self) -> None:
        self.way_back.setText(_("Esc: back to the main window"))
        self.way_back.adjustSize()
        self.way_back.show()
        self._hint_time.start()

    def _follow_its_place(self) -> None:
        self.follows = f"window {self.extra}" if self.extra else name_of(self.monitor)
        self.refresh()

    @property
    def monitor(self) -> QScreen:
        return self._filled if self.isFullScreen() else self.screen()

    def retranslate(self) -> None:
        self.setWindowTitle(_("TV ({keys} for full screen)").format(keys=shortcuts.FULL_SCREEN.name))
        self.setAccessibleName(_("TV picture"))
        self.refresh()

    def set_full_screen(self, full: bool) -> None:
        # Not showFullScreen(), which would take the keyboard.
        self.setWindowState(Qt.WindowState.WindowFullScreen if full else Qt.WindowState.WindowNoState)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # nobody sees from here what a shortcut of the console would do
            return True
        if event.type() == QEvent.Type.WindowStateChange:
            self._filled = self.screen()
            self.setCursor(Qt.CursorShape.BlankCursor if self.isFullScreen() else Qt.CursorShape.ArrowCursor)
            self.placed.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if shortcuts.FULL_SCREEN.matches(event):
            self.set_full_screen(not self.isFullScreen())
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit(self)
        elif event.text() and self.isFullScreen() and self.monitor is console_monitor():
            self._show_way_back()  # the key was meant for the console, which lies beneath

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.set_full_screen(not self.isFullScreen())

    def moveEvent(self, event: QMoveEvent) -> None:
        self.placed.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit(self)


class TvWindow(ScreenWindow):
    """The TV of an open event, or of the lobby."""

    def __init__(
        self, channels: Channels, monitor: QScreen, *, full_screen: bool, take_keyboard: bool, extra: int = 0
    ) -> None:
        super().__init__(channels.look, monitor, full_screen=full_screen, take_keyboard=take_keyboard, extra=extra)
        self.tune_to(channels)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shown = self._channels.event_on(self.follows)
        if shown and shortcuts.PAUSE.matches(event) and not event.isAutoRepeat():
            shown.desk.run(shown.desk.clock_toggle())
        else:
            super().keyPressEvent(event)
