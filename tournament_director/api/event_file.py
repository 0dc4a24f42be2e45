"""An event file driven by plain dictionaries: the Python side of `apply` and `status`."""

import logging
import os
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec.structs import asdict

from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.storage.faults import unreadable
from tournament_director.storage.journal import holds_nothing
from tournament_director.storage.watch import FileFault
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.timeline import Record
from tournament_director.views.moves import moves_in
from tournament_director.views.status import counted_chips, status
from tournament_director.wording.phrases import explain

_YEARS = range(1970, 3000)


def parse_time(text: object) -> datetime:
    text = text.isoformat() if isinstance(text, datetime) else text
    try:
        moment = datetime.fromisoformat(text) if isinstance(text, str) else None
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None or moment.year not in _YEARS:
        raise Refusal(
            "bad_time",
            "“{text}” is not a time with an offset, such as 2026-03-06T19:00:00+01:00.",
            text=ascii(text).strip("'")[:40],
        )
    return moment


def parse_command(fields: Mapping[str, Any]) -> do.Command:
    verb = fields.get("do")
    if not isinstance(verb, str) or verb not in do.BY_VERB:
        known = ", ".join(sorted([*do.BY_VERB, "status"]))
        raise Refusal("unknown_command", "“do” has to name one of these commands: {known}.", known=known)
    try:
        return msgspec.convert(fields, do.BY_VERB[verb], str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _malformed(verb, str(error)) from error


def _malformed(verb: str, cause: str) -> Refusal:
    return Refusal("bad_command", "The command “{verb}” is malformed: {cause}.", verb=verb, cause=cause[:200])


def refused(refusal: Refusal, currency: str = "EUR") -> dict[str, Any]:
    return {"ok": False, "error": refusal.code, "message": explain(refusal, currency)}


class EventFile:
    """The event at `path`, locked until it is closed. If there is none, it waits for a `create` command."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path)
        self._director = None if holds_nothing(self._path) else Director.open(self._path)
        self._closed = False
        self._moved: Refusal | None = None  # the answer to everything, once the event had to be saved elsewhere

    def apply(self, command: Mapping[str, Any]) -> dict[str, Any]:
        """Carry out one command and answer once it is on disk. A refusal is an answer too, and changes nothing."""
        if self._closed:
            raise ValueError(f"{self._path.name} is closed")
        try:
            if not isinstance(command, Mapping):
                raise Refusal("bad_json", "A command or question has to be an object with named fields.")
            return {"ok": True, **self._answer(dict(command))}
        except Refusal as refusal:
            return refused(refusal, self._director.state.terms.currency if self._director else "EUR")

    def _answer(self, fields: dict[str, Any]) -> dict[str, Any]:
        if self._moved:
            raise self._moved.with_traceback(None)
        at = None if (time := fields.pop("at", None)) is None else parse_time(time)
        command = None if fields.get("do") == "status" else parse_command(fields)
        if command is None and (unknown := fields.keys() - {"do"}):
            raise _malformed("status", f"Object contains unknown field `{min(map(str, unknown))}`")
        if self._director is None:
            if not isinstance(command, do.Create):
                raise Refusal("no_event", "{file} holds no event yet. Begin with “create”.", file=self._path.name)
            self._director = Director.create(self._path, command, at)
            return {}
        if command is None:
            return status(self._director.state, self._director.clock(at))
        try:
            return _outcome(self._director, command, self._director.do(command, at))
        except FileFault as fault:
            raise self._save_elsewhere(self._director, fault) from fault

    def _save_elsewhere(self, director: Director, fault: Refusal) -> Refusal:
        """Save the event in a new file, and return the refusal that says so. Later commands do not follow it there."""
        try:
            director.move_to_new_file()
        except Refusal as failure:
            return Refusal(
                fault.code,
                "{cause} Saving the event in a new file failed too. {failure}",
                cause=explain(fault),
                failure=explain(failure),
            )
        director.close()
        self._moved = Refusal(
            fault.code,
            "{cause} Every command that was accepted is saved in {file}. Go on with that file.",
            cause=explain(fault),
            file=str(director.path),
        )
        return self._moved

    def close(self) -> None:
        if lost := close_checked(self):
            logging.getLogger(__name__).warning(explain(lost))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def close_checked(event: EventFile) -> Refusal | None:
    """Close an event. If its file has been lost since the last answer, save it in a new one and return why."""
    director, was_closed, event._closed = event._director, event._closed, True
    if was_closed or director is None:
        return None
    with director:
        if event._moved or director.journal.is_on_disk():
            return None
        return event._save_elsewhere(director, director.journal.fault() or unreadable(director.path, "busy"))


def _outcome(director: Director, command: do.Command, record: Record | None) -> dict[str, Any]:
    state, events = director.state, record.action.events if record else ()
    match command:
        case do.Register() | do.GiveUpStack():
            entry = next(state.entries[event.entry] for event in events if isinstance(event, ev.Entered))
            seat = entry.seat
            return {"id": entry.player, "table": seat and seat.table, "seat": seat and seat.seat}
        case do.Balance() | do.BalanceStep():
            moves = [
                {"player": state.name_of(move.entry), "table": move.to.table, "seat": move.to.seat}
                for move in (moves_in(record.action) if record else ())
            ]
            return {"moves": moves}
        case do.HeadCount():
            return {"differences": [asdict(heads) for heads in state.head_count if heads.counted != heads.expected]}
        case do.CountChips() | do.EndDay():
            return counted_chips(state)
        case do.DrawButton() if state.button_draw:
            return {"seat": state.button_draw.seat}
        case _:
            return {}
