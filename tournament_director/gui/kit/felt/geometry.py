"""Where the felt, the seats and the markers lie on a table's card."""

import math

from PySide6.QtCore import QPointF, QRectF

CARD_WIDTH, CARD_HEIGHT = 440, 268

# Seats clockwise from the dealer's left, as x and y from -1 to 1. One half is given; the other mirrors it.
_HALVES: dict[int, list[tuple[float, float]]] = {
    2: [(1, 0)],
    3: [(1, -0.36)],
    4: [(0.62, -1), (0.62, 1)],
    5: [(0.55, -1), (1, 0.12)],
    6: [(0.5, -1), (1, 0), (0.5, 1)],
    7: [(0.48, -1), (1, -0.3), (0.92, 0.42)],
    8: [(0.48, -1), (1, -0.35), (1, 0.35), (0.48, 1)],
    9: [(0.48, -1), (1, -0.48), (1, 0.08), (0.88, 0.64)],
    10: [(0.46, -1), (0.93, -0.51), (1, 0), (0.93, 0.51), (0.46, 1)],
}


def _around(size: int) -> list[tuple[float, float]]:
    half = _HALVES[size]
    return [*half, *[(0, 1)] * (size % 2), *((-x, y) for x, y in reversed(half))]


class TableGeometry:
    def __init__(self, card: QRectF, size: int) -> None:
        self.card, self.size = card, size
        self.scale = scale = min(card.width() / CARD_WIDTH, card.height() / CARD_HEIGHT)
        self.title = QRectF(card.left() + 14, card.top() + 8, card.width() - 28, 26)
        self.next_hand = QRectF(self.title.right() - 110, self.title.top(), 116, 26)
        self._pill = (124 * scale, 28 * scale)
        self._centre = QPointF(card.center().x(), card.center().y() + 15)
        self._reach = (150 * scale, 89 * scale)
        self._spots = _around(size)
        self.felt = self._box(self._centre, 304 * scale, 150 * scale)

    @staticmethod
    def _box(centre: QPointF, width: float, height: float) -> QRectF:
        return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)

    def seat(self, seat: int) -> QRectF:
        x, y = self._spots[seat - 1]
        return self._box(self._centre + QPointF(x * self._reach[0], y * self._reach[1]), *self._pill)

    def badge(self, seat: int, width: float, height: float) -> QRectF:
        """Return the box of a badge on a seat's upper edge, or below and outside in the top row, under the title."""
        box, (x, y) = self.seat(seat), self._spots[seat - 1]
        if y > -1:
            return QRectF(box.right() - width - 8 * self.scale, box.top() - 0.7 * height, width, height)
        left = box.right() - width + 6 if x > 0 else box.left() - 6
        return QRectF(left, box.bottom() - 0.3 * height, width, height)

    def bounty(self, seat: int, width: float, height: float) -> QRectF:
        """Return the box of the bounty on a seat: over its number, where it cannot be taken for a neighbour's."""
        box = self.seat(seat)
        return QRectF(box.left() + 6 * self.scale, box.top() - 0.7 * height, width, height)

    def marker(self, seat: int) -> QRectF:
        """Return the spot on the felt in front of a seat."""
        x, y = self._spots[seat - 1]
        at_an_end = abs(y) < 1
        offset = QPointF(math.copysign(abs(x) * 150 - 78, x), y * 68) if at_an_end else QPointF(x * 84, y * 58)
        return self._box(self._centre + offset * self.scale, 23 * self.scale, 23 * self.scale)
