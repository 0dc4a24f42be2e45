"""The people of the directory: what an event says of each, and all events put together by person."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.storage.erasure import Erasure, is_erased
from tournament_director.tournament.model.league import League
from tournament_director.tournament.model.log import Penalty
from tournament_director.tournament.model.names import folded, identity
from tournament_director.tournament.model.state import Phase, State
from tournament_director.tournament.prizes.handing import claims
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.tournament.prizes.standings import standings
from tournament_director.views.search import NameIndex

from .members.member import Known
from .members.roster import Roster
from .seasons.results import Field, Result, field_of, flight_keys, player_results

_SHORTEST = 2  # letters, before anyone is suggested


class EventInfo(Struct, frozen=True):
    key: str  # the event's id, which its copies and backups share
    name: str
    date: datetime.date
    currency: str
    phase: Phase
    players: int
    saved_at: datetime.datetime
    league: League | None = None
    field: Field | None = None  # None in a digest of an earlier release, until its event has been read again
    flight_of: str = ""  # what the flights of one event share; empty if it is none
    flights: tuple[str, ...] = ()  # the keys of those that it was merged from


class Appearance(Struct, frozen=True, omit_defaults=True):
    name: str
    entries: int  # none if he withdrew
    place: int | None = None
    won: int = 0  # prize, ticket and bounties
    penalties: tuple[Penalty, ...] = ()  # without their notes, which may name others
    member: str | None = None
    result: Result | None = None  # for the seasons

    @property
    def known(self) -> Known:
        return Known(self.name, self.member)


class Visit(Struct, frozen=True):
    event: EventInfo
    result: Appearance


def event_info(state: State, key: str, saved_at: datetime.datetime) -> EventInfo:
    terms = state.terms
    info = key, terms.name, terms.date, terms.currency, state.phase, state.people, saved_at, terms.league
    return EventInfo(*info, field_of(state), (terms.flight.group or key) if terms.flight else "", flight_keys(state))


def _counted_once(visits: Sequence[Visit]) -> Iterator[Visit]:
    """Leave out the flights whose day 2 has their results. Only their penalties stay with them."""
    merged = {key for visit in visits for key in visit.event.flights}
    for visit in visits:
        if visit.event.key not in merged:
            yield visit
        elif visit.result.penalties:
            yield Visit(visit.event, replace(visit.result, entries=0, won=0))


def appearances(state: State) -> list[Appearance]:
    placed = () if state.phase == "cancelled" or state.terms.flight else standings(state)
    places = {state.entries[row.entry].player: row.place for row in placed}
    won = Counter(state.merged.bounties_won if state.merged else {})
    won.update({row.player: row.prize + row.bounties for row in payouts(state)})
    for player, ticket in ((claim.player, claim.won.ticket) for claim in claims(state)):
        won[player] = won.get(player, 0) + ticket
    penalties: defaultdict[int, tuple[Penalty, ...]] = defaultdict(tuple)
    for ruling in state.rulings:
        for player in ruling.players:
            penalties[player] += (ruling.penalty,) if ruling.penalty else ()
    results = player_results(state)
    return [
        Appearance(
            player.name,
            len(player.entries),
            places.get(number),
            won.get(number, 0),
            penalties[number],
            player.member,
            results.get(number),
        )
        for number, player in state.players.items()
        if not is_erased(player.name)
    ]


class Person(Struct, frozen=True):
    name: str
    member: str | None
    merges: tuple[Known, ...]  # who was merged into him
    spellings: tuple[str, ...]  # every name that he has or had
    visits: tuple[Visit, ...]  # the latest first

    @property
    def known(self) -> Known:
        return Known(self.name, self.member)

    @property
    def played(self) -> int:
        events = (each.event for each in self.visits if each.result.entries and each.event.phase != "cancelled")
        return len({each.flight_of or each.key for each in events})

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


class People:
    """The members, and everyone who has played. It never changes, so any thread may read it."""

    def __init__(self, visits: Iterable[Visit] = (), club: Roster | None = None) -> None:
        # A voided name was mostly a typing error, and whoever withdrew has nothing to look up.
        counted = [visit for visit in _counted_once([*visits]) if visit.result.entries or visit.result.penalties]
        counted.sort(key=lambda visit: (visit.event.date, visit.event.saved_at), reverse=True)
        players = dict.fromkeys(visit.result.known for visit in counted)
        self.roster = roster = (club or Roster()).meeting(players)
        members = [Known(name, each.id) for each in roster.members.values() for name in each.names]
        merged = [known for merge in roster.merges for known in (merge.one, merge.into)]
        self._keys = {known: roster.person(known).key for known in (*merged, *members, *players)}
        names: defaultdict[str, dict[str, Known]] = defaultdict(dict)
        merges: defaultdict[str, list[Known]] = defaultdict(list)
        own: defaultdict[str, list[Visit]] = defaultdict(list)
        for known, key in self._keys.items():
            names[key].setdefault(identity(known.name), known)
        for merge in roster.merges:
            merges[self._keys[merge.one]].append(merge.one)
        for visit in counted:
            own[self._keys[visit.result.known]].append(visit)
        first_met = {self._keys[known]: known for known in (*members, *reversed(players))}
        self._by_key: dict[str, Person] = {}
        for key, known in first_met.items():
            kept = roster.person(merges[key][0] if merges[key] else known)
            spellings = (kept.name, *(each.name for name, each in names[key].items() if name != identity(kept.name)))
            self._by_key[key] = Person(kept.name, kept.member, tuple(merges[key]), spellings, tuple(own[key]))
        self.everyone = sorted(self._by_key.values(), key=lambda person: folded(person.name))
        regulars_first = sorted(self.everyone, key=lambda person: -person.played)
        self.index = NameIndex((" ".join(each.spellings), each) for each in regulars_first)

    def named(self, name: str, member: str | None = None) -> Person | None:
        """Find a person by his member id, or else by a name that no two members share."""
        return self._by_key.get(self.roster.person(Known(name, member)).key)

    def erasure(self, person: Person) -> Erasure:
        """Prepare erasing a person under all his names and ids. A namesake is spared, with all that counts for him."""
        ids = {known.member: key == person.known.key for known, key in self._keys.items() if known.member}
        owners = {name: self.roster.person(Known(name)).member for name in person.spellings}
        theirs = (name for name, owner in owners.items() if owner and not ids.get(owner))
        return Erasure(person.spellings, (id for id in ids if ids[id]), (id for id in ids if not ids[id]), theirs)

    def not_registered(self, state: State, text: str) -> Iterator[Person]:
        """Yield the people who match the text and have played before, but are not registered in this event."""
        if len(text.strip()) >= _SHORTEST and not state.over:
            yield from (each for each in self.index.beginning(text) if each.played and not _is_entered(each, state))


def _is_entered(person: Person, state: State) -> bool:
    players = (state.by_name.get(identity(name)) for name in person.spellings)
    return any(player is not None and state.players[player].entries for player in players)
