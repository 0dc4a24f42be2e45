"""The tills' books: every booking as the till that made it holds it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from ..model.booking import Amounts, Posting, Source, TillLine, key_of, summed
from ..model.state import State
from ..model.tills import Period


def tills_in_use(state: State) -> bool:
    """Tell whether the event has more than one cash box that is counted at the end."""
    tills = state.tills
    return bool(state.terms.tills or tills.closed or tills.cash_moves or len(tills.names) > 1)


def till_lines(state: State, period: Period | None = None) -> list[TillLine]:
    """List the lines of one period, or of all tills, by receipt number. This reads every posting."""
    lines = [line for player in state.postings.by_player for line in lines_of(state, player)]
    lines += reversed(list(state.tills.cash_moves))
    return sorted(filter(period.holds, lines) if period else lines, key=lambda line: (line.number, line.entry))


def lines_of(state: State, player: int) -> Iterator[TillLine]:
    """Yield a player's bookings as they were made at their tills, each followed by its amendments."""
    own = state.postings.of(player)
    for key, postings in groupby(own, lambda posting: key_of(posting.source)):
        booking = list(postings)
        source, amendments = booking[0].source, state.tills.amendments.get(key) or ()
        stands: Amounts = {(each.account, each.method): each.amount for each in booking}
        amounts = summed(stands, *({key: -cents for key, cents in each.amounts.items()} for each in amendments))
        line = TillLine(source.number, source.at, source.kind, source.till, amounts, player, source.entry, source.index)
        if earlier := _taken_back(own, booking[0]):
            line = replace(
                line, corrects=earlier.number, corrects_closed=state.tills.locked_before(earlier, line.number)
            )
        yield line
        yield from amendments


def _taken_back(own: Sequence[Posting], posting: Posting) -> Source | None:
    """Find the booking that one takes back: a refund's sale, or the last payout before winnings came back."""
    source = posting.source
    if source.kind != "payout":
        return None if source.kind == "sale" else _sale(own, source.entry, source.index)
    paid = (each.source for each in reversed(own) if each.account == "winnings" and each.amount < 0)
    return next((each for each in paid if each.number < source.number), None) if posting.amount > 0 else None


def _sale(own: Sequence[Posting], entry: int, index: int | None) -> Source:
    return next(each.source for each in own if (each.source.entry, each.source.index) == (entry, index))


def booking_of(state: State, entry: int, index: int | None = None) -> Source:
    """Find the booking of a sale, with its till and the number of its receipt and seat ticket."""
    return _sale(state.postings.by_player[state.entries[entry].player], entry, index)
