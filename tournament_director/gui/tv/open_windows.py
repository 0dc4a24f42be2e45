"""The open TV windows, and the monitors they are on."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication

from tournament_director.base.i18n import _
from tournament_director.club.left_open import OpenTv
from tournament_director.gui.kit.desk import Desk

from .channels import Channels
from .settings import TvSettings
from .window import TvWindow, console_monitor, console_window, keep_monitor_alive, name_of, spare_monitor

LOBBY = "lobby"


class TvWindows(QObject):
    """The TVs of all open events. A monitor has one window, which shows what is chosen for that monitor."""

    changed = Signal()  # a TV or a monitor has come, gone or moved

    def __init__(self, *desks: Desk) -> None:
        super().__init__()
        self.channels = Channels(*desks)
        self.look = self.channels.look
        self.look.unsaved.connect(self._refuse)
        self.desk = desks[0] if desks else None  # the one at the console, where notices go
        self.windows: list[TvWindow] = []
        self._unplugged: set[str] = set()  # monitors that showed the TV, and get it back when they return
        for monitor in QGuiApplication.screens():
            keep_monitor_alive(monitor)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.screenAdded.connect(self._plugged_in)
            application.screenRemoved.connect(self._pulled_out)

    @property
    def tv_settings(self) -> TvSettings:
        """Those of the event at the console."""
        assert self.desk
        return self.channels.events[self.desk]

    def add(self, desk: Desk) -> None:
        """Offer another event. A TV that showed the only one stays with that, unless it waits for another choice."""
        if len(self.channels.events) == 1:
            (only,) = self.channels.events.values()
            for window in self.windows:
                if self.look.showing(window.follows).event not in (LOBBY, desk.director.journal.event_id):
                    self.channels.tune(window.follows, only.id)
        self.desk = self.desk or desk
        self.channels.add(desk)

    def remove(self, desk: Desk) -> None:
        if len(self.channels.events) == 1:
            self.close_all()
        self.channels.remove(desk)
        if self.desk is desk:
            self.desk = next(iter(self.channels.events), None)

    def _refuse(self, text: str) -> None:
        if self.desk:
            self.desk.refuse(text)

    def on(self, monitor: QScreen) -> list[TvWindow]:
        return [window for window in self.windows if window.monitor is monitor and not window.extra]

    def toggle(self) -> None:
        if self.windows:
            self.close_all()
            return
        other = spare_monitor()
        self.show_on(other or console_monitor(), full_screen=other is not None)

    def toggle_full_screen(self) -> None:
        """Toggle the latest TV's full screen, or open one, for the console's F11: a TV opens without the keyboard."""
        window = self.windows[-1] if self.windows else None
        if window is None:
            self.show_on(spare_monitor() or console_monitor(), full_screen=True)
        elif window.extra:
            window.set_full_screen(not window.isFullScreen())
        else:
            self.show_on(window.monitor, full_screen=not window.isFullScreen())

    def show_on(self, monitor: QScreen, *, full_screen: bool) -> None:
        # Over the console it needs the keyboard, or Esc could not bring the console back.
        covers_console = full_screen and monitor is console_monitor()
        self.close_on(monitor)
        self._open(TvWindow(self.channels, monitor, full_screen=full_screen, take_keyboard=covers_console))

    def add_window(self) -> None:
        taken = {window.extra for window in self.windows}
        number, monitor = min(set(range(1, len(taken) + 2)) - taken), spare_monitor() or console_monitor()
        self._open(TvWindow(self.channels, monitor, full_screen=False, take_keyboard=False, extra=number))

    @property
    def places(self) -> tuple[OpenTv, ...]:
        return tuple(OpenTv(name_of(each.monitor), each.isFullScreen(), each.extra) for each in self.windows)

    def reopen(self, places: tuple[OpenTv, ...]) -> None:
        """Open TVs where they were, on the monitors that are still there. None covers the console and its questions."""
        monitors = {name_of(monitor): monitor for monitor in QGuiApplication.screens()}
        for place in places:
            if monitor := monitors.get(place.monitor):
                full = place.full_screen and monitor is not console_monitor()
                self._open(TvWindow(self.channels, monitor, full_screen=full, take_keyboard=False, extra=place.extra))

    def _open(self, window: TvWindow) -> None:
        window.placed.connect(self.changed)
        window.closed.connect(self._forget)
        window.escaped.connect(self._back_to_console)
        self.windows.append(window)
        window.show()
        self.changed.emit()

    def _back_to_console(self, window: TvWindow) -> None:
        """Bring the console to the front. A TV on its monitor closes: left unseen, it would make Ctrl+T seem dead."""
        if window.monitor is console_monitor():
            window.close()
        else:
            window.set_full_screen(False)
        if console := console_window():
            console.raise_()
            (QApplication.activeModalWidget() or console).activateWindow()

    def close_on(self, monitor: QScreen) -> None:
        for window in self.on(monitor):
            window.close()

    def close_all(self) -> None:
        self._unplugged.clear()
        for window in list(self.windows):
            window.close()

    def retranslate(self) -> None:
        for event in self.channels.events.values():
            event.stir()
        for window in self.windows:
            window.retranslate()

    def _forget(self, window: TvWindow) -> None:
        if window in self.windows:
            self.windows.remove(window)
            self.changed.emit()

    def _plugged_in(self, monitor: QScreen) -> None:
        keep_monitor_alive(monitor)
        if monitor.name() in self._unplugged and monitor is not console_monitor():
            self._unplugged.remove(monitor.name())
            self.show_on(monitor, full_screen=True)
        self.changed.emit()

    def _pulled_out(self, monitor: QScreen) -> None:
        # If it was the console's own monitor that went, the console now lies under a TV.
        alone = len(QGuiApplication.screens()) <= 1
        lost = [window for window in self.windows if window.monitor is monitor or (alone and window.isFullScreen())]
        for window in lost:
            if window.monitor is monitor and window.isFullScreen():
                self._unplugged.add(monitor.name())
            window.close()
        if lost and self.desk:
            self.desk.tell(_("A monitor was unplugged, so the TV is closed."))
        self.changed.emit()
