"""Finds on a stick the events that this laptop lacks, and brings one home to go on with."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from msgspec import Struct

from tournament_director.base.refusal import Refusal
from tournament_director.session.mirror import settings_file
from tournament_director.storage import mirror
from tournament_director.storage.backups import FOLDER_NAME
from tournament_director.storage.comparing import in_common
from tournament_director.tournament.timeline import Action

from . import library, travelling
from .preferences import Preferences

_LATEST_LOOKED_AT = 5
_STILL_TONIGHT = timedelta(days=1)


class Offer(Struct, frozen=True):
    """A mirror with actions that no event file on this laptop has, or one that cannot be read."""

    file: Path
    summary: library.Summary | None = None
    problem: Refusal | None = None
    known: bool = False  # this laptop has the event, without these actions
    parted: bool = False  # and with others of its own

    @property
    def second_folder(self) -> Path:
        return self.file.parents[2]

    def pressing(self, now: datetime) -> bool:
        """Tell whether to offer it unasked. An event that has just ended may still have prizes to pay."""
        if self.summary and (self.parted or self.summary.phase in ("finished", "cancelled")):
            return now - self.summary.saved_at < _STILL_TONIGHT
        return True


def mirrors_near(places: Iterable[Path]) -> list[Path]:
    """List the latest mirrors of each place: a second folder, the folder around one, or the folder around that."""
    found: dict[Path, None] = {}
    for place in places:
        with suppress(OSError, ValueError):
            for folder in (place, place / FOLDER_NAME, *place.glob(f"*/{FOLDER_NAME}")):
                found |= dict.fromkeys(library.latest_first(mirror.find(folder.resolve()))[:_LATEST_LOOKED_AT])
    return list(found)


def offers(mirrors: Sequence[Path], at_home: Sequence[Path]) -> Iterator[Offer | None]:
    """Compare each mirror with the events at home, and yield its offer or None. Damage counts only in the latest."""
    ids = {file: head.event_id.hex() for file in at_home if (head := mirror.stored_head(file))}

    def copies_of(event_id: str) -> Iterator[list[Action]]:
        # A file in format 1 tells its id only once it has been read.
        for file in (file for file in at_home if ids.get(file, event_id) == event_id):
            with suppress(Refusal, OSError):
                ids[file], actions = mirror.read(file)
                if ids[file] == event_id:
                    yield actions

    for file in mirrors:
        try:
            event_id, theirs = mirror.read(file)
            copies = [(in_common(ours, theirs), len(ours)) for ours in copies_of(event_id)]
            if any(shared == len(theirs) for shared, _ in copies):
                yield None
            else:
                parted = any(shared < own for shared, own in copies)
                yield Offer(file, library.summary(file), known=bool(copies), parted=parted)
        except Refusal as refusal:
            yield Offer(file, problem=refusal) if file == mirrors[0] else None
        except OSError:  # the stick was pulled
            yield None


class Fetched(Struct, frozen=True):
    """An event that has been copied home, with the club's settings as they were packed."""

    event: Path
    second_folder: Path
    settings: bytes


def fetch(offer: Offer) -> Fetched:
    """Copy a mirror to a new event file, or raise a Refusal. This is all that has to wait for the stick."""
    settings = b""
    with suppress(OSError):
        settings = settings_file(offer.file).read_bytes()
    return Fetched(library.restore(offer.file), offer.second_folder, settings)


def move_in(fetched: Fetched, preferences: Preferences) -> Refusal | None:
    """Take over the club's settings, and go on mirroring to that stick. Returns why the settings did not come."""
    try:
        travelling.take_over(fetched.settings, preferences)
    except Refusal as refusal:
        return refusal
    finally:
        preferences.second_backup_folder = str(fetched.second_folder)
        preferences.save()
    return None
