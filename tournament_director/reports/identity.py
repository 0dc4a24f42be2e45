"""The identity check on paper: the mark beside a prize, and the closing sheet's list of those who were flagged."""

from tournament_director.base.i18n import _
from tournament_director.tournament.cash.identity import identity_flag, identity_flags, identity_sum, needs_identity
from tournament_director.tournament.model.names import folded
from tournament_director.tournament.model.state import State
from tournament_director.views.identity import identity_mark

from .listing import Column, Listing
from .sheet import Sheet
from .snapshot import Snapshot

_ROW = 18


def with_identity_mark(state: State, name: str, player: int | None, prize: int) -> str:
    """Add the mark to the name on a prize's row. A place that is still played for is marked by its prize."""
    if player is None:
        mark = _("check identity") if needs_identity(state.terms, prize) else ""
    else:
        mark = identity_mark(identity_flag(state, player))
    return f"{name}\n({mark})".strip() if mark else name


def list_identity_checks(sheet: Sheet, snapshot: Snapshot) -> None:
    state, money = snapshot.state, snapshot.money
    if not (flags := identity_flags(state)):
        return
    sheet.make_room(4 * _ROW)
    columns = (
        Column(_("Identity check from {amount}").format(amount=money(identity_sum(state.terms)))),
        *(Column(title, 96, "right") for title in (_("Stakes"), _("Winnings"), _("Checked at"))),
    )
    listing = Listing(sheet, columns, size=10, row_height=_ROW)
    for flag in sorted(flags, key=lambda each: folded(state.players[each.player].name)):
        checked = snapshot.time(flag.checked_at) if flag.checked_at else _("not recorded")
        listing.add(state.players[flag.player].name, money(flag.stakes), money(flag.winnings), checked)
    sheet.y += 10
