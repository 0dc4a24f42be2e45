"""Who may muck, against a dealer who goes round the table with another library's ranking and his own pots."""

from collections import Counter
from random import Random

import pytest
from phevaluator import evaluate_cards

from tournament_director.api.questions import answer

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def random_showdown(rng):
    """Deal two to six live hands and some folded ones. Half the decks have few ranks, which makes ties common."""
    cards = rng.sample(rng.choice([DECK, DECK[-24:]]), 17)
    seats, live = rng.sample(range(1, 11), 8), rng.randint(2, 6)
    stakes = rng.choice([[1000], [200, 500, 800, 1000]])
    players = [
        {"seat": seat, "bet": rng.choice(stakes), "cards": cards[5 + 2 * n] + cards[6 + 2 * n]}
        for n, seat in enumerate(seats[:live])
    ]
    called = sorted(player["bet"] for player in players)[-2]
    folded = [
        {"seat": seat, "bet": rng.randrange(0, called + 1, 100)} for seat in seats[live : live + rng.randint(0, 2)]
    ]
    question = {
        "ask": "showdown",
        "board": "".join(cards[:5]),
        "button": rng.randint(1, 10),
        "players": players + folded,
    }
    if rng.random() < 0.5:
        question["aggressor"] = max(players, key=lambda player: player["bet"])["seat"]
    return question | {"dead": rng.choice([0, 100]), "all_in": len(stakes) > 1 or rng.random() < 0.2}


def scores(question):
    """Score each live hand by seat. The lower score wins."""
    hands = {each["seat"]: question["board"] + each["cards"] for each in question["players"] if "cards" in each}
    return {seat: evaluate_cards(*(text[at : at + 2] for at in range(0, 14, 2))) for seat, text in hands.items()}


def pots(question):
    """List who is in each pot, by sweeping the bets in 100 at a time until nobody is left to match them."""
    players = question["players"]
    layers = ([each for each in players if each["bet"] >= height] for height in range(100, 1001, 100))
    return {frozenset(each["seat"] for each in layer if "cards" in each) for layer in layers if len(layer) > 1}


def oracle(question, rules):
    """Go round the table, and return the order of showing and who may muck."""
    score = scores(question)

    def going_round(first):
        return [seat for step in range(10) if (seat := (first - 1 + step) % 10 + 1) in score]

    order = going_round(question.get("aggressor", question["button"] + 1))
    if rules == "tda" and question["all_in"]:
        return order, []
    best_shown, mucked = dict.fromkeys(pots(question), float("inf")), set()
    for seat in order:
        his = [pot for pot in best_shown if seat in pot]
        if seat == order[0] or any(score[seat] <= best_shown[pot] for pot in his):
            best_shown |= {pot: min(best_shown[pot], score[seat]) for pot in his}
        else:
            mucked.add(seat)
    return order, [seat for seat in going_round(question["button"] + 1) if seat in mucked]


@pytest.mark.parametrize("rules", ["house", "tda"])
def test_who_may_muck_agrees_with_the_oracle(rules):
    rng, seen = Random(12), Counter()
    for _ in range(500):
        question = random_showdown(rng)
        found = answer(question | {"rules": rules})
        assert (found["show_order"], found["may_muck"]) == oracle(question, rules), question
        winners = {int(seat) for pot in found["pots"] for seat in pot["won"]}
        assert not winners & set(found["may_muck"])
        seen["side pot"] += len(found["pots"]) > 1
        seen["tie"] += any(len(pot["won"]) > 1 for pot in found["pots"])
        seen["muck"] += bool(found["may_muck"])
        seen["a loser shows"] += bool(set(found["show_order"][1:]) - winners - set(found["may_muck"]))
    assert min(seen.values()) >= 50, seen
