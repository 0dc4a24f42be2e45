"""The ways from a table to the ruling desk. The seat menu and the keyboard offer the same."""

from functools import partial

from tournament_director.base.i18n import _
from tournament_director.tournament.model.table import Seat

from ..kit.desk import Desk
from ..rulings.discipline.call_bar import call_the_clock
from .seat_options import Option


def ruling_options(desk: Desk, table: int, seat: int | None) -> list[Option]:
    state = desk.state
    entry = state.entry_at(Seat(table, seat)) if seat else None
    player = None if entry is None else state.entries[entry].player
    options = [Option("D", _("Ruling…"), partial(desk.ruling_wanted.emit, table, None))]
    if state.phase == "running":
        if player is not None:
            options.append(Option("W", _("Warning or penalty…"), partial(desk.ruling_wanted.emit, table, player)))
        options.append(Option("C", _("Call the clock"), partial(call_the_clock, desk, table, player)))
    return options
