"""What commands would lead to, worked out by their own rules without changing anything."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.commands import Command
from tournament_director.tournament.timeline import Timeline


class Preview:
    """It looks past every obstacle that a reason overrides. Lots are drawn only as an example."""

    def __init__(self, timeline: Timeline, commands: Sequence[Command], now: datetime) -> None:
        draft = timeline.draft(now, Random(0), previewing=True)
        self.before = timeline.state
        self.obstacles = draft.obstacles
        self.refusal: Refusal | None = None  # what no reason gets past; nothing then changes
        try:
            timeline.decide(draft, commands)
        except Refusal as refusal:
            self.refusal, draft = refusal, timeline.draft(now, draft.rng)
        self.after, self.clock, self.events = draft.state, draft.clock, draft.events

    @property
    def why_not(self) -> Refusal | None:
        """The refusal that the commands would meet just as they are."""
        return next((obstacle.refusal for obstacle in self.obstacles if not obstacle.overridden), self.refusal)
