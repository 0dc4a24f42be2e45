"""What a paired phone is told: what its role needs, and no more."""

from datetime import datetime
from typing import NamedTuple

from tournament_director.base.i18n import _, formats
from tournament_director.session.session import Session
from tournament_director.tournament.clock.play_time import PlayTime
from tournament_director.tournament.entries.postponing import break_is_postponed
from tournament_director.tournament.entries.registration import entry_open
from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.names import folded
from tournament_director.tournament.model.state import Player, RoundBust, State
from tournament_director.tournament.model.table import Hand, Table
from tournament_director.tournament.play.bubble import out_this_round
from tournament_director.views.buttons import fresh_marks, known_hand
from tournament_director.views.clock_face import clock_face
from tournament_director.views.entry import price
from tournament_director.views.todo import to_do
from tournament_director.wording import phrases
from tournament_director.wording.history import describe
from tournament_director.wording.money_events import METHODS

from .commands import Json
from .devices import ROLES, Device

_OWN_SHOWN = 5


class StaffSnapshot(NamedTuple):
    """The facts for a staff phone, taken quickly on the director's thread. The long lists are made elsewhere."""

    state: State
    play_time: PlayTime
    now: datetime
    clock: Reading
    version: int
    buttons: int  # changes when time makes a button unknown, or brings back a break that was put off
    behind: bool  # the phone has another version, or shows such a button
    own: list[Json]
    due: list[str]  # what in To do cannot wait until the floor-man is back at the desk


def staff_snapshot(session: Session, device: Device, known: str, known_buttons: str | None) -> StaffSnapshot:
    timeline, state, now = session.director.timeline, session.director.state, session.director.now()
    postponed = break_is_postponed(state, timeline.reading(now))
    buttons = 2 * fresh_marks(timeline, now) + postponed if device.role == "floor" else 0
    behind = known != str(timeline.version) or known_buttons not in (None, str(buttons))
    lines = [
        {
            "at": formats.time_of_day(record.action.at),
            "text": describe(record, state).removeprefix(f"{device.name}: "),
            "undone": record.undone_state is not None,
        }
        for record in session.recent_requests(f"{device.id}:")[:_OWN_SHOWN]
    ]
    due = to_do(timeline, now).floor_lines if behind and device.role == "floor" else []
    return StaffSnapshot(
        state, timeline.play_time, now, timeline.reading(now), timeline.version, buttons, behind, lines, due
    )


def view(seen: StaffSnapshot, device: Device) -> Json:
    """Build what a paired phone is told. `details` is left out for one that already has this version."""
    state, face = seen.state, clock_face(seen.state, seen.clock)
    answer: Json = {
        "device": {"name": device.name, "role": device.role, "title": _(ROLES[device.role]), "table": device.table},
        "event": state.terms.name,
        "phase": state.phase,
        "version": seen.version,
        "buttons": seen.buttons,
        "clock": {
            "running": face.running,
            "left_ms": face.left_ms,
            "level": face.name,
            "blinds": face.blinds_ahead.with_ante,
        },
    }
    if device.role == "desk":
        answer["entry_open"] = entry_open(state, seen.clock)
    if seen.behind:
        answer["details"] = {"floor": _floor, "desk": _desk, "dealer": _dealer}[device.role](seen, device)
    return answer


def _floor(seen: StaffSnapshot, device: Device) -> Json:
    state = seen.state
    return {
        "players": [_player(state, state.player_of(entry)) for entry in state.playing],
        "tables": [_table(seen, table) for table in state.floor],
        "calls": [
            {"table": table, "since": formats.time_of_day(at)}
            for table, at in sorted(state.calls.items(), key=lambda call: call[::-1])
        ],
        "due": seen.due,
        "bounty": state.has_bounties,
        "round": state.round
        and {"number": state.round.number, "out": [_out(state, each) for each in out_this_round(state)]},
        "own": seen.own,
    }


def _desk(seen: StaffSnapshot, device: Device) -> Json:
    state, terms = seen.state, seen.state.terms
    return {
        "players": [_player(state, player) for player in state.players.values() if player.entries],
        "price": formats.money(price(state), terms.currency),
        "methods": {method: _(name) for method, name in METHODS.items()},
        "own": seen.own,
    }


def _dealer(seen: StaffSnapshot, device: Device) -> Json:
    state, table = seen.state, device.table or 0
    called = state.calls.get(table)
    return {
        "in_play": state.floor.get(table) is not None and not state.over,
        "called": called and formats.time_of_day(called),
    }


def _player(state: State, player: Player) -> Json:
    entry = state.entries[player.entries[-1]]
    return {
        "id": player.id,
        "name": player.name,
        "plain": folded(player.name),
        "playing": entry.status == "playing",
        "table": entry.table,
        "where": phrases.whereabouts(entry),
    }


def _out(state: State, bust: RoundBust) -> Json:
    winners = [state.players[player].name for player in bust.by]
    return {"id": state.entries[bust.entry].player, "chips": bust.chips or None, "by": winners}


def _table(seen: StaffSnapshot, table: Table) -> Json:
    state = seen.state
    return {
        "number": table.number,
        "seats": [None if entry is None else state.entries[entry].player for entry in table.seats],
        "free": [seat for seat in state.room.usable_seats(table.number, table.size) if table.entry_at(seat) is None],
        "hand": _positions(table.hand),  # as last recorded, for scripts
        "known_hand": _positions(known_hand(seen, table.number, seen.now)),
    }


def _positions(hand: Hand | None) -> Json | None:
    return {"button": hand.button, "small_blind": hand.small_blind, "big_blind": hand.big_blind} if hand else None
