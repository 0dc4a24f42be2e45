"""A deal while it is talked over: the offers on what is at stake, rounding, and what speaks against it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache

from msgspec import Struct

from tournament_director.base.refusal import Cents, Refusal
from tournament_director.tournament.model.state import Deal, DealMethod, State
from tournament_director.tournament.play.chips import chip_count
from tournament_director.tournament.prizes.deals import check_tip
from tournament_director.tournament.prizes.payout_structure import current_prizes, divide_by_weight, note_of
from tournament_director.tournament.prizes.standings import Stake, at_stake

from .deal_offers import Way, offers

Amounts = dict[int, int]  # by entry
_NOTES_IN_A_SHARE = 25


class Proposal(Struct, frozen=True):
    stacks: dict[int, int | None]  # everyone who takes part, by entry
    offers: dict[Way, Amounts]
    agreed: Amounts = {}
    left: int = 0
    method: DealMethod = "manual"
    at: datetime | None = None  # when it was agreed
    tip: int = 0


def off_the_top(prizes: Sequence[int], left: int) -> tuple[int, ...]:
    """Take what is left to play for off first prize, and once that is level with second, off both, and so on."""
    if not 0 <= left <= sum(prizes):
        raise Refusal("bad_deal", "At most {stake} can be left to play for.", stake=Cents(sum(prizes)))
    count, top = 1, prizes[0] - left
    while count < len(prizes) and top < prizes[count] * count:
        count, top = count + 1, top + prizes[count]
    level, odd_cents = divmod(top, count)
    return (*(level + (place < odd_cents) for place in range(count)), *prizes[count:])


def after_tip(stake: Stake, tip: int) -> Stake:
    """Take a tip off the top prizes, and any more off the shares of an earlier deal, in proportion to them."""
    check_tip(tip, stake.total)
    off_prizes, locked = min(tip, sum(stake.prizes)), stake.locked
    if tip > off_prizes:
        cuts = divide_by_weight(tip - off_prizes, list(locked.values()))
        locked = {entry: amount - cut for (entry, amount), cut in zip(locked.items(), cuts, strict=True)}
    return Stake(off_the_top(stake.prizes, off_prizes), locked)


_offers = lru_cache(maxsize=4)(offers)


def offers_on(stake: Stake, stacks: Mapping[int, int | None], left: int = 0) -> dict[Way, Amounts]:
    """Work out the offers, on top of what an earlier deal has locked. With a stack unknown, only the even split."""
    found = _offers(tuple(1 if chips is None else chips for chips in stacks.values()), off_the_top(stake.prizes, left))
    return {
        way: {entry: stake.locked.get(entry, 0) + cents for entry, cents in zip(stacks, amounts, strict=True)}
        for way, amounts in found.items()
        if way == "even" or None not in stacks.values()
    }


def first_note(state: State) -> int:
    """Choose the note that a deal is first rounded to: the prizes', unless that moves an average share by over 2 %."""
    note = note_of(state)
    coarse = note * _NOTES_IN_A_SHARE * state.remaining > at_stake(state).total
    return 1 if coarse or any(prize % note for prize in current_prizes(state)[1:]) else note


def rounded(amounts: Amounts, note: int) -> Amounts:
    """Round amounts to whole notes, never above their sum. Equal ones stay equal; what is over is for the winner."""
    order = sorted(amounts, key=lambda entry: -(amounts[entry] % note))
    odd = [amounts[entry] % note for entry in order]
    raised = sum(odd) // note
    # A cent apart is as equal as a split can be.
    while raised and odd[raised - 1] - odd[raised] <= 1:
        raised -= 1
    return {entry: (amount // note + (entry in order[:raised])) * note for entry, amount in amounts.items()}


def below_certain(stake: Stake, agreed: Amounts) -> Amounts:
    """Find who would get less from a deal than by going out next, each with that certain amount."""
    certain = {entry: stake.locked.get(entry, 0) + stake.prizes[-1] for entry in agreed}
    return {entry: least for entry, least in certain.items() if agreed[entry] < least}


def above_first(stake: Stake, agreed: Amounts, left: int) -> Amounts:
    """Find who could get more from a deal than by winning without it, each with what that win would pay."""
    first = {entry: stake.locked.get(entry, 0) + stake.prizes[0] for entry in agreed}
    return {entry: most for entry, most in first.items() if agreed[entry] + left > most}


def as_agreed(state: State, deal: Deal) -> Proposal:
    """Turn an agreed deal into a proposal, with the offers on the listed prizes unless a share is an earlier deal's."""
    shares = sorted(deal.shares, key=lambda share: (-share.amount, share.entry))
    stacks = {share.entry: share.chips for share in shares}
    gone = any(entry in stacks for step in state.exits if step.at < deal.at for entry in step.entries)
    try:
        listed = Stake((*deal.listed, *[0] * len(shares))[: len(shares)], {})
        found = {} if gone else offers_on(after_tip(listed, deal.tip), stacks, deal.left)
    except Refusal:  # agreed by hand, among more players or on more money than offers are worked out for
        found = {}
    agreed = {share.entry: share.amount for share in shares}
    return Proposal(stacks, found, agreed, deal.left, deal.method, deal.at, deal.tip)


def usable_counts(state: State) -> Amounts:
    """Return today's chip counts by entry, or none if they are more than a tenth away from the chips in play."""
    earlier = {entry for entry in state.playing if entry in state.stacks and state.stacks[entry].day < state.day}
    counts = {stack.entry: stack.chips for stack in chip_count(state).stacks if stack.entry not in earlier}
    gap = sum(counts.values()) - state.chips
    far = abs(gap) if len(counts) == state.remaining else gap
    return {} if far * 10 > state.chips else counts
