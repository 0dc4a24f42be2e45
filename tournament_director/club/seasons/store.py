"""Seasons in the club's file. Each function takes the tables from `ClubFile.reading` or `changing`."""

import secrets

import msgspec
from msgspec.structs import replace
from sqlite_utils import Database

from tournament_director.storage.erasure import Erasure

from .season import Season, SeasonAdjustment, valid_season


def read_seasons(db: Database) -> list[Season]:
    """List the seasons in the order in which they were made."""
    rows = db.execute("SELECT season FROM seasons ORDER BY rowid")
    return [msgspec.json.decode(text, type=Season) for (text,) in rows]


def save_season(db: Database, season: Season) -> Season:
    """Store a season in place of the one with its id. A new one is returned with its id."""
    season = replace(valid_season(season), id=season.id or secrets.token_hex(8))
    _write(db, season)
    return season


def delete_season(db: Database, season: Season) -> None:
    """Delete a season's terms and adjustments. Its events stay."""
    db.execute("DELETE FROM seasons WHERE id = ?", [season.id])


def add_adjustment(db: Database, season: Season, adjustment: SeasonAdjustment) -> Season:
    stored = _stored(db, season)
    return save_season(db, replace(stored, adjustments=(*stored.adjustments, adjustment)))


def drop_adjustment(db: Database, season: Season, adjustment: SeasonAdjustment) -> None:
    """Take back one adjustment. Another that is just like it stays."""
    stored = _stored(db, season)
    kept = list(stored.adjustments)
    if adjustment in kept:
        kept.remove(adjustment)
    _write(db, replace(stored, adjustments=tuple(kept)))


def _stored(db: Database, season: Season) -> Season:
    return next((each for each in read_seasons(db) if each.id == season.id), season)


def join_seasons(db: Database, others: list[Season]) -> None:
    """Take in the seasons of another copy of the club's file. Of one that both have, this club's terms hold."""
    own = {season.id: season for season in read_seasons(db)}
    for other in others:
        season = own.get(other.id, other)
        listed = {event.key for event in season.events}
        events = (*season.events, *(event for event in other.events if event.key not in listed))
        adjustments = (*season.adjustments, *(each for each in other.adjustments if each not in season.adjustments))
        _write(db, replace(season, events=events, adjustments=adjustments, final=season.final or other.final))


def erase_from_seasons(db: Database, erasure: Erasure) -> None:
    """Drop a person's adjustments, and take his whole name out of the reasons for others'."""
    for season in read_seasons(db):
        others = (each for each in season.adjustments if not erasure.means(each.name, each.member))
        adjustments = tuple(replace(each, reason=erasure.cleared(each.reason)) for each in others)
        if adjustments != season.adjustments:
            _write(db, replace(season, adjustments=adjustments))


def _write(db: Database, season: Season) -> None:
    upsert = "INSERT INTO seasons VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET season = excluded.season"
    db.execute(upsert, [season.id, msgspec.json.encode(season).decode()])
