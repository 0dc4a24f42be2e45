"""What a save holds, in the save's own words. Keys that are not listed here are ignored.

Money is in whole units, and times are Unix milliseconds.
"""

from typing import Annotated
from uuid import NAMESPACE_OID, uuid5

from msgspec import Meta, Struct, field

from .syntax import CONSTRUCTOR

Money = Annotated[float, Meta(ge=0, le=1e9)]
Signed = Annotated[float, Meta(ge=-1e9, le=1e9)]
Chips = Annotated[int, Meta(ge=0, le=10**12)]
Count = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Minutes = Annotated[float, Meta(ge=0, le=100_000)]
Time = Annotated[int, Meta(ge=0, le=7_258_118_400_000)]  # until the year 2200


class Part(Struct, frozen=True, rename="pascal"):
    """A part of a save, whose keys are written `LikeThis`."""


class BustOut(Part, frozen=True):
    time: Time
    round: Count = 0
    hitmen: list[str] = field(name="HitmanUUID", default_factory=list)


class Purchase(Part, frozen=True):
    """An entry, a rebuy or an add-on. The amount includes the rake, and the bounty comes on top."""

    time: Time
    amount: Money
    round: Count = 0
    rake: list[Money] = []
    chips: Chips = 0
    personal_bounty: Money = 0
    bust_out: BustOut | None = None


class Name(Part, frozen=True):
    nickname: str
    firstname: str = ""
    lastname: str = ""


class Player(Part, frozen=True):
    """Somebody who is listed. The first of his buy-ins is his entry, and the others are rebuys."""

    name: Name
    buyins: list[Purchase]
    add_ons: list[Purchase] = []
    hits_adjustment: Signed = 0
    points_adjustment: Signed = 0
    chip_count: Annotated[float, Meta(ge=-1e12, le=1e12)] = 0

    @property
    def is_out(self) -> bool:
        return bool(self.buyins and self.buyins[-1].bust_out)


class Portion(Part, frozen=True):
    cash_real: Signed = 0
    relative_rank: Count = 0


class Chop(Part, frozen=True):
    portions: dict[str, Portion] = {}


class Chops(Part, frozen=True):
    chops: list[Chop] = []


class Config(Part, frozen=True):
    full_credit_hit: bool = False


class Players(Part, frozen=True):
    players: dict[str, Player]
    config: Config = Config()
    chops: Chops = field(default_factory=Chops)


class Profile(Part, frozen=True):
    """A price on offer. The fee includes the rake."""

    fee: Money = 0
    rake: list[Money] = []
    chips: Chips = 0
    bounty_chip_cost: Money = 0


class Offer(Part, frozen=True):
    """The terms of one kind of purchase. `def_index` points at the usual one of its profiles."""

    allow: bool = False
    profiles: list[Profile] = []
    def_index: Count = 0
    last_round: Count = 0
    max_per_player: Count = 0


class Formula(Part, frozen=True):
    text: str = ""


class Financials(Part, frozen=True):
    buyins: Offer = field(default_factory=Offer)
    rebuys: Offer = field(default_factory=Offer)
    add_ons: Offer = field(default_factory=Offer)
    use_bounties: bool = False
    points_for_playing: Formula = Formula()


class Prize(Part, frozen=True):
    """A prize of `type` 0 is for the place `recipient`, and one of type 2 is a side prize."""

    type: Count = 0
    recipient: Count = 0
    description: str = ""
    calculated_amount: Signed = 0
    awarded_to_players: list[str] = []


class Prizes(Part, frozen=True):
    prizes: list[Prize] = []


class GameRound(Part, frozen=True, tag=True, tag_field=CONSTRUCTOR):
    minutes: Minutes
    small_blind: Chips = 0
    big_blind: Chips = 0
    ante: Chips = 0


class GameBreak(Part, frozen=True, tag=True, tag_field=CONSTRUCTOR):
    minutes: Minutes
    chip_up: bool = False


class Levels(Part, frozen=True):
    levels: list[GameRound | GameBreak] = []


class Table(Part, frozen=True):
    """A table as it stood when saved. A seat holds a player's id, None if free, or a number if blocked."""

    name: str = ""
    number_of_seats: Annotated[int, Meta(ge=0, le=1000)] = 0
    seats: list[str | int | None] = []


class Tables(Part, frozen=True):
    tables: list[Table] = []


class Save(Part, frozen=True):
    """One event. `current_level` counts from 0, with breaks."""

    players: Players
    financials: Financials = field(default_factory=Financials)
    levels: Levels = field(default_factory=Levels)
    prizes: Prizes = field(default_factory=Prizes)
    tables: Tables = field(default_factory=Tables)
    uuid: str = field(name="UUID", default="")
    title: str = ""
    league_name: str = ""
    season_name: str = ""
    start_time: Time | None = None
    end_time: Time | None = None
    current_level: Count = 0
    accumulated_seconds: Signed = 0

    @property
    def entered(self) -> dict[str, Player]:
        """The players who have bought in, by their ids."""
        return {key: player for key, player in self.players.players.items() if player.buyins}

    @property
    def first_entry(self) -> tuple[int, str] | None:
        """When the first player bought in, and his id."""
        return min(((player.buyins[0].time, key) for key, player in self.entered.items()), default=None)

    @property
    def identity(self) -> str:
        """An id that all saves of one event share from its start on, whatever they are called.

        The save's own UUID will not do, because an event that was made from another keeps it.
        """
        begun = self.start_time or (self.uuid, self.title, self.league_name, self.season_name)
        return uuid5(NAMESPACE_OID, repr((begun, self.first_entry))).hex
