"""The blinds that card rooms use and a chip set can pay, and the steadiest way up them."""

from functools import lru_cache
from itertools import pairwise
from math import inf, log
from typing import NamedTuple

from tournament_director.tournament.model import limits
from tournament_director.tournament.play.chip_race import Chips, can_pay

# Small blinds in hundredths of a power of ten, each with how unusual it is. Of a pair, the chips choose one.
_STEPS = (
    ((100,), 0.0),
    ((120, 125), 0.02),
    ((150,), 0.0),
    ((200,), 0.0),
    ((250,), 0.01),
    ((300,), 0.0),
    ((400,), 0.0),
    ((500,), 0.0),
    ((600,), 0.0),
    ((800, 750), 0.0),
)
_UNEVEN = ((1, 1), (2, 3), (3, 5))  # in smallest chips: 100/100, 200/300 and 300/500 fill the first wide gaps
_UNEVEN_COST = 0.03
_SMALL_CHANGE, _SMALL_CHANGE_COST = 10, 0.03  # a blind of more chips than this keeps them in play for its own sake
STEEPEST = 1.7


class Rung(NamedTuple):
    big: int
    small: int
    cost: float = 0.0


@lru_cache(maxsize=16)
def ladder(chips: Chips) -> tuple[Rung, ...]:
    """List the usual blinds that a chip set can pay, rising. No big blind is more than twice the one before."""
    first = chips[0]
    rungs = _round_blinds(chips, 1)
    smalls = [rung.small for rung in rungs]
    if smalls[:1] != [first] or any(higher > 2 * lower for lower, higher in pairwise(smalls)):
        rungs = _round_blinds(chips, first)  # chips such as 3 or 64 pay few round numbers
    if str(first).rstrip("0") == "1":
        rungs += [Rung(big * first, small * first, _UNEVEN_COST) for small, big in _UNEVEN]
    by_big = {rung.big: rung for rung in reversed(rungs) if rung.big <= limits.CHIPS}
    return tuple(sorted(by_big.values()))


def _round_blinds(chips: Chips, unit: int) -> list[Rung]:
    def largest_chip(amount: int) -> int:
        return max((chip for chip in chips if amount % chip == 0), default=0)

    rungs = []
    for power in range(len(str(limits.CHIPS))):
        for choices, cost in _STEPS:
            amounts = [unit * step * 10**power // 100 for step in choices if step * 10**power % 100 == 0]
            if payable := [amount for amount in amounts if can_pay(amount, chips)]:
                small = max(payable, key=largest_chip)
                chip = largest_chip(small)
                fiddly = chip != chips[-1] and small > _SMALL_CHANGE * chip
                rungs.append(Rung(2 * small, small, cost + fiddly * _SMALL_CHANGE_COST))
    return rungs


def reach(rungs: tuple[Rung, ...], at: int) -> range:
    """Return the positions of the rungs that may follow this one."""
    end = at + 2
    while end < len(rungs) and rungs[end].big <= STEEPEST * rungs[at].big:
        end += 1
    return range(at + 1, min(end, len(rungs)))


def climb(rungs: tuple[Rung, ...], first: int, count: int) -> tuple[float, list[Rung]]:
    """Choose `count` rungs from `first` to the last at as even a rate as can be. Return their cost, and the rungs."""
    rate = log(rungs[-1].big / rungs[first].big) / (count - 1)
    ways: dict[int, tuple[float, list[Rung]]] = {first: (rungs[first].cost, [rungs[first]])}
    for step in range(1, count):
        onward: dict[int, tuple[float, list[Rung]]] = {}
        for at, (cost, way) in ways.items():
            for to in reach(rungs, at):
                rung = rungs[to]
                jolt = log(rung.big / rungs[at].big) - rate
                drift = log(rung.big / rungs[first].big) - step * rate
                total = cost + jolt**2 + drift**2 / 10 + rung.cost
                if to not in onward or total < onward[to][0]:
                    onward[to] = total, [*way, rung]
        ways = onward
    return ways.get(len(rungs) - 1, (inf, []))
