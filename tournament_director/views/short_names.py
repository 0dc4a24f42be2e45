"""Names without their surnames, for whatever strangers may see.

A word is shown in full only if it stands where a first name stands, looks like one, and leaves another word to be the
surname. Any other name becomes initials.
"""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii
from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap

from tournament_director.base.i18n import formats, ngettext
from tournament_director.tournament.model.names import folded
from tournament_director.tournament.model.state import Player, State

_WORD = re.compile(r"[^\W_][\w'’\u0300-\u036f]*")
_TITLE = re.compile(
    r"(?<!\w)(?<!\w-)(?:(?:dr|prof|doktor|doctor|professor|phd)\b\.?"
    r"|(?:dipl|ing|mag|med|dent|rer|nat|pol|phil|jur|habil|kfm|h\. ?c)\.)-?",
    re.IGNORECASE,
)
_GENERATION = re.compile(r"[, ]+((?i:jr|sr)\.?|(?i:jun|sen)\.|II|III|IV)$")
_REMARK = re.compile(r'[(\[{"“„].*?(?:[)\]}"”“]|$)')
# These divide a surname from a first name without telling which is which.
_DIVIDER = re.compile(r"[;/|:\\@]|\s[-–—]|[-–—]\s|,.*,")
_BEFORE_A_SURNAME = re.compile(
    r"herrn?|frau|hr|fr|fam|familie|mrs?|ms|miss|mister|mme|señora?|pani?"
    r"|v[ao][nm]|zu[mr]?|te[nr]?|de[lnr]?|della|d[aiou]|d[ao]s|l[aeo]|st|ma?c|bin|ibn|abu|[ae]l(-.*)?|mc.*",
    re.IGNORECASE,
)


class ShortName(Struct, frozen=True):
    text: str
    has_first_name: bool  # if not, it is initials alone


def short_name(name: str) -> str:
    """Shorten Anna Berg, or "Berg, Anna", to Anna B. If the first name is in doubt, give initials alone."""
    return _shortened(name).text


def with_short_names(players: HashTrieMap[int, Player]) -> HashTrieMap[int, Player]:
    return HashTrieMap({id: replace(player, name=short_name(player.name)) for id, player in players.items()})


def without_first_name(state: State) -> list[tuple[str, str]]:
    """List from A to Z the registered players who are shown by initials alone, each with those initials."""
    names = ((player.name, _shortened(player.name)) for player in state.players.values() if player.entries)
    return sorted(
        ((name, short.text) for name, short in names if not short.has_first_name), key=lambda row: folded(row[0])
    )


def initials_only_line(count: int) -> str:
    """Say that some names could not be shortened, and what to do about it."""
    return ngettext(
        "{count} name has no clear first name, so only its initials are shown. Rename it as first name and surname.",
        "{count} names have no clear first name, so only initials are shown. Rename them as first name and surname.",
        count,
    ).format(count=formats.number(count))


@lru_cache(maxsize=65_536)  # a field is shortened again after each of its changes
def _shortened(name: str) -> ShortName:
    plain = " ".join(_TITLE.sub(" ", name).split()).strip(", ")
    generation = _GENERATION.search(plain)
    plain, kept = (plain[: generation.start()], [generation[1]]) if generation else (plain, [])
    family, comma, given = plain.partition(",")
    first, *others = (f"{given} {family}" if comma else plain).split() or [""]
    rest = " ".join(others)
    surname = any(len(word) > 1 and word[0].isalpha() for word in _WORD.findall(_REMARK.sub("", rest)))
    if surname and not _DIVIDER.search(plain) and _is_first_name(first, among_capitals=plain.isupper()):
        return ShortName(" ".join([first, *_initials(rest), *kept]), True)
    return ShortName(" ".join([*_initials(f"{first} {rest}"), *kept]) or "?", False)


def _is_first_name(word: str, *, among_capitals: bool) -> bool:
    """Tell whether a word could be nothing but a first name by its looks: not H.Weber, BERG, O'Brien or AnnaBerg."""
    parts = word.split("-")
    letters = all(unicodedata.category(sign)[0] in "LM" and not _is_east_asian(sign) for sign in "".join(parts))
    one_capital = among_capitals or all(part[1:] == part[1:].lower() for part in parts)
    return letters and one_capital and min(map(len, parts)) > 1 and not _BEFORE_A_SURNAME.fullmatch(word)


def _is_east_asian(sign: str) -> bool:
    """Tell whether a sign is of a script in which the surname comes first, and may be that one sign."""
    return unicodedata.east_asian_width(sign) == "W"


def _initials(text: str) -> list[str]:
    """Give the initial of each word. A short number that tells namesakes apart stays."""
    return [word if word.isdecimal() and len(word) < 4 else f"{_initial(word[0])}." for word in _WORD.findall(text)]


def _initial(sign: str) -> str:
    return anyascii(sign)[:1].upper() if _is_east_asian(sign) else sign
