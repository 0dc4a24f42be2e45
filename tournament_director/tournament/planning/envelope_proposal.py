"""Proposes the envelopes of a mystery bounty: round amounts, a few large and many small."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

_ROUND = (10, 15, 20, 25, 30, 40, 50, 75)  # the first two digits of a round amount
_TOP_WEIGHT = 1.5  # of the largest envelope, against each tier below it


def proposed_envelopes(total: int, count: int) -> tuple[int, ...]:
    """Divide a sum among envelopes, the largest first. All are round but one, which takes what is odd.

    Each holds up to half the average. The rest is shared among tiers of 1, 2, 4, … envelopes.
    """
    least, note = _least(total // (2 * count))
    if count == 1 or least * count >= total:
        share, odd = divmod(total, count)
        return (share + 1,) * odd + (share,) * (count - odd)
    sizes, spare = _tier_sizes(count), total - least * count
    tiers = Counter({least: count - sum(sizes)})
    for index, size in reversed(list(enumerate(sizes))):
        share = int(spare / (index + _TOP_WEIGHT)) if index else spare
        amount = max(_round_down(least + share // size, note), least)
        tiers[amount] += size
        spare -= (amount - least) * size
    # What rounding has left moves envelopes up a tier. The largest stays alone, and most stay small.
    for higher, lower in pairwise(sorted(tiers, reverse=True)[1:]):
        small = sum(number for amount, number in tiers.items() if amount * count < total)
        room = small - count // 2 - 1 if lower * count < total <= higher * count else count
        moved = max(0, min(spare // (higher - lower), tiers[lower] - 1, room))
        tiers.update({higher: moved, lower: -moved})
        spare -= moved * (higher - lower)
    amounts = sorted(tiers.elements(), reverse=True)
    amounts[-1 if (least + spare) * count < total else 0] += spare
    return tuple(sorted(amounts, reverse=True))


def _least(limit: int) -> tuple[int, int]:
    """Return the largest banknote up to a limit, and the note in which all larger envelopes can be filled."""
    power: int = 10 ** (len(str(limit)) - 1)
    if limit >= 5 * power:
        return 5 * power, 5 * power
    return 2 * power if limit >= 2 * power else power, power


def _tier_sizes(count: int) -> list[int]:
    """List how many envelopes each tier above the smallest has, so that they make up less than half."""
    sizes, growth = [1], 2 if count < 200 else 3
    while 2 * (sum(sizes) + sizes[-1] * growth) < count:
        sizes.append(sizes[-1] * growth)
    return sizes


def _round_down(amount: int, note: int) -> int:
    power = 10 ** len(str(amount))
    rounds = (digits * scale // 100 for digits in _ROUND for scale in (power, power // 10))
    return max(each for each in (note, *rounds) if each <= amount and each % note == 0)


def balanced_envelopes(typed: Iterable[int], total: int, count: int) -> list[int]:
    """Add or drop some of the smallest envelopes, and put the difference in the largest. Empty if that fails."""
    amounts = sorted(typed, reverse=True)
    others = (amounts + amounts[-1:] * count)[1:count]
    largest = total - sum(others)
    return [largest, *others] if amounts and largest > 0 else []
