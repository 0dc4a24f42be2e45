"""How a replayed hand ends: the pots, the new stacks, and who is out."""

from collections.abc import Collection, Mapping

from msgspec import Struct

from tournament_director.base.refusal import Refusal

from .cards import DECK, parse_cards, require_different
from .hand import Hand
from .showdown import Contender, Outcome, Showdown, clockwise, settle


class Ending(Struct, frozen=True):
    showdown: Showdown | None  # None if one player is left, who need not show
    outcome: Outcome
    stacks: dict[int, int]
    out: dict[int, int]  # by seat: the stack that ranks him, which is after a big blind ante (TDA 22)


def all_must_show(hand: Hand) -> bool:
    return hand.deal.rules.showing == "all" and len(hand.live) > 1 and not all(map(hand.stack, hand.live))


def show_order(hand: Hand) -> list[int]:
    return clockwise(hand.live, hand.aggressor - 1) if hand.aggressor else hand.live


def finish(hand: Hand, board: str, holes: Mapping[int, str], mucked: Collection[int] = ()) -> Ending | None:
    """Settle a replayed hand. Return None while there is betting to come, or cards that decide a pot are missing."""
    cards = {seat: parse_cards(holes.get(seat, "")) for seat in hand.deal.stacks}
    community = parse_cards(board)
    require_different([*community, *(card for pair in cards.values() for card in pair)])
    if hand.turn is not None:
        return None
    shown = [seat for seat in hand.live if seat not in mucked or len(hand.live) == 1]
    if shown != hand.live and all_must_show(hand):
        raise Refusal("must_show", "After an all-in every hand is shown. Nobody may muck (TDA 17).")
    if not shown:
        raise Refusal("no_hand", "The last hand left wins the pot and cannot be mucked.")
    contested = len(shown) > 1
    if contested and (len(community) < 5 or any(len(cards[seat]) < 2 for seat in shown)):
        return None
    # `settle` knows a live hand by its cards. With no board it ranks none, so any two stand for those not shown.
    live = {seat: "".join(cards[seat] if contested else DECK[:2]) for seat in shown}
    deal, (bets, dead) = hand.deal, hand.stakes
    showdown = Showdown(
        board="".join(community) if contested else "",
        button=deal.button,
        players=tuple(Contender(seat, bet, live.get(seat)) for seat, bet in sorted(bets.items())),
        dead=dead,
        chip=deal.chip,
        aggressor=hand.aggressor,
        all_in=not all(map(hand.stack, hand.live)),
    )
    outcome = settle(showdown, deal.rules)
    won = outcome.won
    stacks = {seat: stack - hand.antes[seat] - hand.put[seat] + won.get(seat, 0) for seat, stack in deal.stacks.items()}
    out = {
        seat: stack - (hand.antes[seat] if deal.ante_by == "big_blind" else 0)
        for seat, stack in deal.stacks.items()
        if not stacks[seat]
    }
    return Ending(showdown if contested else None, outcome, stacks, out)
