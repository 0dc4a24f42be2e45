"""Commands for prizes, purchases, bounties and deals."""

from msgspec import Struct

from ..prize_plan import PrizePlan
from ..state import DealMethod, Extra, Method
from .base import Command, Holding, Who


class SetPrizes(Command, frozen=True, tag="set_prizes"):
    """With `as_percent` it is their proportions that count, in any pool."""

    amounts: tuple[int, ...]
    as_percent: bool = False


class ResetPrizes(Command, frozen=True, tag="reset_prizes"):
    pass


class SetPrizePlan(Command, frozen=True, tag="set_prize_plan"):
    """It replaces prizes set by hand, unless it changes only the note: then they are rounded to it."""

    plan: PrizePlan


class PayPrize(Command, frozen=True, tag="pay_prize"):
    """With no amount, what is owed either way is settled. `set_off` books his debts as paid in the same way."""

    player: Who
    amount: int | None = None
    method: Method = "cash"
    set_off: bool = False


class Buy(Command, frozen=True, tag="buy"):
    """A rebuy also brings back a player who is out."""

    what: Extra
    players: tuple[Who, ...]
    method: Method = "cash"
    override: str = ""


class VoidPurchase(Command, frozen=True, tag="void_purchase"):
    """His latest of this kind."""

    what: Extra
    player: Who


class SetPayment(Command, frozen=True, tag="set_payment"):
    """`number` counts all that he has bought, entries too, from 1. None is all that is unpaid, or else the latest."""

    player: Who
    method: Method
    number: int | None = None


class CountCash(Command, frozen=True, tag="count_cash"):
    """It replaces both figures. `counted` includes the float."""

    float: int = 0
    counted: int | None = None


class Knockout(Command, frozen=True, tag="knockout"):
    player: Who
    by: tuple[Who, ...]
    number: int | None = None  # which of his entries, from 1; None is the last that is out


class Agreed(Struct, frozen=True, forbid_unknown_fields=True):
    player: Who
    amount: int
    chips: int | None = None


class AgreeDeal(Command, frozen=True, tag="deal"):
    players: tuple[Agreed, ...]
    left: int = 0
    method: DealMethod = "manual"


class DropDeal(Command, frozen=True, tag="drop_deal"):
    pass


class EndEarly(Command, frozen=True, tag="end_early"):
    players: tuple[Holding, ...]
    reason: str
