"""Dealers' reports of who is out. Like the clock they are kept beside the state, so that undo passes over them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from . import events as ev
from .state import RoundBust

REPORT_EVENTS = frozenset([ev.OutReported, ev.ReportDropped])
_END_ALL = (ev.Started, ev.Finished, ev.Reopened, ev.Cancelled, ev.DayEnded, ev.DayOpened, ev.SeatsCleared)


class Reported(Struct, frozen=True):
    """A player whom a dealer says is out, and who still sits where he sat then."""

    bust: RoundBust  # its order is among those of his hand
    hand: tuple[int, int]  # the action and the event that reported it
    at: datetime
    round: int | None  # of hand for hand


class OutReports(Struct, frozen=True):
    """The reports that wait for the floor, oldest first."""

    players: tuple[Reported, ...] = ()

    def hands(self) -> list[tuple[Reported, ...]]:
        """Group the players by the hand in which they went out."""
        return [tuple(players) for _, players in groupby(self.players, attrgetter("hand"))]

    def hand_of(self, entry: int) -> tuple[Reported, ...]:
        return next((hand for hand in self.hands() if any(each.bust.entry == entry for each in hand)), ())

    def ended_by(self, events: Sequence[ev.Event]) -> tuple[Reported, ...]:
        """Give the reports that are out of date once these events are done, or undone."""
        if not self.players or any(isinstance(event, _END_ALL) for event in events):
            return self.players
        entries = {entry for event in events for entry in _concerned(event)}
        return tuple(each for each in self.players if each.bust.entry in entries)

    def changed(self, ended: Sequence[Reported], added: Sequence[Reported]) -> "OutReports":
        if not (ended or added):
            return self
        kept = (each for each in self.players if each not in ended)
        return OutReports(tuple(sorted((*kept, *added), key=attrgetter("hand"))))


def reported_in(events: Iterable[ev.Event], number: int, at: datetime) -> list[Reported]:
    """List the players whom the action with this number reports."""
    return [
        Reported(bust, (number, index), at, event.round)
        for index, event in enumerate(events)
        if type(event) is ev.OutReported
        for bust in event.out
    ]


def _concerned(event: ev.Event) -> Iterable[int]:
    """Give the entries that an event takes out of play or out of their seats, or brings back."""
    match event:
        case ev.Eliminated():
            return (bust.entry for bust in event.busts)
        case ev.TableDone() | ev.OutReported():
            return (bust.entry for bust in event.out or ())
        case ev.Seated():
            return (move.entry for move in event.moves)
        case ev.ReportDropped():
            return event.entries
        case ev.Exchanged():
            return event.entry, event.other
        case ev.Withdrew() | ev.Disqualified() | ev.StackPulled() | ev.Reinstated():
            return (event.entry,)
        case ev.Bought() if event.purchase.kind == "rebuy":
            return (event.entry,)
        case _:
            return ()
