"""What the floor-man has to do now, and what is coming. Derived from the state; never stored."""

from datetime import datetime

from msgspec import Struct

from .cash.closing import closing
from .cash.till_book import tills_in_use
from .model.knockouts import LifeId
from .model.state import Heads, State
from .model.table import Hand
from .play import bubble
from .play.flights import to_bag
from .play.satellite import more_to_play_for, played_out, seats_won
from .prizes.goods_due import GoodsTask, goods_tasks
from .prizes.payout_structure import prizes_rescaled
from .prizes.payouts import Payout, payouts, to_settle
from .prizes.standings import deal_in_force
from .prizes.winnings import winning_places
from .seating import balancing, button, sharing


class EnterPlayers(Struct, frozen=True):
    pass


class DrawSeats(Struct, frozen=True):
    pass


class DrawButton(Struct, frozen=True):
    pass


class OpenEvent(Struct, frozen=True):
    pass


class HeadsUp(Struct, frozen=True):
    """The task of setting the heads-up blinds. `dealt` is false while the desk still holds the last three-way hand."""

    table: int
    hand: Hand
    dealt: bool


class CheckPrizes(Struct, frozen=True):
    pass


class PayOut(Struct, frozen=True):
    pass


class CloseTheBooks(Struct, frozen=True):
    surplus: int | None  # in the cash box, once it is counted; below zero, money is missing


class CloseTheTills(Struct, frozen=True):
    still_open: tuple[str, ...]  # none once all are closed


class PayRefunds(Struct, frozen=True):
    pass


class Halt(Struct, frozen=True):
    tables: tuple[int, ...]


class AlternatesWait(Struct, frozen=True):
    pass


class TablesClash(Struct, frozen=True):
    """The task of leaving the tables that another open event holds too."""


class StartHandForHand(Struct, frozen=True):
    pass


class PlayRound(Struct, frozen=True):
    number: int
    playing: tuple[int, ...]  # the tables not ticked off yet


class EndHandForHand(Struct, frozen=True):
    pass


class CountHeads(Struct, frozen=True):
    """The task of counting heads. With `differences`, they were counted and did not agree."""

    differences: tuple[Heads, ...] = ()
    for_the_money: bool = True


class AnnounceMoney(Struct, frozen=True):
    pass


class OpenDay(Struct, frozen=True):
    day: int


class Settle(Struct, frozen=True):
    payouts: tuple[Payout, ...]


class NameKnockout(Struct, frozen=True):
    life: LifeId
    more: int  # other bounties that are unclaimed


class TypeEnvelope(Struct, frozen=True):
    life: LifeId
    more: int  # other real envelopes that are not typed in


class DealLapsed(Struct, frozen=True):
    pass


class EndSatellite(Struct, frozen=True):
    by_stacks: bool  # the order of those who are left still matters


class AnswerCall(Struct, frozen=True):
    table: int
    since: datetime


class BreakAhead(Struct, frozen=True):
    players: int
    table: int | None  # None: the final table


class BreakLater(Struct, frozen=True):
    """A break that is due and has been put off."""

    table: int | None  # None: the final table


class MoneyAhead(Struct, frozen=True):
    players: int


OpeningTask = EnterPlayers | DrawSeats | DrawButton | OpenEvent | OpenDay
TableTask = TablesClash | Halt | AlternatesWait | HeadsUp | AnswerCall
BubbleTask = StartHandForHand | PlayRound | EndHandForHand | CountHeads | AnnounceMoney
MoneyTask = CheckPrizes | PayOut | CloseTheBooks | CloseTheTills | PayRefunds | Settle
DealTask = DealLapsed | EndSatellite
Task = (
    OpeningTask
    | balancing.Step
    | TableTask
    | BubbleTask
    | MoneyTask
    | DealTask
    | GoodsTask
    | NameKnockout
    | TypeEnvelope
)
HOLDS_UP_PLAY = TablesClash | balancing.Step | Halt | BubbleTask | AnswerCall
Outlook = BreakAhead | BreakLater | MoneyAhead


def tasks(state: State, *, breaking: bool = True) -> list[Task]:
    """List what the floor-man has to do now, most urgent first. `breaking` is false while a break is put off."""
    settle = Settle(tuple(unsettled)) if (unsettled := to_settle(state)) else None
    found: list[Task | None]
    lapsed = DealLapsed() if state.deal and not deal_in_force(state) else None
    unclaimed = () if _settled_elsewhere(state) else state.unclaimed
    knockout = NameKnockout(max(unclaimed), len(unclaimed) - 1) if unclaimed else None
    envelope = _envelope(state)
    goods = goods_tasks(state)
    if state.over:
        found = (
            [lapsed, envelope, knockout, settle, *goods, _closing(state, bool(settle or goods))]
            if state.phase == "finished"
            else [settle, *goods, PayRefunds()]
        )
    else:
        check = CheckPrizes() if prizes_rescaled(state) else None
        calls = sorted((since, table) for table, since in state.calls.items())
        found = [
            *(AnswerCall(table, since) for since, table in calls),
            TablesClash() if sharing.clashing(state) else None,
            EndSatellite(more_to_play_for(state)) if seats_won(state) else None,
            *_floor_tasks(state, breaking=breaking),
            lapsed,
            envelope,
            knockout,
            settle,
            check,
            *goods,
        ]
        # Heads-up stays for as long as it is played, so it must not hide what can be finished.
        found.sort(key=lambda task: isinstance(task, HeadsUp) and task.dealt)
    return [task for task in found if task is not None]


