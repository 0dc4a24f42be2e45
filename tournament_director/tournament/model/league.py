"""What an event knows of its league: the season, the formula, and the points that were adjusted by hand."""

from msgspec import Struct
from msgspec.structs import replace

from .names import valid_line, valid_text


class League(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str = ""
    season: str = ""
    formula: str = ""  # only text here: the rules of play never read it
    full_credit: bool = False  # each of several winners gets a whole knockout, and not a share


class Adjustment(Struct, frozen=True):
    """Points and knockouts that are added to a player's result by hand. Either may be below zero."""

    player: int
    points: float
    knockouts: float
    reason: str


def valid_league(league: League) -> League:
    return replace(
        league, name=valid_line(league.name), season=valid_line(league.season), formula=valid_text(league.formula)
    )
