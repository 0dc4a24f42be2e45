"""The goods and tickets to hand over, one line each, with what settles it."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tournament_director.base.i18n import N_, _
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.goods import SeatTicket
from tournament_director.tournament.model.state import State
from tournament_director.tournament.prizes.handing import Claim, claims
from tournament_director.wording.prizes import ticket_name

Stage = Literal["due", "handed", "back", "tie"]
_STAGES: dict[Stage, str] = {
    "due": N_("to hand over"),
    "handed": N_("handed over"),
    "back": N_("to take back"),
    "tie": N_("tie not decided"),
}


class GoodsLine(Struct, frozen=True):
    player: int
    place: int | None
    prize: str
    stage: Stage
    good: str | None = None  # its name; None for a ticket
    ticket: SeatTicket | None = None

    @property
    def status(self) -> str:
        return _(_STAGES[self.stage])

    @property
    def settle(self) -> do.Command | None:
        """The command that does what is open."""
        if self.stage == "due":
            return do.IssueTickets(self.player) if self.good is None else do.HandOver(self.player, self.good)
        return {"back": self.take_back, "tie": do.DecideTie(self.player)}.get(self.stage)

    @property
    def take_back(self) -> do.Command:
        return do.VoidTicket(self.player) if self.good is None else do.HandOver(self.player, self.good, back=True)


def goods_lines(state: State) -> list[GoodsLine]:
    return [line for claim in claims(state) for line in lines_of(state, claim)]


def lines_of(state: State, claim: Claim) -> Iterator[GoodsLine]:
    """Yield a line for each thing that a player has won, ties for or holds."""
    won, ticket, who = claim.won, claim.ticket, (claim.player, claim.place)
    if ticket or won.ticket or won.open_ticket:
        name = ticket_name(state, ticket.value if ticket else won.ticket or won.open_ticket)
        stage: Stage = "back" if claim.ticket_back else "tie" if won.open_ticket else "handed" if ticket else "due"
        number = _("no. {number}").format(number=ticket.number) if ticket else ""
        use = state.ticket_uses.get(ticket.code) if ticket else None
        used = _("used in {event}").format(event=use.name) if use else ""
        yield GoodsLine(*who, " · ".join(filter(None, (name, number, used))), stage, None, ticket)
    yield from (GoodsLine(*who, name, "handed" if name in claim.goods else "due", name) for name in won.goods)
    yield from (GoodsLine(*who, name, "tie", name) for name in won.open_goods)
    yield from (GoodsLine(*who, name, "back", name) for name in claim.goods_back)
