"""The copies of the club's file, in the backups and on the stick: taking one over, and erasing a person from all."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace
from sqlite_utils import Database

from tournament_director.base.files import DRAFT_SUFFIX, write_whole
from tournament_director.base.refusal import Refusal
from tournament_director.storage.contents import connect
from tournament_director.storage.erasure import Erasure

from .club_file import COPY_SUFFIX, ClubFile, changed_copy, refusing
from .members import store
from .members.erased import ErasedIds, keep_erased
from .seasons.store import erase_from_seasons, join_seasons, read_seasons


def take_over(club: ClubFile, content: bytes) -> None:
    """Put the stick's club in force. If this laptop has one too, the stick's members, merges and seasons join it."""
    found = []
    content = changed_copy(
        content, club.path, lambda db: found.append((store.read_roster(db), read_seasons(db), ErasedIds(db)))
    )
    ((roster, seasons, erased),) = found
    if not club.path.exists():
        club.put_in_force(content)
        return
    with club.changing() as db:
        club.set_aside(content)
        own = store.read_roster(db)
        for member in roster.members.values():
            if member.id not in own.members:
                store.save(db, replace(member, card="") if own.with_card(member.card) else member)
        for made in roster.merges:
            store.keep_merge(db, made)
        join_seasons(db, seasons)
        erased.copy_to(db)


def forget(erasure: Erasure, db: Database) -> None:
    """Take a person out of the club's tables, and his whole name out of the notes on others."""
    erase_from_seasons(db, erasure)
    keep_erased(db, erasure.members)
    roster = store.read_roster(db)
    for member in roster.members.values():
        if any(erasure.means(name, member.id) for name in member.names):
            db.execute("DELETE FROM members WHERE id = ?", [member.id])
            keep_erased(db, [member.id])
        else:
            barred = member.barred and erasure.cleared(member.barred)
            if (cleared := replace(member, note=erasure.cleared(member.note), barred=barred)) != member:
                store.save(db, cleared)
    for made in roster.merges:
        if any(erasure.means(each.name, each.member) for each in (made.one, made.into)):
            store.separate(db, made.one)


def erase(club: ClubFile, erasure: Erasure, on_sticks: Iterable[Path]) -> Iterator[tuple[Path, Refusal]]:
    """Erase a person from the club's file, its backups and the packed settings on a stick. Yield what was missed."""
    change = partial(forget, erasure)
    try:
        if club.path.exists() or erasure.members:
            with club.changing() as db:
                change(db)
            with refusing(club.path), closing(connect(club.path)) as db:
                db.vacuum()
    except Refusal as refusal:
        yield club.path, refusal
    drafts = [Path(f"{club.path}{DRAFT_SUFFIX}"), *club.backup_folder.glob(f"*{DRAFT_SUFFIX}")]
    for file in (*drafts, *club.backup_folder.glob(f"*{COPY_SUFFIX}"), *on_sticks):
        try:
            with refusing(file):
                if file.suffix == DRAFT_SUFFIX:
                    file.unlink(missing_ok=True)
                elif file.suffix == COPY_SUFFIX:
                    write_whole(file, changed_copy(file.read_bytes(), file, change))
                elif (packed := msgspec.json.decode(file.read_bytes(), type=dict[str, msgspec.Raw])).get("club"):
                    content = changed_copy(msgspec.json.decode(packed["club"], type=bytes), file, change)
                    write_whole(file, msgspec.json.encode({**packed, "club": content}))
        except Refusal as refusal:
            if refusal.code == "club_damaged":
                yield file, Refusal("club_damaged", "{name} is damaged. Delete it.", name=file.name)
            else:
                yield file, refusal
