"""What To do brings up because of the time, or because it can wait. None of it holds up play."""

from datetime import datetime
from itertools import takewhile

from msgspec import Struct

from .clock import Reading
from .discipline import probably_served
from .prizes import current_prizes
from .rules.purchases import on_sale
from .standings import derive_standings
from .state import State
from .structure import day_number


class EndDay(Struct, frozen=True):
    day: int


class SellAddOns(Struct, frozen=True):
    row: int


class ColourUp(Struct, frozen=True):
    chip: int


class AnnouncePrizes(Struct, frozen=True):
    last_level: int  # of late entry


class PenaltyServed(Struct, frozen=True):
    player: int
    given: datetime


class PayCashes(Struct, frozen=True):
    players: int
    amount: int


Reminder = EndDay | SellAddOns | ColourUp | AnnouncePrizes | PenaltyServed | PayCashes


def reminders(state: State, reading: Reading, now: datetime) -> list[Reminder]:
    """In the order in which a break deals with them."""
    if state.phase != "running":
        return []
    found = [] if state.bagged else _by_the_clock(state, reading)
    found += [PenaltyServed(each.player, each.given.at) for each in probably_served(state, reading, now) if each.given]
    if cashes := _unpaid_prizes(state):
        found.append(PayCashes(len(cashes), sum(cashes)))
    return found


def _unpaid_prizes(state: State) -> list[int]:
    """Only the paid places are looked at, so that a large field costs nothing before the money."""
    last_paid = len(current_prizes(state)) + state.forfeits
    placed = takewhile(lambda row: row.place <= last_paid, derive_standings(state))
    return [row.prize for row in placed if row.prize and state.entries[row.entry].player not in state.paid]


def _by_the_clock(state: State, reading: Reading) -> list[Reminder]:
    late_until = state.terms.late_until
    found: list[Reminder] = []
    if on_sale(state, reading, "addon") and (reading.on_break or _last_chance_for_add_ons(state, reading)):
        found.append(SellAddOns(reading.row))
    if reading.colour_up:
        found.append(ColourUp(reading.colour_up))
    if late_until and reading.level == late_until + 1 and state.ledger.prize_pool:
        found.append(AnnouncePrizes(late_until))
    if reading.ends_day and state.day <= day_number(reading.levels, reading.row):
        found.append(EndDay(state.day))
    return found


def _last_chance_for_add_ons(state: State, reading: Reading) -> bool:
    break_follows = any(row.is_break for row in reading.levels[reading.row + 1 : reading.row + 2])
    return state.terms.addon is not None and reading.level == state.terms.addon.until and not break_follows
