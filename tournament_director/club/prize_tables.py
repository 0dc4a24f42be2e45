"""A club's own prize tables, kept in one file for all its events. An event takes a copy of the one it uses."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.prize_plan import Band, PrizePlan, valid_plan

from . import settings

FORMAT = 1


class SavedTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    bands: tuple[Band, ...]

    def plan(self, note: int | None = None) -> PrizePlan:
        return PrizePlan(kind="table", name=self.name, bands=self.bands, note=note)


class _File(settings.Versioned, forbid_unknown_fields=True):
    tables: list[SavedTable]


def file() -> Path:
    return paths.home() / "prize-tables.json"


def load() -> list[SavedTable]:
    try:
        tables = map(_valid, settings.decode(file().read_bytes(), _File, FORMAT).tables)
        by_name = settings.without_repeats((table.name.casefold(), table) for table in tables)
    except FileNotFoundError:
        return []
    except settings.OtherFormatError as error:
        raise Refusal(
            "prize_tables_newer",
            "The prize tables in {file} are from a newer release. Update the app.",
            file=str(file()),
        ) from error
    except (OSError, ValueError, RecursionError, Refusal) as error:
        raise Refusal(
            "prize_tables_unreadable",
            "The prize tables in {file} cannot be read ({cause}). The file is left as it is: mend it, or move it away.",
            file=str(file()),
            cause=str(error)[:120],
        ) from error
    return [by_name[name] for name in sorted(by_name)]


def put(table: SavedTable, replacing: str = "") -> SavedTable:
    """Every change reads first, so a damaged file is never overwritten."""
    table, others = _valid(table), [other for other in load() if other.name != replacing]
    if any(other.name.casefold() == table.name.casefold() for other in others):
        raise Refusal(
            "prize_table_taken", "There is a table called “{name}” already. Choose another name.", name=table.name
        )
    _save([*others, table])
    return table


def delete(name: str) -> None:
    _save(table for table in load() if table.name != name)


def _valid(table: SavedTable) -> SavedTable:
    plan = valid_plan(table.plan())
    if not plan.name:
        raise Refusal("prize_table_unnamed", "Give the table a name.")
    return SavedTable(plan.name, plan.bands)


def _save(tables: Iterable[SavedTable]) -> None:
    try:
        settings.write(file(), _File(FORMAT, list(tables)))
    except OSError as error:
        raise Refusal(
            "prize_tables_unsaved",
            "The prize tables could not be saved in {file}: {cause}. Check the disk, and try again.",
            file=str(file()),
            cause=error.strerror,
        ) from error
