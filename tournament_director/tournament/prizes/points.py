"""Adjusting a player's league points and knockouts by hand."""

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model import limits
from ..model.draft import Command, Draft, Who, rule, unchanged
from ..model.names import valid_text


class AdjustPoints(Command, frozen=True, tag="adjust_points", kw_only=True):
    """Add to a player's points or knockouts in this event, also after its end. Adjustments add up."""

    player: Who
    reason: str
    points: float = 0
    knockouts: float = 0


@rule
def adjust_points(draft: Draft, command: AdjustPoints) -> None:
    player = draft.last_entry(command.player).player
    if not all(abs(number) <= limits.POINTS for number in (command.points, command.knockouts)):
        raise Refusal("bad_points", "An adjustment can add or take away at most {limit}.", limit=limits.POINTS)
    if not (reason := valid_text(command.reason)):
        raise Refusal("no_reason", "An adjustment needs a reason. Type one.")
    if not (command.points or command.knockouts):
        raise unchanged()
    draft.record(ev.PointsAdjusted(player, float(command.points), float(command.knockouts), reason))
