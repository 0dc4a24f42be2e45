"""The whole picture for a role in one answer, as scripts get it from `/api/device`."""

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.entries.postponing import break_is_postponed
from tournament_director.tournament.entries.registration import entry_open
from tournament_director.tournament.model.names import folded
from tournament_director.tournament.model.state import Player, RoundBust, State
from tournament_director.tournament.model.table import Hand, Table
from tournament_director.tournament.play.bubble import out_this_round
from tournament_director.views.buttons import fresh_marks, known_hand
from tournament_director.views.entry import price
from tournament_director.wording import phrases
from tournament_director.wording.history import describe
from tournament_director.wording.money_events import METHODS

from .head import head
from .permissions import Json
from .seen import Seen

_OWN_SHOWN = 5


def device_view(seen: Seen, known: str, known_buttons: str | None) -> Json:
    """Build what a paired phone is told. `details` is left out for one that already has this version."""
    # It changes when time makes a button unknown, or brings back a break that was put off.
    # So it does when another event takes or frees a table.
    buttons = 0
    if seen.role == "floor":
        buttons = 2 * fresh_marks(seen.timeline, seen.now) + break_is_postponed(seen.state, seen.clock)
        buttons += len(seen.state.premises.taken) << 20
    answer = head(seen) | {"buttons": buttons}
    if seen.role == "desk":
        answer["entry_open"] = entry_open(seen.state, seen.clock)
    if known != str(seen.timeline.version) or known_buttons not in (None, str(buttons)):
        answer["details"] = {"floor": _floor, "desk": _desk, "dealer": _dealer}[seen.role](seen)
    return answer


def _own(seen: Seen) -> list[Json]:
    return [
        {
            "at": formats.time_of_day(record.action.at),
            "text": describe(record, seen.state).removeprefix(f"{seen.device.name}: "),
            "undone": record.undone_state is not None,
        }
        for record in seen.own_records[:_OWN_SHOWN]
    ]


def _floor(seen: Seen) -> Json:
    state = seen.state
    return {
        "players": [_player(state, state.player_of(entry)) for entry in state.playing],
        "tables": [_table(seen, table) for table in state.floor],
        "calls": [
            {"table": table, "since": formats.time_of_day(at)}
            for table, at in sorted(state.calls.items(), key=lambda call: call[::-1])
        ],
        "due": seen.to_do.floor_lines,
        "bounty": state.has_bounties,
        "round": state.round
        and {"number": state.round.number, "out": [_out(state, each) for each in out_this_round(state)]},
        "own": _own(seen),
    }


def _desk(seen: Seen) -> Json:
    state, terms = seen.state, seen.state.terms
    return {
        "players": [_player(state, player) for player in state.players.values() if player.entries],
        "price": formats.money(price(state), terms.currency),
        "methods": {method: _(name) for method, name in METHODS.items()},
        "own": _own(seen),
    }


def _dealer(seen: Seen) -> Json:
    state, table = seen.state, seen.device.table or 0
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


def _table(seen: Seen, table: Table) -> Json:
    state = seen.state
    return {
        "number": table.number,
        "seats": [None if entry is None else state.entries[entry].player for entry in table.seats],
        "free": [seat for seat in state.room.usable_seats(table.number, table.size) if table.entry_at(seat) is None],
        "hand": _positions(table.hand),  # as last recorded, for scripts
        "known_hand": _positions(known_hand(seen.timeline, table.number, seen.now)),
    }


def _positions(hand: Hand | None) -> Json | None:
    return {"button": hand.button, "small_blind": hand.small_blind, "big_blind": hand.big_blind} if hand else None
