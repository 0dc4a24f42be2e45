"""What the voice says at each cue."""

import math

from babel.numbers import format_decimal

from tournament_director.base.i18n import _, language, ngettext
from tournament_director.tournament.model.clock import MINUTE_MS, Reading

from .cues import Cue


def spoken(cue: Cue, reading: Reading) -> str:
    if cue is Cue.MINUTE:
        return _("Last minute of the break.") if reading.on_break else _("Last minute of this level.")
    if cue is Cue.BREAK and reading.ends_day:
        return _("Play is over for today. Finish the hand, then count and bag the chips.")
    if cue is Cue.BREAK:
        minutes = math.ceil(reading.left_ms / MINUTE_MS)
        text = ngettext("A break of one minute.", "A break of {minutes} minutes.", minutes)
        return text.format(minutes=minutes)
    if cue is Cue.BREAK_OVER:
        return " ".join((_("The break is over."), _blinds(reading)))
    return _blinds(reading)


def _blinds(reading: Reading) -> str:
    level = reading.blinds_ahead
    number = reading.level + bool(reading.on_break and reading.next_blinds)
    sentences = [
        _("Level {level}. The blinds are {small} and {big}.")
        if level.small
        else _("Level {level}. The big blind is {big}.")
    ]
    if level.ante:
        by_each = level.ante_by == "each"
        sentences.append(_("Everyone antes {ante}.") if by_each else _("The big blind antes {ante}."))
    return " ".join(sentences).format(
        level=number, small=_chips(level.small), big=_chips(level.big), ante=_chips(level.ante)
    )


def _chips(chips: int) -> str:
    """Grouped the language's way, not the region's: a voice would read the Swiss 1’000 as two numbers."""
    return format_decimal(chips, locale=language())
