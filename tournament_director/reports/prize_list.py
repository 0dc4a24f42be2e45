"""The prize list for the wall: what each place pays, as large as one page allows."""

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.prizes.standings import deal_in_force
from tournament_director.wording.deductions import tip_lines

from .listing import HEADING, Column, Listing
from .pool import bands, explain_deal, explain_no_prizes, show_pool, warn_if_provisional
from .sheet import Sheet
from .snapshot import Snapshot

_TIGHTEST, _WIDEST = 18, 54  # rows


def prize_list(sheet: Sheet, snapshot: Snapshot) -> None:
    state = snapshot.state
    prizes = () if state.phase == "cancelled" else current_prizes(state)
    if not any(prizes):
        explain_no_prizes(sheet, snapshot)
        return
    show_pool(sheet, snapshot, (_("Paid places"), formats.number(len(prizes))))
    warn_if_provisional(sheet, snapshot)
    explain_deal(sheet, snapshot, with_prizes=False)
    _list_the_deal(sheet, snapshot)
    rows = list(bands(prizes))
    room = sheet.bottom - sheet.y - HEADING - 1
    across = 1 if len(rows) * _TIGHTEST <= room else 2
    height = max(_TIGHTEST, min(_WIDEST, room / -(-len(rows) // across)))
    columns = Column(pgettext("column", "Place")), Column(_("Prize for each"), 230 / across, "right", bold=True)
    listing = Listing(sheet, columns, size=height * 0.56, row_height=height, across=across)
    cents = any(prize % formats.minor_units(state.terms.currency) for prize in prizes)
    for places, _count, prize in rows:
        listing.add(places, formats.money(prize, state.terms.currency, always_cents=cents))


def _list_the_deal(sheet: Sheet, snapshot: Snapshot) -> None:
    if (deal := deal_in_force(snapshot.state)) is None:
        return
    listing = Listing(
        sheet,
        (Column(_("Name")), Column(pgettext("column", "Agreed"), 230, "right", bold=True)),
        size=13,
        row_height=24,
    )
    for share in sorted(deal.shares, key=lambda share: -share.amount):
        listing.add(snapshot.state.name_of(share.entry), snapshot.money(share.amount))
    if deal.left:
        listing.add(_("Left to play for"), snapshot.money(deal.left))
    for text, cents in tip_lines(snapshot.state.pool):
        listing.add(text, snapshot.money(cents))
    sheet.y += _TIGHTEST
    sheet.make_room(6 * _TIGHTEST)
    sheet.paragraph(_("The listed prizes, before the deal:"), bold=True)
