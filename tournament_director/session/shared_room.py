"""The room that a venue's events share: each is told which tables the others hold."""

from collections.abc import Callable, Iterable
from functools import partial

from tournament_director.tournament.commands import Command, RenumberTable
from tournament_director.tournament.model.floor import TableSet
from tournament_director.tournament.model.premises import Holder, Premises
from tournament_director.tournament.model.state import State
from tournament_director.tournament.seating.sharing import TablesTaken, held, own_new_numbers

from .session import Session


class SharedRoom:
    """Keeps the premises of every open event true. `sessions` gives the events that are open."""

    def __init__(self, sessions: Callable[[], tuple[Session, ...]]) -> None:
        self.tables = TableSet()  # the venue's own list
        self._sessions = sessions
        self._stop_following: dict[Session, Callable[[], None]] = {}
        self._untold: list[Session] = []

    def use(self, tables: Iterable[int]) -> None:
        """Set the venue's list of tables. With none, every number is a table."""
        self.tables = TableSet.of(tables)
        self._follow()
        self.tell()

    def admit(self, session: Session) -> None:
        """Take in an event that has joined. It was opened with the club's latest list of tables, if there is one."""
        timeline = session.director.timeline
        self.tables = timeline.state.premises.tables or self.tables
        timeline.neighbours = partial(self._states_beside, session)
        # Before anyone else hears of an action, so that neither what he does next nor his failure finds a stale room.
        self._stop_following[session] = session.director.listen(lambda record: self._follow(), first=True)
        self._follow()

    def release(self, session: Session) -> None:
        """Free the tables of an event that has left."""
        self._stop_following.pop(session)()
        session.director.timeline.neighbours = tuple
        session.director.timeline.move_into(Premises(self.tables))
        self._follow()

    def tell(self) -> None:
        """Tell the clients of each event whose premises have changed."""
        while self._untold:
            if (session := self._untold.pop()) in self._sessions():
                session.tell_of_room()

    def making_way(self, session: Session, command: Command) -> dict[Session, dict[int, int]]:
        """Work out which tables other events would have to renumber for a command. Empty if that would not help."""
        preview = session.director.preview(command)
        if not isinstance(preview.refusal, TablesTaken):
            return {}
        wanted, promised, moves = preview.refusal.tables, preview.refusal.needed, {}
        for other in self._sessions():
            state = other.director.state
            if other is not session and (theirs := held(state) & wanted):
                moves[other] = own_new_numbers(state, theirs, but=promised)
                if len(moves[other]) < len(theirs):
                    return {}
                promised |= TableSet.of(moves[other].values())
        return moves

    def make_way(self, moves: dict[Session, dict[int, int]]) -> None:
        """Renumber tables, in one action for each event."""
        for session, numbers in moves.items():
            session.do([RenumberTable(old, new) for old, new in numbers.items()])

    def _states_beside(self, session: Session) -> tuple[State, ...]:
        return tuple(other.director.state for other in self._sessions() if other is not session)

    def _follow(self) -> None:
        for session in self._sessions():
            known = session.director.state.premises
            holders = tuple(Holder(each.terms.name, held(each)) for each in self._states_beside(session) if held(each))
            if (self.tables, holders) != (known.tables, known.holders):
                session.director.timeline.move_into(Premises(self.tables, holders))
                if session not in self._untold:
                    self._untold.append(session)
