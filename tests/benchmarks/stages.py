"""One large evening with bounties and rebuys, played on from stage to stage."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.fields import losers, unsynced
from tests.evening import LEVELS, Evening, field
from tournament_director.tournament.prizes.payout_structure import current_prizes

_SECONDS = 30_000  # until all are out, in any field
OFFER = {"price": 2000, "fee": 100, "chips": 5000, "until": 9}
TERMS = {"bounty": 1000, "late_until": 9, "reentries": 1, "rebuy": OFFER, "levels": LEVELS[:-1] * 18 + LEVELS[-1:]}


class Staged(Evening):
    """Each stage is a method, and they are called in this order."""

    def __init__(self, path, size):
        super().__init__(path, **TERMS)
        self.size, self.gone = size, []
        self.to_go = losers(size)  # the last goes first
        (self.winner,) = set(field(size)) - set(self.to_go)

    def registering(self):
        self.do("register_all", players=field(self.size))
        self.do("draw_seats")
        self.do("draw_button")

    def early(self):
        """A tenth is out, and entry is open."""
        self.do("start")
        self.down_to(self.size * 9 // 10)

    def bubble(self):
        self.do("close_entry")
        self.down_to(len(current_prizes(self.state)) + 1)

    def in_the_money(self):
        """Half of the paid places are taken, and all but the first of them are paid."""
        paid = len(current_prizes(self.state))
        self.down_to(paid)
        self.do("announce_money")
        self.down_to(paid // 2)
        self.first_to_cash = self.gone[self.size - paid]
        for name in self.gone[self.size - paid + 1 :]:
            self.do("pay_prize", player=name)

    def final_table(self):
        self.down_to(9)

    def heads_up(self):
        self.down_to(2)

    def finished(self):
        self.down_to(1)

    def next_out(self):
        """Take the fields of the next elimination. Each bounty goes to someone who lasts a little longer."""
        self.gone.append(self.to_go.pop())
        return {"players": [{"player": self.gone[-1], "by": [self.to_go[-1] if self.to_go else self.winner]}]}

    def down_to(self, remaining):
        while self.state.remaining > remaining:
            self.wait(seconds=_SECONDS / self.size)
            self.do("eliminate", **self.next_out())
            if not self.state.over:
                self.do("balance")

    def go_to(self, stage):
        with unsynced(self):
            getattr(self, stage)()


@contextmanager
def staged(size):
    with tempfile.TemporaryDirectory() as folder:
        evening = Staged(Path(folder, "event.tdir"), size)
        with evening.director:
            yield evening
