"""The tills' part of any evening: their commands, and what holds for their books."""

from collections import Counter

from msgspec.structs import replace

from tournament_director.tournament.cash.cash_book import cash_book
from tournament_director.tournament.cash.till_book import till_lines
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.timeline import Timeline

TILLS = [None, None, None, "", "Maria", "maria", "Desk"]
DEVICES = ["", "", "Desk", "Floor"]
FROM_PHONES = {"register", "buy", "set_payment"}


def commands_for(state, rng):
    till = rng.choice(TILLS)
    due = state.tills.current(state.tills.at_console if till is None else till).due()
    counted, words = rng.choice([due, due, max(due, 0) + 500, -1]), rng.choice(["<b>{why}", "Change", "Change", ""])
    amount = rng.choice([100, 2500, 2500, 0])
    return {
        "count_cash": {"float": rng.choice([0, 5000, 5000, -1]), "counted": rng.choice([None, counted]), "till": till},
        "use_till": {"till": till or ""},
        "cash_in": {"amount": amount, "reason": words, "till": till},
        "cash_out": {"amount": amount, "reason": words, "till": till, "to": rng.choice(TILLS)},
        "close_till": {"counted": counted, "cashier": "Eva", "note": words, "till": till},
        "recount_till": {"counted": amount, "cashier": "Eva", "reason": words, "till": till},
    }


def the_tills_add_up_to_the_events_money(state):
    """Each line lies in one period, whose running totals are those of its lines, and all lines make the postings."""
    lines, periods = till_lines(state), state.tills.periods
    at_tills, posted, totals = Counter(), Counter(), Counter()
    for line in lines:
        (period,) = (each for each in periods if each.holds(line))
        for (account, method), cents in line.amounts.items():
            at_tills[line.player, account, method] += cents if account else 0
            totals[period.till, period.number, line.kind, method] += cents
    for posting in state.postings:
        posted[posting.player, posting.account, posting.method] += posting.amount
    assert at_tills == posted
    running = {(each.till, each.number, *key): cents for each in periods for key, cents in each.totals.items()}
    assert totals == Counter(running)
    paid = sum(cents for (_, _, _, method), cents in totals.items() if method != "unpaid")
    assert sum(row.changed_hands for row in cash_book(state)) == paid


def _as_closed(state, period):
    return replace(period, count=None, closings=period.closings[0]), till_lines(state, period)


def a_closed_period_never_changes(step):
    before, after = step.before.state, step.after.state
    for was, now in zip(before.tills.closed, after.tills.closed[: len(before.tills.closed)], strict=True):
        assert _as_closed(after, now) == _as_closed(before, was)


def money_moves_at_the_till_that_acts(step):
    """Any other till changes only where one of its open bookings is corrected, or cash is sent to it."""
    if step.verb in ("register", "buy", "pay_prize", "withdraw", "void_entry", "void_purchase", "cancel"):
        before = step.before.state
        till = (step.device or before.tills.at_console) if before.terms.tills else ""
        new = [line for line in till_lines(step.after.state) if line.number > before.postings.count]
        assert {line.till.lower() for line in new} <= {till.lower()}


def no_receipt_number_is_given_twice(evening):
    """Whatever an action books has a higher number than anything before it, undone or not."""
    first, *others = evening.director.timeline.records
    timeline, highest = Timeline(first.action), 0
    for record in others:
        known = {(line.number, line.at) for line in till_lines(timeline.state)}
        timeline.add(record.action)
        lines = till_lines(timeline.state)
        if not record.subject:
            assert all(line.number > highest for line in lines if (line.number, line.at) not in known)
        alone = [line.number for line in lines if line.kind != "cancellation" and line.other_till is None]
        assert len(alone) == len(set(alone))
        highest = max([highest, *(line.number for line in lines)])


def the_cash_due_is_the_cash_in_the_journal(evening):
    """Floats and cash in and out are added up from the events alone."""
    floats, closed, moved = {}, {}, 0
    standing = (record for record in evening.director.timeline.records if record.undone_state is None)
    for event in (event for record in standing for event in record.action.events):
        match event:
            case ev.CashCounted(count, till):
                floats[till] = count.float
            case ev.TillClosed(till, count):
                floats.pop(till, None)
                closed[till, 1 + sum(name == till for name, _ in closed)] = count.float
            case ev.TillRecounted(till, period, count):
                closed[till, period] = count.float
            case ev.CashMoved(amount, _, out_of, into):
                moved += amount * ((into is not None) - (out_of is not None))
    taken = sum(posting.amount for posting in evening.state.postings if posting.method == "cash")
    expected = sum(floats.values()) + sum(closed.values()) + moved + taken
    assert sum(period.due() for period in evening.state.tills.periods) == expected
