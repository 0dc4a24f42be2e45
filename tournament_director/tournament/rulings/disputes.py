"""Calling the floor, and logging its decisions (house rule 15)."""

from tournament_director.base.refusal import Refusal
from tournament_director.poker.betting import Bet, rule_on
from tournament_director.poker.showdown import Showdown, check_seat, settle

from ..model import events as ev
from ..model.draft import Command, Draft, Who, rule
from ..model.log import BetCase, ShowdownCase
from ..model.names import valid_line, valid_text
from ..seating.blinds import check_table_number


class RecordRuling(Command, frozen=True, tag="record_ruling"):
    """With `showdown` or `bet`, the app's answer is logged too. `seats` names who had them, if not those there now."""

    text: str = ""
    table: int | None = None
    players: tuple[Who, ...] = ()
    rule: str | int | None = None
    showdown: Showdown | None = None
    bet: Bet | None = None
    seats: dict[int, Who] | None = None
    overruled: bool = False


@rule
def record_ruling(draft: Draft, command: RecordRuling) -> None:
    text, (case, involved, cited) = valid_text(command.text), _case(draft, command)
    if not text and (case is None or command.overruled):
        raise Refusal("no_decision", "Write down the decision.")
    # The table may have broken since the dispute, so any number will do.
    if command.table is not None:
        check_table_number(command.table)
    seats = _who_sat_where(draft, command, involved)
    named = [draft.player(who).id for who in command.players] or [seats[seat] for seat in involved if seat in seats]
    overruled = command.overruled and case is not None
    cited = valid_line(str(command.rule or ("15" if overruled else cited)))
    more = {"rule": cited, "case": case, "seats": tuple(sorted(seats.items())), "overruled": overruled}
    draft.log(text, "ruling", command.table, dict.fromkeys(named), **more)


def _case(draft: Draft, command: RecordRuling) -> tuple[ShowdownCase | BetCase | None, list[int], str]:
    """The question with its answer, the seats that it concerns, and its rule."""
    rules = draft.state.terms.options.hand_rules
    if command.showdown and command.bet:
        raise Refusal("two_cases", "Log the showdown and the bet as two rulings.")
    if showdown := command.showdown:
        case = ShowdownCase(showdown, settle(showdown, rules))
        return case, [player.seat for player in showdown.players if player.cards], case.outcome.rule
    if bet := command.bet:
        ruling = rule_on(bet, rules)
        return BetCase(bet, ruling), [bet.seat], ruling.rule
    return None, [], ""


def _who_sat_where(draft: Draft, command: RecordRuling, involved: list[int]) -> dict[int, int]:
    if not involved:
        return {}
    if command.seats is not None:
        for seat in command.seats:
            check_seat(seat)
        return {seat: draft.player(who).id for seat, who in command.seats.items()}
    table = draft.state.floor.get(command.table or 0)
    return {seat: draft.state.entries[entry].player for seat, entry in table.taken.items()} if table else {}


class CallFloor(Command, frozen=True, tag="call_floor"):
    table: int


@rule
def call_floor(draft: Draft, command: CallFloor) -> None:
    draft.require_not_over()
    table = draft.table(command.table).number
    if table in draft.state.calls:
        raise Refusal("already_called", "The floor has already been called to table {table}.", table=str(table))
    draft.record(ev.FloorCalled(table, waiting=True))


class AnswerCall(Command, frozen=True, tag="answer_call"):
    table: int


@rule
def answer_call(draft: Draft, command: AnswerCall) -> None:
    if command.table not in draft.state.calls:
        raise Refusal("no_call", "Table {table} is not waiting for the floor.", table=str(command.table)[:9])
    draft.record(ev.FloorCalled(command.table, waiting=False))
