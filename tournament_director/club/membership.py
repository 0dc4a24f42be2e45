"""Saving members so that no result changes hands, and listing the backups that the club can go back to."""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from sqlite_utils import Database

from tournament_director.base.refusal import Refusal

from .club_file import COPY_SUFFIX, ClubFile, changed_copy
from .members import store
from .members.member import Known, Member, Merge
from .people import People, Person
from .seasons.store import read_seasons


def save_members(db: Database, members: Iterable[Member], people: People) -> list[Member]:
    """Add or edit members. What a member has played without his id stays his, even if he now gets a namesake."""
    before = store.read_roster(db).members
    saved = [(store.edit if member.id in before else store.add)(db, member) for member in members]
    owners = {visit.result.known: person for person in people.everyone for visit in person.visits}
    after = store.read_roster(db).meeting(owners)
    for known, owner in owners.items():
        if owner.member and not known.member and after.person(known).key != after.person(owner.known).key:
            store.keep_merge(db, Merge(known, owner.known))
    return saved


def edit_member(db: Database, person: Person, details: Member, people: People) -> Member:
    """Change a member's details. His bar and his choice of publishing also hold for the records merged with his."""
    others = (each for each in people.roster.members_for(person.known) if each.id != details.id)
    alike = [replace(each, barred=each.barred and details.barred, publishing=details.publishing) for each in others]
    member, *_others = save_members(db, [details, *alike], people)
    if person.member != member.id:  # he was merged into a mere name, and went by that
        store.merge(db, person.known, Known(member.name, member.id))
    return member


def make_member(db: Database, person: Person, details: Member, people: People) -> Member:
    """Make a member of someone who has only played. His results are the member's, under whatever name."""
    (member,) = save_members(db, [replace(details, id=person.member or "", former_names=(person.name,))], people)
    players = (visit.result.known for each in people.everyone for visit in each.visits)
    if store.read_roster(db).meeting(players).person(person.known).member != member.id:
        store.merge(db, person.known, Known(member.name, member.id))
    return member


class ClubBackup(NamedTuple):
    path: Path
    day: datetime.date
    members: int
    merges: int
    seasons: int

    @property
    def set_aside(self) -> bool:
        return not self.path.name[0].isdigit()


def sound_backups(club: ClubFile) -> Iterator[ClubBackup]:
    """Yield the backups that can be restored, the latest first, and then the files that were set aside."""
    aside = sorted(club.backup_folder.glob(f"set-aside-*{COPY_SUFFIX}"), key=lambda path: (len(path.name), path.name))
    for path in (*club.backups(), *reversed(aside)):
        with suppress(Refusal, OSError, ValueError):
            yield _described(path)


def _described(path: Path) -> ClubBackup:
    counts: list[int] = []

    def count(db: Database) -> None:
        roster = store.read_roster(db)
        counts.extend((len(roster.members), len(roster.merges), len(read_seasons(db))))

    changed_copy(path.read_bytes(), path, count)
    # Erasing writes a backup anew, so its name knows the day better than the disk does.
    changed = datetime.datetime.fromtimestamp(path.stat().st_mtime).astimezone().date()
    day = datetime.date.fromisoformat(path.stem[9:]) if path.name[0].isdigit() else changed
    return ClubBackup(path, day, *counts)
