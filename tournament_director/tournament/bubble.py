"""The bubble: when to play hand for hand, and the head count before the money is announced."""

from .balancing import final_is_due
from .prizes import current_prizes
from .state import Heads, Stack, State

_TABLES_A_PLAYER = 10  # a large field goes hand for hand one player earlier for every ten tables


def off_the_money(state: State) -> int | None:
    """How many have to go before all are paid. None if only the winner is."""
    paid = len(current_prizes(state))
    return max(state.remaining - paid, 0) if paid > 1 else None


def hand_for_hand_due(state: State) -> bool:
    """Not if the next hand is played at one table."""
    tables = len(state.floor)
    near = 0 < (off_the_money(state) or 0) <= 1 + tables // _TABLES_A_PLAYER
    return near and tables > 1 and not final_is_due(state)


def still_playing_the_hand(state: State) -> list[int]:
    return list(state.floor.numbers.without(state.round.done)) if state.round else []


def out_this_round(state: State) -> list[Stack]:
    stacks = {stack.entry: stack for _, out in sorted(state.round.done.items()) for stack in out} if state.round else {}
    return [stack for stack in stacks.values() if state.entries[stack.entry].status == "playing"]


def counted_in_the_money(state: State) -> bool:
    return 0 < sum(heads.expected for heads in state.head_count) <= len(current_prizes(state))


def head_count_differences(state: State) -> list[Heads]:
    """A difference goes once the desk has the table as it was counted."""
    differing = (heads for heads in state.head_count if heads.counted != heads.expected)
    now = (Heads(heads.table, heads.counted, players_at(state, heads.table)) for heads in differing)
    return [heads for heads in now if heads.counted != heads.expected]


def players_at(state: State, number: int) -> int:
    table = state.floor.get(number)
    return table.count if table else 0
