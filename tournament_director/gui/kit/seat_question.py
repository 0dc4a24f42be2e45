"""A drawn table that asks for one of its players, such as the big blind."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from tournament_director.poker.rules import MOST_SEATS
from tournament_director.tournament.model.table import Seat, Table
from tournament_director.views.table_face import describe_seat, describe_table

from .desk import Desk
from .felt.card_grid import ARROWS, TableGrid
from .felt.geometry import CARD_HEIGHT, CARD_WIDTH
from .felt.painting import Emphasis
from .widgets import ENTER_KEYS


class SeatQuestion(TableGrid):
    """Is answered by one tap on a taken seat, by its number key (0 is the tenth), or by the arrows and Enter.

    `vacated` seats count as taken: the player who is asked for may just have gone out.
    """

    answered = Signal(int)  # the seat

    def __init__(self, desk: Desk, table: int, *, vacated: Collection[int] = ()) -> None:
        super().__init__(desk, table)
        self.table, self._vacated = table, vacated
        self._cursor: int | None = None
        self._hovered: int | None = None
        self.setAccessibleName(describe_table(desk.state, table))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(CARD_WIDTH * 4 // 5, CARD_HEIGHT * 4 // 5)
        self.viewport().setMouseTracking(True)
        desk.changed.connect(self.refresh)

    def sizeHint(self) -> QSize:
        return QSize(CARD_WIDTH, CARD_HEIGHT) * 1.3

    def pitch(self) -> QPointF:
        return QPointF(self.viewport().width() + self.gap, self.viewport().height() + self.gap)

    def emphasis(self, table: Table) -> Emphasis:
        return Emphasis(cursor=self._cursor, hovered_seat=self._hovered)

    @property
    def _taken(self) -> list[int]:
        table = self.desk.state.floor.get(self.table)
        return sorted({*table.taken, *self._vacated}) if table else []

    def _seat_at(self, point: QPointF) -> int | None:
        spot = self.spot_at(point)
        return spot.seat if spot and spot.seat in self._taken else None

    def _hover(self, seat: int | None) -> None:
        self._hovered = seat
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if seat else Qt.CursorShape.ArrowCursor)
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._seat_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (seat := self._seat_at(event.position())):
            self.answered.emit(seat)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click, which would answer the next question too."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, taken = Qt.Key(event.key()), self._taken
        if event.text().isdecimal():
            if (seat := int(event.text()) or MOST_SEATS) in taken and not event.isAutoRepeat():
                self.answered.emit(seat)
        elif key in ARROWS and taken:
            step = sum(ARROWS[key])
            self._cursor = taken[(taken.index(self._cursor) + step) % len(taken) if self._cursor in taken else 0]
            self.setAccessibleDescription(describe_seat(self.desk.state, Seat(self.table, self._cursor)))
            self.viewport().update()
        elif key in ENTER_KEYS and self._cursor in taken:
            self.answered.emit(self._cursor)
        else:
            super().keyPressEvent(event)
