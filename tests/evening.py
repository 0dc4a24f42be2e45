"""An event for tests: a real file, a seeded draw, and a time that moves only when told to."""

from datetime import datetime, timedelta, timezone
from random import Random

from tournament_director.api.event_file import parse_command
from tournament_director.session.director import Director
from tournament_director.views.status import status

SEVEN_PM = datetime(2026, 3, 6, 19, tzinfo=timezone(timedelta(hours=1)))
LEVELS = [
    {"small": 25, "big": 50, "minutes": 20},
    {"small": 50, "big": 100, "minutes": 20},
    {"break": True, "minutes": 10},
    {"small": 100, "big": 200, "ante": 200, "minutes": 15},
]
TERMS = {"name": "Friday", "buy_in": 5000, "fee": 500, "stack": 10000, "seats": 9, "levels": LEVELS}


def field(size):
    return [f"Player {number}" for number in range(1, size + 1)]


class Evening:
    def __init__(self, path, *names, **terms):
        self.time = SEVEN_PM
        create = parse_command({"do": "create", **TERMS, **terms})
        self.director = Director.create(path, create, now=lambda: self.time, rng=Random(1))
        if names:
            self.do("register_all", players=names)

    @property
    def state(self):
        return self.director.state

    @property
    def status(self):
        return status(self.state, self.director.clock())

    def do(self, verb, *, device="", **fields):
        return self.director.do(parse_command({"do": verb, **fields}), device=device)

    def wait(self, **span):
        self.time += timedelta(**span)

    def start(self, seats=None, button=None):
        """`seats` maps names to (table, seat); without it they are drawn."""
        for name, (table, seat) in (seats or {}).items():
            self.do("seat", player=name, table=table, seat=seat)
        if not seats:
            self.do("draw_seats")
        self.do("draw_button", seat=button)
        self.do("start")
        return self

    def out(self, *names):
        """One after the other."""
        for name in names:
            self.do("eliminate", players=[{"player": name}])

    def reopen(self):
        self.director.close()
        self.director = Director.open(self.director.path, now=lambda: self.time, rng=Random(2))


def read_state(path):
    """Takes no lock, so it also reads an event that is open elsewhere."""
    with Director.open(path, read_only=True) as director:
        return director.state
