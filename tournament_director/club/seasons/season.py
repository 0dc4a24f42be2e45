"""A season's terms: its events, how they are scored, and how the table is ordered."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, ValidationError, convert, to_builtins

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits

from ..formula import parse

MOST_MULTIPLIER = 1000
TieBreak = Literal["best_places", "wins", "knockouts", "total", "events", "latest"]
Points = Annotated[float, Meta(ge=-limits.POINTS, le=limits.POINTS)]
Count = Annotated[int, Meta(ge=1)]
Words = Annotated[str, Meta(pattern=r"\S", max_length=limits.TEXT_LENGTH)]


class SeasonEvent(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    key: str  # the event's id
    multiplier: Annotated[float, Meta(ge=0, le=MOST_MULTIPLIER)] = 1  # of all points but those adjusted by hand
    count_unfinished: bool = False  # score it as it stands: those still in tie for the next place to be given


class SeasonAdjustment(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Points by hand that belong to no event, and so always count."""

    name: Words
    points: Points
    reason: Words
    member: str | None = None


class Season(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str = ""  # drawn when it is first stored
    name: str = ""
    league: str = ""
    events: tuple[SeasonEvent, ...] = ()
    formula: str | None = None  # None: each event is scored by its own. A preset or a table by place is one too.
    knockout_points: Points = 0  # for each, beside what the formula gives
    best: Count | None = None  # how many of a player's results count
    tie_breaks: tuple[TieBreak, ...] = ()  # in order; those whom none of them parts share a rank
    qualifiers: Count | None = None  # the last rank that reaches the final
    qualifying_events: Count = 1  # who has played fewer is passed over for the final
    adjustments: tuple[SeasonAdjustment, ...] = ()
    final: str | None = None  # the id of the event that was created as its final, which never counts in it


def valid_season(season: Season) -> Season:
    """Refuse a season with a number out of range, an adjustment with no reason, or a formula that cannot be read."""
    if season.formula is not None:
        parse(season.formula)
    try:
        return convert(to_builtins(season), Season)
    except ValidationError as error:
        raise Refusal("bad_season", "A setting of the season is wrong: {cause}.", cause=str(error)[:200]) from error
