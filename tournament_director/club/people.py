"""The people of the directory: what an event says of each, and all events put together by name."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from tournament_director.storage.erasure import is_erased
from tournament_director.tournament.model.log import Penalty
from tournament_director.tournament.model.names import folded, identity
from tournament_director.tournament.model.state import Phase, State
from tournament_director.tournament.prizes.handing import claims
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.tournament.prizes.standings import standings
from tournament_director.views.search import NameIndex

_SHORTEST = 2  # letters, before anyone is suggested


class EventInfo(Struct, frozen=True):
    key: str  # the event's id, which its copies and backups share
    name: str
    date: datetime.date
    currency: str
    phase: Phase
    players: int
    saved_at: datetime.datetime


class Appearance(Struct, frozen=True, omit_defaults=True):
    name: str
    entries: int  # none if he withdrew
    place: int | None = None
    won: int = 0  # prize, ticket and bounties
    penalties: tuple[Penalty, ...] = ()  # without their notes, which may name others


class Visit(Struct, frozen=True):
    event: EventInfo
    result: Appearance


def event_info(state: State, key: str, saved_at: datetime.datetime) -> EventInfo:
    terms = state.terms
    return EventInfo(key, terms.name, terms.date, terms.currency, state.phase, state.people, saved_at)


def appearances(state: State) -> list[Appearance]:
    placed = () if state.phase == "cancelled" else standings(state)
    places = {state.entries[row.entry].player: row.place for row in placed}
    won = {row.player: row.prize + row.bounties for row in payouts(state)}
    for player, ticket in ((claim.player, claim.won.ticket) for claim in claims(state)):
        won[player] = won.get(player, 0) + ticket
    penalties: defaultdict[int, tuple[Penalty, ...]] = defaultdict(tuple)
    for ruling in state.rulings:
        for player in ruling.players:
            penalties[player] += (ruling.penalty,) if ruling.penalty else ()
    return [
        Appearance(player.name, len(player.entries), places.get(number), won.get(number, 0), penalties[number])
        for number, player in state.players.items()
        if not is_erased(player.name)
    ]


class Person(Struct, frozen=True):
    name: str
    merged: tuple[str, ...]  # his other spellings
    visits: tuple[Visit, ...]  # the latest first

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, *self.merged

    @property
    def played(self) -> int:
        return len({each.event.key for each in self.visits if each.result.entries and each.event.phase != "cancelled"})

    @property
    def winnings(self) -> dict[str, int]:
        """All that the person has won, by currency."""
        won = Counter[str]()
        for visit in self.visits:
            won[visit.event.currency] += visit.result.won
        return +won

    @property
    def penalties(self) -> list[tuple[EventInfo, Penalty]]:
        return [(visit.event, penalty) for visit in self.visits for penalty in visit.result.penalties]


class Merge(Struct, frozen=True):
    spelling: str
    into: str


def _kept(name: str, merges: Mapping[str, Merge]) -> str:
    """Follow a chain of merges to the spelling that it ends in."""
    for _ in merges:
        if not (merge := merges.get(identity(name))):
            break
        name = merge.into
    return name


class People:
    """Everyone in the directory. It never changes, so any thread may read it."""

    def __init__(self, visits: Iterable[Visit] = (), merges: Iterable[Merge] = ()) -> None:
        merged = {identity(merge.spelling): merge for merge in merges}
        names: dict[str, str] = {}
        others: defaultdict[str, list[str]] = defaultdict(list)
        own: defaultdict[str, list[Visit]] = defaultdict(list)
        for merge in merged.values():
            kept = _kept(merge.spelling, merged)
            names[identity(kept)] = kept
            others[identity(kept)].append(merge.spelling)
        # A voided name was mostly a typing error, and whoever withdrew has nothing to look up.
        counted = (visit for visit in visits if visit.result.entries or visit.result.penalties)
        for visit in sorted(counted, key=lambda visit: (visit.event.date, visit.event.saved_at), reverse=True):
            key = identity(kept := _kept(visit.result.name, merged))
            names.setdefault(key, kept)
            own[key].append(visit)
        everyone = (Person(names[key], tuple(others[key]), tuple(own[key])) for key in own)
        self.everyone = sorted(everyone, key=lambda person: folded(person.name))
        self._by_name = {identity(name): person for person in self.everyone for name in person.spellings}
        regulars_first = sorted(self.everyone, key=lambda person: -person.played)
        self.index = NameIndex((" ".join(each.spellings), each) for each in regulars_first)

    def named(self, name: str) -> Person | None:
        return self._by_name.get(identity(name))

    def not_registered(self, state: State, text: str) -> Iterator[Person]:
        """Yield the people who match the text and have played before, but are not registered in this event."""
        if len(text.strip()) >= _SHORTEST and not state.over:
            yield from (each for each in self.index.beginning(text) if each.played and not _is_entered(each, state))


def _is_entered(person: Person, state: State) -> bool:
    players = (state.by_name.get(identity(name)) for name in person.spellings)
    return any(player is not None and state.players[player].entries for player in players)
