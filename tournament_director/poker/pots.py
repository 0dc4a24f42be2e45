"""The main pot, the side pots, and how each is split."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from .rules import OddChips


class Pot(Struct, frozen=True):
    chips: int
    seats: tuple[int, ...]  # those who can win it


def uncalled(bets: Mapping[int, int]) -> dict[int, int]:
    """Return the part of the top bet that nobody matched, by seat."""
    top = max(bets, key=bets.__getitem__)
    excess = bets[top] - max((bet for seat, bet in bets.items() if seat != top), default=0)
    return {top: excess} if excess else {}


def build_pots(bets: Mapping[int, int], live: Collection[int], dead: int = 0) -> list[Pot]:
    """Build the main pot, which gets the dead antes, and the side pots. `bets` are hand totals less any returned."""
    pots, below = [], 0
    for cap in sorted({bets[seat] for seat in live}):
        chips = sum(min(bet, cap) - min(bet, below) for bet in bets.values()) + dead
        if chips:
            pots.append(Pot(chips, tuple(seat for seat in live if bets[seat] >= cap)))
        below, dead = cap, 0
    return pots


def split_pot(pot: int, winners: Sequence[int], smallest_chip: int, odd_chips: OddChips) -> dict[int, int]:
    """Share a pot among winners listed clockwise from the button (house rule 10)."""
    chips, odd = divmod(pot // smallest_chip, len(winners))
    first, *others = winners
    shares = {
        seat: (chips + (odd_chips == "each" and place < odd)) * smallest_chip for place, seat in enumerate(others, 1)
    }
    return {first: pot - sum(shares.values())} | shares
