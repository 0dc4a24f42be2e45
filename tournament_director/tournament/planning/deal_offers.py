"""The three usual ways to split the prizes in a deal: by ICM, by chips, and evenly."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from tournament_director.base.refusal import Cents, Refusal
from tournament_director.tournament.model import limits

from .icm import icm

MOST_PLAYERS = 200
Way = Literal["icm", "chips", "even"]
WAYS: tuple[Way, ...] = ("icm", "chips", "even")


def offers(stacks: Sequence[int], prizes: Sequence[int]) -> dict[Way, list[int]]:
    """Split the prizes in each way, in cents and in the order of the stacks. An odd cent goes to the larger stack."""
    _check(stacks, prizes)
    total, count, chips = sum(prizes), len(stacks), sum(stacks)
    smallest = min(prizes) if len(prizes) == count else 0
    # Equal stacks get one and the same value, whatever the last digit of a float says.
    worth = dict(zip(stacks, icm(stacks, prizes), strict=True))
    exact: dict[Way, list[Fraction]] = {
        "icm": [Fraction(worth[stack]) for stack in stacks],
        "chips": [smallest + Fraction((total - smallest * count) * stack, chips) for stack in stacks],
        "even": [Fraction(total, count)] * count,
    }
    return {way: _in_cents(total, shares, stacks) for way, shares in exact.items()}


def _in_cents(total: int, shares: Sequence[Fraction], stacks: Sequence[int]) -> list[int]:
    """Round shares to cents that add up to the total. Those nearest to the next cent are rounded up."""
    scale = Fraction(total) / (sum(shares) or 1)
    parts = [divmod(share * scale, 1) for share in shares]
    cents = [whole for whole, _ in parts]
    order = sorted(range(len(cents)), key=lambda player: (-parts[player][1], -stacks[player]))
    for player in order[: total - sum(cents)]:
        cents[player] += 1
    return cents


def _check(stacks: Sequence[int], prizes: Sequence[int]) -> None:
    if not 1 <= len(stacks) <= MOST_PLAYERS:
        raise Refusal("bad_deal", "A deal is worked out for 1 to {limit} stacks.", limit=MOST_PLAYERS)
    if len(prizes) > len(stacks):
        raise Refusal("bad_deal", "There are more prizes than players. Give only those still played for.")
    if min(stacks) < 1:
        raise Refusal("bad_chips", "Every stack needs at least one chip. Whoever has none is out.")
    if max(stacks) > limits.CHIPS * limits.ENTRIES:
        raise Refusal("bad_chips", "A stack is larger than any event can have. Look for a typing error.")
    if min(prizes, default=0) < 0 or sum(prizes) > limits.CENTS:
        raise Refusal(
            "bad_prizes",
            "No prize can be below zero, and together they can be at most {limit}.",
            limit=Cents(limits.CENTS),
        )
