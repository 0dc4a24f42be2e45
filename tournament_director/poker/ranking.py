"""The best five of five to seven cards."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

from msgspec import Struct

from .cards import high_card_order, rank_of

ACE = 14


class Category(IntEnum):
    HIGH_CARD = 1
    PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10


# How many of the five cards give a hand its name. The others are kickers.
_NAMING = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FLUSH: 1,
    Category.FOUR_OF_A_KIND: 4,
}


class BestHand(Struct, frozen=True, forbid_unknown_fields=True):
    category: Category
    cards: tuple[str, ...]  # in the order in which they count; the ace of the lowest straight is last

    @property
    def ranks(self) -> tuple[int, ...]:
        return tuple(map(rank_of, self.cards))

    @property
    def strength(self) -> tuple[int, ...]:
        """A key that compares hands: the greater wins. Suits never rank."""
        return self.category, *self.ranks


def best_hand(cards: Sequence[str]) -> BestHand:
    by_rank = sorted(cards, key=high_card_order, reverse=True)
    suit, suited = Counter(card[1] for card in cards).most_common(1)[0]
    flush = [card for card in by_rank if card[1] == suit] if suited >= 5 else []
    if run := _straight(flush):
        return BestHand(Category.ROYAL_FLUSH if rank_of(run[0]) == ACE else Category.STRAIGHT_FLUSH, run)
    alike = Counter(card[0] for card in cards)
    grouped = sorted(by_rank, key=lambda card: -alike[card[0]])
    most, second = (count for _, count in alike.most_common(2))
    if most == 4:
        return _with_kickers(Category.FOUR_OF_A_KIND, grouped[:4], by_rank)
    if most == 3 and second >= 2:
        return BestHand(Category.FULL_HOUSE, tuple(grouped[:5]))
    if flush:
        return BestHand(Category.FLUSH, tuple(flush[:5]))
    if run := _straight(by_rank):
        return BestHand(Category.STRAIGHT, run)
    if most == 3:
        return _with_kickers(Category.THREE_OF_A_KIND, grouped[:3], by_rank)
    if second == 2:
        return _with_kickers(Category.TWO_PAIR, grouped[:4], by_rank)
    if most == 2:
        return _with_kickers(Category.PAIR, grouped[:2], by_rank)
    return BestHand(Category.HIGH_CARD, tuple(by_rank[:5]))


def _with_kickers(category: Category, made: list[str], by_rank: list[str]) -> BestHand:
    return BestHand(category, (*made, *(card for card in by_rank if card not in made))[:5])


def _straight(by_rank: list[str]) -> tuple[str, ...]:
    """Find the highest straight among the cards, if there is one. The ace is high or low, never both."""
    one_each = {rank_of(card): card for card in reversed(by_rank)}
    if ACE in one_each:
        one_each[1] = one_each[ACE]
    for top in range(ACE, 4, -1):
        if all(rank in one_each for rank in range(top - 4, top + 1)):
            return tuple(one_each[rank] for rank in range(top, top - 5, -1))
    return ()


def deciding_kicker(winner: BestHand, loser: BestHand) -> int | None:
    """Find the position, among the five cards, of the kicker that parts two hands of the same name."""
    if winner.category != loser.category or winner.ranks == loser.ranks:
        return None
    position = next(index for index in range(5) if winner.ranks[index] != loser.ranks[index])
    return position if position >= _NAMING.get(winner.category, 5) else None
