"""The strip along the top of the window: every open event's level, time and what is due."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.views.venue import COLOURS, EventLine

from ..kit import shortcuts, theme
from ..kit.desk import Desk
from ..kit.widgets import STRETCH, Button, row, set_tip, without_mnemonic
from ..services.open_events import OpenEvents

HEIGHT = 46
_MARGIN, _PADDING, _EDGE = 3, 8, 5
_WIDEST, _NARROWEST = 330, 60
_ROOM_FOR_ALL = 170  # a narrower tab leaves out the level if something is due


class EventTab(QAbstractButton):
    """One event in the strip. The one on show is filled with its colour."""

    def __init__(self) -> None:
        super().__init__()
        self.line: EventLine | None = None
        self.due, self.alarming, self.on_show = "", False, False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMinimumWidth(_NARROWEST)

    def sizeHint(self) -> QSize:
        return QSize(_WIDEST, HEIGHT - 2 * _MARGIN)

    def show_line(self, line: EventLine, worries: list[str], *, on_show: bool) -> None:
        due = [*worries, *line.due]
        first = due[0] + f" +{formats.number(len(due) - 1)}" * (len(due) > 1) if due else ""
        shown = line, first, bool(worries) or line.urgent, on_show
        if shown != (self.line, self.due, self.alarming, self.on_show):
            self.line, self.due, self.alarming, self.on_show = shown
            summary = " · ".join(filter(None, (line.name, _stage(line), *due)))
            if summary != self.accessibleDescription():
                self.setAccessibleDescription(summary)
                set_tip(self, summary)
            self.setText(without_mnemonic(line.label))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (line := self.line):
            return
        own = QColor(COLOURS[line.colour])
        ground = own if self.on_show else theme.colour("danger_soft" if self.alarming else "panel")
        inks = "text", "muted", "danger" if self.alarming else "accent_text"
        strong, faint, loud = (theme.colour("on_accent" if self.on_show else ink) for ink in inks)
        inside = self.rect().adjusted(_EDGE + _PADDING, 2, -_PADDING, -2)
        half = inside.height() // 2
        top, bottom = inside.adjusted(0, 0, 0, -half), inside.adjusted(0, half, 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ground)
            painter.drawRoundedRect(QRectF(self.rect()), 6, 6)
            painter.setBrush(own)
            painter.drawRoundedRect(QRectF(0, 0, _EDGE, self.height()), 2, 2)
            painter.setFont(theme.font(14, bold=True))
            if not line.over:
                _write(painter, top, line.time_left, strong if line.running else faint, right=True)
            painter.setFont(theme.font(13, bold=True, tabular=False))
            _write(painter, top, line.label, strong, Qt.TextElideMode.ElideMiddle)
            if not self.due or self.width() >= _ROOM_FOR_ALL:
                painter.setFont(theme.font(12, tabular=False))
                _write(painter, bottom, _stage(line), faint)
            painter.setFont(theme.font(12, bold=True, tabular=False))
            _write(painter, bottom, self.due, loud, right=True)


def _stage(line: EventLine) -> str:
    return " · ".join(filter(None, (line.level if line.phase == "running" else "", line.standing)))


def _write(
    painter: QPainter,
    room: QRect,
    text: str,
    ink: QColor,
    elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
    *,
    right: bool = False,
) -> None:
    """Write at one end of `room`, and take from it the width that was used."""
    text = painter.fontMetrics().elidedText(text, elide, room.width())
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.setPen(ink)
    painter.drawText(room, side | Qt.AlignmentFlag.AlignVCenter, text)
    used = painter.fontMetrics().horizontalAdvance(text) + _PADDING
    room.adjust(0 if right else used, 0, -used if right else 0, 0)


class Strip(QFrame):
    """The tabs of the open events. It is in sight whenever there is an event to change to."""

    def __init__(self, window: QWidget, events: OpenEvents) -> None:
        super().__init__(window)
        self._events = events
        self.tabs: dict[Desk, EventTab] = {}
        self._stale: set[Desk] = set()
        self._soon = QTimer(self, singleShot=True, interval=0)  # once for all the news of one action
        self._soon.timeout.connect(self._catch_up)
        self._row = row(spacing=_MARGIN * 2)
        self._another = Button("+", partial(events.show, None), "quiet")
        self._another.setStyleSheet("font-size: 20px; padding: 2px 8px;")
        self._back = Button("", events.show_next)
        self.setProperty("kind", "nav")
        self.setFixedHeight(HEIGHT)
        self.setLayout(row(_MARGIN, self._row, STRETCH, self._another, self._back, spacing=_MARGIN, margin=_MARGIN))
        shortcuts.NEXT_EVENT.bind(self, events.show_next)
        shortcuts.ESCAPE.bind(self._back, events.show_next)
        events.opened.connect(self._add)
        events.closing.connect(self._remove)
        for signal in (events.switched, events.closed, events.relabelled):
            signal.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        events = self._events
        self.setVisible(any(desk is not events.current for desk in events.desks))
        self._another.setVisible(events.current is not None)
        self._another.setAccessibleName(_("Open another event…"))
        tip = _("Open another event. {key} changes between those that are open.")
        set_tip(self._another, tip.format(key=shortcuts.NEXT_EVENT.name))
        self._back.setVisible(events.current is None)
        self._back.setText(_("Go back"))
        set_tip(self._back, shortcuts.ESCAPE.name)
        self._stale.update(self.tabs)
        self._catch_up()

    def _add(self, desk: Desk) -> None:
        tab = self.tabs[desk] = EventTab()
        tab.clicked.connect(lambda: self._events.show(desk))
        self._row.addWidget(tab)
        for signal in (desk.ticked, desk.changed):
            signal.connect(partial(self._note, desk))
        desk.worried.connect(lambda: self._note(*self.tabs))

    def _remove(self, desk: Desk) -> None:
        tab = self.tabs.pop(desk)
        tab.hide()
        tab.deleteLater()

    def _note(self, *desks: Desk) -> None:
        if not self.isHidden():
            self._stale.update(desks)
            self._soon.start()

    def _catch_up(self) -> None:
        stale, self._stale = self._stale, set()
        # A tab has room for one thing, so it leaves out the services' worries, which are the whole laptop's,
        # and what the top bar says already.
        said = self._events.current.worries if self._events.current else []
        for desk in () if self.isHidden() else stale & self.tabs.keys():
            own = (worry for worry in desk.worries if worry not in (*said, *desk.service_problems.values()))
            worries = list(dict.fromkeys(_(worry.headline) for worry in own))
            self.tabs[desk].show_line(self._events.lines.of(desk.session), worries, on_show=desk.on_show)
