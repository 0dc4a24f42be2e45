"""Commands for the terms, the entries and the history."""

import datetime
from typing import Literal

from msgspec import UNSET, UnsetType

from ..prize_plan import PrizePlan
from ..state import Method
from ..structure import Structure
from ..terms import Offer, OptionChanges, Profile
from .base import Command, Who


class Create(Command, frozen=True, tag="create", kw_only=True):
    name: str
    buy_in: int
    fee: int
    stack: int
    seats: int
    levels: Structure
    date: datetime.date | None = None
    venue: str = ""
    currency: str = "EUR"
    rules: Profile = "house"
    options: OptionChanges | None = None
    late_until: int | None = None
    reentries: int = 0
    cap: int | None = None
    bounty: int = 0
    guarantee: int = 0
    rebuy: Offer | None = None
    addon: Offer | None = None
    prize_plan: PrizePlan = PrizePlan()
    chip_set: tuple[int, ...] = ()
    address: str = ""


class SetTerms(Command, frozen=True, tag="set_terms", kw_only=True):
    """Only the fields given are changed."""

    name: str | UnsetType = UNSET
    date: datetime.date | UnsetType = UNSET
    venue: str | UnsetType = UNSET
    currency: str | UnsetType = UNSET
    buy_in: int | UnsetType = UNSET
    fee: int | UnsetType = UNSET
    stack: int | UnsetType = UNSET
    seats: int | UnsetType = UNSET
    rules: Literal["house", "tda"] | UnsetType = UNSET
    options: OptionChanges | UnsetType = UNSET
    late_until: int | UnsetType | None = UNSET
    reentries: int | UnsetType = UNSET
    cap: int | UnsetType | None = UNSET
    bounty: int | UnsetType = UNSET
    guarantee: int | UnsetType = UNSET
    rebuy: Offer | UnsetType | None = UNSET
    addon: Offer | UnsetType | None = UNSET
    chip_set: tuple[int, ...] | UnsetType = UNSET
    address: str | UnsetType = UNSET


class SetLevels(Command, frozen=True, tag="set_levels"):
    """A designed structure brings the stack and the chips that it was made for."""

    levels: Structure
    stack: int | UnsetType = UNSET
    chip_set: tuple[int, ...] | UnsetType = UNSET


class Start(Command, frozen=True, tag="start"):
    pass


class Cancel(Command, frozen=True, tag="cancel"):
    pass


class Register(Command, frozen=True, tag="register"):
    """`override` is the reason for letting him in although entry is closed or a limit is reached."""

    player: Who
    override: str = ""
    method: Method = "cash"


class RegisterAll(Command, frozen=True, tag="register_all"):
    players: tuple[Who, ...]
    override: str = ""
    method: Method = "cash"


class CloseEntry(Command, frozen=True, tag="close_entry"):
    """Late entry and re-entry end now. A new `late_until` opens them again."""


class Rename(Command, frozen=True, tag="rename"):
    player: Who
    name: str


class Withdraw(Command, frozen=True, tag="withdraw"):
    """`mistake` is for a name that should never have been entered: the house keeps no fee."""

    player: Who
    mistake: bool = False


class Undo(Command, frozen=True, tag="undo"):
    pass


class Redo(Command, frozen=True, tag="redo"):
    pass
