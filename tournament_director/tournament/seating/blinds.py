"""Drawing the button, and keeping each table's hand up to date."""

from collections.abc import Iterable

from msgspec import UNSET, UnsetType

from tournament_director.base.refusal import Refusal
from tournament_director.poker.cards import DECK, high_card_order

from ..model import events as ev
from ..model import limits
from ..model.draft import Command, Draft, rule
from ..model.state import ButtonDraw
from ..model.table import Hand, Table
from . import button


def check_table_number(number: int) -> None:
    if not 1 <= number <= limits.TABLE_NUMBER:
        raise Refusal("no_such_table", "Tables are numbered 1 to {limit}.", limit=limits.TABLE_NUMBER)


def check_seat_number(seat: int, size: int) -> None:
    if not 1 <= seat <= size:
        raise Refusal("no_such_seat", "There is no seat {seat}. The seats are 1 to {size}.", seat=seat, size=size)


def high_card(draft: Draft, seats: Iterable[int]) -> ButtonDraw:
    in_order = sorted(seats)
    cards = tuple(zip(in_order, draft.rng.sample(DECK, len(in_order)), strict=True))
    return ButtonDraw(max(cards, key=lambda dealt: high_card_order(dealt[1]))[0], cards)


def deal_first_hands(draft: Draft, numbers: Iterable[int]) -> None:
    """Put the button in the drawn position at these tables."""
    draw = draft.state.button_draw
    for number in numbers:
        if draw and (table := draft.state.floor.get(number)):
            deal_first_hand(draft, table, draw.seat)


def deal_first_hand(draft: Draft, table: Table, seat: int) -> None:
    draft.record(ev.HandSet(table.number, button.first_hand(table, seat) if table.count > 1 else None))


def fit_hand(draft: Draft, table: Table) -> None:
    """After a table has lost seats, move its positions on to those left. The same player is the next big blind."""
    hand = table.hand
    if hand and max(hand.button, hand.small_position, hand.big_blind) > table.size:
        big = max((seat for seat in table.taken if seat <= hand.big_blind), default=max(table.taken))
        fitted = button.hand_with_big_blind(table, big) if table.count > 1 else None
        draft.record(ev.HandSet(table.number, fitted, seen=False))
        if table.big_blind_again and table.count > 1:
            draft.record(ev.BigBlindOwed(table.number))


class DrawButton(Command, frozen=True, tag="draw_button"):
    seat: int | None = None


@rule
def draw_button(draft: Draft, command: DrawButton) -> None:
    """Draw the button once, among the seats taken at every table (house rule 5)."""
    draft.require_not_started()
    place_button(draft, command.seat)


def place_button(draft: Draft, seat: int | None) -> None:
    floor = draft.state.floor
    if not floor:
        raise Refusal("no_seats", "The seats are not drawn yet. Draw them first.")
    if seat is None:
        taken = [set(table.taken) for table in floor]
        draw = high_card(draft, set.intersection(*taken) or set.union(*taken))
    else:
        check_seat_number(seat, draft.state.terms.seats)
        draw = ButtonDraw(seat)
    draft.record(ev.ButtonDrawn(draw))
    deal_first_hands(draft, floor.numbers)


def _table_in_play(draft: Draft, number: int) -> Table:
    draft.require_running()
    table = draft.table(number)
    if table.count < 2:
        raise Refusal("table_short", "Table {table} has only one player. Balance the tables first.", table=str(number))
    return table


class NextHand(Command, frozen=True, tag="next_hand"):
    table: int


@rule
def next_hand(draft: Draft, command: NextHand) -> None:
    table = _table_in_play(draft, command.table)
    move_button(draft, table.number)
    # Hand for hand counts its own rounds.
    if draft.state.round is None:
        count_a_missed_hand(draft, table.number)
    else:
        set_lag(draft, table.number, max(table.lag - 1, -1))


def move_button(draft: Draft, number: int, *, seen: bool = True) -> None:
    draft.record(ev.HandSet(number, button.next_hand(draft.state.floor[number], draft.state.terms.options), seen))


def set_lag(draft: Draft, number: int, hands: int) -> None:
    if draft.state.floor[number].lag != hands:
        draft.record(ev.ButtonLag(number, hands))


def count_a_missed_hand(draft: Draft, table: int | None) -> None:
    """Count one missed hand for everyone who serves a penalty at this table, or with None at any."""
    for player, hands in sorted(draft.state.hands_to_miss.items()):
        entries = draft.state.players[player].entries
        seat = draft.state.entries[entries[-1]].seat if entries else None
        if seat and table in (None, seat.table):
            draft.record(ev.HandsToMiss(player, hands - 1))


class SetBlinds(Command, frozen=True, tag="set_blinds"):
    """Set where a table's blinds and button are. A `small_blind` of None means that none is posted."""

    table: int
    big_blind: int
    small_blind: int | UnsetType | None = UNSET
    button: int | None = None


@rule
def set_blinds(draft: Draft, command: SetBlinds) -> None:
    table, big = _table_in_play(draft, command.table), command.big_blind
    require_player(table, big)
    small = table.player_before(big) if command.small_blind is UNSET else command.small_blind
    if small is None:
        position = (big - 2) % table.size + 1
        holder = command.button or table.player_before(big)
    else:
        require_player(table, small)
        position = small
        holder = command.button or (small if table.count == 2 else table.player_before(small))
    check_seat_number(holder if command.button is None else command.button, table.size)
    if not _in_order(table, holder, small, big):
        raise Refusal(
            "bad_blinds",
            "Button, small blind and big blind follow each other clockwise. Heads-up, the small blind has the button.",
        )
    draft.record(ev.HandSet(table.number, Hand(holder, small, big, position)))
    set_lag(draft, table.number, 0)


def _in_order(table: Table, holder: int, small: int | None, big: int) -> bool:
    if table.count == 2 or holder == small:
        return table.count == 2 and holder == small != big
    order = list(table.clockwise(holder))
    return holder != big and (small is None or order.index(small) < order.index(big))


def require_player(table: Table, seat: int) -> None:
    check_seat_number(seat, table.size)
    if table.entry_at(seat) is None:
        raise Refusal(
            "seat_empty",
            "Seat {seat} at table {table} is empty and posts no blind.",
            seat=seat,
            table=str(table.number),
        )
