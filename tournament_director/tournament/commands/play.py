"""Commands for eliminations, the bubble, chip counts and corrections."""

from msgspec import Struct

from ..events import Rank
from .base import Command, Holding, Who


class Out(Struct, frozen=True, forbid_unknown_fields=True):
    player: Who
    chips: int | None = None
    by: tuple[Who, ...] = ()  # who knocked him out


class Eliminate(Command, frozen=True, tag="eliminate"):
    players: tuple[Out, ...]


class MarkNoShow(Command, frozen=True, tag="no_show"):
    player: Who
    absent: bool = True


class PullStack(Command, frozen=True, tag="pull_stack"):
    player: Who
    chips: int | None = None  # the starting stack


class TableHeads(Struct, frozen=True, forbid_unknown_fields=True):
    table: int
    players: int


class HeadCount(Command, frozen=True, tag="head_count"):
    tables: tuple[TableHeads, ...]


class AnnounceMoney(Command, frozen=True, tag="announce_money"):
    pass


class HandForHand(Command, frozen=True, tag="hand_for_hand"):
    on: bool = True


class TickTable(Command, frozen=True, tag="table_done"):
    """`players` are out there, with their chips at the start of the hand. They are placed when the round ends."""

    table: int
    players: tuple[Holding, ...] = ()
    done: bool = True


class EndRound(Command, frozen=True, tag="end_round"):
    pass


class CountChips(Command, frozen=True, tag="count_chips"):
    players: tuple[Holding, ...]


class ClearCounts(Command, frozen=True, tag="clear_counts"):
    pass


class RaceChips(Command, frozen=True, tag="race_chips"):
    """`gain` is what rounding has added to the chips in play."""

    gain: int
    table: int | None = None
    chip: int | None = None  # the largest that leaves play


class Reinstate(Command, frozen=True, tag="reinstate"):
    player: Who


class Exchange(Command, frozen=True, tag="exchange"):
    """`player` was put out by mistake; it was `other`."""

    player: Who
    other: Who


class Reorder(Command, frozen=True, tag="reorder"):
    player: Who
    rank: Rank
    other: Who


class VoidEntry(Command, frozen=True, tag="void_entry"):
    player: Who
    number: int | None = None  # which of his entries, from 1; None is the last


class Reopen(Command, frozen=True, tag="reopen"):
    pass
