"""Seeded nonsense for every parser: it is answered or refused, and never crashes."""

import json
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import inspect

from tests.evening import SEVEN_PM, TERMS, field, read_state
from tournament_director.api import questions
from tournament_director.api.event_file import EventFile
from tournament_director.base.i18n import formats
from tournament_director.base.refusal import Refusal
from tournament_director.gui.dialogs.seating.move_dialog import parse_seat
from tournament_director.gui.shell.clock_dialog import parse_time_left
from tournament_director.poker.betting import Bet
from tournament_director.poker.cards import DECK, parse_cards
from tournament_director.poker.showdown import Showdown
from tournament_director.tournament.commands import BY_VERB
from tournament_director.views.room_plan import parse_numbers
from tournament_director.wording.phrases import explain
from tournament_director.wording.structure import parse_chip_values

NUMBERS = [-1, 0, 1, 1, 2, 2, 3, 5, 9, 100, 5000, 10**12, 2**63, -(10**30), 10**400]
TEXTS = ["", " ", "\0", "\ud800", "{x}", "x" * 6000, "EUR", "AsKd", "2c3c4c5d9h", *field(5), *field(5)]
JUNK = [None, True, 1.5, float("nan"), [], [[]], {}, {"": None}, "x", -1]
TIMES = ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "1970-01-01T00:00:00Z", "2999-12-31T00:00:00Z"]
QUESTIONS = {"showdown": Showdown, "bet": Bet, "deal": questions._Deal, "prizes": questions._Field}
QUESTIONS["points"] = questions._Points


def nonsense(kind, rng):
    """Mostly of the right shape, so that it gets past the decoder and reaches the rules."""
    if rng.random() < 0.03:
        return rng.choice(JUNK)
    match kind:
        case inspect.StructType():
            chosen = [each for each in kind.fields if rng.random() < (0.98 if each.required else 0.3)]
            return {each.encode_name: nonsense(each.type, rng) for each in chosen}
        case inspect.UnionType():
            return nonsense(rng.choice(kind.types), rng)
        case inspect.CollectionType():
            return [nonsense(kind.item_type, rng) for _ in range(rng.randrange(4))]
        case inspect.LiteralType():
            return rng.choice(kind.values)
    pools = {inspect.IntType: NUMBERS, inspect.StrType: TEXTS, inspect.BoolType: [True, False]}
    return rng.choice((pools | {inspect.DateTimeType: TIMES}).get(type(kind), JUNK))


@pytest.mark.parametrize("seed", range(6))
def test_commands(tmp_path, seed):
    rng, path = Random(seed), tmp_path / "event.tdir"
    opening = [{"do": "create", **TERMS}, {"do": "register_all", "players": field(12)}]
    opening += [{"do": verb} for verb in ("draw_seats", "draw_button", "start")] * (seed > 1)
    kinds = {verb: inspect.type_info(kind) for verb, kind in BY_VERB.items()}
    with EventFile(path) as event:
        assert all(event.apply({**command, "at": SEVEN_PM})["ok"] for command in opening)
        for step in range(600):
            verb, at = rng.choice(sorted(kinds)), SEVEN_PM + timedelta(seconds=step)
            fields, before = nonsense(kinds[verb], rng), path.read_bytes()
            reply = event.apply({**fields, "do": verb, "at": at} if isinstance(fields, dict) else fields)
            json.dumps(reply)
            if reply["ok"]:
                assert event.apply({"do": "status", "at": at})["ok"]
                if verb == "cancel":
                    event.apply({"do": "undo", "at": at})
            else:
                assert reply["message"]
                assert path.read_bytes() == before
    assert read_state(path).terms.name


@pytest.mark.parametrize("name", questions.QUESTIONS)
def test_questions(name):
    rng, kind = Random(1), inspect.type_info(QUESTIONS[name])
    for _ in range(1500):
        fields = nonsense(kind, rng)
        try:
            json.dumps(questions.answer({**fields, "ask": name} if isinstance(fields, dict) else fields))
        except Refusal as refusal:
            message = explain(refusal)
            assert message


GARBAGE = st.text() | st.text("0123456789.,:-/; kK€'²٣AsTdh♥ß\n") | st.sampled_from([*TEXTS, "9" * 5000, "²", "1e9"])


@given(GARBAGE)
def test_cards(text):
    with suppress(Refusal):
        assert set(parse_cards(text)) <= set(DECK)


@given(GARBAGE)
def test_numbers(text):
    amounts = [formats.parse_money(text, currency) for currency in ("EUR", "JPY", "KWD")]
    amounts += [
        parse(text) for parse in (formats.parse_number, formats.parse_count, formats.parse_clock_time, parse_time_left)
    ]
    assert all(amount is None or amount >= 0 for amount in [*amounts, *(parse_chip_values(text) or ())])
    assert (seat := parse_seat(text)) is None or seat.table >= 0
    try:
        assert all(number >= 1 for number in parse_numbers(text))
    except ValueError as error:
        message = str(error)
        assert "table" in message.lower()
