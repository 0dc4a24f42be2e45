"""After a move, a break or the final table's draw: who goes where, to be read out."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.model import events as ev
from tournament_director.wording import phrases
from tournament_director.wording.history import describe, step_name

from ...kit.desk import Desk
from ...kit.dialogs import Dialog
from ...kit.lists import Column, RowList
from ...kit.widgets import Button, Part
from .button_dialog import DrawnCards

_ROWS_SHOWN = 10


def announce_new_seats(parent: QWidget, desk: Desk) -> None:
    """Of the latest action. A single move needs no dialog."""
    record, state = desk.director.timeline.records[-1], desk.state
    seatings = [event for event in record.action.events if isinstance(event, ev.Seated)]
    moves = list({move.entry: move for seating in seatings for move in seating.moves}.values())
    if len(moves) < 2:
        desk.tell(describe(record, state))
        return
    arrivals = all(seating.reason == "arrival" for seating in seatings)
    dialog = Dialog(parent, _("New seats") if arrivals else step_name(record, state), _("Done"), width=680)
    columns: list[Column[ev.Move]] = [
        Column(_("Player"), lambda move: state.name_of(move.entry)),
        Column(
            _("Old seat"),
            lambda move: phrases.seat_name(move.origin) if move.origin else "",
            170,
            colour=lambda move: "muted",
        ),
        Column(_("New seat"), lambda move: phrases.seat_name(move.to), 170, colour=lambda move: "accent_text"),
    ]
    table = RowList(_("New seats"), columns)
    table.show_rows(moves)
    table.make_room_for(min(len(moves), _ROWS_SHOWN))
    parts: list[Part] = [table]
    if record.action.has(ev.ButtonDrawn) and state.button_draw:
        parts.append(DrawnCards(state.button_draw))

    def show_sheet(kind: str) -> None:
        dialog.accept()
        desk.print_wanted.emit(kind)

    sheets = (
        Button(_("Move list"), lambda: show_sheet("moves")),
        Button(_("Seating chart"), lambda: show_sheet("seating")),
    )
    dialog.lay_out(*parts, grow=table, extra=sheets)
    dialog.cancel.hide()
    dialog.open()
    dialog.ok.setFocus()
