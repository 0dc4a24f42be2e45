"""What the rules know of the venue: its tables, and which of them other events hold. An event keeps none of it."""

from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_

from msgspec import Struct

from tournament_director.base.refusal import Refusal

from . import limits
from .floor import TableSet

_EVERY_NUMBER = TableSet((2 << limits.TABLE_NUMBER) - 2)


class Holder(Struct, frozen=True):
    """Another open event, and the tables at which it plays."""

    event: str
    tables: TableSet


@dataclass(frozen=True)
class Premises:
    """The venue as one event sees it. It takes no part in comparing states: they are equal wherever they are played."""

    tables: TableSet = field(default=TableSet(), compare=False)  # none: 1, 2, 3 and so on without end
    holders: tuple[Holder, ...] = field(default=(), compare=False)

    @cached_property
    def taken(self) -> TableSet:
        return TableSet(reduce(or_, (holder.tables.bits for holder in self.holders), 0))

    @cached_property
    def available(self) -> TableSet:
        """The tables that this event has or can have."""
        return (self.tables or _EVERY_NUMBER) - self.taken

    def has(self, table: int) -> bool:
        return not self.tables or table in self.tables

    def offers(self, table: int) -> bool:
        return self.has(table) and table not in self.taken

    def holder_of(self, table: int) -> str:
        return next(holder.event for holder in self.holders if table in holder.tables)

    def require_known(self, table: int) -> None:
        if not self.has(table):
            raise Refusal(
                "not_in_venue",
                "The venue has no table {table}. Choose another, or add it to the venue’s tables in the room plan.",
                table=str(table),
            )


ALONE = Premises()
