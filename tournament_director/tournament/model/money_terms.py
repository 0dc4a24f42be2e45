"""The terms that go beyond one price and one pool: deductions, named prices and the kinds of bounty."""

from typing import Literal

from msgspec import Struct

BountyKind = Literal["fixed", "progressive", "mystery"]
EnvelopesBegin = Literal["entry_closed", "money", "final_table"]


class Deduction(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Money that is kept out of the prize pool. It has one of `percent`, `each` and `amount`."""

    name: str
    percent: int | None = None  # in hundredths
    each: int | None = None
    amount: int | None = None
    for_final: bool = False  # saved for a season's final


class EnvelopePlan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """When To do asks for the envelopes of a mystery bounty, and whether real ones are drawn."""

    begin: EnvelopesBegin = "entry_closed"
    real: bool = False


class NamedPrice(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A price at which entries are sold beside the usual one, such as a member's."""

    name: str
    buy_in: int
    fee: int
    chips: int | None = None  # None: the starting stack, whatever that becomes
