"""The draws by lot that were undone or reinstated. An undo does not forget them, so nobody gets a second try."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import Struct

from . import events as ev
from .envelopes import Draw
from .knockouts import LifeId


class LotsTakenBack(Struct, frozen=True):
    """Kept beside the state, and read from the journal like it, so they also outlast a restart."""

    draws: tuple[Draw, ...] = ()  # latest first

    def kept_for(self, life: LifeId, by: Iterable[int]) -> Draw | None:
        """Find the draw that a knockout repeats: the same loser's, or else one of the same or an unnamed winner."""
        winners = set(by)
        same_winner = (draw for draw in self.draws if not (winners and draw.by) or winners.intersection(draw.by))
        return next((draw for draw in self.draws if draw.life == life), None) or next(same_winner, None)

    def after(self, events: Sequence[ev.Event], *, undone: bool = False) -> LotsTakenBack:
        """Take in the draws that these events make or take back. `undone`, each does the opposite."""
        lots = self
        for event in reversed(events) if undone else events:
            if (type(event) is ev.EnvelopeDrawn or type(event) is ev.EnvelopeReturned) and event.draw:
                lots = lots._with(event.draw, taken_back=(type(event) is ev.EnvelopeDrawn) == undone)
        return lots

    def _with(self, draw: Draw, *, taken_back: bool) -> LotsTakenBack:
        if not draw.by_lot:
            return self
        if taken_back:
            return LotsTakenBack((draw, *self.draws))
        repeated = self.kept_for(draw.life, draw.by)
        return LotsTakenBack(tuple(each for each in self.draws if each is not repeated))
