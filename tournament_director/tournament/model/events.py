"""The facts that the journal stores. Each carries its outcome, so replay never asks a rule again.

Tags and field names are the file format: they never change.
"""

from typing import Literal

from msgspec import Struct

from .booking import MAIN_TILL, TillKind
from .clock import Anchor
from .envelopes import Draw, Refill
from .flights import Merged, Origin
from .floor import Room
from .goods import TieBreak
from .knockouts import LifeId
from .log import Ruling
from .prices import PricePart
from .state import (
    ButtonDraw,
    CashCount,
    Deal,
    EntryStatus,
    Extra,
    Heads,
    Method,
    Prizes,
    Purchase,
    ReminderKind,
    RoundBust,
    Stack,
    Standing,
)
from .structure import Structure
from .table import Hand, Seat
from .terms import Terms
from .tills import Sharing
from .transfers import TicketRef, TicketUse


class _Event(Struct, frozen=True, tag_field="event", forbid_unknown_fields=True):
    pass


class Created(_Event, frozen=True, tag="created"):
    terms: Terms
    levels: Structure


class TermsChanged(_Event, frozen=True, tag="terms_changed", omit_defaults=True):
    """New terms. A new stack is that of the entries so far too, unless it is `for_later` ones only."""

    terms: Terms
    for_later: bool = False


class Repriced(_Event, frozen=True, tag="repriced"):
    """The price was corrected: each entry at the usual price has paid this. A part that is None stays as sold."""

    buy_in: int | None
    fee: int | None
    bounty: int | None = 0


class NamedRepriced(_Event, frozen=True, tag="named_repriced"):
    """Every entry that stands under this name was sold like this. A part that is None stays as it was sold."""

    name: str
    new_name: str
    buy_in: int | None
    fee: int | None
    chips: int | None


class EntryRepriced(_Event, frozen=True, tag="entry_repriced"):
    entry: int
    buy_in: int
    fee: int
    chips: int
    price_name: str
    own_parts: tuple[PricePart, ...]


class PurchasesRepriced(_Event, frozen=True, tag="purchases_repriced", omit_defaults=True):
    """Every rebuy, or every add-on, that stands was sold like this. A part that is None stays as it was sold."""

    kind: Extra
    price: int | None
    fee: int | None
    chips: int | None
    bounty: int | None = None


class StructureChanged(_Event, frozen=True, tag="structure_changed"):
    levels: Structure


class Named(_Event, frozen=True, tag="named", omit_defaults=True):
    """A new player, or a new name. Name and member are stored beside the journal, where they can be erased."""

    player: int
    name: str
    member: str | None = None  # his id in the club


class Entered(_Event, frozen=True, tag="entered", omit_defaults=True):
    entry: int
    player: int
    buy_in: int
    fee: int
    bounty: int = 0
    method: Method = "cash"
    chips: int | None = None  # None: the starting stack
    price_name: str = ""
    own_parts: tuple[PricePart, ...] = ()


class Withdrew(_Event, frozen=True, tag="withdrew"):
    entry: int
    refund: int


class EntryClosed(_Event, frozen=True, tag="entry_closed"):
    level: int


class Cancelled(_Event, frozen=True, tag="cancelled"):
    pass


