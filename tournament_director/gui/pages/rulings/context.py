"""What the tools of the ruling desk know about the table that a question comes from. It works with no event too."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from tournament_director.base.i18n import _
from tournament_director.gui.kit.desk import Desk
from tournament_director.poker.rules import PROFILES, HandRules
from tournament_director.tournament.model.structure import Level, smallest_chip
from tournament_director.tournament.model.table import Table
from tournament_director.tournament.model.terms import Profile


class RulingContext(QObject):
    """The table in question, kept as it was when chosen so that a move or a new level changes no half-typed hand."""

    changed = Signal()  # another table or profile: start afresh

    def __init__(self, desk: Desk | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self.table: Table | None = None
        self.players: dict[int, int] = {}  # by seat
        self.names: dict[int, str] = {}  # by seat
        self.blinds = Level(minutes=20, small=50, big=100)
        self.chip = 1
        self._profile: Profile = "house"
        self.open_table(None)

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
            taken: Mapping[int, int] = self.table.taken if self.table else {}
            self.players = {seat: state.entries[entry].player for seat, entry in taken.items()}
            self.names = {seat: state.name_of(entry) for seat, entry in taken.items()}
            # A question in a break is about the last hand, which was played with the chips from before a colour-up.
            self.blinds = reading.blinds
            self.chip = smallest_chip([self.blinds, *state.levels[reading.row :]], 0, state.terms.chip_set)
        self.changed.emit()

    def posted(self, seat: int, big_blind: int) -> int:
        """Return the blind in front of a seat, by the table's last known hand."""
        hand = self.table.hand if self.table else None
        if hand and seat == hand.small_blind:
            return self.blinds.small if big_blind == self.blinds.big else big_blind // 2
        return big_blind if hand and seat == hand.big_blind else 0

    def still_playing(self, chips_by_seat: Mapping[int, int]) -> dict[int, int]:
        """Turn chips by seat into chips by entry, without those who have left the event since."""
        if not (self.desk and self.table) or self.desk.state.phase != "running":
            return {}
        entries = self.desk.state.entries
        seated = {seat: entry for seat, entry in self.table.taken.items() if entry in entries and entries[entry].seat}
        return {seated[seat]: chips for seat, chips in chips_by_seat.items() if seat in seated}

    def name(self, seat: int) -> str:
        return self.names.get(seat) or _("Seat {seat}").format(seat=seat)
