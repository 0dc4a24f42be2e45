"""Where the button and the blinds go (house rules 5, 7 and 12)."""

from itertools import takewhile

from ..model.table import Hand, Table
from ..model.terms import Options


def first_hand(table: Table, button: int) -> Hand:
    """Place the button and blinds of a table's first hand. The drawn position holds even where that seat is empty."""
    if table.count <= 2:
        holder = button if table.entry_at(button) is not None else table.player_before(button)
        return heads_up_hand(table, table.player_after(holder))
    small = table.player_after(button)
    return Hand(button, small, table.player_after(small), small)


def hand_with_big_blind(table: Table, big_blind: int) -> Hand:
    """Make the hand with this big blind: the two players before it have the small blind and the button."""
    if table.count <= 2:
        return heads_up_hand(table, big_blind)
    small = table.player_before(big_blind)
    return Hand(table.player_before(small), small, big_blind, small)


def next_big_blind(table: Table) -> int:
    if table.hand is None:
        return table.player_after(table.size)
    return table.hand.big_blind if table.big_blind_again else table.player_after(table.hand.big_blind)


def next_hand(table: Table, options: Options) -> Hand:
    """Move the big blind on by one player; the small blind and the button follow by position (house rule 7)."""
    last, big = table.hand, next_big_blind(table)
    if last is None or table.count <= 2:
        return hand_with_big_blind(table, big)
    if table.big_blind_again:
        small, position = None, last.small_position
    else:
        position = last.big_blind
        small = position if table.entry_at(position) is not None else None
    button = _button_after(table, last, options)
    if last.heads_up or button in (big, small):
        button = table.player_before(last.big_blind)
    return Hand(button, small, big, position)


def _button_after(table: Table, last: Hand, options: Options) -> int:
    seat = last.small_position
    if table.entry_at(seat) is not None:
        return seat
    if options.dead_button == "player":
        return table.player_before(seat)
    empty = takewhile(lambda other: other != last.big_blind and table.entry_at(other) is None, table.clockwise(seat))
    return [seat, *empty][-1]


def heads_up_hand(table: Table, big_blind: int) -> Hand:
    """Give the small blind and the button to the player who is not the big blind (house rule 12)."""
    other = table.player_after(big_blind)
    return Hand(other, other, big_blind, other)


def sitting_out(table: Table) -> list[int]:
    """List the seats of the newcomers between the button and the small blind, who wait one hand."""
    hand = table.hand
    if hand is None or hand.heads_up or hand.button == hand.small_position:
        return []
    between = takewhile(lambda seat: seat not in (hand.small_position, hand.big_blind), table.clockwise(hand.button))
    return [seat for seat in between if table.entry_at(seat) is not None]
