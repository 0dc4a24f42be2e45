"""What commands would lead to, worked out by their own rules without changing anything."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from random import Random
from typing import get_args

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.commands import Command
from tournament_director.tournament.timeline import Timeline
from tournament_director.wording.obstacles import obstacle_sentences

from . import warnings
from .warnings import PreviewWarning, RegisteredNames, WarningCode


class Preview:
    """A dry run of commands, which looks past every obstacle that a reason overrides and draws lots as an example.

    Warnings are worked out when they are asked for, which has to be before the next action.
    """

    def __init__(
        self,
        timeline: Timeline,
        commands: Sequence[Command],
        now: datetime,
        names: RegisteredNames | None = None,
        *,
        device: str = "",
    ) -> None:
        draft = timeline.draft(now, Random(0), previewing=True, device=device)
        self._timeline, self._now, self._names = timeline, now, names or RegisteredNames()
        self.before, self._commands = timeline.state, commands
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

    @property
    def in_the_way(self) -> dict[str, str]:
        """A sentence for each kind of obstacle, by its code. Empty if no reason would help."""
        return {} if self.refusal else obstacle_sentences(self.obstacles, self.events, self.after)

    @cached_property
    def warnings(self) -> list[PreviewWarning]:
        """What the rules allow, but a person should confirm."""
        return [caution for code in get_args(WarningCode) if (caution := self.warning(code))]

    def warning(self, code: WarningCode) -> PreviewWarning | None:
        """Work out one of the warnings, and none of the others."""
        match code:
            case "ends_early":
                return warnings.ends_early(self.before, self._timeline.reading(self._now), self.after)
            case "changes_merged":
                return warnings.changes_merged(self._timeline, self.after)
            case "looks_like":
                return warnings.looks_like(self._timeline, self.events, self._names)
            case "part_of_name":
                return warnings.part_of_name(self.before, self.events, self._names)
            case "unknown_card":
                return warnings.unknown_card(self._timeline, self.events)
            case "scanned_again":
                return warnings.scanned_again(self._timeline, self._commands, self.events)
            case "in_other_event":
                return warnings.in_other_event(self._timeline, self.events, self.after)
            case "changes_paid":
                return warnings.changes_paid(self.before, self.after)
