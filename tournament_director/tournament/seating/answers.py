"""The tables whose blinds decide a move, and recording what the floor-man has seen there."""

import math

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model.draft import Draft
from ..model.state import State
from ..model.table import Hand, Seat, Table
from . import balancing, button
from .blinds import check_seat_number, require_player


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    """The seat that the floor-man has named at a table."""

    table: int
    seat: int


def givers(state: State, step: balancing.Step) -> list[int]:
    """List the table of each next big blind whom a step moves, in the order in which they move."""
    if isinstance(step, balancing.MovePlayer):
        return [step.origin.table]
    if not isinstance(step, balancing.OpenTable):
        return []
    floor, numbers = state.floor, []
    tables = max(len(floor) + 1, math.ceil(state.remaining / state.terms.seats))
    # A new table gets its share of the latecomers, and no more.
    wanted = max(1, state.remaining // tables - len(state.unseated) // tables)
    for _ in range(min(wanted, len(state.room.usable_seats(step.table, state.terms.seats)), floor.seated)):
        full = floor[next(floor.fullest_first()).highest]
        numbers.append(full.number)
        floor = floor.with_table(replace(full, seats=(*full.taken.values(),)[1:]))
    return numbers


def record_next_big_blind(draft: Draft, step: balancing.Step, answer: Answer) -> None:
    """Set the blinds of a table that gives a player, so that the next big blind is in the seat named."""
    draft.require_running()
    if answer.table not in givers(draft.state, step):
        raise _not_concerned(answer)
    table = draft.state.floor[answer.table]
    require_player(table, answer.seat)
    if table.count > 1:
        draft.record(ev.HandSet(table.number, button.hand_with_big_blind(table, table.player_before(answer.seat))))


def record_big_blind(draft: Draft, step: balancing.Step, answer: Answer) -> None:
    """Set the blinds of the table that gets a player. The seat is empty if its big blind has just gone out."""
    draft.require_running()
    table = draft.state.floor[_move_to(step, answer).to.table]
    check_seat_number(answer.seat, table.size)
    if table.count > 1:
        draft.record(ev.HandSet(table.number, _hand_posted_from(table, answer.seat)))


def with_destination(state: State, step: balancing.Step, to: Answer) -> balancing.MovePlayer:
    """Direct a move to a free seat at the table that gets the player."""
    move = _move_to(step, to)
    if to.seat not in balancing.free_seats(state, state.floor[to.table]):
        raise Refusal("seat_taken", "Seat {seat} at table {table} is not free.", seat=to.seat, table=str(to.table))
    return replace(move, to=Seat(to.table, to.seat))


def _move_to(step: balancing.Step, answer: Answer) -> balancing.MovePlayer:
    if isinstance(step, balancing.MovePlayer) and step.to.table == answer.table:
        return step
    raise _not_concerned(answer)


def _hand_posted_from(table: Table, big_blind: int) -> Hand:
    if table.entry_at(big_blind) is not None:
        return button.hand_with_big_blind(table, big_blind)
    # With the player who has gone, that hand was not heads-up.
    small = table.player_before(big_blind)
    return Hand(table.player_before(small), small, big_blind, small)


def _not_concerned(answer: Answer) -> Refusal:
    return Refusal(
        "not_concerned", "The move that is due does not depend on table {table}. See To do.", table=str(answer.table)
    )
