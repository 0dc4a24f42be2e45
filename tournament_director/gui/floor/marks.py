"""What is unusual about a seat or a table, in words: for its card, its tip and the screen reader."""

from tournament_director.base.i18n import _, pgettext
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.rulings.discipline import hands_to_miss
from tournament_director.tournament.seating import balancing
from tournament_director.wording import discipline, phrases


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
