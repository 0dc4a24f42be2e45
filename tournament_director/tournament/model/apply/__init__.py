"""Applying an event to the state. No rule is decided here."""

from collections.abc import Iterable
from datetime import datetime
from typing import assert_never

from msgspec.structs import replace
from rpds import HashTrieMap

from .. import events as ev
from ..league import Adjustment
from ..state import Counted, Round, State
from . import entries, envelopes, exits, flights, goods, money, prices, seats, tills
from .batch import Batch, cleared
from .knockouts import named, worked_out_anew

# These neither read nor change what a batch holds back, so it need not be settled for them.
_BESIDE_THE_BATCH = (
    ev.ButtonDrawn,
    ev.Started,
    ev.ClockSet,
    ev.RulingRecorded,
    ev.PrizesSet,
    ev.PrizePaid,
    ev.BookingAt,
)


def apply_all(state: State, events: Iterable[ev.Event], at: datetime) -> State:
    """Apply the events of one action."""
    batch = Batch(state)
    gather(batch, events, at)
    return batch.settle()


def gather(batch: Batch, events: Iterable[ev.Event], at: datetime) -> None:
    """Add events to a batch. That gives the same as applying them one by one, but is much quicker for many."""
    enrolling: list[ev.Named | ev.Entered] = []
    for event in events:
        if isinstance(event, (ev.Named, ev.Entered)):
            enrolling.append(event)
            continue
        if enrolling:
            batch.base, enrolling = entries.enrolled(batch.settle(), enrolling, at), []
        if isinstance(event, ev.Eliminated):
            batch.eliminated(event, at)
        elif isinstance(event, ev.Seated):
            batch.seated(event, at)
        elif isinstance(event, (ev.HandSet, ev.BigBlindOwed)):
            batch.hand_set(event, at)
        elif isinstance(event, _BESIDE_THE_BATCH):
            batch.base = apply(batch.base, event, at)
        else:
            batch.base = apply(batch.settle(), event, at)
    if enrolling:
        batch.base = entries.enrolled(batch.settle(), enrolling, at)


