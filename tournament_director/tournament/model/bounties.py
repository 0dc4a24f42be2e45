"""The one place that says, for each kind of bounty, what is on a head and what a knockout wins."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from .exit_order import Turn
from .knockouts import Knockout, LifeId, Win
from .state import Entry, State

ALL_IN_CASH = 10_000  # in hundredths of a percent


class Life(Struct, frozen=True, gc=False):
    """An entry's play up to one knockout. Each life is knocked out once at most, so each is one bounty to be won."""

    id: LifeId
    player: int
    paid_in: int  # the bounties that were bought for it
    turn: Turn  # at which it ended; 0 while it lasts
    knocked_out: bool  # a disqualified player or a pulled stack is not
    by: tuple[int, ...]  # players


def lives_of(entry: Entry) -> list[Life]:
    """List an entry's lives in order. A rebuy that follows no knockout adds its bounty to the life that goes on."""
    if entry.status == "withdrawn":
        return []
    lives: list[Life] = []
    paid_in, ended_by = entry.bounty, {each.rebuy: each for each in entry.earlier_knockouts}
    for index, purchase in enumerate(entry.purchases):
        if earlier := ended_by.get(index):
            lives.append(Life(LifeId(entry.id, len(lives) + 1), entry.player, paid_in, earlier.turn, True, earlier.by))
            paid_in = 0
        paid_in += 0 if purchase.void else purchase.bounty
    if entry.origin:  # its flight has settled every bounty but the one that it brings along
        lives, paid_in = [replace(life, paid_in=0) for life in lives], entry.origin.head
    out = entry.status == "out"
    return [
        *lives,
        Life(LifeId(entry.id, len(lives) + 1), entry.player, paid_in, entry.turn, out, entry.knocked_out_by),
    ]


def last_life(entry: Entry) -> LifeId:
    return LifeId(entry.id, len(entry.earlier_knockouts) + 1)


def life_with(state: State, life: LifeId) -> Life | None:
    """Return the life with this id, or None if its entry or its rebuy has been voided."""
    entry = state.entries.get(life.entry)
    return next((each for each in lives_of(entry) if each.id == life), None) if entry else None


def lives_of_player(state: State, player: int) -> Iterable[Life]:
    return (life for entry in state.players[player].entries for life in lives_of(state.entries[entry]))


def bounty_on(state: State, life: Life) -> int:
    """Return what knocking this life out is worth. A mystery bounty is worth nothing until its envelope is drawn."""
    if state.terms.bounty_kind == "mystery":
        return state.envelopes.worth(life.id) if state.envelopes else 0
    return life.paid_in + (state.bounties.grown.get(life.id) or 0)


def head_of(state: State, entry: Entry) -> int:
    """Return the bounty that an entry carries, or carried when it went out."""
    return next((bounty_on(state, life) for life in reversed(lives_of(entry))), 0)


def knockout_of(state: State, life: Life, by: Iterable[int]) -> Knockout:
    """Work out what these players win for knocking a life out. They split evenly, odd cents by order of entry."""
    bounty, winners = bounty_on(state, life), sorted(by)
    share, odd_cents = divmod(bounty, len(winners) or 1)
    turn = life.turn or state.exits.next_turn
    return Knockout(bounty, tuple(_win(state, each, share + (at < odd_cents), turn) for at, each in enumerate(winners)))


def _win(state: State, player: int, share: int, turn: Turn) -> Win:
    """Part a winner's share into cash, which gets the odd cent, and what goes on his head."""
    on_head = share * (ALL_IN_CASH - state.terms.bounty_cash) // ALL_IN_CASH
    if state.terms.bounty_kind == "progressive" and on_head and (head := _head_after(state, player, turn)):
        return Win(player, share - on_head, on_head, head)
    return Win(player, share)


def _head_after(state: State, player: int, turn: Turn) -> LifeId | None:
    """Find the life with which a player went on from this turn. Whoever was out by then has no head to grow."""
    life = next((each for each in lives_of_player(state, player) if not each.turn or each.turn >= turn), None)
    return life.id if life and life.turn != turn else None
