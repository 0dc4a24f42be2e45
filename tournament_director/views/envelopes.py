"""The envelopes of a mystery bounty as every client shows them: what was drawn, and what is left."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from msgspec import Struct

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.bounties import life_with
from tournament_director.tournament.model.envelopes import Draw, Envelopes
from tournament_director.tournament.model.knockouts import LifeId
from tournament_director.tournament.model.maps import as_dict
from tournament_director.tournament.model.state import Player, State
from tournament_director.wording import phrases
from tournament_director.wording.envelopes import draw_sentence, tiers_named

NEWS_FOR = timedelta(seconds=30)


class DrawRow(Struct, frozen=True):
    """A knockout since the envelopes were set."""

    life: LifeId
    loser: str
    winners: str
    draw: Draw | None  # None: not typed in yet


def envelopes_of(state: State) -> Envelopes | None:
    """Return the envelopes once they are set. A cancelled event has none: all is refunded."""
    return None if state.phase == "cancelled" else state.envelopes


def draw_row(state: State, life_id: LifeId) -> DrawRow:
    life, envelopes = life_with(state, life_id), envelopes_of(state)
    winners = phrases.listed([state.players[player].name for player in life.by]) if life and life.by else ""
    return DrawRow(life_id, state.name_of(life_id.entry), winners, envelopes.drawn.get(life_id) if envelopes else None)


def knockouts_in_order(state: State) -> list[LifeId]:
    """List the knockouts that have an envelope or wait for one, the earliest first."""
    envelopes = envelopes_of(state) or Envelopes()
    lives = (life_with(state, each) for each in (*as_dict(envelopes.drawn), *envelopes.due))
    return [life.id for life in sorted(filter(None, lives), key=lambda life: (life.turn, life.id))]


def typing(state: State, life: LifeId, amount: int | None) -> do.TypeEnvelope:
    """Make the command that says what a knockout's envelope held."""
    player = state.player_of(life.entry)
    number = player.entries.index(life.entry) + 1 if life.entry in player.entries else 0
    return do.TypeEnvelope(player.id, amount, number, life.number)


def fresh_draws(state: State, now: datetime) -> list[Draw]:
    """List the draws that are still news, the latest first."""
    envelopes = envelopes_of(state) or Envelopes()
    return [envelopes.drawn[life] for life, at in envelopes.latest if now - at < NEWS_FOR]


def last_draw(state: State, name: Callable[[int], str]) -> str:
    envelopes = envelopes_of(state)
    return draw_sentence(state, envelopes.drawn[envelopes.latest[0][0]], name) if envelopes and envelopes.latest else ""


def last_goes_to(state: State) -> Player | None:
    """Return the winner of the event, once every knockout has its envelope and those that are left are his."""
    settled = state.phase == "finished" and state.envelopes and not state.envelopes.due
    return state.player_of(state.final_standings[0].entry) if settled else None


def left_line(state: State, name: Callable[[int], str] | None = None) -> str:
    """Say which envelopes are left or, after the end, that the winner has them. Empty until they are set."""
    if (envelopes := envelopes_of(state)) is None:
        return ""
    left, currency = envelopes.left, state.terms.currency
    if winner := last_goes_to(state):
        text = ngettext(
            "{name} gets the last envelope: {amount}", "{name} gets the last envelopes: {amount}", len(left)
        )
        return text.format(name=name(winner.id) if name else winner.name, amount=formats.money(left.total, currency))
    text = ngettext("{count} envelope left: {amounts}", "{count} envelopes left: {amounts}", len(left))
    return text.format(count=formats.number(len(left)), amounts=tiers_named(left.tiers(), currency))


def prospect(state: State, life: LifeId, winners: int) -> str:
    """Say what a knockout wins while its envelope is not known. Empty once it is."""
    envelopes, found = envelopes_of(state), life_with(state, life)
    if envelopes and life in envelopes.drawn:
        return ""
    if envelopes and (life in envelopes.due or (found and not found.knocked_out)):
        return ngettext("{names} draws an envelope", "{names} share an envelope", winners)
    return _("Knocked out by {names}, before the envelopes begin")


def envelope_status(state: State) -> dict[str, Any]:
    """Give the key that `status` has once the envelopes are set."""
    if (envelopes := envelopes_of(state)) is None:
        return {}
    rows = [draw_row(state, life) for life in knockouts_in_order(state)]
    return {
        "envelopes": {
            "left": [{"amount": amount, "count": count} for amount, count in envelopes.left.tiers()],
            "drawn": [{"player": row.loser, "amount": row.draw.amount if row.draw else None} for row in rows],
        }
    }
