"""The club's members as an open event sees them, kept in step with the club's file, and their cards."""

from contextlib import suppress

from msgspec.structs import replace

from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.tournament.model.names import tidy
from tournament_director.tournament.timeline import Timeline
from tournament_director.views.search import PlayerFinder

from .club_file import ClubFile
from .members import store
from .members.member import Known, Member
from .reception import Reception


class _CurrentReception:
    """Gives the reception, read anew when the club's file has changed, so a bar holds from the moment it is saved."""

    def __init__(self, club: ClubFile) -> None:
        self._club = club
        self._read: tuple[object, Reception] = None, Reception()

    def __call__(self) -> Reception:
        # While the file cannot be read, the members last read hold. Registration must go on.
        with suppress(OSError, Refusal):
            facts = self._club.path.stat()
            if (stamp := (facts.st_ino, facts.st_mtime_ns, facts.st_size)) != self._read[0]:
                with self._club.reading() as db:
                    self._read = stamp, Reception(store.read_roster(db))
        return self._read[1]


def follow_members(director: Director) -> None:
    """Have every registration in an event, from whichever client, ask this laptop's club who it is."""
    director.timeline.membership = _CurrentReception(ClubFile(paths.home()))


def reception_of(timeline: Timeline) -> Reception:
    """Return the reception of an event. One that follows no club has no members."""
    membership = timeline.membership()
    return membership if isinstance(membership, Reception) else Reception()


def give_card(card: str, to: Known) -> Member:
    """Give a card to a member in place of his old one. Whoever is no member yet becomes one."""
    with ClubFile(paths.home()).changing() as db:
        reception = Reception(store.read_roster(db))
        if not tidy(card):
            raise Refusal("bad_card", "Scan the card, or type its number.")
        if reception.reads_as_card(to.name) and not to.member:
            raise Refusal("bad_name", "That is a number. Type the name of the card’s holder.")
        if member := reception.member(to) if to.member else reception.only_one_called(to.name):
            return store.edit(db, replace(member, card=card))
        return store.add(db, Member(to.name, to.member or "", card=card))


def find_entries(
    timeline: Timeline, finder: PlayerFinder, text: str, *, playing_only: bool = False, most: int | None = None
) -> list[int]:
    """Find players as `PlayerFinder.find` does, but by a card too. This is for staff: no public search uses it."""
    state, reception = timeline.state, reception_of(timeline)
    holder = reception.roster.with_card(text)
    if holder and (player := reception.player(state, holder)) and player.entries:
        entry = state.entries[player.entries[-1]]
        return [entry.id] if entry.status == "playing" or not playing_only else []
    return finder.find(state, text, playing_only=playing_only, most=most)
