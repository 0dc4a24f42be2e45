"""Who knocked out whom, and what that has won. It is all derived from the entries, and kept up as they change."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct
from rpds import HashTrieMap, HashTrieSet

from .exit_order import Turn


class LifeId(NamedTuple):
    """An entry has one life, and one more for each rebuy that bought a new bounty after a knockout."""

    entry: int
    number: int = 1


class EarlierKnockout(Struct, frozen=True):
    """A knockout that stands although the entry plays on, because a rebuy bought a new bounty."""

    rebuy: int  # among the entry's purchases
    turn: Turn
    by: tuple[int, ...] = ()  # players


class Win(Struct, frozen=True, gc=False):
    """What one player gets for a knockout."""

    player: int
    cash: int
    on_head: int = 0
    head: LifeId | None = None  # the life of his own whose bounty grows


class Knockout(Struct, frozen=True, gc=False):
    bounty: int
    wins: tuple[Win, ...]  # none until somebody is named


class Bounties(Struct, frozen=True):
    """The knockouts that are named or have a bounty, and their running totals."""

    knockouts: HashTrieMap[LifeId, Knockout] = HashTrieMap()
    by_winner: HashTrieMap[int, HashTrieSet[LifeId]] = HashTrieMap()
    won: HashTrieMap[int, int] = HashTrieMap()  # in cash, by player
    grown: HashTrieMap[LifeId, int] = HashTrieMap()  # what a life's own knockouts have put on its head
    unclaimed: HashTrieMap[LifeId, int] = HashTrieMap()  # bounties that nobody has been named for
    fallen: int = 0  # all that is won or unclaimed; the rest is still on heads
