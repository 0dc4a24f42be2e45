"""Correcting what an entry was sold for and the chips in play, and giving up a stack to re-enter."""

from tournament_director.base.refusal import Refusal

from ..entries.pricing import price_for
from ..entries.registration import Register, register
from ..model import events as ev
from ..model import limits
from ..model.draft import Command, Draft, Who, check_stack, no_reason, rule, unchanged
from ..model.names import valid_text
from ..model.state import Method
from ..prizes.setting import finish_if_won
from .corrections import require_chips_in_play
from .eliminations import check_leaving_chips


class CorrectPrice(Command, frozen=True, tag="correct_price"):
    """Restate one entry as if it had been registered with this price and these amounts."""

    player: Who
    number: int | None = None  # which of his entries, from 1; None is the last
    price: str = ""
    buy_in: int | None = None
    fee: int | None = None
    chips: int | None = None


@rule
def correct_price(draft: Draft, command: CorrectPrice) -> None:
    draft.require_not_cancelled()
    player = draft.state.player_of(draft.last_entry(command.player).id)
    entry = draft.numbered_entry(player, len(player.entries) if command.number is None else command.number)
    price = price_for(draft.state.terms, command.price, command.buy_in, command.fee, command.chips)
    if (price.name, price.buy_in, price.fee, price.chips) == (entry.price_name, entry.buy_in, entry.fee, entry.chips):
        raise unchanged()
    draft.record(ev.EntryRepriced(entry.id, price.buy_in, price.fee, price.chips, price.name, price.own_parts))
    require_chips_in_play(draft)
    finish_if_won(draft)


class CorrectChips(Command, frozen=True, tag="correct_chips"):
    """Add to the chips in play or, with a `change` below zero, take from them. The reason goes into the ruling log."""

    change: int
    reason: str


@rule
def correct_chips(draft: Draft, command: CorrectChips) -> None:
    draft.require_running()
    state = draft.state
    if not command.change:
        raise unchanged()
    if abs(command.change) > limits.CHIPS:
        raise Refusal("bad_chips", "A correction is at most {limit} chips.", limit=limits.CHIPS)
    if state.chips + command.change < state.remaining:
        raise Refusal(
            "bad_chips",
            "{chips} chips cannot leave play: {total} are in play, and {players} players are still in.",
            chips=-command.change,
            total=state.chips,
            players=state.remaining,
        )
    if not (reason := valid_text(command.reason)):
        raise no_reason()
    draft.record(ev.ChipsAdjusted(command.change))
    draft.log(reason, "chips_corrected", None, (), chips=command.change)


class GiveUpStack(Command, frozen=True, tag="give_up_stack"):
    """Give up a stack of `chips` and re-enter. The other fields are those of `register`."""

    player: Who
    chips: int
    override: str = ""
    method: Method = "cash"
    price: str = ""


@rule
def give_up_stack(draft: Draft, command: GiveUpStack) -> None:
    """Take a player's chips out of play and sell him a re-entry.

    Nobody has knocked him out, so his stack counts as pulled, and the winner of the event gets the bounty on it.
    """
    draft.require_play()
    entry = draft.playing(command.player)
    if entry.seat is None:
        name = draft.state.name_of(entry.id)
        raise Refusal("no_seat", "{name} is waiting for a seat, and has no stack to give up.", name=name)
    check_stack(draft, entry.id, command.chips)
    check_leaving_chips(draft, command.chips)
    draft.record(ev.StackPulled(entry.id, command.chips, draft.clock.level, given_up=True))
    register(draft, Register(entry.player, command.override, command.method, command.price))
