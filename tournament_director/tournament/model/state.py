"""The state of an event: immutable, and sharing its structure with the states before it."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from functools import reduce
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet, List

from .envelopes import Envelopes
from .exit_order import Exit, ExitOrder, Turn
from .flights import Merged, Origin
from .floor import Floor, Room
from .goods import Handed, TieBreak
from .knockouts import Bounties, EarlierKnockout, LifeId
from .league import Adjustment
from .log import Ruling
from .pool import Pool, pool_of
from .postings import Ledger, Postings
from .postings import Method as Method
from .premises import ALONE, Premises
from .prices import PricePart
from .structure import Structure
from .table import Seat
from .terms import Terms
from .tills import CashCount as CashCount
from .tills import Tills
from .transfers import TicketRef, TicketUse

Phase = Literal["registering", "running", "finished", "cancelled"]
EntryStatus = Literal["playing", "out", "disqualified", "pulled", "withdrawn"]
ReminderKind = Literal["add_ons", "colour_up", "prizes", "last_level", "end_day", "envelopes", "cash_box"]
Extra = Literal["rebuy", "addon"]


class Player(Struct, frozen=True):
    id: int
    name: str
    entries: tuple[int, ...] = ()  # without those withdrawn
    member: str | None = None  # his id in the club


class Purchase(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Extra
    price: int
    fee: int
    chips: int
    method: Method
    void: bool = False  # and refunded
    bounty: int = 0

    @property
    def cost(self) -> int:
        return self.price + self.fee + self.bounty


class Entry(Struct, frozen=True):
    """One buy-in. Ids rise in the order of entry, with gaps where one was undone."""

    id: int
    player: int
    buy_in: int
    fee: int
    chips: int  # the starting stack that it was sold with
    status: EntryStatus = "playing"
    seat: Seat | None = None
    last_seat: Seat | None = None  # by the table's number at the time; `State.last_seat` has today's
    renumberings: int = 0  # how many there had been by then
    turn: Turn = 0  # in the order of eliminations, once out
    forfeits: bool = False
    absent: bool = False
    chips_out: int = 0  # left play with him
    bounty: int = 0
    method: Method = "cash"
    purchases: tuple[Purchase, ...] = ()
    knocked_out_by: tuple[int, ...] = ()  # players
    earlier_knockouts: tuple[EarlierKnockout, ...] = ()
    price_name: str = ""  # the named price that it was sold under
    own_parts: tuple[PricePart, ...] = ()  # the amounts that were typed for it
    given_up: bool = False  # its stack was pulled because he chose to re-enter
    ticket: TicketRef | None = None  # of a satellite: it has paid for the entry, or once did
    origin: Origin | None = None  # of one that was sold in a flight, and so has no postings here

    @property
    def price(self) -> int:
        return self.buy_in + self.fee + self.bounty

    def bought(self, kind: Extra) -> int:
        return sum(purchase.kind == kind and not purchase.void for purchase in self.purchases)

    @property
    def table(self) -> int | None:
        return self.seat.table if self.seat else None


class Standing(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    entry: int
    place: int
    prize: int
    listed: int | None = None  # what the place pays, where a deal has set the prize


class ButtonDraw(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    cards: tuple[tuple[int, str], ...] = ()  # seat and card; none if the seat was typed in


class Prizes(Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    amounts: tuple[int, ...]
    by_hand: bool
    shares: tuple[int, ...] = ()  # the proportions to keep, if they were typed as percentages


class Share(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    entry: int
    amount: int
    chips: int | None = None


DealMethod = Literal["icm", "chips", "even", "manual"]


class Deal(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An agreed deal: each player has his share for certain, and the winner gets what is `left` as well."""

    shares: tuple[Share, ...]
    left: int
    method: DealMethod
    listed: tuple[int, ...]  # the prizes that it replaces
    at: datetime
    tip: int = 0  # for the dealers, with that of any deal that it replaces


