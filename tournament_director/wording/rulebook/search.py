"""Finding a rule by a few words, in spite of typos, endings and compounds, or finding that there is none."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from math import log
from typing import NamedTuple

from .vocabulary import parts_of, stem, words_of

_MOST_WORDS, _LONGEST_WORD = 12, 40
_IN_TEXT = 0.35  # a word of the sentence, against one of a name
_CUT = 0.12  # of the best score: anything weaker is noise
_SURE = 0.72  # a likeness above that of a word's first two thirds
_ENOUGH = 0.55  # of what was typed, with rare words counting most: a rule that has less is about something else


class Searchable(NamedTuple):
    names: Sequence[str]  # titles and synonyms
    texts: Sequence[str]
    weight: float = 1  # multiplies its score


class _Typed(NamedTuple):
    """A typed word, as the book understands it."""

    worth: dict[str, float]  # of each of the book's words that it may stand for
    surely: set[str]  # those that it is, but for an ending or a typo
    rarity: float


def _spellings(name: str) -> list[list[str]]:
    """List the ways to type a name. One of two words is also typed as one: chiprace, reraise."""
    words = words_of(name)
    return [words, ["".join(words)]] if len(words) == 2 and "".join(words).isalpha() else [words] if words else []


def _likeness(typed: str, word: str) -> float:
    if typed == word:
        return 1
    if typed.isdigit():
        return 0
    if stem(typed) in (word, stem(word)) or typed == stem(word):
        return 0.9
    if word.startswith(typed):
        return 0.5 + 0.3 * len(typed) / len(word)
    # The book's word may be a compound of the typed one, but not the other way round: a Handy is no hand.
    return 0.5 if len(stem(typed)) >= 4 and stem(word).endswith(stem(typed)) else 0


def _is_typo(typed: str, word: str) -> bool:
    """Tell whether a word is another with its letters swapped, or with about one in six wrong."""
    slip = sorted(typed) == sorted(word) or (len(word) > 4 and SequenceMatcher(None, typed, word).ratio() > 0.82)
    return slip and typed[0] == word[0]


class Index:
    def __init__(self, items: Sequence[Searchable]) -> None:
        self._names = [[words for name in item.names for words in _spellings(name)] for item in items]
        self._items = items
        self._weights = [
            dict.fromkeys(words_of(" ".join(item.texts)), _IN_TEXT) | {word: 1.0 for name in names for word in name}
            for item, names in zip(items, self._names, strict=True)
        ]
        counts = Counter(word for weights in self._weights for word in weights)
        self._rarity = {word: log(1 + len(items) / count) for word, count in counts.items()}
        self._joined = {"".join(name): name for names in self._names for name in names if len(name) == 2}
        self._in_compounds = {word for names in self._names for name in names for word in name}

    def find(self, query: str) -> list[int]:
        """Return the positions of the items that match a query, the best first, or none if none matches well."""
        words = [part for word in words_of(query)[:_MOST_WORDS] for part in self._parts(word[:_LONGEST_WORD])]
        typed = [self._meanings(word) for word in list(dict.fromkeys(words))[:_MOST_WORDS]]
        worth = [each.worth for each in typed]
        scores = {index: self._score(index, worth) for index in range(len(self._names)) if self._is_about(index, typed)}
        least = _CUT * max(scores.values(), default=0)
        return sorted((index for index, score in scores.items() if score > least), key=lambda index: -scores[index])

    def _parts(self, typed: str) -> list[str]:
        if typed in self._joined and typed.isalpha():
            return self._joined[typed]
        return [typed] if any(word.startswith(typed) for word in self._rarity) else parts_of(typed, self._in_compounds)

    def _meanings(self, typed: str) -> _Typed:
        """Find the book's words that a typed one may stand for, and how surely."""
        found = {word: likeness for word in self._rarity if (likeness := _likeness(typed, word))}
        if typed not in found and len(typed) >= 4 and not typed.isdigit():
            for word in get_close_matches(typed, self._rarity, 5, 0.75):
                if _is_typo(typed, word):
                    found[word] = max(found.get(word, 0), 0.9 * SequenceMatcher(None, typed, word).ratio())
        if not found:
            return _Typed({}, set(), log(1 + len(self._names)))  # as rare as a word can be
        # A rare relative of a common word must not outweigh the word itself.
        rarity = self._rarity[max(found, key=found.__getitem__)]
        worth = {word: likeness * min(rarity, self._rarity[word]) for word, likeness in found.items()}
        return _Typed(worth, {word for word, likeness in found.items() if likeness > _SURE}, rarity)

    def _is_about(self, index: int, typed: list[_Typed]) -> bool:
        """Tell whether an item has enough of what was typed. The words of a name typed in full count twice."""
        surely = {word for each in typed for word in each.surely}
        named = {word for name in self._names[index] if surely.issuperset(name) for word in name}
        held = [each for each in typed if each.worth.keys() & self._weights[index].keys()]
        held += [each for each in typed if each.surely & named]
        return sum(each.rarity for each in held) > _ENOUGH * sum(each.rarity for each in typed)

    def _score(self, index: int, typed: list[dict[str, float]]) -> float:
        weights = self._weights[index]
        hits = [max((value * weights.get(word, 0) for word, value in each.items()), default=0) for each in typed]
        name = max((_fit(name, typed) for name in self._names[index]), default=0)
        return self._items[index].weight * (sum(hits) + 2 * name) * sum(map(bool, hits)) / len(typed)


def _fit(name: list[str], typed: list[dict[str, float]]) -> float:
    """Score how well the typed words fit a name: highest when they are this very name, with none of it missing."""
    matched = sum(max(each.get(word, 0) for word in name) for each in typed)
    return matched * sum(any(word in each for each in typed) for word in name) / len(name)
