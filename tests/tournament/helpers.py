"""Short ways to set a scene and to read it."""

import pytest

from tournament_director.base.refusal import Refusal


def seated(*tables):
    """Names that tell where they began: `seated([1, 2], [5])` has A1 and A2 at table 1, and B5 at table 2."""
    return {f"{'ABCDEF'[index]}{seat}": (index + 1, seat) for index, seats in enumerate(tables) for seat in seats}


def running(new_evening, *tables, button=1, **terms):
    seats = seated(*tables)
    return new_evening(*seats, **terms).start(seats, button)


def refusal(evening, verb, **fields):
    """The code that the command is refused with, having changed nothing."""
    before = evening.state, evening.director.clock(), len(evening.director.timeline.records)
    with pytest.raises(Refusal) as caught:
        evening.do(verb, **fields)
    assert (evening.state, evening.director.clock(), len(evening.director.timeline.records)) == before
    return caught.value.code


def positions(evening, table=1):
    hand = evening.state.floor[table].hand
    return hand.button, hand.small_blind, hand.big_blind


def next_hands(evening, count, table=1):
    hands = []
    for _ in range(count):
        evening.do("next_hand", table=table)
        hands.append(positions(evening, table))
    return hands


def sizes(evening):
    return {table.number: table.count for table in evening.state.floor}


def seat_of(evening, name):
    places = ((table["table"], table["seats"]) for table in evening.status["tables"])
    return next((table, int(seat)) for table, seats in places for seat, seated in seats.items() if seated == name)


def out_together(evening, **chips):
    evening.do("eliminate", players=[{"player": name, "chips": stack} for name, stack in chips.items()])


def results(evening):
    return [(row["player"], row["place"], row["prize"]) for row in evening.status["standings"]]