def apply(state: State, event: ev.Event, at: datetime) -> State:
    match event:
        case ev.Eliminated() | ev.Seated() | ev.HandSet() | ev.BigBlindOwed():
            return apply_all(state, (event,), at)
        case ev.Named() | ev.Entered():
            return entries.enrolled(state, (event,), at)
        case ev.ButtonLag():
            return seats.with_table(state, replace(state.floor[event.table], lag=event.hands))
        case ev.ClockSet() | ev.OutReported() | ev.ReportDropped():
            return state
        case ev.Created():
            return State(terms=event.terms, levels=event.levels)
        case ev.TermsChanged():
            closed_in = state.entry_closed_in if event.terms.late_until == state.terms.late_until else None
            if event.terms.stack != state.terms.stack and not event.for_later:
                state = prices.restacked(state, event.terms.stack)
            former, state = state.terms, replace(state, terms=event.terms, entry_closed_in=closed_in)
            alike = (former.bounty_kind, former.bounty_cash) == (event.terms.bounty_kind, event.terms.bounty_cash)
            return state if alike else worked_out_anew(state)
        case ev.EntryClosed():
            return replace(state, entry_closed_in=event.level)
        case ev.Repriced():
            return prices.repriced(state, event, at)
        case ev.NamedRepriced():
            return prices.named_repriced(state, event, at)
        case ev.EntryRepriced():
            return prices.entry_repriced(state, event, at)
        case ev.PurchasesRepriced():
            return entries.purchases_repriced(state, event, at)
        case ev.StructureChanged():
            return replace(state, levels=event.levels)
        case ev.Withdrew():
            return entries.withdrew(state, event, at)
        case ev.Cancelled():
            return replace(state, phase="cancelled", postings=state.postings.cancelled(at), tickets_taken=HashTrieMap())
        case ev.Bought() | ev.PurchaseVoided():
            return entries.purchased(state, event, at)
        case ev.PaymentSet():
            return entries.payment_set(state, event, at)
        case ev.KnockedOut():
            return seats.with_entry(state, named(state.entries[event.entry], event))
        case ev.IdentityChecked(player, checked):
            known = state.identified
            return replace(state, identified=known.insert(player, at) if checked else known.discard(player))
        case ev.PointsAdjusted(player, points, knockouts, reason):
            return replace(state, adjustments=(*state.adjustments, Adjustment(player, points, knockouts, reason)))
        case ev.FloorCalled(number, waiting):
            return replace(state, calls=state.calls.insert(number, at) if waiting else state.calls.discard(number))
        case ev.EnvelopesSet() | ev.EnvelopesRefilled() | ev.EnvelopeDrawn() | ev.EnvelopeDue() | ev.EnvelopeReturned():
            return envelopes.recorded(state, event, at)
        case ev.TickedOff("envelopes"):
            return envelopes.checked(state)
        case ev.TickedOff(reminder, facts):
            return replace(state, ticked_off=state.ticked_off.insert((reminder, facts)))
        case ev.BreakPostponed(tables, players):
            return replace(state, postponed_break=(tables, players))
        case ev.DealSet():
            return replace(state, deal=event.deal)
        case ev.TipWithheld():
            return replace(state, tip=event.amount)
        case ev.SeatsCleared():
            return cleared(state)
        case ev.TablesResized():
            return seats.resized(state, event.size)
        case ev.TablesRenumbered():
            return seats.renumbered(state, event.numbers)
        case ev.RoomChanged():
            return replace(state, room=event.room)
        case ev.SeatFixed(player, seat):
            return replace(state, fixed=state.fixed.insert(player, seat) if seat else state.fixed.discard(player))
        case ev.NoShow():
            return seats.with_entry(state, replace(state.entries[event.entry], absent=event.absent))
        case ev.ButtonDrawn():
            return replace(state, button_draw=event.draw)
        case ev.Started():
            return replace(state, phase="running")
        case ev.Disqualified() | ev.StackPulled():
            return exits.removed(state, event, at)
        case ev.RulingRecorded():
            return replace(state, rulings=state.rulings.push_front(event.ruling))
        case ev.HandsToMiss(player, hands):
            missing = state.hands_to_miss
            return replace(state, hands_to_miss=missing.insert(player, hands) if hands else missing.discard(player))
        case ev.ChipsAdjusted():
            raced = state.raced.insert((event.chip, event.table)) if event.chip and event.table else state.raced
            return replace(state, chips_adjusted=state.chips_adjusted + event.chips, raced=raced)
        case ev.PrizesSet():
            return replace(state, prizes=event.prizes)
        case ev.PrizePaid():
            return replace(state, postings=money.prize_paid(state.postings, event, at))
        case ev.BookingAt() | ev.TillTaken() | ev.CashCounted() | ev.CashMoved() | ev.TillClosed() | ev.TillRecounted():
            return replace(state, postings=tills.recorded(state.postings, event, at))
        case ev.Finished():
            return goods.finished(state, event)
        case ev.GoodHandedOver() | ev.TicketIssued() | ev.TicketVoided() | ev.TieDecided():
            return goods.recorded(state, event, at)
        case ev.TicketTaken(entry, ticket):
            state = seats.with_entry(state, replace(state.entries[entry], ticket=ticket))
            return replace(state, tickets_taken=state.tickets_taken.insert(ticket.code, entry))
        case ev.TicketNoted(code, use):
            uses = state.ticket_uses
            return replace(state, ticket_uses=uses.insert(code, use) if use else uses.discard(code))
        case ev.Reopened():
            return replace(state, phase="running", final_standings=(), winners=())
        case ev.Reinstated():
            return exits.reinstated(state, event.entry)
        case ev.Exchanged():
            return envelopes.exchanged(exits.exchanged(state, event), event)
        case ev.Reordered():
            return exits.reordered(state, event)
        case ev.HeadsCounted():
            return replace(state, head_count=event.tables)
        case ev.MoneyAnnounced():
            return replace(state, money_announced=event.announced, head_count=())
        case ev.RoundSet():
            begun = Round(event.number, in_the_money=state.money_announced) if event.number else None
            return replace(state, round=begun)
        case ev.TableDone(number, out):
            playing = state.round or Round()
            done = playing.done.discard(number) if out is None else playing.done.insert(number, out)
            return replace(state, round=replace(playing, done=done))
        case ev.ChipsCounted():
            counts = {stack.entry: Counted(stack.chips, at, state.day) for stack in event.stacks}
            return replace(state, stacks=state.stacks.update(counts))
        case ev.CountsCleared():
            return replace(state, stacks=HashTrieMap())
        case ev.DayEnded():
            return replace(state, bagged=True, drawn_while_bagged=False)
        case ev.DayOpened():
            return replace(state, bagged=False, day=event.day)
        case ev.FlightsMerged():
            return flights.field_merged(state, event)
        case _:
            assert_never(event)
