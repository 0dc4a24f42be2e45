"""One hand from the blinds to the end of the betting: whose turn it is, and what he may do."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.refusal import Refusal

from .betting import Betting, Street, Wager
from .deal import Deal
from .showdown import clockwise, uncalled

STREETS: tuple[Street, ...] = ("preflop", "flop", "turn", "river")
Choice = Literal["fold", "check", "call", "raise", "all_in"]  # with nothing to call, "call" checks and "raise" bets
Kind = Literal["ante", "small_blind", "big_blind", "fold", "check", "call", "bet", "raise", "returned"] | Street
NoRaise = Literal["short", "closed", "no_caller"]


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    choice: Choice
    to: int = 0  # of a raise: his total on this street


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of the hand's story. A street is dealt, and `seat` gets the first hole card; a bet shows its total."""

    kind: Kind
    seat: int = 0
    chips: int = 0
    all_in: bool = False


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What the player whose turn it is may do."""

    seat: int
    owes: int  # at most his stack
    least: int  # the smallest total of a bet or raise, at most `most`
    most: int  # his total if he goes all in
    no_raise: NoRaise | None


class Hand(Struct, frozen=True, kw_only=True):
    deal: Deal
    betting: Betting
    antes: dict[int, int]  # all by seat
    put: dict[int, int]  # in the whole hand, with blinds and without antes
    bets: dict[int, int]  # on this street
    street: Street = "preflop"
    folded: frozenset[int] = frozenset()
    turn: int | None = None  # None once the betting is over
    aggressor: int | None = None  # on this street
    returned: dict[int, int] = {}
    steps: tuple[Step, ...] = ()

    @classmethod
    def begin(cls, deal: Deal) -> "Hand":
        deal.check()
        nothing = dict.fromkeys(deal.order, 0)
        betting = Betting.opened("preflop", deal.big, deal.rules.raises)
        hand = cls(deal=deal, betting=betting, antes=nothing, put=nothing, bets=nothing)
        for seat in deal.order if deal.ante_by == "each" else ():
            hand = hand._ante(seat)
        if deal.small_seat and deal.small:
            hand = hand._bet("small_blind", deal.small_seat, deal.small)
        hand = hand._bet("big_blind", deal.big_seat, deal.big)
        if deal.ante_by == "big_blind":
            hand = hand._ante(deal.big_seat)
        return hand._told(Step("preflop", deal.order[0]))._pass_turn(deal.big_seat)

    @property
    def live(self) -> list[int]:
        """The seats that have not folded, clockwise from the button."""
        return [seat for seat in self.deal.order if seat not in self.folded]

    @property
    def pot(self) -> int:
        """The chips in the pot, with the bets of this street."""
        return sum(self.antes.values()) + sum(self.put.values()) - sum(self.returned.values())

    def stack(self, seat: int) -> int:
        return self.deal.stacks[seat] - self.antes[seat] - self.put[seat] + self.returned.get(seat, 0)

    @property
    def stakes(self) -> tuple[dict[int, int], int]:
        """The total bets by seat, and the dead money. Whoever is short of his ante wins only that much from each."""
        if self.deal.ante_by == "each" and min(self.antes.values()) < self.deal.ante:
            return {seat: put + self.antes[seat] for seat, put in self.put.items()}, 0
        return self.put, sum(self.antes.values())

    @property
    def options(self) -> Options | None:
        if (seat := self.turn) is None:
            return None
        highest, most = self.betting.highest, self._reach(seat)
        no_raise: NoRaise | None = None
        if most <= highest:
            no_raise = "short"
        elif all(self._reach(other) <= highest for other in self.live if other != seat):
            no_raise = "no_caller"
        elif not self.betting.may_raise(seat):
            no_raise = "closed"
        return Options(seat, min(highest, most) - self.bets[seat], min(self.betting.min_raise_to, most), most, no_raise)

    def after(self, move: Move) -> "Hand":
        seat, options, highest = move.seat, self.options, self.betting.highest
        if options is None:
            raise Refusal("hand_over", "The betting is over. Step back to change an action.")
        if seat != options.seat:
            raise Refusal(
                "out_of_turn", "It is the turn of seat {turn}, not seat {seat} (TDA 55).", turn=options.seat, seat=seat
            )
        if move.choice == "fold":
            return replace(self, folded=self.folded | {seat})._told(Step("fold", seat))._pass_turn(seat)
        if move.choice == "check" and options.owes:
            raise Refusal("no_check", "Nobody can check facing a bet. It is {owes} to call.", owes=options.owes)
        # An all-in that tops nothing, or that nobody could call, comes to a call.
        if move.choice in ("check", "call") or (move.choice == "all_in" and options.no_raise in ("short", "no_caller")):
            hand = self._bet("call" if options.owes else "check", seat, highest)
        else:
            to = options.most if move.choice == "all_in" else move.to
            self._check_raise(options, to)
            hand = replace(self._bet("raise" if highest else "bet", seat, to), aggressor=seat)
        return replace(hand, betting=self.betting.after(Wager(seat, hand.bets[seat])))._pass_turn(seat)

    def _check_raise(self, options: Options, to: int) -> None:
        house, least = self.deal.rules.raises == "double", self.betting.min_raise_to
        if options.no_raise == "closed" and house:
            raise Refusal("closed", "The short all-in does not reopen the betting. Call or fold (the app’s reading).")
        if options.no_raise == "closed":
            raise Refusal("closed", "The short all-in does not reopen the betting. Call or fold (TDA 49).")
        if options.no_raise == "no_caller":
            raise Refusal("no_caller", "Nobody has chips left to call a raise. Call or fold.")
        if options.no_raise == "short":
            raise Refusal("over_stack", "The stack is too short for a raise. Call all in, or fold.")
        if to > options.most:
            raise Refusal("over_stack", "Only chips on the table play: {most} at most, all in.", most=options.most)
        if to < options.least:
            if not self.betting.highest:
                raise Refusal("too_small", "A bet is at least the big blind, {least}, or all in (TDA 45).", least=least)
            if house:
                raise Refusal("too_small", "A raise is to at least {least}, or all in (house rule 9).", least=least)
            raise Refusal("too_small", "A raise is to at least {least}, or all in (TDA 45).", least=least)
        self.deal.check_chips(to)

    def _reach(self, seat: int) -> int:
        return self.bets[seat] + self.stack(seat)

    def _told(self, step: Step) -> "Hand":
        return replace(self, steps=(*self.steps, step))

    def _ante(self, seat: int) -> "Hand":
        if not (chips := min(self.deal.ante, self.stack(seat))):
            return self
        hand = replace(self, antes=self.antes | {seat: chips})
        return hand._told(Step("ante", seat, chips, not hand.stack(seat)))

    def _bet(self, kind: Kind, seat: int, to: int) -> "Hand":
        if not self.stack(seat):
            return self
        to = min(to, self._reach(seat))
        hand = replace(self, bets=self.bets | {seat: to}, put=self.put | {seat: self.put[seat] + to - self.bets[seat]})
        return hand._told(Step(kind, seat, to, not hand.stack(seat)))

    def _pass_turn(self, after: int) -> "Hand":
        live = self.live
        able = [seat for seat in clockwise(live, after) if self.stack(seat)]
        if len(able) == 1:
            # With nobody left to bet against, he acts only if an all-in tops his bet.
            due = [seat for seat in able if any(self.bets[other] > self.bets[seat] for other in live)]
        else:
            due = [seat for seat in able if seat not in self.betting.acted_at or self.bets[seat] < self.betting.highest]
        if due and len(live) > 1:
            return replace(self, turn=due[0])
        hand = replace(self, turn=None, bets=dict.fromkeys(self.bets, 0))._give_back()
        if len(live) == 1 or self.street == "river":
            return hand
        street = STREETS[STREETS.index(self.street) + 1]
        betting = Betting.opened(street, self.deal.big, self.deal.rules.raises)
        hand = replace(hand, street=street, betting=betting, aggressor=None)
        return hand._told(Step(street))._pass_turn(self.deal.button)

    def _give_back(self) -> "Hand":
        """Return an uncalled bet to its player. It ends the betting, so a hand has one at most."""
        if self.returned or not (returned := uncalled(self.stakes[0])):
            return self
        ((seat, chips),) = returned.items()
        return replace(self, returned=returned)._told(Step("returned", seat, chips))
