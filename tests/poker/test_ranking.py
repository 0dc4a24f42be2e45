"""The ranking of hands, held against phevaluator, in which a lower number is a better hand."""

from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

from tournament_director.base.refusal import Refusal
from tournament_director.poker.cards import DECK, RANKS, parse_cards
from tournament_director.poker.ranking import Category, best_hand, deciding_kicker


def one_hand_of_every_class():
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [rank + "cdhs"[index % 4] for index, rank in enumerate(ranks)]
    for ranks in combinations(RANKS, 5):
        yield [rank + "s" for rank in ranks]


def test_all_7462_classes_are_in_phevaluators_order():
    hands = sorted(one_hand_of_every_class(), key=lambda cards: evaluate_cards(*cards))
    assert [evaluate_cards(*cards) for cards in hands] == list(range(1, 7463))
    assert all(best_hand(better).strength > best_hand(worse).strength for better, worse in pairwise(hands))


@pytest.mark.parametrize("deck", [DECK, DECK[:20] + DECK[-4:], DECK[::2]], ids=["whole", "low ranks", "two suits"])
def test_the_five_chosen_from_seven_are_the_best(deck):
    rng = Random(7)
    for _ in range(5000):
        cards = rng.sample(deck, 7)
        five = best_hand(cards)
        assert len(set(five.cards) & set(cards)) == 5
        assert evaluate_cards(*five.cards) == evaluate_cards(*cards)
        assert best_hand(five.cards).strength == five.strength


def hand(text):
    return best_hand(parse_cards(text))


def test_the_ace_of_the_lowest_straight_counts_last():
    assert (hand("As2d3c4h5sKdKc").category, hand("As2d3c4h5sKdKc").ranks) == (Category.STRAIGHT, (5, 4, 3, 2, 14))


@pytest.mark.parametrize(
    ("winner", "loser", "position"),
    [
        ("AsAdKc9h3s", "AhAcKd8h3d", 3),
        ("AsAdKc9h3s", "KhKsAc9d3d", None),
        ("AsAdKcKh3s", "AhAcQdQhJd", None),
        ("AsKs9s5s3s", "AsKs9s5s2s", 4),
        ("9s9d9cKhKs", "9s9d9cQhQs", None),
        ("AsAdKc9h3s", "AhAcKd9d3d", None),
    ],
)
def test_a_kicker_decides_only_between_hands_of_one_name(winner, loser, position):
    assert deciding_kicker(hand(winner), hand(loser)) == position


@pytest.mark.parametrize("text", ["AsTdJhQc", "as 10D, jH qc", "A♠️ T♦ B♥ D♣", "[Ap/10d-Bh;Dc]"])
def test_cards_are_read_as_people_type_them(text):
    assert parse_cards(text) == ("As", "Td", "Jh", "Qc")


@pytest.mark.parametrize(("text", "named"), [("As1h", "1h"), ("AsK", "K"), ("Kk", "Kk"), ("ßs", "ßs")])
def test_what_is_no_card_is_refused_by_name(text, named):
    with pytest.raises(Refusal, match=f"“{named}”"):
        parse_cards(text)
