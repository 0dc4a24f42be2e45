"""Rulings on bets, as they are read out."""

import pytest

from tournament_director.api.questions import answer
from tournament_director.base import i18n
from tournament_director.poker.betting import Bet, Wager, rule_on
from tournament_director.poker.rules import HOUSE, TDA
from tournament_director.wording import bets

name = {1: "Anna", 2: "{Ben}"}.get
FACING = {"actions": (Wager(2, 1000),)}


def bet(**facts):
    return Bet(**{"big_blind": 200, "street": "flop", "seat": 1} | facts)


@pytest.mark.parametrize(
    ("facts", "start"),
    [
        ({}, "Anna may check, or bet 200 or more (TDA 45)."),
        ({"say": "call"}, "Anna checks: with nothing to pay"),
        ({"chips": (100,)}, "Anna bets 200: 100 is made up to the smallest bet"),
        ({"chips": (500,)}, "Anna bets 500: nobody has bet yet"),
        ({"street": "preflop", "in_front": (200,)}, "Anna may check, or raise to 400 or more"),
        (FACING, "Anna may fold, call 1,000, or raise to 2,000 or more"),
        (FACING | {"say": "call", "chips": (5000, 5000)}, "Anna calls 1,000: “call” was said"),
        (FACING | {"say": "raise", "amount": 2500}, "Anna raises to 2,500: it was announced"),
        (FACING | {"chips": (500,)}, "Anna calls 1,000: 500 is too little"),
        (FACING | {"amount": 1400}, "Anna calls 1,000: 1,400 is less than halfway to the smallest raise, 2,000"),
        (FACING | {"amount": 1500}, "Anna raises to 2,000: 1,500 is at least halfway"),
        (FACING | {"amount": 2000}, "Anna raises to 2,000: the amount is enough"),
    ],
)
def test_the_sentence_gives_ruling_and_reason(facts, start):
    assert bets.verdict(bet(**facts), rule_on(bet(**facts), HOUSE), name).startswith(start)


def test_too_little_for_a_raise_is_left_to_the_floor_man_unless_heads_up():
    facts = bet(actions=(Wager(2, 400), Wager(3, 1000)), chips=(100, 100, 100, 100))
    ruling = rule_on(facts, HOUSE)
    assert bets.verdict(facts, ruling, name) == (
        "With only two in the hand, Anna calls 1,000; with more, the floor-man decides: "
        "400 is too little to call the raise (TDA 53-B)."
    )
    assert bets.settling_up(facts, ruling) == "Missing for a full call: 600."


def test_the_situation_holds_every_fact():
    facts = bet(actions=(Wager(1, 0), Wager(2, 1000)), say="raise", chips=(100, 1000, 100), last_chips=True)
    assert bets.situation(facts, name) == (
        "Flop, big blind 200 · Anna checks, {Ben}: 1,000 · "
        "Anna: says “raise”, pushes 1,000 + 2 × 100, has no chips left"
    )


def test_german():
    i18n.set_language("de")
    facts = bet(**FACING, chips=(5000,))
    assert bets.verdict(facts, rule_on(facts, TDA), name) == (
        "Anna callt 1.000: Ein einzelner Chip ohne Ansage ist ein Call, egal wie hoch er ist (TDA 46)."
    )


def test_a_program_is_told_when_a_short_call_binds_only_heads_up():
    question = {"ask": "bet", "big_blind": 200, "seat": 1, "actions": [{"seat": 2, "to": 1000}], "chips": [100]}
    assert answer(question | {"street": "preflop"})["only_heads_up"]
    assert "only_heads_up" not in answer(question | {"street": "flop"})
