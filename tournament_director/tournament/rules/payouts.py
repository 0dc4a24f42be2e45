"""Setting and paying the prizes, and fixing them and the standings in the journal."""

from itertools import pairwise

from msgspec.structs import replace

from tournament_director.refusal import Cents, Refusal

from .. import commands as do
from .. import events as ev
from .. import limits
from ..cash import sales_to
from ..clock import Reading
from ..draft import Draft, unchanged
from ..money import payouts
from ..prize_bands import scaled
from ..prize_plan import valid_plan
from ..prizes import current_prizes, own_table, set_by_hand, with_bubble
from ..standings import derive_standings
from ..state import Prizes, State
from .entries import entry_open
from .timing import stop_clock


def set_prizes(draft: Draft, command: do.SetPrizes) -> None:
    draft.require_not_cancelled()
    state, amounts = draft.state, command.amounts
    if not amounts or min(amounts) <= 0:
        raise Refusal("bad_prizes", "Every paid place needs a prize above zero.")
    if len(amounts) > state.contenders:
        raise Refusal(
            "bad_prizes",
            "There are more paid places ({places}) than players who can win one ({people}).",
            places=len(amounts),
            people=state.contenders,
        )
    if max(amounts) > limits.CENTS * limits.ENTRIES:
        raise Refusal(
            "bad_prizes", "A prize cannot be more than the prize pool of {pool}.", pool=Cents(state.ledger.prize_pool)
        )
    if sum(amounts) != state.ledger.prize_pool:
        raise Refusal(
            "bad_prizes",
            "The prizes add up to {total}, but the prize pool is {pool}.",
            total=Cents(sum(amounts)),
            pool=Cents(state.ledger.prize_pool),
        )
    for place, (better, worse) in enumerate(pairwise(amounts), 2):
        if worse > better:
            raise Refusal("bad_prizes", "Place {place} would win more than the place above it.", place=place)
    prizes = Prizes(amounts, by_hand=True)
    if command.as_percent:
        prizes = _rounded(state, replace(prizes, shares=amounts), state.terms.prize_plan.note)
    draft.record(ev.PrizesSet(prizes))
    finish_if_won(draft)


def _rounded(state: State, prizes: Prizes, note: int | None) -> Prizes:
    pool, weights = state.ledger.prize_pool, (prizes.shares or prizes.amounts)[: state.contenders]
    return replace(prizes, amounts=scaled(pool, weights, note or 1)) if pool and weights else prizes


def prizes_settled(state: State, reading: Reading) -> bool:
    """The players rely on the prizes once entry has closed or anything is paid."""
    return bool(state.paid) or not entry_open(state, reading)


def bubble_can_be_paid(state: State, reading: Reading) -> bool:
    """Until someone is out in the money, whose prize would be cut after the fact."""
    paid = len(current_prizes(state))
    in_time = state.phase == "running" and not entry_open(state, reading) and state.remaining >= paid
    can_be_cut = not state.deal and state.terms.prize_plan.kind != "satellite"
    return in_time and can_be_cut and paid < state.contenders and bool(with_bubble(state))


def reset_prizes(draft: Draft, command: do.ResetPrizes) -> None:
    draft.require_not_cancelled()
    if not set_by_hand(draft.state):
        raise Refusal("unchanged", "The app's own prize table already applies.")
    draft.record(ev.PrizesSet(None))
    finish_if_won(draft)


def set_prize_plan(draft: Draft, command: do.SetPrizePlan) -> None:
    draft.require_not_cancelled()
    state, plan = draft.state, valid_plan(command.plan)
    former = state.terms.prize_plan
    if plan != former:
        draft.record(ev.TermsChanged(replace(state.terms, prize_plan=plan)))
    elif not set_by_hand(state):
        raise unchanged()
    if state.prizes and state.prizes.by_hand and former != plan == replace(former, note=plan.note):
        draft.record(ev.PrizesSet(_rounded(state, state.prizes, plan.note)))
    elif state.prizes:
        draft.record(ev.PrizesSet(None))
    finish_if_won(draft)


def pay_prize(draft: Draft, command: do.PayPrize) -> None:
    state, player = draft.state, draft.player(command.player)
    if command.method == "unpaid":
        raise Refusal("bad_method", "Say how the money was handed over.")
    payout = next((each for each in payouts(state) if each.player == player.id), None)
    if payout and command.amount is not None and -payout.paid <= command.amount < 0:
        # Any payment can be taken back, in case it was ticked off for the wrong player.
        draft.record(ev.PrizePaid(player.id, command.amount, command.method))
        return
    if payout is None or not payout.owed:
        raise Refusal("nothing_owed", "Nothing is owed to {name}, or by them.", name=player.name)
    amount = payout.owed if command.amount is None else command.amount
    if not (0 < amount <= payout.owed or payout.owed <= amount < 0):
        if payout.owed > 0:
            raise Refusal("bad_amount", "{name} is owed {owed}.", name=player.name, owed=Cents(payout.owed))
        raise Refusal("bad_amount", "{name} has to hand back {owed}.", name=player.name, owed=Cents(-payout.owed))
    draft.record(ev.PrizePaid(player.id, amount, command.method))
    if command.set_off and amount > 0:
        for sale in sales_to(state, player.id):
            if sale.unpaid:
                draft.record(ev.PaymentSet(sale.entry, sale.index, command.method))


def _field(state: State) -> tuple[int, int, int]:
    return state.ledger.prize_pool, state.entry_count, state.contenders


def fix_prizes(draft: Draft, before: State) -> None:
    """Once entry has closed, journal the app's own table, so that no later release can change it."""
    state = draft.state
    if state.phase != "running" or (state.prizes and (state.prizes.by_hand or _field(state) == _field(before))):
        return
    if not entry_open(state, draft.clock):
        draft.record(ev.PrizesSet(Prizes(own_table(state), by_hand=False)))
    elif state.prizes:
        draft.record(ev.PrizesSet(None))


def finish_if_won(draft: Draft) -> None:
    """House rule 6: the event ends when one player has all the chips."""
    state = draft.state
    if state.phase == "registering" or state.remaining != 1:
        return
    prizes = replace(state.prizes or Prizes((), by_hand=False), amounts=current_prizes(state))
    if prizes != state.prizes:
        draft.record(ev.PrizesSet(prizes))
    draft.record(ev.Finished(tuple(derive_standings(draft.state))))
    stop_clock(draft)