class Move(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    entry: int
    to: Seat
    origin: Seat | None = None


SeatingReason = Literal["draw", "hand", "arrival", "balance", "break", "new_table", "final_table", "swap", "return"]


class Seated(_Event, frozen=True, tag="seated"):
    """Players changed seats: all leave theirs, then all sit down. A table that this opens has `size` seats."""

    reason: SeatingReason
    moves: tuple[Move, ...]
    size: int


class SeatsCleared(_Event, frozen=True, tag="seats_cleared"):
    pass


class TablesResized(_Event, frozen=True, tag="tables_resized"):
    size: int


class ButtonDrawn(_Event, frozen=True, tag="button_drawn"):
    draw: ButtonDraw


class HandSet(_Event, frozen=True, tag="hand_set"):
    """A table's button and blinds were set. `hand` is None for a table that has too few players to deal."""

    table: int
    hand: Hand | None
    seen: bool = True  # False: a round of hand for hand moved it on, and nobody looked at the table


class ButtonLag(_Event, frozen=True, tag="button_lag"):
    table: int
    hands: int


class BigBlindOwed(_Event, frozen=True, tag="big_blind_owed"):
    """The newcomer in the last big blind's seat posts the next one."""

    table: int


class Started(_Event, frozen=True, tag="started"):
    pass


class ClockSet(_Event, frozen=True, tag="clock_set"):
    anchor: Anchor | None
    seconds_added: int = 0


class Bust(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    entry: int
    chips: int | None
    place: int  # as it was then; a late entry moves it down


class Eliminated(_Event, frozen=True, tag="eliminated"):
    """The players eliminated in one hand, best place first."""

    busts: tuple[Bust, ...]
    level: int


class Disqualified(_Event, frozen=True, tag="disqualified"):
    entry: int
    chips: int
    keeps_prize: bool
    level: int


class RulingRecorded(_Event, frozen=True, tag="ruling_recorded"):
    ruling: Ruling


class PrizesSet(_Event, frozen=True, tag="prizes_set"):
    """The prizes were fixed. None goes back to the automatic payout structure."""

    prizes: Prizes | None


class Finished(_Event, frozen=True, tag="finished"):
    standings: tuple[Standing, ...]


class RoomChanged(_Event, frozen=True, tag="room_changed"):
    room: Room


class TablesRenumbered(_Event, frozen=True, tag="tables_renumbered"):
    numbers: dict[int, int]  # old to new


class SeatFixed(_Event, frozen=True, tag="seat_fixed"):
    player: int
    seat: Seat | None


class NoShow(_Event, frozen=True, tag="no_show"):
    entry: int
    absent: bool


class StackPulled(_Event, frozen=True, tag="stack_pulled", omit_defaults=True):
    entry: int
    chips: int
    level: int
    given_up: bool = False  # by a player who re-enters; otherwise it is a no-show's


class HeadsCounted(_Event, frozen=True, tag="heads_counted"):
    tables: tuple[Heads, ...]


class MoneyAnnounced(_Event, frozen=True, tag="money_announced"):
    """The money was announced, or with False a correction or a late entry has brought the bubble back."""

    announced: bool


class RoundSet(_Event, frozen=True, tag="round_set"):
    """A new round of hand for hand, or with None its end."""

    number: int | None


class TableDone(_Event, frozen=True, tag="table_done"):
    """A table has finished this round of hand for hand, with those who are `out`. None takes the tick back."""

    table: int
    out: tuple[RoundBust, ...] | None


class ChipsCounted(_Event, frozen=True, tag="chips_counted"):
    stacks: tuple[Stack, ...]
    table: int | None = None  # at which they all sat


class CountsCleared(_Event, frozen=True, tag="counts_cleared"):
    pass


class DayEnded(_Event, frozen=True, tag="day_ended"):
    day: int


class DayOpened(_Event, frozen=True, tag="day_opened"):
    day: int


class Brought(Struct, frozen=True, array_like=True, gc=False, forbid_unknown_fields=True):
    """An entry of a flight, under its ids on day 2."""

    entry: int
    player: int
    origin: Origin
    buy_in: int
    fee: int
    bounty: int
    chips: int
    status: EntryStatus
    chips_out: int
    given_up: bool
    by: tuple[int, ...]  # the players who knocked it out
    purchases: tuple[Purchase, ...]
    earlier: tuple[tuple[int, tuple[int, ...]], ...]  # each rebuy that followed a knockout, and who won that


class FlightsMerged(_Event, frozen=True, tag="flights_merged"):
    """The field is that of these flights. `exits` has the entries that are out, worst first, with ties together."""

    merged: Merged
    entries: tuple[Brought, ...]
    exits: tuple[tuple[int, ...], ...]


class Reinstated(_Event, frozen=True, tag="reinstated"):
    entry: int


class Exchanged(_Event, frozen=True, tag="exchanged"):
    """The wrong player was eliminated: it was `other`, and `entry` takes his place, in play or among those out."""

    entry: int
    other: int


Rank = Literal["ahead_of", "tied_with", "behind"]


class Reordered(_Event, frozen=True, tag="reordered"):
    entry: int
    rank: Rank
    other: int


class Reopened(_Event, frozen=True, tag="reopened"):
    pass


class PrizePaid(_Event, frozen=True, tag="prize_paid"):
    """Winnings were paid to a player or, with an amount below zero, handed back."""

    player: int
    amount: int
    method: Method = "cash"
    out_of_refund: bool = False  # they came back by being kept out of a refund


class CashCounted(_Event, frozen=True, tag="cash_counted", omit_defaults=True):
    count: CashCount
    till: str = MAIN_TILL


class BookingAt(_Event, frozen=True, tag="booking_at"):
    """From here on, money moves at this till and under receipt numbers from this one. Recorded where either jumps."""

    till: str
    receipt: int


class TillTaken(_Event, frozen=True, tag="till_taken"):
    """The console works with this till."""

    till: str


class CashMoved(_Event, frozen=True, tag="cash_moved"):
    """Cash left a till, entered one, or both. None is the world outside."""

    amount: int
    reason: str
    out_of: str | None
    into: str | None


class TillClosed(_Event, frozen=True, tag="till_closed", omit_defaults=True):
    till: str
    count: CashCount
    cashier: str
    note: str
    sharing: Sharing | None = None
    carried: tuple[tuple[TillKind, Method, int], ...] = ()  # booked after another event had counted the box


class TillRecounted(_Event, frozen=True, tag="till_recounted"):
    till: str
    period: int
    count: CashCount
    cashier: str
    reason: str


class HandsToMiss(_Event, frozen=True, tag="hands_to_miss"):
    player: int
    hands: int


class ChipsAdjusted(_Event, frozen=True, tag="chips_adjusted"):
    chips: int
    table: int | None = None  # of a chip race, like `chip`
    chip: int | None = None


class Bought(_Event, frozen=True, tag="bought", omit_defaults=True):
    """A sale. With `new_life`, the player was knocked out before this rebuy, and that stands."""

    entry: int
    purchase: Purchase
    new_life: bool = False


class PurchaseVoided(_Event, frozen=True, tag="purchase_voided"):
    entry: int
    index: int


class PaymentSet(_Event, frozen=True, tag="payment_set"):
    entry: int
    index: int | None  # of a purchase; None is the entry itself
    method: Method


class PointsAdjusted(_Event, frozen=True, tag="points_adjusted"):
    player: int
    points: float
    knockouts: float
    reason: str


class IdentityChecked(_Event, frozen=True, tag="identity_checked"):
    player: int
    checked: bool  # False takes the record back


class KnockedOut(_Event, frozen=True, tag="knocked_out", omit_defaults=True):
    entry: int
    by: tuple[int, ...]  # players
    life: int | None = None  # of the entry, from 1; None is its last


class EnvelopesSet(_Event, frozen=True, tag="envelopes_set"):
    """These are the envelopes that are left, in rising order. Those drawn so far stay as they are."""

    amounts: tuple[int, ...]
    real: bool


class EnvelopesRefilled(_Event, frozen=True, tag="envelopes_refilled"):
    """The envelopes that are left were fitted to a change in the players or the money."""

    refill: Refill


class EnvelopeDrawn(_Event, frozen=True, tag="envelope_drawn"):
    draw: Draw


class EnvelopeDue(_Event, frozen=True, tag="envelope_due"):
    """A knockout waits for its real envelope. One that was typed in for it goes back."""

    life: LifeId


class EnvelopeReturned(_Event, frozen=True, tag="envelope_returned"):
    """A knockout no longer stands. `draw` is what it had drawn, if that goes back among the others."""

    life: LifeId
    draw: Draw | None


EnvelopeEvent = EnvelopesSet | EnvelopesRefilled | EnvelopeDrawn | EnvelopeDue | EnvelopeReturned


class DealSet(_Event, frozen=True, tag="deal_set"):
    deal: Deal | None


class TipWithheld(_Event, frozen=True, tag="tip_withheld"):
    """The tip that comes off the pool from now on. It is zero once its deal is dropped or has lapsed."""

    amount: int


class FloorCalled(_Event, frozen=True, tag="floor_called"):
    """A table has called the floor. `waiting` is False once the call is answered."""

    table: int
    waiting: bool


class OutReported(_Event, frozen=True, tag="out_reported"):
    """A dealer says that these players went out in one hand, in this round of hand for hand or in none."""

    table: int
    out: tuple[RoundBust, ...]
    round: int | None


class ReportDropped(_Event, frozen=True, tag="report_dropped"):
    """The report that these entries are out was dismissed, taken back or replaced."""

    entries: tuple[int, ...]


class BreakPostponed(_Event, frozen=True, tag="break_postponed"):
    """The table break or final table that was due with so many tables and players was put off."""

    tables: int
    players: int


class TickedOff(_Event, frozen=True, tag="ticked_off"):
    """`facts` tell the reminder from others of its kind: a row of the structure, a chip, a day, or pool and places."""

    reminder: ReminderKind
    facts: tuple[int, ...]


TillEvent = BookingAt | TillTaken | CashCounted | CashMoved | TillClosed | TillRecounted


class GoodHandedOver(_Event, frozen=True, tag="good_handed_over"):
    """A prize that is not money was handed to a player or, with `back`, taken back."""

    player: int
    name: str
    back: bool


class TicketIssued(_Event, frozen=True, tag="ticket_issued"):
    player: int
    number: int
    code: str
    value: int


class TicketVoided(_Event, frozen=True, tag="ticket_voided"):
    player: int
    number: int


class TieDecided(_Event, frozen=True, tag="tie_decided"):
    """A tie for prizes that cannot be split was decided. None opens it again."""

    entries: tuple[int, ...]
    decision: TieBreak | None


class TicketTaken(_Event, frozen=True, tag="ticket_taken"):
    """A satellite's ticket pays for this entry."""

    entry: int
    ticket: TicketRef


class TicketNoted(_Event, frozen=True, tag="ticket_noted"):
    """A ticket of this satellite was used in another event or, with None, is unused again."""

    code: str
    use: TicketUse | None


GoodsEvent = GoodHandedOver | TicketIssued | TicketVoided | TieDecided

Event = (
    Created
    | TermsChanged
    | Repriced
    | NamedRepriced
    | EntryRepriced
    | PurchasesRepriced
    | StructureChanged
    | Named
    | Entered
    | Withdrew
    | EntryClosed
    | Cancelled
    | Seated
    | SeatsCleared
    | TablesResized
    | ButtonDrawn
    | HandSet
    | ButtonLag
    | BigBlindOwed
    | Started
    | ClockSet
    | Eliminated
    | Disqualified
    | RulingRecorded
    | PrizesSet
    | Finished
    | RoomChanged
    | TablesRenumbered
    | SeatFixed
    | NoShow
    | StackPulled
    | HeadsCounted
    | MoneyAnnounced
    | RoundSet
    | TableDone
    | ChipsCounted
    | CountsCleared
    | DayEnded
    | DayOpened
    | FlightsMerged
    | Reinstated
    | Exchanged
    | Reordered
    | Reopened
    | PrizePaid
    | TillEvent
    | HandsToMiss
    | ChipsAdjusted
    | Bought
    | PurchaseVoided
    | PaymentSet
    | IdentityChecked
    | PointsAdjusted
    | KnockedOut
    | EnvelopeEvent
    | DealSet
    | TipWithheld
    | FloorCalled
    | OutReported
    | ReportDropped
    | TickedOff
    | BreakPostponed
    | GoodsEvent
    | TicketTaken
    | TicketNoted
)
