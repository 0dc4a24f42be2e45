"""Finding players by a few letters, whatever their case and accents, or by a seat such as `3-5`."""

import re

from tournament_director.tournament.model.names import folded, tidy
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.table import Seat

_SEAT = re.compile(r"(\d{1,6})\s*[-–/.:]\s*(\d{0,2})")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _spellings(text: str) -> tuple[str, str]:
    """Müller is muller, and mueller too."""
    return folded(text).replace("-", " "), folded(text.lower().translate(_UMLAUTS)).replace("-", " ")


def _searchable(name: str) -> str:
    """Each word with a space before it."""
    return " " + " ".join(dict.fromkeys(_spellings(name)))


def _matching(rows: list[tuple[str, int]], plain: str, spelt_out: str) -> list[tuple[str, int]]:
    found = (row for row in rows if plain in row[0] or spelt_out in row[0])
    plain_start, spelt_out_start = f" {plain}", f" {spelt_out}"
    return sorted(found, key=lambda row: plain_start not in row[0] and spelt_out_start not in row[0])


class Finder:
    """Keeps its index for as long as the names stay the same."""

    def __init__(self) -> None:
        self._names: object = None
        self._index: list[tuple[str, int]] = []

    def find(self, state: State, text: str, *, playing_only: bool = False, most: int | None = None) -> list[int]:
        """Each person's last entry. Names whose words begin with the letters come first, then A to Z."""
        if (seat := _SEAT.fullmatch(text.strip())) and (table := state.floor.get(int(seat[1]))):
            seats = [int(seat[2])] if seat[2] else list(table.taken)
            return [entry for each in seats if (entry := state.entry_at(Seat(table.number, each))) is not None]
        if self._names is not state.by_name:
            self._names = state.by_name
            self._index = sorted((_searchable(player.name), player.id) for player in state.players.values())
        rows = self._index
        for plain, spelt_out in zip(*(spelling.split() for spelling in _spellings(tidy(text))), strict=False):
            rows = _matching(rows, plain, spelt_out)
        found = []
        for _, player in rows:
            entries = state.players[player].entries
            if entries and (not playing_only or state.entries[entries[-1]].status == "playing"):
                found.append(entries[-1])
                if len(found) == most:
                    break
        return found
