"""The ruling log, penalties and disqualification (house rules 13 to 15)."""

from tournament_director.poker.betting import rule_on
from tournament_director.poker.showdown import check_seat, settle
from tournament_director.refusal import Refusal

from .. import commands as do
from .. import events as ev
from .. import limits
from ..discipline import hands_of, hands_to_miss, rule_for
from ..draft import Draft, unchanged
from ..log import BetCase, Penalty, ShowdownCase
from ..names import valid_line, valid_text
from .blinds import check_table_number
from .eliminations import check_leaving_chips
from .payouts import finish_if_won


def record_ruling(draft: Draft, command: do.RecordRuling) -> None:
    text, (case, involved, rule) = valid_text(command.text), _case(draft, command)
    if not text and (case is None or command.overruled):
        raise Refusal("no_decision", "Write down the decision.")
    # The table may have broken since the dispute, so any number will do.
    if command.table is not None:
        check_table_number(command.table)
    seats = _who_sat_where(draft, command, involved)
    named = [draft.player(who).id for who in command.players] or [seats[seat] for seat in involved if seat in seats]
    overruled = command.overruled and case is not None
    rule = valid_line(str(command.rule or ("15" if overruled else rule)))
    more = {"rule": rule, "case": case, "seats": tuple(sorted(seats.items())), "overruled": overruled}
    draft.log(text, "ruling", command.table, dict.fromkeys(named), **more)


def _case(draft: Draft, command: do.RecordRuling) -> tuple[ShowdownCase | BetCase | None, list[int], str]:
    """The question with its answer, the seats that it concerns, and its rule."""
    rules = draft.state.terms.options.hand_rules
    if command.showdown and command.bet:
        raise Refusal("two_cases", "Log the showdown and the bet as two rulings.")
    if showdown := command.showdown:
        case = ShowdownCase(showdown, settle(showdown, rules))
        return case, [player.seat for player in showdown.players if player.cards], case.outcome.rule
    if bet := command.bet:
        ruling = rule_on(bet, rules)
        return BetCase(bet, ruling), [bet.seat], ruling.rule
    return None, [], ""


def _who_sat_where(draft: Draft, command: do.RecordRuling, involved: list[int]) -> dict[int, int]:
    if not involved:
        return {}
    if command.seats is not None:
        for seat in command.seats:
            check_seat(seat)
        return {seat: draft.player(who).id for seat, who in command.seats.items()}
    table = draft.state.floor.get(command.table or 0)
    return {seat: draft.state.entries[entry].player for seat, entry in table.taken.items()} if table else {}


def penalise(draft: Draft, command: do.Penalise) -> None:
    """Hands add to those that he still has to miss."""
    draft.require_running()
    entry, sanction = draft.playing(command.player), command.sanction
    reason, amount = valid_text(command.reason), 0 if sanction == "warning" else command.amount
    if command.offence == "other" and not reason:
        raise Refusal("no_reason", "Write down the reason.")
    if sanction != "warning" and amount < 1:
        raise Refusal("bad_penalty", "Say how many hands, rounds or chips: 1 or more.")
    penalty, table = Penalty(command.offence, sanction, amount), entry.table
    draft.log(reason, "penalty", table, [entry.player], rule=rule_for(command.offence), penalty=penalty)
    if sanction == "chips":
        check_leaving_chips(draft, amount)
        draft.record(ev.ChipsAdjusted(-amount))
    elif sanction != "warning":
        hands = hands_of(draft.state, entry.id, penalty)
        _set_hands(draft, entry.player, hands_to_miss(draft.state, entry.id) + hands)


def set_penalty(draft: Draft, command: do.SetPenalty) -> None:
    draft.require_running()
    entry = draft.playing(command.player)
    if command.hands == hands_to_miss(draft.state, entry.id):
        raise unchanged()
    _set_hands(draft, entry.player, command.hands)


def _set_hands(draft: Draft, player: int, hands: int) -> None:
    if not 0 <= hands <= limits.PENALTY_HANDS:
        raise Refusal("bad_penalty", "A penalty lasts 0 to {limit} hands.", limit=limits.PENALTY_HANDS)
    draft.record(ev.HandsToMiss(player, hands))


def disqualify(draft: Draft, command: do.Disqualify) -> None:
    """He takes the next place, and his chips leave play."""
    draft.require_running()
    entry, reason, offence = draft.playing(command.player), valid_text(command.reason), command.offence
    if not reason and offence in (None, "other"):
        raise Refusal("no_reason", "Write down the reason.")
    check_leaving_chips(draft, command.chips)
    draft.record(ev.Disqualified(entry.id, command.chips, command.keeps_prize, draft.clock.level))
    more = {"rule": rule_for(offence) if offence else "", "penalty": Penalty(offence or "other", "disqualification")}
    draft.log(reason, "disqualification", entry.table, [entry.player], **more)
    finish_if_won(draft)


def call_floor(draft: Draft, command: do.CallFloor) -> None:
    draft.require_not_over()
    table = draft.table(command.table).number
    if table in draft.state.calls:
        raise Refusal("already_called", "The floor has already been called to table {table}.", table=str(table))
    draft.record(ev.FloorCalled(table, waiting=True))


def answer_call(draft: Draft, command: do.AnswerCall) -> None:
    if command.table not in draft.state.calls:
        raise Refusal("no_call", "Table {table} is not waiting for the floor.", table=str(command.table)[:9])
    draft.record(ev.FloorCalled(command.table, waiting=False))
