"""Who is who in the club: which member ids and names are one person, and what the club knows of him."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import get_args

from tournament_director.tournament.model.names import folded, identity
from tournament_director.views.short_names import short_name

from .member import Known, Member, Merge, Publishing


def _followed(start: Known, links: Mapping[str, Known]) -> Known:
    """Follow links to their end. Those in a circle all end at the same one of them."""
    if start.key not in links:
        return start
    way = {start.key: start}
    while (following := links.get(start.key)) and following.key not in way:
        start = way[following.key] = following
    return way[min([*way][[*way].index(following.key) :])] if following else start


class Roster:
    """The members and merges at one moment. It never changes, so any thread may read it.

    A name without an id is the member's who has or had that name, unless several do. `met` are the players of the
    events, whose ids count even if the club has no such member.
    """

    def __init__(self, members: Iterable[Member] = (), merges: Iterable[Merge] = (), met: Iterable[Known] = ()) -> None:
        self.members = {each.id: each for each in sorted(members, key=lambda each: folded(each.name))}
        self.merges = tuple(merges)
        merged = {merge.one.key: merge.into for merge in self.merges}
        bearers: defaultdict[str, dict[str, Known]] = defaultdict(dict)
        own = [Known(name, each.id) for each in self.members.values() for name in each.names]
        self._own = frozenset(own)
        self._strangers = self._strangers_among(met)
        for known in (*own, *self._strangers):
            bearers[identity(known.name)].setdefault(_followed(known, merged).key, known)
        self._links = {name: next(iter(found.values())) for name, found in bearers.items() if len(found) == 1} | merged
        self._bearers = bearers
        self._records: defaultdict[str, list[Member]] = defaultdict(list)
        for member in self.members.values():
            self._records[self.person(Known(member.name, member.id)).key].append(member)
        self._cards = {identity(each.card): each for each in self.members.values() if each.card}

    def meeting(self, players: Iterable[Known]) -> "Roster":
        """Return the roster that also knows these players of events."""
        strangers = self._strangers_among(players)
        return self if strangers == self._strangers else Roster(self.members.values(), self.merges, strangers)

    def _strangers_among(self, players: Iterable[Known]) -> list[Known]:
        """List the players with an id that the members' records do not know, or not under that name."""
        return [each for each in players if each.member and each not in self._own]

    def person(self, known: Known) -> Known:
        """Tell who a player is after all merges and renamings. Two players are one person if the keys are equal."""
        kept = _followed(known, self._links)
        member = self.members.get(kept.member or "")
        return Known(member.name, member.id) if member else kept

    def members_for(self, known: Known) -> list[Member]:
        """List a person's records as a member: several if members were merged, and then the kept one first."""
        person = self.person(known)
        return sorted(self._records.get(person.key, ()), key=lambda member: member.id != person.member)

    def with_card(self, card: str) -> Member | None:
        """Find the holder of a card or number. After a merge, both cards are the kept member's."""
        holder = self._cards.get(identity(card))
        return self.members_for(Known(holder.name, holder.id))[0] if holder else None

    def barred(self, known: Known) -> str | None:
        """Return the reason why a person is barred. A merge lifts no bar."""
        return next((member.barred for member in self.members_for(known) if member.barred), None)

    def published_name(self, known: Known) -> str | None:
        """Return what may be published as a person's name, or None. In doubt the strictest choice holds."""
        person = self.person(known)
        namesakes = () if person.member else self._bearers.get(person.key, {}).values()
        choices: list[Publishing] = [each.publishing for who in (person, *namesakes) for each in self.members_for(who)]
        choice = max(choices, key=get_args(Publishing).index, default="name")
        if choice != "name":
            return short_name(person.name) if choice == "initials" else None
        named = [each for each in self._namesakes(person) if each.publishing == "name"]
        return person.name + self._addition(person, named, ("nickname", "country"))

    def addition(self, known: Known) -> str:
        """Return what follows a member's name to tell him from his namesakes. It may be his card, so it is private."""
        person = self.person(known)
        return self._addition(person, self._namesakes(person), ("nickname", "country", "card"))

    def _namesakes(self, person: Known) -> list[Member]:
        name = identity(person.name)
        others = (self.members_for(each) for key, each in self._bearers.get(name, {}).items() if key != person.key)
        return [records[0] for records in others if records and identity(records[0].name) == name]

    def _addition(self, person: Known, namesakes: list[Member], fields: Iterable[str]) -> str:
        member = self.members.get(person.member or "")
        for field in fields if member and namesakes else ():
            own = getattr(member, field)
            if own and all(identity(getattr(each, field)) != identity(own) for each in namesakes):
                return f" ({own})"
        return ""
