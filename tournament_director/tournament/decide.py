"""From a command to its events, by the rule that governs it."""

from collections.abc import Callable
from typing import Any

from . import commands as do
from .cash import purchases
from .cash.payments import count_cash, pay_prize, set_payment
from .clock import controls
from .entries import registration, setup
from .model.draft import Draft
from .play import chips, corrections, eliminations, rounds
from .play.bubble import announce_money, follow_the_bubble, head_count
from .play.chip_race import race_chips
from .prizes import deals, setting
from .rulings import disputes
from .rulings.penalties import disqualify, penalise, set_penalty
from .seating import blinds, room, seats, tables

Rule = Callable[[Draft, Any], None]

# Undo and redo pass over these.
CLOCK_RULES: dict[type[do.Command], Rule] = {
    do.Pause: controls.pause,
    do.TimeChanged: controls.time_changed,
    do.Resume: controls.resume,
    do.NextLevel: controls.next_level,
    do.PreviousLevel: controls.previous_level,
    do.AddTime: controls.add_time,
}
RULES: dict[type[do.Command], Rule] = CLOCK_RULES | {
    do.Create: setup.create,
    do.SetTerms: setup.set_terms,
    do.Start: setup.start,
    do.Cancel: setup.cancel,
    do.SetLevels: setup.set_levels,
    do.Register: registration.register,
    do.RegisterAll: registration.register_all,
    do.CloseEntry: registration.close_entry,
    do.Rename: registration.rename,
    do.Withdraw: registration.withdraw,
    do.DrawSeats: seats.draw_seats,
    do.ClearSeats: seats.clear_seats,
    do.SeatPlayer: seats.seat,
    do.Balance: tables.balance,
    do.BalanceStep: tables.balance_step,
    do.DrawButton: blinds.draw_button,
    do.NextHand: blinds.next_hand,
    do.SetBlinds: blinds.set_blinds,
    do.Eliminate: eliminations.eliminate,
    do.SetPrizes: setting.set_prizes,
    do.ResetPrizes: setting.reset_prizes,
    do.RecordRuling: disputes.record_ruling,
    do.Penalise: penalise,
    do.SetPenalty: set_penalty,
    do.CallFloor: disputes.call_floor,
    do.AnswerCall: disputes.answer_call,
    do.Disqualify: disqualify,
    do.SetRoom: room.set_room,
    do.RenumberTable: room.renumber_table,
    do.LockTable: room.lock_table,
    do.BlockSeat: room.block_seat,
    do.FixSeat: room.fix_seat,
    do.UnfixSeat: room.unfix_seat,
    do.Swap: seats.swap,
    do.MarkNoShow: eliminations.no_show,
    do.PullStack: eliminations.pull_stack,
    do.HeadCount: head_count,
    do.AnnounceMoney: announce_money,
    do.HandForHand: rounds.hand_for_hand,
    do.TickTable: rounds.table_done,
    do.EndRound: rounds.end_round,
    do.CountChips: chips.count_chips,
    do.ClearCounts: chips.clear_counts,
    do.EndDay: chips.end_day,
    do.OpenDay: chips.open_day,
    do.Reinstate: corrections.reinstate,
    do.Exchange: corrections.exchange,
    do.Reorder: corrections.reorder,
    do.VoidEntry: corrections.void_entry,
    do.Reopen: corrections.reopen,
    do.SetPrizePlan: setting.set_prize_plan,
    do.Buy: purchases.buy,
    do.VoidPurchase: purchases.void_purchase,
    do.SetPayment: set_payment,
    do.CountCash: count_cash,
    do.Knockout: eliminations.knockout,
    do.AgreeDeal: deals.agree_deal,
    do.DropDeal: deals.drop_deal,
    do.EndEarly: deals.end_early,
    do.RaceChips: race_chips,
    do.PayPrize: pay_prize,
}


def decide(draft: Draft, command: do.Command) -> None:
    """Record the command's events in the draft, or raise a Refusal, after which the draft is thrown away."""
    before = draft.state
    RULES[type(command)](draft, command)
    if draft.events and type(command) not in CLOCK_RULES:
        setting.fix_prizes(draft, before)
        rounds.catch_up_buttons(draft)
        follow_the_bubble(draft)
