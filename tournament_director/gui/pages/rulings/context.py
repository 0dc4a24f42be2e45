"""What the tools of the ruling desk know about the table that a question comes from. It works with no event too."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from tournament_director.gui.kit.desk import Desk
from tournament_director.poker.rules import PROFILES, HandRules
from tournament_director.tournament.model.structure import Level
from tournament_director.tournament.model.table import Hand, Table
from tournament_director.tournament.model.terms import Profile
from tournament_director.views.disputes import hand_in_question
from tournament_director.views.ruling_desk.table import TableInQuestion, table_in_question


class RulingContext(QObject):
    """The table in question, kept as it was when chosen so that a move or a new level changes no half-typed hand."""

    changed = Signal()  # another table or profile: start afresh
    hand_changed = Signal()  # the button is no longer known, or is known again after an undo

    def __init__(self, desk: Desk | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self.table: Table | None = None
        self.hand: Hand | None = None  # its button and blinds, while the desk knows them
        self.asked = TableInQuestion()
        self._profile: Profile = "house"
        self.open_table(None)
        if desk:
            desk.ticked_on_show.connect(self._follow_hand)
            desk.changed.connect(self._follow_hand)

    @property
    def names(self) -> dict[int, str]:
        return self.asked.names

    @property
    def blinds(self) -> Level:
        return self.asked.blinds

    @property
    def chip(self) -> int:
        return self.asked.chip

    @property
    def chip_set(self) -> tuple[int, ...]:
        return self.desk.state.terms.chip_set if self.desk else ()

    @property
    def profile(self) -> Profile:
        return self.desk.state.terms.rules if self.desk else self._profile

    @property
    def rules(self) -> HandRules:
        return self.desk.state.terms.options.hand_rules if self.desk else PROFILES[self._profile]

    def choose_profile(self, profile: Profile) -> None:
        """Choose the rule profile that applies while no event is open. An event has its own."""
        self._profile = profile
        self.changed.emit()

    def open_table(self, number: int | None) -> None:
        if self.desk:
            state, reading = self.desk.state, self.desk.clock
            self.table = state.floor.get(number or 0)
            self.asked = table_in_question(state, number, reading.blinds, reading.row)
        self.hand = self._known_hand()
        self.changed.emit()

    def take_marked_blinds(self) -> None:
        """Take in blinds that were marked for the very hand in question, without starting afresh."""
        if self.desk and self.table:
            self.table = self.desk.state.floor[self.table.number]
            self._follow_hand()

    def _known_hand(self) -> Hand | None:
        desk, table = self.desk, self.table
        return hand_in_question(desk.director.timeline, table, desk.now) if desk and table else None

    def _follow_hand(self) -> None:
        if (hand := self._known_hand()) != self.hand:
            self.hand = hand
            self.hand_changed.emit()

    @property
    def same_players(self) -> bool:
        """Whether the table in question still has the players that it had when it was chosen."""
        now = self.desk.state.floor.get(self.table.number) if self.desk and self.table else None
        return now is not None and self.table is not None and now.seats == self.table.seats

    def still_playing(self, chips_by_seat: Mapping[int, int]) -> dict[int, int]:
        """Turn chips by seat into chips by entry, without those who have left the event since."""
        if not (self.desk and self.table) or self.desk.state.phase != "running":
            return {}
        entries = self.desk.state.entries
        seated = {seat: entry for seat, entry in self.table.taken.items() if entry in entries and entries[entry].seat}
        return {seated[seat]: chips for seat, chips in chips_by_seat.items() if seat in seated}

    def name(self, seat: int) -> str:
        return self.asked.name(seat)

    def seat_and_name(self, seat: int) -> str:
        return self.asked.seat_and_name(seat)
