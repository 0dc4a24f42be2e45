"""How a hand begins: who is dealt in with what, where the button lies, and who posts which blind."""

from typing import Literal

from msgspec import Struct

from tournament_director.base.refusal import Refusal

from .rules import HOUSE, MOST_CHIPS, HandRules
from .showdown import check_seat, clockwise


class Deal(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    stacks: dict[int, int]  # by seat, before blinds and antes
    button: int  # dead, if nobody is dealt in there
    small: int
    big: int
    ante: int = 0
    ante_by: Literal["big_blind", "each"] = "big_blind"
    no_small_blind: bool = False  # its player has gone; heads-up there always is one
    chip: int = 1
    rules: HandRules = HOUSE

    @property
    def order(self) -> list[int]:
        """The seats in the order in which they get cards, and bet after the flop."""
        return clockwise(self.stacks, self.button)

    @property
    def small_seat(self) -> int | None:
        if len(self.stacks) == 2:
            return self.button
        return None if self.no_small_blind else self.order[0]

    @property
    def big_seat(self) -> int:
        return self.order[0 if len(self.stacks) == 2 or self.no_small_blind else 1]

    def check(self) -> None:
        for seat in (self.button, *self.stacks):
            check_seat(seat)
        if len(self.stacks) < 2:
            raise Refusal("too_few", "A hand needs two players. Tick the seats that are dealt in.")
        if len(self.stacks) == 2 and self.button not in self.stacks:
            raise Refusal("bad_button", "Heads-up, one of the two has the button and the small blind (house rule 12).")
        if not 1 <= self.chip <= MOST_CHIPS:
            raise Refusal("bad_chip", "The smallest chip has to be worth 1 or more.")
        if not 1 <= self.big <= MOST_CHIPS:
            raise Refusal("bad_bet", "The big blind has to be 1 or more.")
        if not 0 <= self.small <= self.big:
            raise Refusal("bad_bet", "The small blind has to be between 0 and the big blind.")
        for seat, stack in self.stacks.items():
            if stack < 1:
                raise Refusal("bad_stack", "Seat {seat} has no chips. Enter a stack, or untick the seat.", seat=seat)
        for chips in (self.small, self.big, self.ante, *self.stacks.values()):
            self.check_chips(chips)

    def check_chips(self, chips: int) -> None:
        if not 0 <= chips <= MOST_CHIPS or chips % self.chip:
            raise Refusal(
                "bad_bet",
                "{chips} cannot be made with chips of {chip}. Change the amount or the smallest chip.",
                chips=chips,
                chip=self.chip,
            )
