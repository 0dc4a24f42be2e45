"""Flights that are played and bagged, among them the three of the manual's example."""

from datetime import datetime, timedelta
from random import Random

from tournament_director.session.director import Director
from tournament_director.session.merging import merge, plan_merge, read_flight
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.flights import Flight
from tournament_director.tournament.model.money_terms import Deduction
from tournament_director.tournament.model.structure import Level

START = datetime.fromisoformat("2026-03-06T18:00:00+01:00")
LEVELS = tuple(Level(small=100 * n, big=200 * n, ante=0, minutes=30) for n in range(1, 21))
TERMS = {
    "buy_in": 200_00,
    "fee": 20_00,
    "stack": 30_000,
    "seats": 9,
    "levels": LEVELS,
    "deductions": (Deduction(name="Staff", percent=300),),
    "flight": Flight(stop_percent=1500),
}


def started(path, names, **terms):
    create = do.Create(**{"name": f"Main Event {path.stem}"} | TERMS | terms)
    flight = Director.create(path, create, now=lambda: START, rng=Random(1))
    flight.do([each if isinstance(each, do.Register) else do.Register(each) for each in names])
    flight.do([do.DrawSeats(), do.DrawButton(), do.Start()])
    return flight


def play_down(flight, left):
    """Let the first player knock out the others, from the last to register, until so many are left."""
    first, *others = (flight.state.name_of(entry) for entry in sorted(flight.state.playing))
    for name in reversed(others[left - 1 :]):
        flight.do(do.Eliminate((do.Out(name, by=(first,)),)))


def bag(flight, stacks=(), level=1):
    """Bag these stacks. The others share the rest of the chips."""
    state, stacks = flight.state, dict(stacks)
    others = [state.name_of(entry) for entry in sorted(state.playing) if state.name_of(entry) not in stacks]
    share, odd = divmod(state.chips - sum(stacks.values()), len(others) or 1)
    stacks |= {name: share + (index < odd) for index, name in enumerate(others)}
    count = do.CountChips(tuple(do.Holding(name, chips) for name, chips in stacks.items()))
    flight.do([*[do.NextLevel()] * (level - 1), count, do.EndDay()])


def bagged(path, names, stacks=(), level=1, **terms):
    with started(path, names, **terms) as flight:
        play_down(flight, flight.state.terms.flight.stops_at(len(names)))
        bag(flight, stacks, level)
    return path


def field(letter, size, *first):
    return [*first, *(f"Player {letter}{number}" for number in range(len(first), size))]


def example(folder, **terms):
    """Flights of 40, 50 and 60. Anna and Ben bag twice, and their smaller stacks are 50,000 and 80,000."""
    return [
        bagged(folder / "1A.tdir", field("A", 40, "Anna Berg"), {"Anna Berg": 50_000}, 12, **terms),
        bagged(
            folder / "1B.tdir",
            field("B", 50, "anna berg", "Ben Roth"),
            {"anna berg": 210_000, "Ben Roth": 300_000},
            11,
            **terms,
        ),
        bagged(folder / "1C.tdir", field("C", 60, "Ben Roth"), {"Ben Roth": 80_000}, 13, **terms),
    ]


def plan_of(files, forward="best"):
    return plan_merge([read_flight(file) for file in files], forward)


def next_day():
    return START + timedelta(days=1)


def day_two(files, forward="best"):
    out = files[0].with_name("Day 2.tdir")
    merge(out, plan_of(files, forward), now=next_day)
    return Director.open(out, now=lambda: next_day() + timedelta(hours=1), rng=Random(2))
