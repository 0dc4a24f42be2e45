"""What is unusual about a seat or a table, in words: for its card, its tip and the screen reader."""

from datetime import datetime

from tournament_director.i18n import _, formats, pgettext
from tournament_director.tournament import balancing
from tournament_director.tournament.button import sitting_out
from tournament_director.tournament.deals import at_stake, deal_in_force
from tournament_director.tournament.discipline import hands_to_miss
from tournament_director.tournament.state import Counted, State
from tournament_director.tournament.table import Seat, Table
from tournament_director.wording import discipline, phrases

_MINUTES_A_HAND = 4  # at most; after that, what was unusual about the hand is past


def seat_marks(state: State, seat: Seat) -> list[str]:
    if (entry := state.entry_at(seat)) is None:
        return []
    out = state.round.done.get(seat.table, ()) if state.round else ()
    missing = 0 if state.over else hands_to_miss(state, entry)
    marks = {
        _("out"): any(stack.entry == entry for stack in out),
        _("no-show"): state.entries[entry].absent,
        _("fixed"): balancing.is_fixed(state, entry),
    }
    penalty = [_("penalty: {hands}").format(hands=discipline.hands(missing))] if missing > 0 else []
    return penalty + [word for word, applies in marks.items() if applies]


def table_marks(state: State, number: int) -> list[tuple[str, bool]]:
    """Each with whether the table has to wait."""
    marks = []
    if number in balancing.halted(state):
        marks.append((pgettext("table", "Halt"), True))
    if state.round and not state.over:
        done = number in state.round.done
        marks.append((_("hand done") if done else _("in the hand"), done))
    if number in state.room.locked:
        marks.append((_("locked"), False))
    return marks


def describe_table(state: State, number: int) -> str:
    return " · ".join((phrases.table_name(number), *(word for word, _waits in table_marks(state, number))))


def describe_seat(state: State, seat: Seat) -> str:
    entry, nobody = state.entry_at(seat), _("blocked") if seat in state.room.blocked else _("Empty")
    who = nobody if entry is None else state.name_of(entry)
    return " · ".join((who, phrases.seat_name(seat), *seat_marks(state, seat)))


def at_the_last_table(state: State) -> bool:
    return state.phase == "running" and len(state.floor) == 1


def next_prize(state: State) -> str:
    if not at_the_last_table(state) or deal_in_force(state) or not (prize := at_stake(state).prizes[-1]):
        return ""
    return _("next out wins {prize}").format(prize=formats.money(prize, state.terms.currency))


def _counts(state: State, table: Table) -> dict[int, Counted]:
    seats = table.taken.items() if at_the_last_table(state) else ()
    return {seat: state.stacks[entry] for seat, entry in seats if entry in state.stacks}


def counted_chips(state: State, table: Table) -> dict[int, str]:
    """By seat. Only the last table is drawn large enough for them."""
    return {seat: formats.number(counted.chips) for seat, counted in _counts(state, table).items()}


def awaits_heads_up(state: State, table: Table) -> bool:
    """The markers of the last hand with three would contradict what To do says of the next."""
    return state.remaining == table.count == 2 and table.hand is not None and not table.hand.heads_up


def felt_notes(state: State, table: Table, now: datetime) -> list[str]:
    """How old the desk's knowledge is, and what is unusual about the hand."""
    notes = _hand_notes(state, table, now)
    if counts := _counts(state, table):
        oldest = min(counted.at for counted in counts.values())
        notes.append(_("chips as of {time}").format(time=formats.time_of_day(oldest)))
    return notes


def _hand_notes(state: State, table: Table, now: datetime) -> list[str]:
    hand, before = table.hand, state.phase == "registering"
    if state.over or (hand is None and before):
        return []
    if awaits_heads_up(state, table):
        return [_("heads-up: see To do")]
    if hand is None or table.hand_at is None:
        return [_("button not set")]
    minutes = 0 if before else int((now - table.hand_at).total_seconds() // 60)
    age = _("button: {minutes} min ago").format(minutes=minutes) if minutes > 0 else _("button: just now")
    notes = [_("first hand") if before else age]
    if minutes < _MINUTES_A_HAND:
        notes += [_("no small blind")] if hand.small_blind is None else []
        notes += [_("dead button")] if table.entry_at(hand.button) is None else []
        notes += [_("seat {seat} waits a hand").format(seat=seat) for seat in sitting_out(table)[:1]]
    return notes
