"""Writing saves as event files into a folder."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from msgspec import Struct

from tournament_director.base.files import write_whole
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import Report
from tournament_director.storage.contents import read_file, whole_file
from tournament_director.storage.journal import holds_nothing
from tournament_director.storage.rows import Row

from .event import event_of
from .plan import Found, Plan, Unread
from .reading import read_save
from .save import Save

_EVENT_SUFFIX = ".tdir"


class Written(Struct, frozen=True):
    source: Path
    event: Path
    remarks: tuple[str, ...]  # in English, to be translated


class Outcome(Struct):
    written: list[Written] = []
    present: list[tuple[Path, Path]] = []  # a save, and the file that already holds its event
    name_taken: list[tuple[Path, Path]] = []  # a save that was left out, and the other file that has its name
    refused: list[Unread] = []


def event_id_of(save: Save) -> bytes:
    """Derive the id of a save's event, which is the same at every import."""
    return bytes.fromhex(save.identity)


def write_event(save: Save, target: Path, now: datetime, erased: Container[str] = ()) -> tuple[str, ...]:
    """Write a save as a whole event file, and return the remarks on it. What no event can hold is refused."""
    imported = event_of(save, target.stem, now, erased)
    rows = [Row.of(number, record.action) for number, record in enumerate(imported.timeline.records, 1)]
    content, _head = whole_file(event_id_of(save), rows)
    write_whole(target, content)
    return imported.remarks


def import_saves(
    plan: Plan,
    folder: Path,
    now: datetime,
    report: Report,
    *,
    named: Sequence[Path] = (),
    numbering: bool = False,
    erased: Container[str] = (),
) -> Outcome:
    """Write each event of a plan that the folder lacks, and overwrite nothing. `report` cancels by raising.

    A save that is `named` gets a file of its name even if another one holds its event. With `numbering`, one whose
    name is taken gets a number, and is not left out. What was written stays.
    """
    folder.mkdir(parents=True, exist_ok=True)
    outcome, events = Outcome(refused=list(plan.unread)), events_in(folder)

    def bring(found: Found, source: Path) -> None:
        target, key = folder / (source.stem + _EVENT_SUFFIX), found.save.identity
        if key in events and not (source in named and holds_nothing(target)):
            outcome.present.append((source, events[key]))
            return
        numbered = (target.with_stem(f"{source.stem} ({number})") for number in count(2)) if numbering else ()
        if not (free := next(filter(holds_nothing, chain([target], numbered)), None)):
            outcome.name_taken.append((source, target))
            return
        save = found.save if source == found.path else read_save(source)
        try:
            outcome.written.append(Written(source, free, write_event(save, free, now, erased)))
        except Refusal as cause:
            raise Refusal(
                "save_impossible", "{file} cannot become an event. {cause}", file=source.name, cause=cause
            ) from cause
        events.setdefault(key, free)

    for done, found in enumerate(plan.coming):
        report(done, len(plan.coming))
        for source in (found.path, *found.copies):
            try:
                bring(found, source)
            except Refusal as refusal:
                outcome.refused.append(Unread(source, refusal))
    report(len(plan.coming), len(plan.coming))
    return outcome


def events_in(folder: Path, elsewhere: Iterable[Path] = ()) -> dict[str, Path]:
    """Find the file of each event in a folder and among these other files, by the event's key."""

    def readable() -> Iterator[tuple[str, Path]]:
        for path in dict.fromkeys([*elsewhere, *sorted(folder.glob(f"*{_EVENT_SUFFIX}"), reverse=True)]):
            with suppress(Refusal):
                yield read_file(path).head.event_id.hex(), path

    return dict(readable())
