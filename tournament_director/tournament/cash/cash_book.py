"""The cash book: every booking in order, with one payment method a row."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..model.booking import NOT_HANDED_OVER, Account, Method, TillLine, key_of
from ..model.state import State
from .takings import set_offs
from .till_book import till_lines, tills_in_use

Accounts = Counter[Account | None]


class CashBookRow(NamedTuple):
    line: TillLine
    method: Method
    amounts: Accounts
    set_off: int  # the part that was settled between a debt and winnings

    @property
    def changed_hands(self) -> int:
        return 0 if self.method in NOT_HANDED_OVER else self.amounts.total() - self.set_off


def cash_book(state: State) -> list[CashBookRow]:
    """List the bookings as the tills hold them or, with one cash box that is never closed, as last corrected."""
    set_off = _set_off_by_receipt(state)
    return [
        CashBookRow(line, method, amounts, set_off[line.number, method])
        for line, method, amounts in (_as_at_the_tills(state) if tills_in_use(state) else _as_corrected(state))
    ]


def _as_at_the_tills(state: State) -> Iterator[tuple[TillLine, Method, Accounts]]:
    for line in till_lines(state):
        by_method: dict[Method, Accounts] = {}
        for (account, method), cents in line.amounts.items():
            by_method.setdefault(method, Counter())[account] = cents
        # A free entry has a receipt too.
        for method, amounts in (by_method or {"cash": Counter()}).items():
            yield line, method, amounts


def _as_corrected(state: State) -> Iterator[tuple[TillLine, Method, Accounts]]:
    """Yield each booking. What was never paid is struck out of its sale, not refunded."""
    found: dict[tuple[int, int, int | None], tuple[TillLine, Method, Accounts]] = {}
    for posting in state.postings:
        source = posting.source
        key = 0 if posting.method == "unpaid" else source.number, source.entry, source.index
        if key not in found:
            sale = posting.player, source.entry, source.index
            found[key] = (
                TillLine(source.number, source.at, source.kind, source.till, {}, *sale),
                posting.method,
                Counter(),
            )
        found[key][2][posting.account] += posting.amount
    return (
        (line, method, amounts) for line, method, amounts in found.values() if amounts.total() or method != "unpaid"
    )


def _set_off_by_receipt(state: State) -> Counter[tuple[int, Method]]:
    """Put each set-off on its payout, and on the booking that collected the debt."""
    sums = Counter[tuple[int, Method]]()
    for payout, sale, cents in (each for player in state.paid for each in set_offs(state, player)):
        later = state.tills.amendments.get(key_of(sale.source)) or ()
        took_in = [line for line in later if _moves_to(line, sale.method)]
        # A debt that a correction made is collected in that same line while it is open.
        collected = [line for line in took_in if line.kind == "collection"] or took_in
        sums[collected[-1].number if collected else sale.source.number, sale.method] += cents
        sums[payout.source.number, payout.method] -= cents
    return sums


def _moves_to(line: TillLine, method: Method) -> bool:
    """Tell whether an amendment moves a sale's money to this payment method from another."""
    own = sum(cents for (_, way), cents in line.amounts.items() if way == method)
    return own > 0 and any(way != method for _, way in line.amounts)
