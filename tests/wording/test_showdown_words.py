"""Hands and pots in words."""

import pytest

from tournament_director.poker.cards import parse_cards
from tournament_director.poker.ranking import best_hand
from tournament_director.poker.rules import HOUSE, TDA
from tournament_director.poker.showdown import Contender, Showdown, compare_hands, settle
from tournament_director.wording.hands import card_text, hand_name
from tournament_director.wording.showdown import pot_lines, showing, verdict

name = {1: "Anna", 2: "Ben", 3: "Cleo", 4: "Dan"}.get


def told(board, *players, rules=HOUSE, **facts):
    seated = tuple(Contender(seat, *player) for seat, player in enumerate(players, 1))
    showdown = Showdown(board=board, button=1, players=seated, **facts)
    outcome = settle(showdown, rules)
    return verdict(showdown, outcome, name), pot_lines(showdown, outcome, name)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("2c5d9hJsKc", "High card, king"),
        ("6c6d9hJsKc", "Pair of sixes"),
        ("6c6d9h9sKc", "Two pair, nines and sixes"),
        ("6c6d6hJsKc", "Three of a kind, sixes"),
        ("Ac2d3h4s5c", "Straight, five high"),
        ("2c5c9cJcQc", "Flush, queen high"),
        ("3c3d3hAsAc", "Full house, threes full of aces"),
        ("TcTdThTsAc", "Four of a kind, tens"),
        ("7c8c9cTcJc", "Straight flush, jack high"),
        ("AcKcQcJcTc", "Royal flush"),
    ],
)
def test_each_hand_has_its_name(cards, expected):
    assert hand_name(best_hand(parse_cards(cards))) == expected


def test_cards_are_written_in_plain_letters():
    assert card_text(("Th", "As")) == card_text("t♥ a♠") == "10h As"


def test_odd_chips_are_told_by_each_profile():
    hand = "AsKsQsJsTs", (300, "2c2d"), (300, "3c3d"), (300, "4c4d")
    sentence, (line,) = told(*hand, dead=200, chip=100)
    assert sentence == (
        "Ben, Cleo and Anna split the pot of 1,100 with a royal flush (ranking of hands, odd chips by house rule 10)."
    )
    assert "Ben gets 500, Cleo gets 300, Anna gets 300. The odd 200 goes to Ben, the first" in line
    assert "The odd 200 goes to Ben and Cleo, a chip each" in told(*hand, dead=200, chip=100, rules=TDA)[1][0]


def test_pots_of_one_winner_are_told_together():
    sentence, lines = told("Ah9h7h4s2c", (100, "Kh3h"), (200, "Qh2h"), (300, "9s9d"), (450, "8c8d"))
    assert sentence.split("; ") == [
        "Dan takes back 150 that nobody called. "
        "Anna wins the main pot of 400 with a flush, ace high, then king against queen",
        "Ben wins side pot 1 of 300 with a flush, ace high",
        "Cleo wins side pot 2 of 200 with three nines (ranking of hands).",
    ]
    assert lines[-1] == "Side pot 2: 200. Open to Cleo and Dan. Cleo gets 200."
    sentence, _ = told("Ah9h7h4s2c", (200, "Kh3h"), (100, "Qs2h"), (300, "9s9d"), (300, "8c8d"))
    assert sentence.startswith("Anna wins the main pot of 400 and side pot 1 of 300 with a flush, ace high; Cleo")


def test_the_last_hand_left_is_not_named():
    assert told("", (100, None), (300, "AsAd"))[0] == (
        "Ben takes back 200 that nobody called. Ben wins the pot of 200, as nobody else has cards."
    )


@pytest.mark.parametrize(
    ("aggressor", "decide", "ending"),
    [
        (1, settle, "then Ben and Cleo. All have to show, as each hand can still win when its turn comes"),
        (2, settle, "then Cleo and Anna. Only Anna may muck, being beaten by a hand shown before"),
        (3, settle, "then Anna and Ben. Only Anna and Ben may muck, each beaten by a hand shown before"),
        (3, compare_hands, "(the app’s reading). A side pot can change that."),
    ],
)
def test_who_may_muck_depends_on_who_shows_first(aggressor, decide, ending):
    players = Contender(1, 100, "3c3d"), Contender(2, 100, "QcQd"), Contender(3, 100, "KcKd")
    showdown = Showdown(board="Ah9h7s4s2c", button=1, players=players, aggressor=aggressor)
    assert ending in showing(showdown, decide(showdown, HOUSE), name)
