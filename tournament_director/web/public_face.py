"""The words of the clock on the public pages, from the same clock face as the TV window's.

A page counts down by itself, so it is sent the words of every row at once, and picks the row that it has reached.
"""

from functools import lru_cache
from typing import Any

from msgspec import to_builtins

from tournament_director.base import i18n
from tournament_director.base.i18n import _, pgettext
from tournament_director.base.i18n.region import Region
from tournament_director.tournament.model.clock import Reading, next_day
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.structure import Structure
from tournament_director.views.clock_face import ClockFace, next_line, outlook
from tournament_director.views.flights import going_through, instead_of_prizes, pool_caption, through_line
from tournament_director.wording import phrases
from tournament_director.wording.prizes import seats_won_by

Json = dict[str, Any]


def worded_levels(levels: Structure) -> list[Json]:
    """Give the rows of a structure, each with its words in the language being spoken."""
    return _worded_levels(levels, i18n.language(), i18n.current_region())


@lru_cache(maxsize=len(i18n.LANGUAGES))
def _worded_levels(levels: Structure, language: str, region: Region) -> list[Json]:
    return [to_builtins(level) | {"words": _row_words(levels, row)} for row, level in enumerate(levels)]


def _row_words(levels: Structure, row: int) -> Json:
    reading = Reading(levels, row, 0, False)
    blinds, ahead = phrases.blinds(reading.blinds_ahead), outlook(reading)
    return {
        "level": reading.level,
        "name": phrases.level_name(reading),
        "long_name": phrases.row_name(levels, row),
        # In a break, what matters is what comes after.
        "blinds": next_line(blinds) if reading.on_break else blinds,
        "ante": phrases.ante(reading.blinds_ahead),
        "follows": "" if reading.on_break else ahead.follows,
        "until": ahead.until,
        "until_after": ahead.until_after,
        "overtime": ahead.overtime,
    }


def event_words(state: State, reading: Reading, face: ClockFace, winner: str | None) -> Json:
    """Word what does not depend on the row. `stopped` stands for the clock overnight and after the end."""
    stopped, dealt = _stopped(state, reading, face, winner), face.left_after_deal is not None
    through = f"{_('Through to day 2')}: {going_through(state, reading)}" if state.terms.flight else ""
    notes = (face.phase, _("Hand for hand") if state.round else "", _("Deal") if dealt else "", through)
    money = pgettext("TV", "To play for") if dealt and not state.over else pool_caption(state)
    return {
        "note": "" if stopped else " · ".join(filter(None, notes)),
        "money": money if state.has_pool else "",
        "stopped": stopped,
    } | ({"flight": instead_of_prizes(state, reading)} if state.terms.flight else {})


def _stopped(state: State, reading: Reading, face: ClockFace, winner: str | None) -> Json | None:
    heading, row = face.phase, None
    if state.phase == "cancelled":
        main = pgettext("TV", "The event is cancelled")
        second = pgettext("TV", "Refunds are paid at the desk.") if state.ledger.refunded else ""
    elif state.over:
        main = _("Winner: {name}").format(name=winner) if winner else seats_won_by(state)
        second = "" if face.left_after_deal is None else _("Prizes as agreed in a deal")
    elif state.bagged and state.terms.flight:
        main, second = through_line(state.remaining).removesuffix("."), ""
    elif state.bagged:
        heading, row = pgettext("TV", "End of day {day}").format(day=state.day), next_day(reading).row
        main, second = next_line(face.blinds_on_return.blinds), face.blinds_on_return.ante
    else:
        return None
    return {"heading": heading, "main": main, "second": second, "row": row}
