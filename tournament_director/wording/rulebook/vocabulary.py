"""The words that the rule search works with: what card rooms call one thing, and how a compound comes apart."""

import re
from collections.abc import Container
from functools import lru_cache

from tournament_director.tournament.model.names import plain_words

_FILLERS = frozenset(
    plain_words(
        "a an the of to in on at is are was be it its and or for with has have had he his she her i my do does can "
        "may must if by from that this allowed forbidden ban banned "
        "der die das den dem des im am an ist sind hat und oder mit beim bei es er sie ich wurde wird darf muss wenn "
        "man sich sein seine seinen um von vom für erlaubt verboten verbot"
    )
)
_RULE = frozenset(("rule", "rules", "regel", "regeln"))  # says nothing, unless a number follows
# Words that mean the first of their line wherever they stand. What only one rule is called belongs to its article.
_SAME = """
1 one ein eine einen einem eins
2 two zwei
3 three drei
4 four vier
5 five fünf
chip jeton spielmarke
dealer geber kartengeber croupier
button knopf dealerbutton dealerknopf
pot pott topf
floor floorman floorperson turnierleiter turnierleitung turnierdirektor director td
raise erhöhung
fold gefoldet folden gepasst passen
call gecallt callen mitgehen mitgegangen
board gemeinschaftskarte community
burn brennkarte
chop chopped choppen
under unter
wegwerfen wegschmeißen
wechseln wechsel
tablets ipad
level blindstufe stufe
früh vorzeitig verfrüht
"""
_ABBREVIATIONS = {"bb": "big blind", "sb": "small blind", "utg": "under the gun", "oot": "out of turn"}
_ENDING = re.compile(r"(?<=\w{3})(ungen|ung|ing|ed|en|er|es|em|e|s|t)$")
_MEANS = {word: line[0] for line in map(plain_words, _SAME.splitlines()) for word in line}
_ENDS_IN_SYNONYM = re.compile(rf"(?<=....)({'|'.join(word for word in _MEANS if len(word) > 3)})$")
_SHORTEST_PART = 3


@lru_cache(maxsize=8192)  # each typed word is held against all the words of the book
def stem(word: str) -> str:
    return _ENDING.sub("", word)


def _meant(word: str) -> str:
    """Give the book's word for a synonym or its plural, also at the end of a compound: a Restjeton is a Restchip."""
    for form in (word, re.sub("(?<=...)(s|n|en)$", "", word)):
        if form in _MEANS:
            return _MEANS[form]
    return _ENDS_IN_SYNONYM.sub(lambda end: _MEANS[end[0]], word)


def words_of(text: str) -> list[str]:
    """Split a text into search words. Früh, frueh and fruh are one word, and so are Jetons and chip."""
    spelt = plain_words(re.sub(r"(?<=\d)(?=\D)|(?<=\D)(?=\d)", " ", text))
    words = [word for short in spelt for word in _ABBREVIATIONS.get(short, short).split()]
    telling = [
        word
        for word, following in zip(words, [*words[1:], ""], strict=False)
        if word not in _FILLERS and (word not in _RULE or following.isdigit())
    ]
    return [*map(_meant, telling or words)]


def parts_of(word: str, known: Container[str]) -> list[str]:
    """Take a compound apart into known words, leaving out fillers. Any other word stays whole."""
    parts = _split(word, known) or [word]
    return [_meant(part) for part in parts if part not in _FILLERS | _RULE] or [word]


def _split(word: str, known: Container[str]) -> list[str]:
    def is_word(part: str) -> bool:
        if len(part) == _SHORTEST_PART:
            return part in known
        return part in _RULE or part in _FILLERS or _meant(part) in known or stem(part) in known

    # For each length, the fewest words that make up so much of the beginning.
    splits: dict[int, list[str]] = {0: []}
    for end in range(_SHORTEST_PART, len(word) + 1):
        starts = [start for start in splits if end - start >= _SHORTEST_PART and is_word(word[start:end])]
        if starts:
            splits[end] = min(([*splits[start], word[start:end]] for start in starts), key=len)
    return splits.get(len(word), [])
