"""What the takings are made of, and what changes hands once a winner's debt is set off against his winnings."""

from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from ..model.postings import Account, Posting
from ..model.state import Method, State
from ..prizes.payouts import Payout
from .sales import Item, item_of

Origin = Item | Literal["withdrawal"]


def held_in(state: State, account: Account) -> defaultdict[Origin, list[int]]:
    """List what each sale has left on an account, by item. What a refund has left there counts as a withdrawal's."""
    amounts, refunded = Counter[tuple[int, int | None]](), set()
    for posting in state.postings:
        sale = posting.source.entry, posting.source.index
        if posting.source.kind in ("refund", "cancellation"):
            refunded.add(sale)
        if posting.account == account:
            amounts[sale] += posting.amount
    found = defaultdict[Origin, list[int]](list)
    for (entry, index), cents in amounts.items():
        if (entry, index) not in refunded:
            found[item_of(state, state.entries[entry], index)].append(cents)
        elif cents:
            found["withdrawal"].append(cents)
    return found


class SetOff(NamedTuple):
    """The part of a payout that paid for a sale, so that neither changed hands."""

    payout: Posting
    sale: Posting
    cents: int


def set_offs(state: State, player: int) -> list[SetOff]:
    """List a player's set-offs. A debt above the payout is set off only as far as that goes, and he paid the rest."""
    own, found = state.postings.by_player.get(player) or (), []
    for payout in (posting for posting in own if posting.account == "winnings"):
        settled = [each for each in own if each.source.set_off == payout.source.number and each.method == payout.method]
        debts, left = Counter[tuple[int, int | None]](), -payout.amount
        for posting in settled:
            debts[posting.source.entry, posting.source.index] += posting.amount
        for sale in (each for each in settled if each.source.kind == "sale" and each.account == "prize_pool"):
            cents = min(debts[sale.source.entry, sale.source.index], left)
            found.append(SetOff(payout, sale, cents))
            left -= cents
    return found


def set_off_by_method(state: State) -> Counter[Method]:
    sums = Counter[Method]()
    for player in state.paid:
        for each in set_offs(state, player):
            sums[each.payout.method] += each.cents
    return +sums


class Handover(NamedTuple):
    """A player's winnings: set_off + handed_over + to_set_off + to_hand_over is all that he has won."""

    set_off: int = 0
    handed_over: int = 0
    to_set_off: int = 0  # of what he has not paid yet
    to_hand_over: int = 0  # below zero, he hands it back
    debt_left: int = 0  # what his winnings do not cover


def handover(state: State, payout: Payout) -> Handover:
    set_off = sum(each.cents for each in set_offs(state, payout.player))
    debt = state.unpaid.get(payout.player) or 0
    to_set_off = min(debt, max(payout.owed, 0))
    return Handover(set_off, payout.paid - set_off, to_set_off, payout.owed - to_set_off, debt - to_set_off)
