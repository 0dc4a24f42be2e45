"""A player and a table as every screen of a staff phone gets them, and the views that give them."""

from typing import Annotated

from msgspec import Meta

from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.club.cards import find_entries
from tournament_director.tournament.model.state import Entry, State
from tournament_director.tournament.model.table import Table
from tournament_director.views.bounties import on_the_head
from tournament_director.views.table_face import marked_hand
from tournament_director.wording import phrases

from ..guard import QUERY_LENGTH
from .permissions import Json
from .registry import staff_view, staff_words
from .seen import Seen

MOST_FOUND = 30

staff_words(
    table=N_("Table {table}"),
    seat=N_("Seat {seat}"),
    empty=N_("Empty seat"),
    blocked=N_("Blocked seat"),
    isOut=N_("out"),
    notInPlay=N_("Table {table} is not in play."),
    findPlayer=N_("Name or seat"),
    nobody=N_("Nobody matches."),
    moreFound=N_("There are more. Type more of the name."),
)


def last_entry(state: State, player: int) -> Entry:
    found = state.players.get(player)
    if found is None or not found.entries:
        raise Refusal("unknown_player", "This player is no longer in the event.")
    return state.entries[found.entries[-1]]


def player_row(state: State, entry: int) -> Json:
    found = state.entries[entry]
    return {
        "id": found.player,
        "entry": entry,
        "name": state.name_of(entry),
        "playing": found.status == "playing",
        "table": found.table,
        "seat": found.seat and found.seat.seat,
        "where": phrases.whereabouts(found),
    } | ({"bounty": head} if (head := on_the_head(state, found)) else {})


def drawn_table(seen: Seen, table: Table) -> Json:
    """Give a table as `felt.js` draws it. Its button and blinds are marked only while they are known."""
    state, hand = seen.state, marked_hand(seen.timeline, table, seen.now)
    marks = {"D": hand.button, "SB": hand.small_blind, "BB": hand.big_blind} if hand else {}
    usable = set(state.room.usable_seats(table.number, table.size))
    out = {bust.entry for bust in state.round.done.get(table.number) or ()} if state.round else set()
    return {
        "number": table.number,
        "title": phrases.table_name(table.number),
        "count": table.count,
        "seated": _("{count} of {size}").format(count=table.count, size=table.size),
        "known": hand is not None,
        "seats": [
            {
                "seat": seat,
                "player": None if entry is None else player_row(state, entry),
                "free": entry is None and seat in usable,
                "marks": [mark for mark, at in marks.items() if at == seat],
                "out": entry in out,
            }
            for seat, entry in enumerate(table.seats, 1)
        ],
    }


@staff_view("felt", "see_table")
def felt(seen: Seen, table: int) -> Json:
    """Give one drawn table, or None for one that is not in play."""
    found = seen.state.floor.get(table)
    return {"table": drawn_table(seen, found) if found else None}


@staff_view("who", "see_players")
def who(seen: Seen, player: int) -> Json:
    """Give a player by his latest entry."""
    return player_row(seen.state, last_entry(seen.state, player).id)


@staff_view("find", "see_players")
def find(seen: Seen, q: str, playing: bool = False, most: Annotated[int, Meta(ge=1, le=100)] = MOST_FOUND) -> Json:
    """Find players by name or seat, the best fit first."""
    found = find_entries(seen.timeline, seen.finder, q[:QUERY_LENGTH], playing_only=playing, most=most + 1)
    return {"players": [player_row(seen.state, entry) for entry in found[:most]], "more": len(found) > most}
