"""First names and initials, for a room that should not learn who is playing."""

from __future__ import annotations

import re

from msgspec.structs import replace
from rpds import HashTrieMap

from tournament_director.tournament.state import Player

_WORD = re.compile(r"[^\W_][\w'’\u0300-\u036f]*")


def short_name(name: str) -> str:
    """Anna Berg and "Berg, Anna" are both Anna B. A short number that tells namesakes apart stays."""
    family, comma, given = name.partition(",")
    first, *others = (f"{given} {family}" if comma else name).split() or [""]
    words = _WORD.findall(" ".join(others))
    return " ".join([first, *(word if word.isdecimal() and len(word) < 4 else f"{word[0]}." for word in words)])


def with_short_names(players: HashTrieMap[int, Player]) -> HashTrieMap[int, Player]:
    return HashTrieMap({id: replace(player, name=short_name(player.name)) for id, player in players.items()})
