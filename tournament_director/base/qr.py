"""QR codes as plain squares, for any surface to draw."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

MARGIN = 4  # modules of white that a camera needs round the code


def bars(text: str) -> Iterator[tuple[int, int, int]]:
    """Yield each run of dark modules as (left, top, length), counted from the outer edge of the margin."""
    for top, row in enumerate(_matrix(text), MARGIN):
        left = MARGIN
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                yield left, top, length
            left += length


def side(text: str) -> int:
    """Return the width of a QR code in modules, with its margin."""
    return len(_matrix(text)) + 2 * MARGIN


@lru_cache(maxsize=4)
def _matrix(text: str) -> tuple[tuple[bool, ...], ...]:
    import segno  # slow to load, and most evenings never need it

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(text, error="m").matrix)
