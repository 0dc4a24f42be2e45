"""The one law over all of an evening's money. It adds up entries, terms and journal, and reads none of the ledger."""

from collections import Counter
from typing import get_args

from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.booking import Method
from tournament_director.tournament.model.bounties import bounty_on, lives_of
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.tournament.prizes.standings import deal_in_force, standings
from tournament_director.tournament.prizes.winnings import winnings


def _sales(state, events):
    """The payment method, prize money, fee and bounty of each sale that stands, and each fee kept from a refund."""
    refunds = {event.entry: event.refund for event in events if isinstance(event, ev.Withdrew)}
    for entry in state.entries.values():
        if entry.id in refunds:
            yield entry.method, 0, entry.price - refunds[entry.id], 0
        else:
            yield entry.method, entry.buy_in, entry.fee, entry.bounty
        yield from ((each.method, each.price, each.fee, each.bounty) for each in entry.purchases if not each.void)


def _withheld_and_put_in(state, takings):
    terms, entries = state.terms, sum(entry.status != "withdrawn" for entry in state.entries.values())
    if not entries:
        return 0, 0
    asked = sum(
        takings * (each.percent or 0) // 10_000 + entries * (each.each or 0) + (each.amount or 0)
        for each in terms.deductions
    )
    deducted, deal = min(asked, takings), deal_in_force(state)
    return deducted + (deal.tip if deal else 0), max(terms.guarantee - takings + deducted, 0) + terms.added


def _prizes_not_in_cash(state):
    """What is won as a ticket, is tied for, or is still played for."""
    rows = [(row, winnings(state, row)) for row in standings(state)]
    cents = sum(row.prize if won.open_ticket else won.ticket for row, won in rows)
    if state.phase == "finished":
        return cents
    if deal := deal_in_force(state):
        ticket = state.terms.prize_plan.ticket_value
        still_in = (share for share in deal.shares if state.entries[share.entry].status == "playing")
        return cents + deal.left + sum(ticket for share in still_in if share.amount >= ticket)
    return cents + sum(current_prizes(state)[: state.remaining])


def _bounties_not_won(state, paid_in):
    """What is on heads, in envelopes, or waits for a winner to be named. In the end, the winner has the first two."""
    lives = [life for entry in state.entries.values() for life in lives_of(entry)]
    cents = sum(bounty_on(state, life) for life in lives if life.knocked_out and not life.by)
    if state.phase == "finished" and not (state.envelopes and state.envelopes.due):
        return cents
    if state.terms.bounty_kind == "mystery":
        return cents + (sum(state.envelopes.left) if state.envelopes else paid_in)
    return cents + sum(bounty_on(state, life) for life in lives if not life.knocked_out)


def no_cent_is_made_or_lost(evening):
    """All that came in has gone out, or is owed, kept or still to be won. The tills hold what has not gone out."""
    state, records = evening.state, evening.director.timeline.records
    events = [event for record in records if record.undone_state is None for event in record.action.events]
    called_off = state.phase == "cancelled"
    sales = [] if called_off else list(_sales(state, events))
    takings, fees, bounties = (sum(sale[part] for sale in sales) for part in (1, 2, 3))
    withheld, put_in = (0, 0) if called_off else _withheld_and_put_in(state, takings)
    prizes_paid = [event for event in events if isinstance(event, ev.PrizePaid)]
    gone_out, owed = sum(each.amount for each in prizes_paid), sum(row.owed for row in payouts(state))
    to_be_won = 0 if called_off else _prizes_not_in_cash(state) + _bounties_not_won(state, bounties)
    assert takings + fees + bounties + put_in == gone_out + owed + fees + withheld + to_be_won

    held = Counter()
    for method, *parts in sales:
        held[method] += sum(parts)
    for each in prizes_paid:
        held[each.method] -= each.amount
    for each in (event for event in events if isinstance(event, ev.CashMoved)):
        held["cash"] += each.amount * ((each.into is not None) - (each.out_of is not None))
    assert held == Counter({way: sum(period.total(way) for period in state.tills.periods) for way in get_args(Method)})
