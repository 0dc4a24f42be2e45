"""What the floor-man has to do about prizes that are not money. Derived from the state; never stored."""

from msgspec import Struct

from ..model.state import State
from .handing import Claim, claims


class BreakTie(Struct, frozen=True):
    claims: tuple[Claim, ...]  # of those who still tie for something that cannot be split


class TakeBack(Struct, frozen=True):
    claim: Claim
    more: int  # other players who hold what is not theirs


class IssueTickets(Struct, frozen=True):
    count: int


class HandOver(Struct, frozen=True):
    claim: Claim
    more: int  # other players who wait for goods


GoodsTask = BreakTie | TakeBack | IssueTickets | HandOver


def goods_tasks(state: State) -> list[GoodsTask]:
    """List one task of each kind that is due. What comes back is asked for before it can go to someone else."""
    everyone = list(claims(state))
    found: list[GoodsTask] = []
    if tied := [claim for claim in everyone if claim.won.undecided]:
        found.append(BreakTie(tuple(claim for claim in tied if claim.place == tied[0].place)))
    if back := [claim for claim in everyone if claim.goods_back or claim.ticket_back]:
        found.append(TakeBack(back[0], len(back) - 1))
    if tickets := sum(claim.ticket_due for claim in everyone):
        found.append(IssueTickets(tickets))
    if due := [claim for claim in everyone if claim.goods_due]:
        found.append(HandOver(due[0], len(due) - 1))
    return found
