"""Registering the holders of a satellite's tickets, and noting in the satellite where its tickets were used."""

from msgspec.structs import replace

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model.draft import Command, Draft, rule
from ..model.names import valid_line, valid_text
from ..model.state import Entry, State
from ..model.transfers import Offered, TicketUse
from .on_ticket import price_on, take_ticket, unused
from .registration import player_meant, register_on_ticket


def entry_in_play(draft: Draft, offered: Offered) -> Entry | None:
    """Find the entry with which a ticket's holder is in the event already."""
    applicant = draft.membership().applicant(draft.state, offered.holder, offered.member)
    player = player_meant(draft, applicant.who, applicant.member)
    entry = draft.state.entries[player.entries[-1]] if player and player.entries else None
    return entry if entry and entry.status == "playing" else None


class UseTicket(Command, frozen=True, tag="use_ticket"):
    """Register the holder of a satellite's ticket. `override` is as in `register`.

    With `refund`, the ticket pays for the entry that he has bought, and he gets his money back.
    """

    code: str
    override: str = ""
    refund: bool = False


@rule
def use_ticket(draft: Draft, command: UseTicket) -> None:
    draft.require_not_over()
    offered = next((each for each in unused(draft.state, draft.tickets) if each.ticket.code == command.code), None)
    if offered is None:
        raise Refusal("no_ticket", "No unused ticket for this event has the code “{ticket}”.", ticket=command.code[:20])
    entry = entry_in_play(draft, offered)
    if entry is None:
        register_on_ticket(draft, offered, command.override)
    elif entry.method == "ticket":
        raise Refusal("name_taken", "{name} is already registered.", name=offered.holder)
    elif command.refund:
        _pay_instead(draft, entry, offered, valid_text(command.override))
    else:
        raise Refusal("bought_in", "{name} has already bought in.", name=offered.holder)


def _pay_instead(draft: Draft, entry: Entry, offered: Offered, reason: str) -> None:
    price = price_on(draft.state, offered, entry.bounty)
    if (price.buy_in, price.fee, "") != (entry.buy_in, entry.fee, entry.price_name):
        draft.record(ev.EntryRepriced(entry.id, price.buy_in, price.fee, entry.chips, "", ()))
    draft.record(ev.PaymentSet(entry.id, None, "ticket"))
    take_ticket(draft, entry.id, offered, reason)


class NoteTicket(Command, frozen=True, tag="note_ticket"):
    """Note in a satellite where a ticket was used, or that it is unused again. It is no step for undo."""

    code: str
    use: TicketUse | None = None


@rule
def note_ticket(draft: Draft, command: NoteTicket) -> None:
    if command.code not in _codes(draft.state):
        raise Refusal("no_ticket", "No ticket of this event has the code “{ticket}”.", ticket=command.code[:20])
    use = command.use and replace(
        command.use, event_id=valid_line(command.use.event_id), name=valid_line(command.use.name)
    )
    if use != draft.state.ticket_uses.get(command.code):
        draft.record(ev.TicketNoted(command.code, use))


def _codes(state: State) -> set[str]:
    return {ticket.code for ticket in state.handed.tickets.values()}