def _settled_elsewhere(state: State) -> bool:
    """Tell whether the event was imported as finished, so that its money changed hands long ago."""
    return ("cash_box", ()) in state.ticked_off


def _envelope(state: State) -> TypeEnvelope | None:
    due = state.envelopes.due if state.envelopes else ()
    first = min(due, key=lambda life: (state.entries[life.entry].turn, life), default=None)
    return TypeEnvelope(first, len(due) - 1) if first else None


def _closing(state: State, unsettled: bool) -> PayOut | CloseTheBooks | CloseTheTills | None:
    if any(payout.owed > 0 for payout in payouts(state)):
        return PayOut()
    if state.unclaimed or _envelope(state) or unsettled or _settled_elsewhere(state):
        return None
    if tills_in_use(state):
        return CloseTheTills(tuple(period.till for period in state.tills.periods if not period.closed))
    counted = state.cash_count.counted is not None  # the sums look at every sale
    return CloseTheBooks(closing(state).difference(state.cash_count) if counted else None)


def _floor_tasks(state: State, *, breaking: bool) -> list[Task | None]:
    if state.bagged:
        return [] if state.terms.flight else [OpenDay(state.day + 1)]
    step = balancing.next_step(state, breaking=breaking)
    alternates = AlternatesWait() if state.unseated and balancing.room_is_full(state) else None
    if state.phase == "registering":
        return [step, _opening_task(state), alternates]
    halt = Halt(tuple(tables)) if (tables := balancing.halted(state)) else None
    hand_for_hand, money = _hand_for_hand(state), _money(state)
    if isinstance(hand_for_hand, EndHandForHand) and isinstance(money, CountHeads):
        # The bubble has burst only if the heads agree, so they are counted before play goes on.
        return [step, halt, money, hand_for_hand, _heads_up(state), alternates]
    return [step, halt, hand_for_hand, _heads_up(state), money, alternates]


def _hand_for_hand(state: State) -> BubbleTask | None:
    if state.round is None:
        return StartHandForHand() if bubble.hand_for_hand_due(state) and not deal_in_force(state) else None
    # Started by hand in the money, it is for a pay jump, and goes on until it is ended.
    burst = bubble.off_the_money(state) == 0 and not (state.money_announced and state.round.in_the_money)
    if (burst or len(state.floor) < 2) and not bubble.out_this_round(state):
        return EndHandForHand()
    return PlayRound(state.round.number, tuple(bubble.still_playing_the_hand(state)))


def _money(state: State) -> BubbleTask | None:
    differences = bubble.head_count_differences(state)
    # After a deal there is no bubble, and the listed prizes are not what anyone gets.
    if state.money_announced or bubble.off_the_money(state) != 0 or deal_in_force(state):
        # Only while the table is as it was at the count.
        counted = [heads for heads in differences if heads in state.head_count]
        return CountHeads(tuple(counted), for_the_money=False) if counted else None
    if bubble.head_count_due(state):
        return CountHeads(tuple(differences)) if bubble.counted_in_the_money(state) else CountHeads()
    return AnnounceMoney() if len(state.floor) > 1 or state.remaining > 2 or winning_places(state) == 2 else None


def _opening_task(state: State) -> Task | None:
    if state.remaining < 2:
        return EnterPlayers()
    if not state.floor:
        return None if balancing.room_is_full(state) else DrawSeats()
    if state.unseated and not balancing.room_is_full(state):
        return None
    return DrawButton() if state.button_draw is None else OpenEvent()


def _heads_up(state: State) -> HeadsUp | None:
    if state.remaining != 2 or state.unseated or len(state.floor) != 1 or played_out(state):
        return None
    (table,) = state.floor
    hand = table.hand
    if hand and hand.heads_up and {hand.button, hand.big_blind} == set(table.taken):
        return HeadsUp(table.number, hand, dealt=True)
    return HeadsUp(table.number, button.next_hand(table, state.terms.options), dealt=False)


def outlook(state: State, *, breaking: bool = True) -> list[Outlook]:
    """List the next table break and the money, as far as they lie ahead, soonest first."""
    if state.phase != "running" or (state.bagged and state.terms.flight):
        return []
    found: list[BreakAhead | MoneyAhead] = []
    if breaking and (players := balancing.breaks_at(state)):  # one that is put off does not come at that number
        found.append(BreakAhead(players, None if balancing.final_is_next(state) else balancing.next_to_break(state)))
    if (paid := winning_places(state)) > 1 and not deal_in_force(state):
        found.append(MoneyAhead(paid))
    stop = to_bag(state) or 0  # a flight gets no further
    ahead = sorted((item for item in found if stop < item.players < state.remaining), key=lambda item: -item.players)
    match None if breaking else balancing.next_step(state):
        case balancing.BreakTable(table):
            return [BreakLater(table), *ahead]
        case balancing.FinalTable():
            return [BreakLater(None), *ahead]
    return [*ahead]
