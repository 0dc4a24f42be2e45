"""A command from a phone: what each role may send, and carrying it out once."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tournament_director.api.event_file import parse_command
from tournament_director.base.refusal import Refusal
from tournament_director.session.session import Session
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.state import State
from tournament_director.tournament.timeline import Record

from .devices import Device, Role

Json = dict[str, Any]

# Fields are listed too, so that one added to a command later stays with the console.
ALLOWED: dict[Role, dict[str, set[str]]] = {
    "floor": {
        "eliminate": {"players"},
        "seat": {"player", "table", "seat"},
        "set_blinds": {"table", "big_blind", "small_blind", "button"},
        "pause": set(),
        "resume": set(),
        "record_ruling": {"text", "table", "players"},
        "answer_call": {"table"},
    },
    "desk": {"register": {"player", "method"}},
    "dealer": {"call_floor": {"table"}},
}


class _Envelope(Struct, frozen=True):
    request: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")] | None = None
    version: Annotated[int, Meta(ge=1)] | None = None


class Order(Struct, frozen=True):
    device: Device
    command: do.Command
    request: str  # empty if the phone gave none
    version: int | None  # of the event, as the phone saw it


def read_order(device: Device, body: Json) -> Order:
    fields = {name: value for name, value in body.items() if name not in _Envelope.__struct_fields__}
    verb = fields.get("do")
    allowed = ALLOWED[device.role].get(verb) if isinstance(verb, str) else None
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
    return Order(device, parse_command(fields), request, envelope.version)


def carry_out(session: Session, order: Order) -> Json:
    """Carry out an order on the session's thread, and give the phone's answer."""
    record = session.do([order.command], device=order.device.name, request=order.request, seen=order.version)
    return {"ok": True, **(_outcome(record, session.director.state) if record else {})}


def _outcome(record: Record, state: State) -> Json:
    for event in record.action.events:
        if isinstance(event, ev.Entered):
            seat = state.entries[event.entry].seat
            return {"id": event.player, "table": seat and seat.table, "seat": seat and seat.seat}
    return {}
