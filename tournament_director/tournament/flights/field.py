"""Joining the fields of several flights: who is one person, which stack he plays, and in what order all went out."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..model import events as ev
from ..model.bounties import head_of
from ..model.exit_order import Exit
from ..model.flights import Forward, Origin
from ..model.limits import NAME_LENGTH
from ..model.maps import as_dict
from ..model.names import NOBODY, identity, is_erased
from ..model.state import Entry, Player, Stack, State


class Person(Struct, eq=False):
    name: str
    member: str | None
    players: dict[int, int]  # his id in each flight that he played, by the flight's index
    bags: list[tuple[int, int, int]]  # chips, flight and entry; the largest first
    namesake: bool = False  # of someone else in the field, so that his name has a number


class Field(NamedTuple):
    """The entries of all flights, under the ids that they have on day 2."""

    entries: tuple[ev.Brought, ...]
    exits: tuple[tuple[int, ...], ...]
    stacks: tuple[Stack, ...]
    bounties_won: dict[int, int]


def people_of(flights: Sequence[State]) -> list[Person]:
    """List everyone once. The same member id, or else the same name, is one person; an erased name is nobody's."""
    people: list[Person] = []
    by_member: dict[str, Person] = {}
    by_name: dict[str, Person] = {}
    entered = [(at, each) for at, state in enumerate(flights) for each in _entered(state)]
    for at, player in sorted(entered, key=lambda each: not each[1].member):
        name = identity(player.name)
        person = by_member.get(player.member) if player.member else by_name.get(name)
        if person is None or at in person.players or is_erased(player.name):
            people.append(person := Person(player.name, player.member, {}, []))
        person.players[at] = player.id
        by_name.setdefault(name, person)
        if player.member:
            by_member[player.member] = person
    for at, state in enumerate(flights):
        bags = {state.entries[entry].player: entry for entry in state.playing if entry in state.stacks}
        for person in people:
            if entry := bags.get(person.players.get(at, 0)):
                person.bags.append((state.stacks[entry].chips, at, entry))
                person.bags.sort(key=lambda bag: -bag[0])
    _tell_apart(people)
    return people


def _entered(state: State) -> list[Player]:
    return [player for _id, player in sorted(as_dict(state.players).items()) if player.entries]


def _tell_apart(people: Sequence[Person]) -> None:
    """Give a number to each name that another person has too."""
    first = {identity(person.name): person for person in reversed(people)}
    for person in people:
        if first[identity(person.name)] is not person:
            person.namesake = not is_erased(person.name)
            stem = person.name[: NAME_LENGTH - 8]
            names = (f"{stem} ({number})" if person.namesake else f"{NOBODY} {number}" for number in count(2))
            person.name = next(name for name in names if identity(name) not in first)
            first[identity(person.name)] = person


def _exits(flights: Sequence[State]) -> Iterator[list[tuple[int, Exit]]]:
    """Yield the steps of all flights, worst first, each with the index of its flight.

    Flights differ in size, so a step is ranked by the share of its flight's entries that outlasted it. Equal ones tie.
    """
    ranked = []
    for at, state in enumerate(flights):
        ahead = state.remaining
        for step in state.exits:
            ranked.append((ahead / state.entry_count, at, step))
            ahead += len(step.entries)
    ranked.sort(key=lambda each: -each[0])
    for _share, equal in groupby(ranked, lambda each: each[0]):
        yield [(at, step) for _share, at, step in equal]


def joined(
    flights: Sequence[State], people: Sequence[Person], player_ids: Sequence[int], last_entry: int, forward: Forward
) -> Field:
    """Number all entries from the worst finish to the stacks that play on, so that a person's last is his best."""
    ids: list[dict[int, int]] = [{} for _ in flights]
    for person, player in zip(people, player_ids, strict=True):
        for at, own in person.players.items():
            ids[at][own] = player
    entries = [as_dict(state.entries) for state in flights]
    brought: list[ev.Brought] = []
    exits: list[tuple[int, ...]] = []
    stacks: list[Stack] = []

    def bring(at: int, entry: int, origin: Origin, chips_out: int | None = None) -> int:
        brought.append(_brought(last_entry + len(brought) + 1, entries[at][entry], ids[at], origin, chips_out))
        return brought[-1].entry

    for tied in _exits(flights):
        origins = ((at, step.entries, Origin(at, step.at, step.level)) for at, step in tied)
        exits.append(tuple(bring(at, entry, origin) for at, out, origin in origins for entry in out))
    for person in (each for each in people if each.bags):
        (chips, at, entry), *others = person.bags
        for other, flight, spare in others:
            origin = Origin(flight, flights[flight].stacks[spare].at)
            exits.append((bring(flight, spare, origin, other if forward == "best" else 0),))
        # The bounties on both of his stacks stay on his head.
        head = sum(head_of(flights[flight], entries[flight][each]) for _chips, flight, each in person.bags)
        number = bring(at, entry, Origin(at, flights[at].stacks[entry].at, plays_on=True, head=head))
        stacks.append(Stack(number, chips if forward == "best" else sum(bag[0] for bag in person.bags)))
    won: dict[int, int] = {}
    for at, state in enumerate(flights):
        for own, cents in sorted(as_dict(state.bounties_won).items()):
            if own in ids[at]:
                won[ids[at][own]] = won.get(ids[at][own], 0) + cents
    return Field(tuple(brought), tuple(exits), tuple(stacks), won)


def _brought(number: int, entry: Entry, ids: dict[int, int], origin: Origin, chips_out: int | None) -> ev.Brought:
    """Copy an entry. With `chips_out` it is a second bag, which is given up."""

    def winners(players: Sequence[int]) -> tuple[int, ...]:
        return tuple(ids[each] for each in players if each in ids)

    spare = chips_out is not None
    return ev.Brought(
        number,
        ids[entry.player],
        replace(origin, player=entry.player),
        entry.buy_in,
        entry.fee,
        entry.bounty,
        entry.chips,
        "pulled" if spare else entry.status,
        chips_out or entry.chips_out,
        spare or entry.given_up,
        winners(entry.knocked_out_by),
        entry.purchases,
        tuple((each.rebuy, winners(each.by)) for each in entry.earlier_knockouts),
    )
