"""A player's earlier offences, the step that they suggest, and the penalties that are being served (TDA 74)."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from ..model.clock import Reading
from ..model.log import Offence, Penalty, Ruling
from ..model.state import State
from ..model.structure import level_number

_RULES: dict[Offence, str] = {"table_talk": "13", "soft_play": "14", "chip_dumping": "14"}
# Where on the ladder a first offence begins. Each earlier one is a step up.
_FIRST_STEP: dict[Offence, int] = {"exposed_cards": 1, "abuse": 2, "soft_play": 2, "chip_dumping": 5}
_A_HAND = timedelta(minutes=2)


class Serving(Struct, frozen=True):
    entry: int
    player: int
    hands: int  # still to miss, as far as the desk has been told
    given: Ruling | None  # the latest that made him miss hands; none if they were only set


def rule_for(offence: Offence) -> str:
    return _RULES.get(offence, "TDA 74")


def offences(state: State, player: int) -> list[Ruling]:
    """List the rulings that gave a player a penalty, latest first."""
    return [ruling for ruling in state.rulings if ruling.penalty and player in ruling.players]


def next_step(offence: Offence, earlier: Sequence[Penalty]) -> Penalty:
    """Suggest a penalty: one step above the hardest so far, and at least what this offence begins with."""
    ladder = [
        Penalty(offence, "warning"),
        Penalty(offence, "hands", 3),
        Penalty(offence, "rounds", 1),
        Penalty(offence, "rounds", 2),
        Penalty(offence, "rounds", 4),
        Penalty(offence, "disqualification"),
    ]
    step = max([_FIRST_STEP.get(offence, 0), len(earlier), *(_step_of(penalty) + 1 for penalty in earlier)])
    return ladder[min(step, len(ladder) - 1)]


def _step_of(penalty: Penalty) -> int:
    if penalty.sanction == "rounds":
        return 2 + (penalty.amount >= 2) + (penalty.amount >= 4)
    return {"warning": 0, "hands": 1, "chips": 4, "disqualification": 5}[penalty.sanction]


def hands_to_miss(state: State, entry: int) -> int:
    return state.hands_to_miss.get(state.entries[entry].player) or 0


def hands_of(state: State, entry: int, penalty: Penalty) -> int:
    """Count the hands that a penalty makes a player miss. A round is one hand for each player at his table."""
    if penalty.sanction != "rounds":
        return penalty.amount if penalty.sanction == "hands" else 0
    table = state.floor.get(state.entries[entry].table or 0)
    return penalty.amount * (table.count if table else state.terms.seats)


def serving(state: State) -> list[Serving]:
    """List the players who are serving a penalty, in the order of entry."""
    latest = sorted(entry for player in state.hands_to_miss for entry in state.players[player].entries[-1:])
    playing = [] if state.over else [state.entries[each] for each in latest if state.entries[each].status == "playing"]
    return [
        Serving(each.id, each.player, hands_to_miss(state, each.id), _given(state, each.player)) for each in playing
    ]


def _given(state: State, player: int) -> Ruling | None:
    given = (each for each in offences(state, player) if each.penalty and each.penalty.sanction in ("hands", "rounds"))
    return next(given, None)


def probably_served(state: State, clock: Reading, now: datetime) -> list[Serving]:
    """List the penalties that are probably over, going by the time played. Hand for hand counts its own hands."""
    if state.round or state.bagged:
        return []
    return [
        each
        for each in serving(state)
        if each.given
        and each.given.penalty
        and _played_since(each.given, clock, now)
        >= _A_HAND * max(each.hands, hands_of(state, each.entry, each.given.penalty))
    ]


def _played_since(ruling: Ruling, clock: Reading, now: datetime) -> timedelta:
    """Estimate the play since a ruling: without breaks, and at least the whole levels, as a clock can be set ahead."""
    breaks = levels = timedelta()
    for row, level in enumerate(clock.levels[: clock.row + 1]):
        number, length = level_number(clock.levels, row), timedelta(minutes=level.minutes)
        if level.is_break and number >= ruling.level:
            breaks += length - timedelta(milliseconds=clock.left_ms if row == clock.row else 0)
        elif number > ruling.level and row < clock.row:
            levels += length
    return max(now - ruling.at - breaks, levels)
