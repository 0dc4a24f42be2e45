"""Reading and changing the immutable maps of the state."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from rpds import HashTrieMap

Key = TypeVar("Key")
Value = TypeVar("Value")


def merged(former: HashTrieMap[Key, Value], changes: Mapping[Key, Value]) -> HashTrieMap[Key, Value]:
    """Return a map with these changes. If all of it changes, as in an import or a draw, a new one is much quicker."""
    if not changes:
        return former
    if len(changes) >= len(former) and sum(map(former.__contains__, changes)) == len(former):
        return HashTrieMap(changes)
    return former.update(changes)


def tallied(totals: HashTrieMap[Key, int], key: Key, amount: int) -> HashTrieMap[Key, int]:
    total = (totals.get(key) or 0) + amount
    return totals.insert(key, total) if total else totals.discard(key)


def as_dict(whole: HashTrieMap[Key, Value]) -> dict[Key, Value]:
    """Copy a map into a dict. Its iterators rebuild it at each step, so the pairs that it pickles come far quicker."""
    pickled: Any = whole.__reduce__()
    _class, (pairs,) = pickled
    return dict(pairs)
