"""Records what happens to the envelopes of a mystery bounty."""

from datetime import datetime
from typing import assert_never

from msgspec.structs import replace

from .. import events as ev
from ..bounties import last_life
from ..drum import Drum
from ..envelopes import Envelopes, Refill
from ..knockouts import LifeId
from ..state import State
from .knockouts import worked_out


def recorded(state: State, event: ev.EnvelopeEvent, at: datetime) -> State:
    envelopes = state.envelopes or Envelopes()
    match event:
        case ev.EnvelopesSet(amounts, real):
            envelopes = replace(envelopes, left=Drum.holding(amounts), real=real, unchecked=Refill())
            return replace(state, envelopes=replace(envelopes, begun=envelopes.begun or at))
        case ev.EnvelopesRefilled(refill):
            return replace(state, envelopes=envelopes.refilled(refill))
        case ev.EnvelopeDrawn(draw):
            return _with_envelope(state, envelopes.with_draw(draw, at), draw.life)
        case ev.EnvelopeDue(life):
            return _with_envelope(state, envelopes.without_draw(life, due=True), life)
        case ev.EnvelopeReturned(life, draw):
            envelopes = envelopes.without_draw(life)
            if draw and envelopes.real:
                envelopes = replace(envelopes, unchecked=envelopes.unchecked.followed_by(Refill(into=(draw.amount,))))
            return _with_envelope(state, envelopes, life)
        case _:
            assert_never(event)


def checked(state: State) -> State:
    """Record that the floor-man has seen how the envelopes changed."""
    return replace(state, envelopes=replace(state.envelopes or Envelopes(), unchecked=Refill()))


def exchanged(state: State, event: ev.Exchanged) -> State:
    """Let the envelope of a knockout go with it to the player who was really out."""
    if state.envelopes is None:
        return state
    lives = [last_life(state.entries[entry]) for entry in (event.entry, event.other)]
    return worked_out(replace(state, envelopes=state.envelopes.exchanged(*lives)), lives)


def _with_envelope(state: State, envelopes: Envelopes, life: LifeId) -> State:
    return worked_out(replace(state, envelopes=envelopes), [life])
