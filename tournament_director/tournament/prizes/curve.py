"""The curve of the automatic payout structure, and scaling shares to a pool. A band is places that win the same."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

# The smallest field that pays 2, 3, … 9 places, and the percentages for each number of places.
_FIELDS = (5, 8, 16, 24, 36, 46, 56, 65)
_SHAPES = (
    (100,),
    (65, 35),
    (50, 30, 20),
    (44, 27, 17, 12),
    (38, 25, 16, 12, 9),
    (34, 23, 15, 12, 9, 7),
    (31, 21, 15, 12, 9, 7, 5),
    (28, 20, 15, 12, 9, 7, 5, 4),
    (26, 19, 15, 12, 9, 7, 5, 4, 3),
)
FINAL_TABLE = len(_SHAPES)
_ENTRIES_PER_PLACE = 8
_FALL = 0.95  # the exponent of the power law
_SMALLEST, _SMALLEST_STEP = 0.2, 0.87  # of the average prize, and what a step steeper does to that
# A step shares this much of the pool out anew: evenly for flatter, and for steeper by a ratio from place to place.
_FLATTER, _STEEPER, _RATIO = 0.1, 0.13, 0.4


def bands_of(amounts: Sequence[object]) -> list[range]:
    """Group neighbouring places that win the same into bands. Places count from 0."""
    bands: list[range] = []
    for _, equal in groupby(amounts):
        start = bands[-1].stop if bands else 0
        bands.append(range(start, start + len(list(equal))))
    return bands


def scaled(pool: int, shares: Sequence[int], note: int, least: int = 0) -> tuple[int, ...]:
    """Divide the pool by falling shares in whole notes, the rest to first. Bands stay whole, and no place is empty.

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


class _Band(NamedTuple):
    places: int
    weight: float  # of each


def paid_places(entries: int) -> int:
    if entries < _FIELDS[-1]:
        return bisect_right(_FIELDS, entries) + 1
    return math.ceil(entries / _ENTRIES_PER_PLACE)


def curve(pool: int, places: int, least: int, steepness: int) -> list[int]:
    """Work out each place's prize before rounding. The pool has to be able to pay `least` to all."""
    bands = [_Band(1, part) for part in _final_table(min(places, FINAL_TABLE), steepness)]
    bands += _lower_bands(places, bands[-1].weight)
    smallest = max(least, _SMALLEST * _SMALLEST_STEP**steepness * pool / places)
    # The places above pay for lifting a band to the smallest prize.
    left, weight = float(pool), sum(band.places * band.weight for band in bands)
    prizes: list[int] = []
    for band in reversed(bands):
        prize = max(left * band.weight / weight, smallest)
        prizes += [round(prize)] * band.places
        left, weight = left - prize * band.places, weight - band.weight * band.places
    return sorted(prizes, reverse=True)


def _final_table(places: int, steepness: int) -> list[float]:
    ratio, moved = (_RATIO, _STEEPER * steepness) if steepness > 0 else (1, -_FLATTER * steepness)
    other = [ratio**place for place in range(places)]
    return [
        (1 - moved) * percent / 100 + moved * weight / sum(other)
        for percent, weight in zip(_SHAPES[places - 1], other, strict=True)
    ]


def _lower_bands(places: int, ninth: float) -> list[_Band]:
    """Band the places below the final table: in threes, then in more and more whole tables. The last may be short."""
    bands, paid = [], FINAL_TABLE
    while paid < places:
        size = 3 if paid < 2 * FINAL_TABLE else FINAL_TABLE * max(1, paid // (3 * FINAL_TABLE))
        middle = paid + (size + 1) / 2
        bands.append(_Band(min(size, places - paid), ninth * math.pow(FINAL_TABLE / middle, _FALL)))
        paid += size
    return bands
