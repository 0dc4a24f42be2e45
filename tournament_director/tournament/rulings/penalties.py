"""Giving penalties, and disqualifying a player (house rules 13 and 14)."""

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model import limits
from ..model.draft import Command, Draft, Who, no_reason, rule, unchanged
from ..model.log import Offence, Penalty, Sanction
from ..model.names import valid_text
from ..play.eliminations import check_leaving_chips
from ..prizes.setting import finish_if_won
from .discipline import hands_of, hands_to_miss, rule_for


class Penalise(Command, frozen=True, tag="penalise"):
    player: Who
    offence: Offence
    sanction: Sanction = "warning"
    amount: int = 0
    reason: str = ""


@rule
def penalise(draft: Draft, command: Penalise) -> None:
    """Punish an offence such as table talk (house rule 13). Hands add to those that are still to be missed."""
    draft.require_running()
    entry, sanction = draft.playing(command.player), command.sanction
    reason, amount = valid_text(command.reason), 0 if sanction == "warning" else command.amount
    if command.offence == "other":
        draft.require_reason(reason, no_reason(), entry.player)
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


class SetPenalty(Command, frozen=True, tag="set_penalty"):
    """Set the hands that a player still has to miss, since the desk does not see every hand."""

    player: Who
    hands: int


@rule
def set_penalty(draft: Draft, command: SetPenalty) -> None:
    draft.require_running()
    entry = draft.playing(command.player)
    if command.hands == hands_to_miss(draft.state, entry.id):
        raise unchanged()
    _set_hands(draft, entry.player, command.hands)


def _set_hands(draft: Draft, player: int, hands: int) -> None:
    if not 0 <= hands <= limits.PENALTY_HANDS:
        raise Refusal("bad_penalty", "A penalty lasts 0 to {limit} hands.", limit=limits.PENALTY_HANDS)
    draft.record(ev.HandsToMiss(player, hands))


class Disqualify(Command, frozen=True, tag="disqualify"):
    player: Who
    chips: int
    reason: str
    keeps_prize: bool = True
    offence: Offence | None = None


@rule
def disqualify(draft: Draft, command: Disqualify) -> None:
    """Disqualify a player (house rule 14). He takes the next place, and his chips leave play."""
    draft.require_running()
    entry, reason, offence = draft.playing(command.player), valid_text(command.reason), command.offence
    if offence in (None, "other"):
        draft.require_reason(reason, no_reason(), entry.player)
    check_leaving_chips(draft, command.chips)
    draft.record(ev.Disqualified(entry.id, command.chips, command.keeps_prize, draft.clock.level))
    more = {"rule": rule_for(offence) if offence else "", "penalty": Penalty(offence or "other", "disqualification")}
    draft.log(reason, "disqualification", entry.table, [entry.player], **more)
    finish_if_won(draft)
