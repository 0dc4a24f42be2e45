"""Ways of scoring for a league that writes no formula of its own."""

import re
from decimal import Decimal
from typing import NamedTuple, Self

import msgspec

from tournament_director.base.i18n import N_

from .evaluation import Formula, parse

_NUMBER = r"-?[0-9]+(?:\.[0-9]{1,2})?"


class Preset(NamedTuple):
    """A well-known system. Its `title` is translated where it is shown."""

    title: str
    text: str


PRESETS = {
    "outlasted": Preset(N_("One point for each player outlasted"), "n - r + 1"),
    "square_root": Preset(N_("By square root"), "round(10 * sqrt(n / r)) - 9"),
    # In a freeroll the published formula would divide by zero. Its value tends to 0 there.
    "dr_neau": Preset(N_("Dr. Neau"), "if(tc > 0, sqrt(n * bc * bc / tc) / (r + 1))"),
    # The language has no name for the buy-in less the fee. In a plain freezeout, that is the pool for each player.
    "leader_board": Preset(
        N_("PokerStars’ leader board"),
        "if(r <= ceil(n * 0.15), 10 * sqrt(n / r) * (1 + log10(min(pp / n, defaultBuyinFee) + 0.25)))",
    ),
}


class PlaceTable(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """So many points for each place from the first, on top of those for taking part."""

    places: tuple[float, ...] = ()
    taking_part: float = 0

    @classmethod
    def written_as(cls, text: str) -> Self | None:
        """Return the table whose formula is this text, or None if no table with points for a place has it."""
        found = re.fullmatch(rf"lswitch\(r, ((?:{_NUMBER}, )+)0\)(?: \+ ({_NUMBER}))?", text)
        return cls(tuple(map(float, found[1].split(", ")[:-1])), float(found[2] or 0)) if found else None

    def formula(self) -> Formula:
        """Return the table as a formula that a person could have written, and can go on to edit."""
        terms = [f"lswitch(r, {', '.join(map(_written, self.places))}, 0)"] if self.places else []
        if self.taking_part:
            terms.append(_written(self.taking_part))
        return parse(" + ".join(terms))


def _written(number: float) -> str:
    return f"{Decimal(str(number)).normalize():f}"
