"""Whom the club can suggest for a few typed letters: its members, and whoever has played before."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from tournament_director.base.i18n import _
from tournament_director.tournament.model.names import identity
from tournament_director.tournament.model.state import State

from . import people_words
from .members.member import Known, Member
from .people import People
from .reception import Reception

_SHORTEST = 2  # letters
_RANKED = 200  # of the members who match


class Suggestion(Struct, frozen=True):
    known: Known
    played: int
    marks: tuple[str, ...] = ()  # what tells him from a namesake, and whether he is barred

    @property
    def name(self) -> str:
        return self.known.name

    @property
    def note(self) -> str:
        return " · ".join((*self.marks, people_words.events(self.played) if self.played else _("member")))


def suggestions(reception: Reception, people: People, state: State, text: str) -> Iterator[Suggestion]:
    """Yield who matches a text and is not registered: members, the regulars first, and then others."""
    if state.over:
        return
    holder = reception.roster.with_card(text)
    matching = reception.index.beginning(text) if len(text.strip()) >= _SHORTEST else ()
    members = (each for each in ([holder] if holder else matching) if not _is_registered(reception, state, each))
    found = [_suggestion(reception, people, member) for member in islice(members, _RANKED)]
    yield from sorted(found, key=lambda each: (identity(each.name) != identity(text), -each.played))
    for person in people.not_registered(state, text):
        if not reception.member(person.known) and not reception.called(person.name):
            yield Suggestion(person.known, person.played)


def _is_registered(reception: Reception, state: State, member: Member) -> bool:
    player = reception.player(state, member)
    return bool(player and player.entries)


def _suggestion(reception: Reception, people: People, member: Member) -> Suggestion:
    known, person = Known(member.name, member.id), people.named(member.name, member.id)
    marks = [_("barred") if reception.roster.barred(known) else "", member.nickname != member.name and member.nickname]
    if len(reception.called(member.name)) > 1:
        marks += [member.card and _("no. {card}").format(card=member.card), member.country]
    return Suggestion(known, person.played if person else 0, tuple(mark for mark in marks if mark))
