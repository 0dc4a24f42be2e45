"""Bands: neighbouring places that win the same."""

from collections.abc import Sequence
from itertools import groupby


def bands_of(amounts: Sequence[object]) -> list[range]:
    """The places of each band, counted from 0."""
    bands: list[range] = []
    for _, equal in groupby(amounts):
        start = bands[-1].stop if bands else 0
        bands.append(range(start, start + len(list(equal))))
    return bands


def scaled(pool: int, shares: Sequence[int], note: int, least: int = 0) -> tuple[int, ...]:
    """The pool by falling shares in whole notes, the rest to first place. Bands stay whole, and no place is empty.

    It goes from the bottom up, so that the bands above share what rounding a large one takes or leaves.
    """
    shares = shares[: max(pool // note, 1)]
    left, weight, prize = pool, sum(shares), least or note
    rest: list[int] = []
    for band in reversed(bands_of(shares[1:])):
        share, unpaid = shares[band.stop], band.stop + 1
        nearest = (2 * left * share + weight * note) // (2 * weight * note)
        # Never so much that the places above could not have the same.
        prize = max(prize, min(nearest, left // note // unpaid) * note)
        rest += [prize] * len(band)
        left, weight = left - prize * len(band), weight - share * len(band)
    return (left, *reversed(rest))
