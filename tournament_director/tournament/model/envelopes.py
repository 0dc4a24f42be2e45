"""The envelopes of a mystery bounty: those that are left, those that were drawn, and those that are waited for."""

from __future__ import annotations

from collections import Counter
from datetime import datetime
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from .drum import Drum
from .knockouts import LifeId

_LATEST = 10  # as many as can go out at a table in one hand


class Draw(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The envelope that was drawn for one knockout."""

    life: LifeId
    amount: int
    by_lot: bool = False
    by: tuple[int, ...] = ()  # the winners named at the time; the entry has those of today


class Refill(Struct, frozen=True, forbid_unknown_fields=True):
    """Envelopes that leave the drum, and others that go in."""

    out: tuple[int, ...] = ()
    into: tuple[int, ...] = ()

    def followed_by(self, later: Refill) -> Refill:
        out, into = Counter(self.out + later.out), Counter(self.into + later.into)
        return Refill(tuple(sorted((out - into).elements())), tuple(sorted((into - out).elements())))


class Envelopes(Struct, frozen=True):
    real: bool = False  # they are drawn in the room and typed in, not drawn by lot
    begun: datetime | None = None
    left: Drum = Drum()
    drawn: HashTrieMap[LifeId, Draw] = HashTrieMap()
    drawn_total: int = 0
    due: HashTrieSet[LifeId] = HashTrieSet()  # knockouts whose envelope is not known yet
    latest: tuple[tuple[LifeId, datetime], ...] = ()  # the last draws and their times, latest first
    unchecked: Refill = Refill()  # what has changed by itself since the floor-man last looked

    def worth(self, life: LifeId) -> int:
        """Return what a knockout has won: nothing without an envelope."""
        draw = self.drawn.get(life)
        return draw.amount if draw else 0

    def with_draw(self, draw: Draw, at: datetime) -> Envelopes:
        """Take an envelope out for a knockout. One that was typed for it before goes back."""
        rest = self.without_draw(draw.life)
        return replace(
            rest,
            left=rest.left.without(draw.amount),
            drawn=rest.drawn.insert(draw.life, draw),
            drawn_total=rest.drawn_total + draw.amount,
            latest=((draw.life, at), *rest.latest[: _LATEST - 1]),
        )

    def without_draw(self, life: LifeId, *, due: bool = False) -> Envelopes:
        """Put a knockout's envelope back, if it has one."""
        draw = self.drawn.get(life)
        return replace(
            self,
            left=self.left.plus(draw.amount) if draw else self.left,
            drawn=self.drawn.discard(life),
            drawn_total=self.drawn_total - self.worth(life),
            due=self.due.insert(life) if due else self.due.discard(life),
            latest=tuple(each for each in self.latest if each[0] != life),
        )

    def refilled(self, refill: Refill) -> Envelopes:
        left = reduce(Drum.plus, refill.into, reduce(Drum.without, refill.out, self.left))
        return replace(self, left=left, unchecked=self.unchecked.followed_by(refill))

    def exchanged(self, life: LifeId, other: LifeId) -> Envelopes:
        """Let two entries change places. An envelope stays with the knockout that drew it."""
        instead = {life: other, other: life}
        drawn = self.drawn.discard(life).discard(other)
        due = self.due.discard(life).discard(other)
        return replace(
            self,
            drawn=drawn.update(
                {to: replace(draw, life=to) for of, to in instead.items() if (draw := self.drawn.get(of))}
            ),
            due=due.update([to for of, to in instead.items() if of in self.due]),
            latest=tuple((instead.get(each, each), at) for each, at in self.latest),
        )
