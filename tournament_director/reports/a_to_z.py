"""Those still playing in the order of the alphabet, by first name or by surname."""

import re

from tournament_director.tournament.names import folded

from .snapshot import Snapshot

# What may follow a surname: a number, a remark in brackets, "Jr." and the like.
_AFTER_SURNAME = re.compile(r"[\W\d].*|.*\)|[JjSs](r|un|en)\.|[JS]r|II|III|IV")


def a_to_z(snapshot: Snapshot) -> list[tuple[str, int]]:
    """Each entry, after the name as it is listed."""
    state, listed = snapshot.state, surname_first if snapshot.choices.by_surname else str
    rows = [(listed(state.name_of(entry)), entry) for entry in state.playing]
    return sorted(rows, key=lambda row: (folded(row[0]), row))


def surname_first(name: str) -> str:
    """The last word is taken for the surname. A name with a comma has been turned round already."""
    words = name.split()
    last = max((index for index, word in enumerate(words) if not _AFTER_SURNAME.fullmatch(word)), default=0)
    if not last or "," in name:
        return name
    return f"{words.pop(last)}, {' '.join(words)}"
