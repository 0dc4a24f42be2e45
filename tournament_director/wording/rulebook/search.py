"""Finding a rule by a few words, in spite of typos, endings and compounds."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from math import log
from typing import NamedTuple

from tournament_director.tournament.model.names import folded

_FILLERS = frozenset(
    "a an the of to in on at is are was be it its and or for with has have had he his i my do does can may if "  # noqa: SIM905
    "der die das den dem des im am an ist sind hat und oder mit beim bei es er ich wurde wird darf wenn man".split()
)
_NUMERALS = {"1": "one ein eine einen einem", "2": "two zwei", "3": "three drei", "4": "four vier", "5": "five funf"}
_DIGITS = {word: digit for digit, words in _NUMERALS.items() for word in words.split()}
_ENDING = re.compile(r"(?<=\w{3})(ungen|ung|ing|ed|en|er|es|em|e|s|t)$")
_MOST_WORDS, _LONGEST_WORD = 12, 40
_IN_TEXT = 0.35  # a word of the sentence, against one of a name
_CUT = 0.12  # of the best score: anything weaker is noise


class Searchable(NamedTuple):
    names: Sequence[str]  # titles and synonyms
    texts: Sequence[str]


def _words(text: str) -> list[str]:
    """Split a text into search words. Früh, frueh and fruh are one word, and so are 4, four and vier."""
    words = re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[aou])e", "", folded(text)))
    return [_DIGITS.get(word, word) for word in [word for word in words if word not in _FILLERS] or words]


def _spellings(name: str) -> list[list[str]]:
    """List the ways to type a name. One of two words is also typed as one: chiprace, reraise."""
    words = _words(name)
    return [words, ["".join(words)]] if len(words) == 2 and "".join(words).isalpha() else [words] if words else []


@lru_cache(maxsize=8192)  # each typed word is held against all the words of the book
def _stem(word: str) -> str:
    return _ENDING.sub("", word)


def _likeness(typed: str, word: str) -> float:
    if typed == word:
        return 1
    if typed.isdigit():
        return 0
    if _stem(typed) in (word, _stem(word)) or typed == _stem(word):
        return 0.9
    if word.startswith(typed):
        return 0.5 + 0.3 * len(typed) / len(word)
    shorter, longer = sorted((_stem(typed), _stem(word)), key=len)
    return 0.5 if len(shorter) >= 4 and shorter in longer else 0


class Index:
    def __init__(self, items: Sequence[Searchable]) -> None:
        self._names = [[words for name in item.names for words in _spellings(name)] for item in items]
        self._weights = [
            dict.fromkeys(_words(" ".join(item.texts)), _IN_TEXT) | {word: 1.0 for name in names for word in name}
            for item, names in zip(items, self._names, strict=True)
        ]
        counts = Counter(word for weights in self._weights for word in weights)
        self._rarity = {word: log(1 + len(items) / count) for word, count in counts.items()}

    def find(self, query: str) -> list[int]:
        """Return the positions of the items that match a query, the best first."""
        typed = [self._meanings(word[:_LONGEST_WORD]) for word in list(dict.fromkeys(_words(query)))[:_MOST_WORDS]]
        scores = [self._score(index, typed) for index in range(len(self._names))] if typed else []
        least = _CUT * max(scores, default=0)
        return sorted((index for index, score in enumerate(scores) if score > least), key=lambda index: -scores[index])

    def _meanings(self, typed: str) -> dict[str, float]:
        """Find the book's words that a typed one may stand for, and how surely."""
        found = {word: likeness for word in self._rarity if (likeness := _likeness(typed, word))}
        if typed not in found and len(typed) >= 4 and not typed.isdigit():
            for word in get_close_matches(typed, self._rarity, 5, 0.75):
                found[word] = max(found.get(word, 0), 0.9 * SequenceMatcher(None, typed, word).ratio())
        # A rare relative of a common word must not outweigh the word itself.
        rarity = self._rarity[max(found, key=found.__getitem__)] if found else 0
        return {word: likeness * min(rarity, self._rarity[word]) for word, likeness in found.items()}

    def _score(self, index: int, typed: list[dict[str, float]]) -> float:
        weights = self._weights[index]
        hits = [max((value * weights.get(word, 0) for word, value in each.items()), default=0) for each in typed]
        if not any(hits):
            return 0
        name = max((_fit(name, typed) for name in self._names[index]), default=0)
        return (sum(hits) + 2 * name) * sum(map(bool, hits)) / len(typed)


def _fit(name: list[str], typed: list[dict[str, float]]) -> float:
    """Score how well the typed words fit a name: highest when they are this very name, with none of it missing."""
    matched = sum(max(each.get(word, 0) for word in name) for each in typed)
    return matched * sum(any(word in each for each in typed) for word in name) / len(name)
