"""Adding, editing and merging members. Each function takes the tables from `ClubFile.reading` or `changing`."""

import secrets

import msgspec
from msgspec.structs import replace
from sqlite_utils import Database

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.names import identity, tidy

from .member import Known, Member, Merge, card_taken, valid_member
from .roster import Roster


def read_roster(db: Database) -> Roster:
    merges = db.execute("SELECT merge FROM merges ORDER BY rowid")
    return Roster(_members(db), [msgspec.json.decode(text, type=Merge) for (text,) in merges])


def _members(db: Database, where: str = "1", *values: str) -> list[Member]:
    rows = db.execute(f"SELECT member FROM members WHERE {where}", values)
    return [msgspec.json.decode(text, type=Member) for (text,) in rows]


def add(db: Database, member: Member) -> Member:
    """Add a member, who may have a namesake, and return him with his id."""
    member = valid_member(member)
    if taken := _members(db, "id = ?", member.id):
        raise Refusal("member_exists", "{name} is already a member.", name=taken[0].name)
    return save(db, replace(member, id=member.id or secrets.token_hex(8)))


def edit(db: Database, member: Member) -> Member:
    """Replace the details of the member with this id. His old name still finds him."""
    if not (found := _members(db, "id = ?", member.id)):
        raise Refusal("unknown_member", "{name} is not a member.", name=tidy(member.name)[:100])
    return save(db, valid_member(replace(member, former_names=found[0].names)))


def save(db: Database, member: Member) -> Member:
    card = identity(member.card)
    if card and (holders := _members(db, "card = ? AND id != ?", card, member.id)):
        raise card_taken(holders[0])
    text = msgspec.json.encode(member).decode()
    db.execute("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", [member.id, text, card or None])
    return member


def card_holder(db: Database, card: str) -> Member:
    if member := read_roster(db).with_card(card):
        return member
    raise Refusal("unknown_card", "No member has the number or card {card}.", card=tidy(card)[:100])


def merge(db: Database, one: Known, into: Known) -> None:
    """Count two members or names as one person, who goes by the second. Nothing of either is changed."""
    if one.key == into.key:
        raise Refusal("unchanged", "Choose two different people to merge.")
    db.execute("DELETE FROM merges WHERE person IN (?, ?)", [one.key, into.key])
    keep_merge(db, Merge(one, into))


def keep_merge(db: Database, made: Merge) -> None:
    """Store a merge that was made elsewhere, unless this club has merged that person itself."""
    db.execute("INSERT OR IGNORE INTO merges VALUES (?, ?)", [made.one.key, msgspec.json.encode(made).decode()])


def separate(db: Database, one: Known) -> None:
    """Take back the merge of this member or name into another."""
    if not db.execute("DELETE FROM merges WHERE person = ?", [one.key]).rowcount:
        raise Refusal("unchanged", "{name} is not merged with anyone.", name=tidy(one.name)[:100])
