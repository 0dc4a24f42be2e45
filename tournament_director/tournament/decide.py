"""From a command to its events, by the rule that governs it."""

from collections.abc import Callable
from typing import Any

from . import commands as do
from .draft import Draft
from .rules import (
    blinds,
    bubble,
    corrections,
    days,
    deals,
    eliminations,
    entries,
    payouts,
    purchases,
    room,
    rulings,
    seating,
    setup,
    tables,
    timing,
)

Rule = Callable[[Draft, Any], None]

# Undo and redo pass over these.
CLOCK_RULES: dict[type[do.Command], Rule] = {
    do.Pause: timing.pause,
    do.TimeChanged: timing.time_changed,
    do.Resume: timing.resume,
    do.NextLevel: timing.next_level,
    do.PreviousLevel: timing.previous_level,
    do.AddTime: timing.add_time,
}
RULES: dict[type[do.Command], Rule] = CLOCK_RULES | {
    do.Create: setup.create,
    do.SetTerms: setup.set_terms,
    do.Start: setup.start,
    do.Cancel: setup.cancel,
    do.SetLevels: setup.set_levels,
    do.Register: entries.register,
    do.RegisterAll: entries.register_all,
    do.CloseEntry: entries.close_entry,
    do.Rename: entries.rename,
    do.Withdraw: entries.withdraw,
    do.DrawSeats: seating.draw_seats,
    do.ClearSeats: seating.clear_seats,
    do.SeatPlayer: seating.seat,
    do.Balance: tables.balance,
    do.BalanceStep: tables.balance_step,
    do.DrawButton: blinds.draw_button,
    do.NextHand: blinds.next_hand,
    do.SetBlinds: blinds.set_blinds,
    do.Eliminate: eliminations.eliminate,
    do.SetPrizes: payouts.set_prizes,
    do.ResetPrizes: payouts.reset_prizes,
    do.RecordRuling: rulings.record_ruling,
    do.Penalise: rulings.penalise,
    do.SetPenalty: rulings.set_penalty,
    do.CallFloor: rulings.call_floor,
    do.AnswerCall: rulings.answer_call,
    do.Disqualify: rulings.disqualify,
    do.SetRoom: room.set_room,
    do.RenumberTable: room.renumber_table,
    do.LockTable: room.lock_table,
    do.BlockSeat: room.block_seat,
    do.FixSeat: room.fix_seat,
    do.UnfixSeat: room.unfix_seat,
    do.Swap: seating.swap,
    do.MarkNoShow: eliminations.no_show,
    do.PullStack: eliminations.pull_stack,
    do.HeadCount: bubble.head_count,
    do.AnnounceMoney: bubble.announce_money,
    do.HandForHand: bubble.hand_for_hand,
    do.TickTable: bubble.table_done,
    do.EndRound: bubble.end_round,
    do.CountChips: days.count_chips,
    do.ClearCounts: days.clear_counts,
    do.EndDay: days.end_day,
    do.OpenDay: days.open_day,
    do.Reinstate: corrections.reinstate,
    do.Exchange: corrections.exchange,
    do.Reorder: corrections.reorder,
    do.VoidEntry: corrections.void_entry,
    do.Reopen: corrections.reopen,
    do.SetPrizePlan: payouts.set_prize_plan,
    do.Buy: purchases.buy,
    do.VoidPurchase: purchases.void_purchase,
    do.SetPayment: purchases.set_payment,
    do.CountCash: purchases.count_cash,
    do.Knockout: eliminations.knockout,
    do.AgreeDeal: deals.agree_deal,
    do.DropDeal: deals.drop_deal,
    do.EndEarly: deals.end_early,
    do.RaceChips: days.race_chips,
    do.PayPrize: payouts.pay_prize,
}


def decide(draft: Draft, command: do.Command) -> None:
    """Record the command's events in the draft, or raise a Refusal, after which the draft is thrown away."""
    before = draft.state
    RULES[type(command)](draft, command)
    if draft.events and type(command) not in CLOCK_RULES:
        payouts.fix_prizes(draft, before)
        bubble.catch_up_buttons(draft)
        bubble.follow_the_bubble(draft)
