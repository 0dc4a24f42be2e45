"""Names and free text: tidying them, comparing them, and spotting a person entered twice."""

import re
import unicodedata
from collections.abc import Iterable

from anyascii import anyascii

from tournament_director.refusal import Refusal

from . import limits

# Controls, lone surrogates, and the invisible marks that copying from a web page or a chat brings along.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SURROGATES = re.compile("[\ud800-\udfff]")
_SHORTEST_WITH_TYPO = 7


def _visible(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _SURROGATES.sub("", text)))


def tidy(text: str) -> str:
    return " ".join((text if text.isascii() and text.isprintable() else _visible(text)).split())


def valid_line(text: str) -> str:
    line = tidy(text)
    if len(line) > limits.NAME_LENGTH:
        raise Refusal(
            "name_too_long",
            "“{start}…” is too long. Use at most {limit} characters.",
            start=line[:20],
            limit=limits.NAME_LENGTH,
        )
    return line


def valid_name(text: str) -> str:
    if name := valid_line(text):
        return name
    raise Refusal("name_empty", "The name is empty. Type a name.")


def valid_text(text: str) -> str:
    if len(text) > limits.TEXT_LENGTH:
        raise Refusal(
            "text_too_long", "The text is too long. Use at most {limit} characters.", limit=limits.TEXT_LENGTH
        )
    return "\n".join(_visible(text).splitlines()).strip()


def identity(name: str) -> str:
    """Two names are the same person's if they differ only in letter case."""
    return tidy(name).casefold()


def folded(name: str) -> str:
    """For searching and sorting: no case and no accents."""
    return (name if name.isascii() else anyascii(name)).lower()


def _spellings(name: str) -> set[str]:
    """The name without word order, umlaut spelling or punctuation, and that with any one letter left out."""
    plain = re.sub(r"(?<=[aou])e", "", folded(name))
    words = re.findall(r"[a-z0-9]+", plain)
    found = {"".join(sorted(words))} if words else set()
    letters = "".join(words)
    # "Tom K" and "Tom B", or "Guest 11" and "Guest 12", differ on purpose.
    if len(letters) >= _SHORTEST_WITH_TYPO and letters.isalpha() and min(map(len, words)) > 1:
        found |= {letters} | {letters[:index] + letters[index + 1 :] for index in range(len(letters))}
    return found


class Lookalikes:
    """Finds a known name that a new one is probably a second spelling of."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._known: dict[str, str] = {}
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        self._known.update(dict.fromkeys(_spellings(name), name))

    def of(self, name: str) -> str | None:
        return min((self._known[key] for key in _spellings(name) if key in self._known), default=None)
