"""The actions that the Floor page and To do offer: draws, the start, eliminations, moves and rulings."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.timeline import Record
from tournament_director.views.selling import offered

from ...dialogs.cash.selling import BuyDialog
from ...dialogs.corrections.dialog import CorrectionsDialog
from ...dialogs.play.eliminate_dialog import EliminateDialog
from ...dialogs.rulings.ruling_dialog import RulingDialog
from ...dialogs.seating.advice_dialog import AdviceDialog
from ...dialogs.seating.alternates import AlternatesDialog
from ...dialogs.seating.move_dialog import MoveDialog, SeatCardsDialog
from ...dialogs.seating.new_seats import announce_new_seats
from ...dialogs.seating.room_dialog import RoomDialog
from ...dialogs.seating.start_dialogs import AddressDialog, ButtonDialog
from ...dialogs.seating.venue_plan import VenuePlanDialog
from ...kit.desk import Desk
from ...kit.dialogs import ask_first


class FloorActions:
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        self.desk = desk
        self.parent = parent

    def draw_seats(self) -> None:
        if not self.desk.state.floor:
            self._run_on_floor(do.DrawSeats())
            return
        text = _("Everyone gets a new seat, and the button is drawn again. The history and the chart show the redraw.")
        ask_first(
            self.parent, _("Draw the seats again?"), text, _("Draw again"), lambda: self._run_on_floor(do.DrawSeats())
        )

    def seat_cards(self) -> None:
        self.desk.page_wanted.emit("floor")
        SeatCardsDialog(self.parent, self.desk).open()

    def seat_the_rest(self) -> None:
        self.move_players(do.Balance())

    def draw_button(self) -> None:
        if self._run_on_floor(do.DrawButton()):
            ButtonDialog(self.parent, self.desk, typing=False).open()

    def type_button(self) -> None:
        ButtonDialog(self.parent, self.desk, typing=True).open()

    def open_event(self) -> None:
        self.desk.page_wanted.emit("floor")
        AddressDialog(self.parent, self.desk).open()

    def eliminate(self, entry: int | None = None) -> None:
        if self.desk.state.over and (reason := self.desk.why_not(do.Eliminate(()))):
            self.desk.refuse(reason)
            return
        dialog = EliminateDialog(self.parent, self.desk, entry)
        dialog.move_wanted.connect(self.move)
        dialog.open()

    def move(self, entry: int | None = None, to: Seat | None = None) -> None:
        MoveDialog(self.parent, self.desk, entry, to).open()

    def sell_rebuy(self, entry: int | None) -> None:
        if not offered(self.desk.state, "rebuy"):
            self.desk.refuse(_("No rebuys are sold now."))
        elif entry is None:
            self.desk.refuse(_("First type the name of the player who buys."))
        else:
            BuyDialog(self.parent, self.desk, "rebuy", entry).open()

    def correct(self, entry: int | None = None) -> None:
        player = None if entry is None else self.desk.state.entries[entry].player
        CorrectionsDialog(self.parent, self.desk, player).open()

    def deal(self) -> None:
        self.desk.money_wanted.emit("deal")

    def room(self) -> None:
        RoomDialog(self.parent, self.desk).open()

    def venue_plan(self) -> None:
        VenuePlanDialog(self.parent, self.desk).open()

    def alternates(self) -> None:
        AlternatesDialog(self.parent, self.desk).open()

    def log_ruling(self, table: int | None, players: tuple[int, ...] = ()) -> None:
        RulingDialog(self.parent, self.desk, table, players).open()

    def ask_about_the_blinds(self, *, doubting: bool = False) -> None:
        AdviceDialog(self.parent, self.desk, self._announce_moves, doubting=doubting).ask()

    def move_players(self, *commands: do.Command) -> None:
        self.desk.run(*commands, then=self._announce_moves)

    def _announce_moves(self, record: Record) -> None:
        self.desk.page_wanted.emit("floor")
        announce_new_seats(self.parent, self.desk, record)

    def _run_on_floor(self, command: do.Command) -> bool:
        done = self.desk.run(command)
        if done:
            self.desk.page_wanted.emit("floor")
        return done
