"""Records corrections to what entries were sold for. An amount that was typed for an entry stays its own."""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce

from msgspec.structs import asdict, replace

from .. import events as ev
from ..maps import as_dict, merged
from ..state import Entry, State
from ..transfers import shared_out
from . import money
from .seats import with_entry


def standing(state: State) -> list[Entry]:
    return [entry for entry in as_dict(state.entries).values() if entry.status != "withdrawn"]


def _corrected(entry: Entry, **parts: int | None) -> Entry:
    given = {part: value for part, value in parts.items() if value is not None and part not in entry.own_parts}
    return replace(entry, **given)


def _within_its_ticket(entry: Entry, was: Entry) -> Entry:
    """Keep an entry that a ticket pays for at the ticket's value, whatever its parts become."""
    if entry.method != "ticket":
        return entry
    buy_in, fee, bounty = shared_out(was.price, entry.buy_in, entry.bounty)
    return replace(entry, buy_in=buy_in, fee=fee, bounty=bounty)


def _restated(state: State, entries: Iterable[Entry], at: datetime) -> State:
    """Put corrected entries in place of those that were sold, with their postings and their chips."""
    by_id = {entry.id: _within_its_ticket(entry, state.entries[entry.id]) for entry in entries}
    chips = state.chips_sold + sum(entry.chips - state.entries[entry.id].chips for entry in by_id.values())
    return replace(
        reduce(with_entry, by_id.values(), state), postings=money.repriced(state.postings, by_id, at), chips_sold=chips
    )


def repriced(state: State, event: ev.Repriced, at: datetime) -> State:
    """Correct the entries at the usual price. The bounty is that of all entries."""
    usual = {"buy_in": event.buy_in, "fee": event.fee}
    entries = (_corrected(each, bounty=event.bounty, **({} if each.price_name else usual)) for each in standing(state))
    return _restated(state, entries, at)


def restacked(state: State, stack: int) -> State:
    entries = {each.id: each if each.price_name else _corrected(each, chips=stack) for each in standing(state)}
    chips = sum(entry.chips for entry in entries.values())
    return replace(state, entries=merged(state.entries, entries), chips_sold=chips)


def named_repriced(state: State, event: ev.NamedRepriced, at: datetime) -> State:
    sold = (replace(each, price_name=event.new_name) for each in standing(state) if each.price_name == event.name)
    return _restated(
        state, (_corrected(each, buy_in=event.buy_in, fee=event.fee, chips=event.chips) for each in sold), at
    )


def entry_repriced(state: State, event: ev.EntryRepriced, at: datetime) -> State:
    parts = asdict(event)
    return _restated(state, [replace(state.entries[parts.pop("entry")], **parts)], at)
