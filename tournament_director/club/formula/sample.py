"""A made-up event, to show what a way of scoring gives while it is being chosen or typed."""

from typing import NamedTuple

from tournament_director.tournament.model.prize_plan import PrizePlan
from tournament_director.tournament.prizes.payout_structure import handy_note, planned

from .evaluation import Formula
from .names import NAMES

_FINAL_TABLE = 9


class SampleResult(NamedTuple):
    place: int
    knockouts: int
    points: float


def sample_points(formula: Formula, players: int = 20, buy_in: int = 2000) -> list[SampleResult]:
    """Score each place of a freezeout with this buy-in in cents, or refuse as the formula does for any of them."""
    return [
        SampleResult(int(values["r"]), int(values["nh"]), formula.points(values))
        for values in _sample_field(players, buy_in)
    ]


def _sample_field(players: int, buy_in: int) -> list[dict[str, float]]:
    """Return all that a formula may ask of each place. Everyone is a member, and the app's own prizes are paid."""
    prizes = planned(PrizePlan(), players * buy_in, players, players, buy_in, handy_note(buy_in))
    cost = buy_in / 100
    event = dict.fromkeys(NAMES, 0.0) | {
        **dict.fromkeys(("n", "nm"), players),
        **dict.fromkeys(("pp", "totalBuyinsAmount"), players * cost),
        **dict.fromkeys(("bc", "tc", "defaultBuyinFee"), cost),
        "mr": len(prizes),
        "inLeague": 1,
    }
    field = []
    for place in range(1, players + 1):
        won = prizes[place - 1] / 100 if place <= len(prizes) else 0
        position = players - place + 1
        player = {
            **dict.fromkeys(("r", "leagueRank"), place),
            **dict.fromkeys(("pw", "tw"), won),
            "position": position,
            # Each player is knocked out by the one who finishes at half his place.
            "nh": sum(loser <= players for loser in (2 * place, 2 * place + 1)),
            "t": won - cost,
            "m": won > 0,
            "ro": 1 + 11 * position // players,
            "finalTable": place <= _FINAL_TABLE,
        }
        field.append(event | player)
    return field
