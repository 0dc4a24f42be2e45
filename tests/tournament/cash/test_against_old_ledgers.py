"""The postings give the same answers as the four ledgers that they replace, after every step of any evening."""

import os
from collections import Counter
from decimal import Decimal

from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import rule

from tests.tournament import test_any_evening as any_evening
from tests.tournament.cash import old_ledgers as old
from tournament_director.sheets import export_tables
from tournament_director.tournament.cash import sales as new
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.wording.money_events import METHODS

SEEN = Counter()


def nonzero(amounts):
    return {key: amount for key, amount in amounts.items() if amount}


def compare(timeline):
    state = timeline.state
    assert state.ledger == old.ledger_of(state)
    assert dict(state.postings.paid.items()) == dict(state.paid.items())
    # The old ledger keeps debts after a cancellation, which strikes them out.
    assert dict(state.postings.debts.items()) == ({} if state.phase == "cancelled" else dict(state.unpaid.items()))
    assert state.postings.unpaid_sales == sum(bool(sale.unpaid) for sale in old.sales(state))
    for name in ("sales", "refunds", "refundable"):
        assert getattr(new, name)(state) == getattr(old, name)(state)
    now, was = new.closing(state), old.closing(state)
    assert (now.sold, now.owed, now.undecided, now.unclaimed) == (was.sold, was.owed, was.undecided, was.unclaimed)
    assert (now.taken, now.handed_out) == (nonzero(was.taken), nonzero(was.handed_out))
    ways = old.ways_paid(timeline)
    for player in state.players:
        assert new.sales_to(state, player) == old.sales_to(state, player)
        paid = nonzero(new.winnings_paid(state, player))
        if state.paid:
            assert paid == nonzero(ways.get(player, {}))
        else:
            # The old one looks no further once all is handed back, even if by another method than it was paid.
            assert sum(paid.values()) == 0
            SEEN["methods that differ"] += bool(paid)
        set_off, formerly = new.sales_set_off(state, player), old.sales_set_off(timeline, player)
        SEEN["set off"] += bool(set_off)
        if set_off != formerly:
            # The old one forgets that a sale was marked as unpaid again, and then paid by itself.
            assert set_off.items() < formerly.items()
            for number in formerly.keys() - set_off.keys():
                sale = formerly[number]
                undone = old.PaymentSet(sale.entry, sale.index, "unpaid")
                assert any(undone in record.action.events for record in timeline.records)
            SEEN["set-offs that differ"] += 1
        own = [entry.books for entry in state.entries.values() if entry.player == player]
        cost = 0 if state.phase == "cancelled" else sum(books.collected - books.refunded for books in own)
        assert export_tables._cost(state, player) == cost
    books = export_tables.Books.of(timeline)
    assert [row[:2] + row[3:10] for row in export_tables.cash_book(books).rows] == [
        [row.at, row.player, row.kind, row.item, METHODS[row.method]]
        + [None if cents is None else Decimal(cents) / 100 for cents in (row.amount, *(row.parts or [None] * 3))]
        for row in old._bookings(books)
        if row.amount or row.method != "unpaid"
    ]


class BothLedgers(any_evening.AnyEvening):
    def attempt(self, verb, fields):
        self.evening.wait(milliseconds=1)
        try:
            record = self.evening.do(verb, **fields)
        except any_evening.Refusal:
            return
        SEEN["steps"] += 1
        SEEN.update({type(event).__name__ for event in record.action.events} | {verb} if record else ())
        compare(self.evening.director.timeline)

    @rule(rng=any_evening.SEEDS)
    def handle_money(self, rng):
        verbs = ["register", "buy", "void_purchase", "set_payment", "void_entry", "withdraw", "eliminate", "undo"]
        for verb in rng.choices([*verbs, "pay_prize", "pay_prize", "set_terms", "redo"], k=8):
            state, fields = self.evening.state, any_evening.commands_for(self.evening, rng)[verb]
            if verb in ("register", "pay_prize", "set_payment"):
                fields |= {"method": rng.choice(["cash", "card", "unpaid"])}
            if verb in ("pay_prize", "set_payment") and (winners := payouts(state)):
                fields |= {"player": rng.choice(winners).player}
            if verb == "set_terms":
                fields = {rng.choice(["buy_in", "fee", "bounty"]): rng.choice([0, 333, 2000])}
            self.attempt(verb, fields)

    def teardown(self):
        SEEN["evenings"] += 1
        super().teardown()


def teardown_module():
    print(dict(SEEN))


TestBothLedgers = BothLedgers.TestCase
TestBothLedgers.settings = settings(
    phases=[Phase.generate],
    max_examples=int(os.environ.get("EVENINGS", "20")),
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
)
