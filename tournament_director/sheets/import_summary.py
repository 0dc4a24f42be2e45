"""What an import would take from a file, as data for the command line, with a remark on all that it would not."""

from pathlib import Path
from typing import Any

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.names import identity
from tournament_director.tournament.model.structure import Level

from .levels import in_row, read_levels
from .players import read_players, why_no_name, why_not_registered
from .source import Kind, best_sheet, encoding_notes, from_file, kind_of
from .table import Sheet, check_rows

_Taken = tuple[list[dict[str, Any]], list[str]]
_SHOWN = 60


def summarise(path: Path, kind: Kind) -> _Taken:
    sheets = from_file(path)
    sheet = best_sheet(sheets, kind)
    taken, remarks = _players(sheet) if kind == "players" else _levels(sheet)
    others = [_("The sheet “{name}” was not read.").format(name=other.name) for other in sheets if other is not sheet]
    return taken, [*encoding_notes(sheet), *others, *remarks]


def _players(sheet: Sheet) -> _Taken:
    listed: dict[str, int] = {}
    players, remarks = [], []
    lines = read_players(sheet).lines
    check_rows(len(lines))
    for line in lines:
        key = identity(line.text)
        remark = why_not_registered(line.text, listed.get(key)) if line.kind == "name" else why_no_name(line)
        if not remark:
            listed[key] = line.number
            players.append({"name": line.text})
            remark = line.doubt and _("Enters, but {doubt}").format(doubt=line.doubt)
        if remark:
            remarks.append(_quoting(_("Row {row}: {remark}").format(row=line.number, remark=remark), line.text))
    if not players or kind_of(sheet) == "levels":
        raise Refusal("no_names", "The sheet holds no list of names. Give the column of names the title “Name”.")
    return players, remarks


def _levels(sheet: Sheet) -> _Taken:
    found = read_levels(sheet)
    if found.problems:
        raise Refusal("unclear_sheet", "The levels were not read. {causes}", causes="\n".join(found.problems))
    remarks = [_quoting(in_row(step), step.row.text) for step in found.steps if step.remark]
    return list(map(_as_in_create, found.levels)), [*found.notes, *remarks]


def _quoting(remark: str, text: str) -> str:
    return f"{remark} ({text[:_SHOWN]})"


def _as_in_create(level: Level) -> dict[str, Any]:
    minutes = level.minutes or None
    if level.is_break:
        return {"break": True, "minutes": minutes}
    payer = {"ante_by": "each"} if level.ante_by == "each" else {}
    return {"small": level.small, "big": level.big, "ante": level.ante, **payer, "minutes": minutes}
