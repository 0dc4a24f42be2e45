"""The Independent Chip Model: the best place left goes to each player with a chance in proportion to his stack."""

import math
from collections.abc import Sequence

FINAL_TABLE = 10
_POINTS_AT_ONCE = 48  # keeps the tables of 200 players within 16 MB
_EARLIEST = -3.7  # on the scale of `by_race`: by then anyone has finished with a chance below 1e-19
_LATEST = 45  # mean times of the shortest stack: he is still racing with a chance below 1e-19


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Work out what each stack is worth. Stacks are above zero, and no fewer than the prizes."""
    paid = max((place for place, prize in enumerate(prizes, 1) if prize), default=0)
    if not paid:
        return [0.0] * len(stacks)
    return (by_subsets if len(stacks) <= FINAL_TABLE else by_race)(stacks, prizes[:paid])


def by_subsets(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Work out ICM over the 2ⁿ sets of players with the better places, since their n! orders make no difference."""
    worth = [0.0] * len(stacks)
    players = [(player, 1 << player, stack) for player, stack in enumerate(stacks)]
    chances = {0: 1.0}  # that just this set, as bits, has the places so far
    for prize in prizes:
        following: dict[int, float] = {}
        for placed, chance in chances.items():
            others = [each for each in players if not placed & each[1]]
            # Summed as whole numbers, so that a tiny stack is not lost beside a huge one.
            per_chip = chance / sum([each[2] for each in others])
            for player, bit, stack in others:
                is_next = per_chip * stack
                worth[player] += is_next * prize
                following[placed | bit] = following.get(placed | bit, 0.0) + is_next
        chances = following
    return worth


def by_race(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Work out ICM as a race in which each time is exponential, with the stack as its rate: the order is the same.

    A stack's worth is then an integral over his time of the prize to expect, given how many have finished before. Time
    is exp(x - exp(-x)): evenly spaced x cover stacks of any size, and both tails vanish within a few steps.
    """
    import numpy as np  # slow to load, and most evenings never need it

    total, count, paid = sum(stacks), len(stacks), len(prizes)
    rates = np.array([stack / total for stack in stacks])
    # The time of the k-th place has a relative spread of about 1/√k, which the step has to resolve.
    step = 0.55 / math.sqrt(paid + 8)
    grid = _EARLIEST + step * np.arange(math.ceil((math.log(_LATEST / rates.min()) - _EARLIEST) / step) + 1)
    worth = np.zeros(count)
    for x in np.array_split(grid, math.ceil(len(grid) / _POINTS_AT_ONCE)):
        elapsed = np.outer(rates, np.exp(x - np.exp(-x)))
        racing, finished = np.exp(-elapsed), -np.expm1(-elapsed)
        # ahead[i, k]: the chance that k of the players before i in the list have finished.
        ahead = np.zeros((count, paid, len(x)))
        ahead[0, 0] = 1
        for player in range(count - 1):
            np.multiply(ahead[player], racing[player], out=ahead[player + 1])
            ahead[player + 1, 1:] += ahead[player, :-1] * finished[player]
        # expected[k]: his prize if k of those have, averaged over the players after him. Nothing is ever subtracted.
        expected = np.outer(np.array(prizes, dtype=float), step * (1 + np.exp(-x)))
        for player in reversed(range(count)):
            prize = np.einsum("kx,kx->x", ahead[player], expected)
            worth[player] += (prize * elapsed[player] * racing[player]).sum()
            one_down = expected[1:] * finished[player]
            expected *= racing[player]
            expected[:-1] += one_down
    return [float(each) for each in worth]
