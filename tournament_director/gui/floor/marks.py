"""What is unusual about a seat or a table, in words: for its card, its tip and the screen reader."""

from tournament_director.i18n import _, pgettext
from tournament_director.tournament import balancing
from tournament_director.tournament.discipline import hands_to_miss
from tournament_director.tournament.state import State
from tournament_director.tournament.table import Seat
from tournament_director.wording import discipline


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
