"""The table that a dispute comes from, and the forms in which the ruling desk answers or asks back."""

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import RecordRuling
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.structure import Level, smallest_chip


class Answer(Struct, frozen=True):
    """A sentence to read out, with its rule. It has no command while something that it depends on is open."""

    sentence: str
    detail: str = ""
    command: RecordRuling | None = None


class Question(Struct, frozen=True):
    """What the desk asks because it cannot know it. Each answer has a number: a seat's, or its place in the list."""

    title: str
    why: str
    answers: dict[int, str]


class TableInQuestion(Struct, frozen=True):
    """A table as it was when the dispute began, so that a move or a new level changes no half-entered hand."""

    number: int | None = None
    players: dict[int, int] = {}  # by seat
    names: dict[int, str] = {}  # by seat
    blinds: Level = Level(minutes=20, small=50, big=100)
    chip: int = 1  # the smallest in play

    @property
    def antes(self) -> int:
        """The antes of one hand, all together."""
        return self.blinds.ante * (1 if self.blinds.ante_by == "big_blind" else len(self.names))

    def name(self, seat: int) -> str:
        return self.names.get(seat) or _("Seat {seat}").format(seat=seat)

    def seat_and_name(self, seat: int) -> str:
        return f"{seat} · {self.names[seat]}" if seat in self.names else self.name(seat)

    def placed(self, command: RecordRuling) -> RecordRuling:
        """Add the table, and who sat where, to a ruling."""
        return replace(command, table=self.number, seats=dict(self.players))


def table_in_question(state: State, number: int | None, blinds: Level, row: int) -> TableInQuestion:
    """Take down a table's players, with the blinds and the row of the structure that the clock shows."""
    table = state.floor.get(number or 0)
    taken = table.taken if table else {}
    return TableInQuestion(
        table.number if table else None,
        {seat: state.entries[entry].player for seat, entry in taken.items()},
        {seat: state.name_of(entry) for seat, entry in taken.items()},
        blinds,
        # A question in a break is about the last hand, which was played with the chips from before a colour-up.
        smallest_chip([blinds, *state.levels[row:]], 0, state.terms.chip_set),
    )


def overruling(command: RecordRuling, decision: str) -> RecordRuling:
    """Set an answer aside for the floor-man's own decision, which does not rest on the answer's rule."""
    return replace(command, text=decision, overruled=True, rule=None)