class Stack(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    entry: int
    chips: int


class Counted(Struct, frozen=True):
    chips: int
    at: datetime
    day: int


class RoundBust(Struct, frozen=True, array_like=True, omit_defaults=True, forbid_unknown_fields=True):
    """A player who is out in a round of hand for hand, and has no place yet."""

    entry: int
    chips: int  # at the start of the hand; 0 if they were not counted
    by: tuple[int, ...] = ()  # the players who get his bounty
    order: int | None = None  # of his stack among all who are out in the round, from 1 for the largest


class Round(Struct, frozen=True):
    """One hand of hand for hand. `done` holds the tables that have finished it, each with those who are out there."""

    number: int = 1
    done: HashTrieMap[int, tuple[RoundBust, ...]] = HashTrieMap()
    in_the_money: bool = False  # it began after the money was announced


class Heads(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    table: int
    counted: int
    expected: int


class EntryClose(Struct, frozen=True):
    """The last level in which a player can register."""

    level: int  # 0: entry closes with the start
    early: bool  # it was closed by hand, in that level

    @property
    def planned(self) -> int | None:
        """The level through which the clock alone keeps late entry open."""
        return None if self.early else self.level or None


class State(Struct, frozen=True, kw_only=True):
    terms: Terms
    levels: Structure
    phase: Phase = "registering"
    players: HashTrieMap[int, Player] = HashTrieMap()
    by_name: HashTrieMap[str, int] = HashTrieMap()
    by_member: HashTrieMap[str, int] = HashTrieMap()
    entries: HashTrieMap[int, Entry] = HashTrieMap()
    unseated: HashTrieSet[int] = HashTrieSet()
    absentees: HashTrieSet[int] = HashTrieSet()  # entries that are marked absent, or whose stack was pulled
    floor: Floor = Floor()
    room: Room = Room()
    premises: Premises = ALONE  # given by the venue, and never by an event
    fixed: HashTrieMap[int, Seat] = HashTrieMap()  # by player
    renumberings: tuple[Mapping[int, int], ...] = ()  # each from old table numbers to new
    seat_draws: tuple[datetime, ...] = ()
    drawn_by_lot: bool = False
    button_draw: ButtonDraw | None = None
    exits: ExitOrder = ExitOrder()
    final_standings: tuple[Standing, ...] = ()
    winners: tuple[int, ...] = ()  # the entries in first place, once it is finished: several only in a satellite
    handed: Handed = Handed()
    ticket_uses: HashTrieMap[str, TicketUse] = HashTrieMap()  # a satellite's, by code; undo passes over them
    tickets_taken: HashTrieMap[str, int] = HashTrieMap()  # the entries that tickets pay for, by code
    tie_breaks: HashTrieMap[tuple[int, ...], TieBreak] = HashTrieMap()  # by the entries that tie
    rulings: List[Ruling] = List()  # latest first
    adjustments: tuple[Adjustment, ...] = ()  # of league points, earliest first
    prizes: Prizes | None = None
    postings: Postings = Postings()
    deal: Deal | None = None
    tip: int = 0  # the deal's, while that is in force
    bounties: Bounties = Bounties()
    envelopes: Envelopes | None = None  # once the mystery bounties have begun
    entry_count: int = 0  # with re-entries, without withdrawals
    people: int = 0
    forfeits: int = 0
    chips_sold: int = 0  # the starting stacks of those entries
    chips_removed: int = 0  # with players who left
    chips_adjusted: int = 0  # by rebuys, add-ons, penalties and chip races
    hands_to_miss: HashTrieMap[int, int] = HashTrieMap()  # by player, so that it outlasts a move or a re-entry
    round: Round | None = None  # while hand for hand is on
    head_count: tuple[Heads, ...] = ()
    money_announced: bool = False
    stacks: HashTrieMap[int, Counted] = HashTrieMap()  # by entry
    calls: HashTrieMap[int, datetime] = HashTrieMap()  # the tables that wait for the floor, and since when
    merged: Merged | None = None  # the flights whose day 2 this is
    day: int = 1
    bagged: bool = False
    drawn_while_bagged: bool = False
    raced: HashTrieSet[tuple[int, int]] = HashTrieSet()  # a chip that has left play, and at which table
    entry_closed_in: int | None = None  # the level in which entry was closed early
    identified: HashTrieMap[int, datetime] = HashTrieMap()  # the players whose identity was checked, and when
    postponed_break: tuple[int, int] | None = None  # the tables and players with which a break was last put off
    ticked_off: HashTrieSet[tuple[ReminderKind, tuple[int, ...]]] = HashTrieSet()  # reminders, with their facts

    @property
    def pool(self) -> Pool:
        """How the prize pool comes about. Without an entry, or once cancelled, nothing is withheld or added.

        Nor is it in a flight: day 2 does that once, for all of them.
        """
        takings = self.postings.ledger.prize_pool + (self.merged.pool if self.merged else 0)
        if not self.entry_count or self.phase == "cancelled" or self.terms.flight:
            return Pool(takings)
        return pool_of(self.terms, takings, self.entry_count, self.tip)

    @property
    def ledger(self) -> Ledger:
        pool, takings = self.pool, self.postings.ledger
        if merged := self.merged:
            collected, bounties = takings.collected + merged.total, takings.bounties + merged.bounties
            takings = replace(takings, collected=collected, bounties=bounties)
        return replace(
            takings, prize_pool=pool.paid_out, overlay=pool.overlay, withheld=pool.withheld, added=pool.added
        )

    @property
    def unpaid(self) -> HashTrieMap[int, int]:
        """What was sold and is not paid yet, by player."""
        return self.postings.debts

    @property
    def paid(self) -> HashTrieMap[int, int]:
        """Winnings handed over, by player."""
        return self.postings.paid

    @property
    def tills(self) -> Tills:
        return self.postings.tills

    @property
    def cash_count(self) -> CashCount:
        """The float and the count of all tills together."""
        return self.tills.count

    @property
    def entry_close(self) -> EntryClose:
        return EntryClose(self.entry_closed_in or self.terms.late_until or 0, self.entry_closed_in is not None)

    @property
    def remaining(self) -> int:
        return self.floor.seated + len(self.unseated)

    @property
    def contenders(self) -> int:
        """The number of people who can win a prize: nobody in a flight, and on day 2 nobody who went out in one."""
        if self.terms.flight:
            return 0
        if merged := self.merged:
            return min(self.people, merged.qualifiers + self.entry_count - merged.entries) - self.forfeits
        return self.people - self.forfeits

    @property
    def chips(self) -> int:
        return self.chips_sold - self.chips_removed + self.chips_adjusted

    @property
    def has_pool(self) -> bool:
        """Whether the event is played for money. One that charges only a fee is not."""
        terms = self.terms
        sold = (*(each.buy_in for each in terms.prices), *(each.price for each in (terms.rebuy, terms.addon) if each))
        return bool(terms.buy_in or terms.guarantee or terms.added or any(sold) or self.pool.takings)

    @property
    def pays_cash(self) -> bool:
        return self.has_pool or self.has_bounties or bool(self.paid)

    @property
    def has_bounties(self) -> bool:
        """Whether entries are sold with a bounty, or were before the terms changed."""
        rebuy = self.terms.rebuy
        carried = self.merged and self.merged.bounties
        return bool(self.terms.bounty or (rebuy and rebuy.bounty) or self.postings.ledger.bounties or carried)

    @property
    def names_knockouts(self) -> bool:
        """Whether an elimination asks who won the hand: for a bounty, by the terms, or since one has been named."""
        return self.has_bounties or self.terms.name_knockouts or bool(self.bounties.by_winner)

    @property
    def bounties_won(self) -> HashTrieMap[int, int]:
        """The cash that knockouts have won, by player."""
        return self.bounties.won

    @property
    def unclaimed(self) -> HashTrieMap[LifeId, int]:
        """The bounties of knockouts that nobody has been named for."""
        return self.bounties.unclaimed

    @property
    def average_stack(self) -> int:
        return round(self.chips / self.remaining) if self.remaining else 0

    @property
    def over(self) -> bool:
        return self.phase in ("finished", "cancelled")

    @property
    def waiting(self) -> list[int]:
        """Entries without a seat, in the order of entry."""
        return sorted(self.unseated)

    @property
    def playing(self) -> list[int]:
        """The entries still in: by table and seat, then those who wait."""
        return [entry for table in self.floor for entry in table.taken.values()] + self.waiting

    def player_of(self, entry: int) -> Player:
        return self.players[self.entries[entry].player]

    def name_of(self, entry: int) -> str:
        return self.player_of(entry).name

    def exit_of(self, entry: int) -> Exit | None:
        own = self.entries[entry]
        if not own.turn:
            return None
        # Entries of several flights may tie, each with its own time and level.
        step, origin = self.exits[own.turn], own.origin
        return replace(step, at=origin.at, level=origin.level) if origin and not origin.plays_on else step

    def last_seat(self, entry: Entry) -> Seat | None:
        """Return the seat that an entry last left, under the number that its table has today."""
        seat = entry.last_seat
        return seat and reduce(Seat.renumbered, self.renumberings[entry.renumberings :], seat)

    def entry_at(self, seat: Seat) -> int | None:
        table = self.floor.get(seat.table)
        return table.entry_at(seat.seat) if table else None
