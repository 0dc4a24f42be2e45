"""A command from a phone: what each role may send, and carrying it out once."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tournament_director.api.event_file import parse_command, refused
from tournament_director.base.refusal import Refusal
from tournament_director.session.session import Session
from tournament_director.session.warnings import PreviewWarning, Unconfirmed, WarningCode
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.state import State
from tournament_director.tournament.timeline import Record
from tournament_director.wording.phrases import whereabouts

from .devices import Device, Role

Json = dict[str, Any]

# Fields are listed too, so that one added to a command later stays with the console.
ALLOWED: dict[Role, dict[type[do.Command], set[str]]] = {
    "floor": {
        do.Eliminate: {"players", "join_round"},
        do.SeatPlayer: {"player", "table", "seat"},
        do.SetBlinds: {"table", "big_blind", "small_blind", "button"},
        do.Pause: set(),
        do.Resume: set(),
        do.RecordRuling: {"text", "table", "players"},
        do.AnswerCall: {"table"},
    },
    "desk": {do.Register: {"player", "method"}},
    "dealer": {do.CallFloor: {"table"}},
}


_LEFT_TO_THE_CONSOLE: frozenset[WarningCode] = frozenset({"changes_paid"})


class _Envelope(Struct, frozen=True):
    request: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")] | None = None
    version: Annotated[int, Meta(ge=1)] | None = None
    confirmed: frozenset[WarningCode] | None = None


class Order(Struct, frozen=True):
    device: Device
    command: do.Command
    request: str  # empty if the phone gave none
    version: int | None  # of the event, as the phone saw it
    confirmed: frozenset[WarningCode] | None  # None: the phone wants no questions


def read_order(device: Device, body: Json) -> Order:
    fields = {name: value for name, value in body.items() if name not in _Envelope.__struct_fields__}
    verb = fields.get("do")
    kind = do.BY_VERB.get(verb) if isinstance(verb, str) else None
    allowed = ALLOWED[device.role].get(kind) if kind else None
    if allowed is None:
        raise Refusal("not_allowed", "This phone may not do that. Use the console.")
    if extra := fields.keys() - allowed - {"do"}:
        raise Refusal("not_allowed", "A phone may not set “{field}”. Use the console.", field=min(extra)[:40])
    if device.role == "dealer" and fields.setdefault("table", device.table) != device.table:
        raise Refusal("not_allowed", "This phone calls the floor to table {table} only.", table=str(device.table))
    try:
        envelope = msgspec.convert(body, _Envelope)
    except msgspec.ValidationError as error:
        raise Refusal(
            "bad_command", "The command “{verb}” is malformed: {cause}.", verb=verb, cause=str(error)
        ) from error
    request = f"{device.id}:{envelope.request}" if envelope.request else ""
    command = parse_command(fields)
    if isinstance(command, do.Eliminate) and "join_round" not in fields:
        # A floor-man sees one table, and cannot know who else is out in the same round of hand for hand.
        command = replace(command, join_round=all((out.chips, out.order) != (None, None) for out in command.players))
    # No phone sees what has been paid out: To do asks the console to settle it.
    confirmed = None if envelope.confirmed is None else envelope.confirmed | _LEFT_TO_THE_CONSOLE
    return Order(device, command, request, envelope.version, confirmed)


def carry_out(session: Session, order: Order) -> Json:
    """Carry out an order on the session's thread, and give the phone's answer."""
    try:
        record = session.do(
            [order.command],
            device=order.device.name,
            request=order.request,
            seen=order.version,
            confirmed=order.confirmed,
        )
    except Unconfirmed as held:
        return {**refused(held), "warnings": [_question(each, session.director.state) for each in held.warnings]}
    return {"ok": True, **_outcome(order.command, record, session.director.state)}


def _question(warning: PreviewWarning, state: State) -> Json:
    """Give a warning as the page asks it. `known` holds the players whom a typed name may mean."""
    known = [state.players[player] for player in warning.players]
    return {
        "code": warning.code,
        "title": warning.title,
        "text": warning.text,
        "confirm": warning.confirm,
        "known": [{"name": each.name, "where": whereabouts(state.entries[each.entries[-1]])} for each in known],
    }


def _outcome(command: do.Command, record: Record | None, state: State) -> Json:
    for event in record.action.events if record else ():
        if isinstance(event, ev.Entered):
            seat = state.entries[event.entry].seat
            return {"id": event.player, "table": seat and seat.table, "seat": seat and seat.seat}
    # With no record, the players were in the round already.
    if isinstance(command, do.Eliminate) and state.round and (record is None or record.action.has(ev.TableDone)):
        return {"round": state.round.number}
    return {}
