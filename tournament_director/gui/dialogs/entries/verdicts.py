"""What will happen to each line of a pasted or imported list."""

from collections.abc import Iterable, Iterator, Set

from msgspec import Struct

from tournament_director.base.i18n import _
from tournament_director.sheets.players import Line, why_no_name, why_not_entered
from tournament_director.tournament.model.names import Lookalikes, identity

from ...kit.desk import Desk
from .override import final_refusal


class Verdict(Struct, frozen=True, gc=False):
    line: Line
    text: str
    enters: bool = False
    doubtful: bool = True  # worth a look before the list is entered
    optional: bool = True  # the floor-man can decide otherwise
    known: bool = False  # he, or someone spelt much like him, has entered before


def judge(desk: Desk, lines: Iterable[Line], overruled: Set[str]) -> Iterator[Verdict]:
    """Decide which lines are registered. `overruled` holds names to leave out, and headings that are names."""
    entered = {identity(player.name) for player in desk.state.players.values() if player.entries}
    listed: dict[str, int] = {}
    plain, without = _("Enters"), _("Enters, without “{rest}”")
    for line in lines:
        key = identity(line.text)
        if line.kind != "name" and line.text not in overruled:
            yield Verdict(line, why_no_name(line))
        elif line.kind == "name" and line.text in overruled:
            yield Verdict(line, _("Left out by hand"))
        elif cause := why_not_entered(line.text, listed.get(key)):
            yield Verdict(line, cause, optional=False)
        elif key in entered and (refusal := final_refusal(desk, (line.text,))):
            text = _("Left out: disqualified") if refusal.code == "disqualified" else _("Left out: already entered")
            yield Verdict(line, text, optional=False)
        else:
            listed[key] = line.number
            if key in entered:
                yield Verdict(line, _("Is out, and enters again"), enters=True, known=True)
            elif line.doubt:
                yield Verdict(line, _("Enters, but {doubt}").format(doubt=line.doubt), enters=True)
            else:
                yield Verdict(line, without.format(rest=line.rest) if line.rest else plain, enters=True, doubtful=False)


def with_lookalikes(desk: Desk, verdicts: Iterable[Verdict]) -> Iterator[Verdict]:
    """Add a warning to each verdict on a likely second spelling, without changing who is registered."""
    director, listed = desk.director, Lookalikes()
    for verdict in verdicts:
        line, alike = verdict.line, None
        if verdict.enters and not verdict.known:
            player = director.names.like(director.timeline, line.text)
            alike = listed.of(line.text) if player is None else desk.state.players[player].name
            listed.add(line.text)
        if alike:
            yield Verdict(line, _("Enters, but looks like {name}").format(name=alike), enters=True, known=True)
        else:
            yield verdict
