"""The words that the dialogs share for a round of hand for hand."""

from collections.abc import Sequence

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.session.preview import Preview
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.state import Standing, State
from tournament_director.tournament.play import bubble
from tournament_director.wording import phrases


def names_out(state: State) -> str:
    return phrases.listed([state.name_of(stack.entry) for stack in bubble.out_this_round(state)])


def place_name(standing: Standing, among: list[Standing]) -> str:
    tied = sum(other.place == standing.place for other in among) > 1
    place = formats.ordinal(standing.place).removesuffix(".")  # German says "Rang 61"
    return (_("{place} place, tied") if tied else _("{place} place")).format(place=place)


def time_taken_off(after: Preview) -> str:
    """Say what the end of a round takes off the clock."""
    seconds = -sum(event.seconds_added for event in after.events if isinstance(event, ev.ClockSet))
    if not seconds:
        return _("No time comes off the clock.")
    return _("{time} comes off the clock, which then shows {left} ({level}).").format(
        time=formats.countdown(seconds).removeprefix("0"),
        left=formats.countdown(after.clock.seconds_left),
        level=phrases.level_name(after.clock),
    )


def tables_named(tables: Sequence[int]) -> str:
    return ngettext("table {numbers}", "tables {numbers}", len(tables)).format(numbers=phrases.numbers(tables))
