"""Cards and poker hands in words."""

from collections.abc import Callable, Iterable

from tournament_director.base.i18n import N_, _, pgettext
from tournament_director.poker.cards import RANKS, parse_cards
from tournament_director.poker.ranking import BestHand, Category

Name = Callable[[int], str]  # of the player in a seat

# Each hand alone, and as it reads within a sentence, where German declines it.
_HANDS = {
    Category.HIGH_CARD: (N_("High card, {top}"), N_("with {top} high")),
    Category.PAIR: (N_("Pair of {tops}"), N_("with a pair of {tops}")),
    Category.TWO_PAIR: (N_("Two pair, {tops} and {lows}"), N_("with two pair, {tops} and {lows}")),
    Category.THREE_OF_A_KIND: (N_("Three of a kind, {tops}"), N_("with three {tops}")),
    Category.STRAIGHT: (N_("Straight, {top} high"), N_("with a straight, {top} high")),
    Category.FLUSH: (N_("Flush, {top} high"), N_("with a flush, {top} high")),
    Category.FULL_HOUSE: (N_("Full house, {tops} full of {lows}"), N_("with a full house, {tops} full of {lows}")),
    Category.FOUR_OF_A_KIND: (N_("Four of a kind, {tops}"), N_("with four {tops}")),
    Category.STRAIGHT_FLUSH: (N_("Straight flush, {top} high"), N_("with a straight flush, {top} high")),
    Category.ROYAL_FLUSH: (N_("Royal flush"), N_("with a royal flush")),
}
_SUITS = {
    "c": N_("{rank} of clubs"),
    "d": N_("{rank} of diamonds"),
    "h": N_("{rank} of hearts"),
    "s": N_("{rank} of spades"),
}


def _rank_words(card: str) -> tuple[str, str]:
    return (
        (pgettext("card", "two"), pgettext("card", "twos")),
        (pgettext("card", "three"), pgettext("card", "threes")),
        (pgettext("card", "four"), pgettext("card", "fours")),
        (pgettext("card", "five"), pgettext("card", "fives")),
        (pgettext("card", "six"), pgettext("card", "sixes")),
        (pgettext("card", "seven"), pgettext("card", "sevens")),
        (pgettext("card", "eight"), pgettext("card", "eights")),
        (pgettext("card", "nine"), pgettext("card", "nines")),
        (pgettext("card", "ten"), pgettext("card", "tens")),
        (pgettext("card", "jack"), pgettext("card", "jacks")),
        (pgettext("card", "queen"), pgettext("card", "queens")),
        (pgettext("card", "king"), pgettext("card", "kings")),
        (pgettext("card", "ace"), pgettext("card", "aces")),
    )[RANKS.index(card[0])]


def rank_name(card: str) -> str:
    return _rank_words(card)[0]


def card_name(card: str) -> str:
    """Name a card as it is spoken: "queen of hearts"."""
    return _(_SUITS[card[1]]).format(rank=rank_name(card))


def card_text(cards: Iterable[str]) -> str:
    """Write cards, or a text of them, as `As 10h`, which prints in any font and can be typed back in."""
    return " ".join(parse_cards(cards) if isinstance(cards, str) else cards).replace("T", "10")


def hand_name(hand: BestHand) -> str:
    return _filled(_HANDS[hand.category][0], hand)


def with_hand(hand: BestHand) -> str:
    """Name a hand so that it can follow "wins": "with a pair of aces"."""
    return _filled(_HANDS[hand.category][1], hand)


def _filled(template: str, hand: BestHand) -> str:
    top, tops = _rank_words(hand.cards[0])
    # The fourth card is of the lower pair, both in two pair and in a full house.
    return _(template).format(top=top, tops=tops, lows=_rank_words(hand.cards[3])[1])
