"""The closing sheet of a day or a series: the events, what moved between them, the tills, and the reconciliation."""

from collections.abc import Sequence
from datetime import datetime

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.views.series import TITLE, Account, Section, SeriesClosing

from .kinds import Rendered, finished
from .listing import HEADING, Column, Listing
from .sheet import NONE, SIGN_OFF, Heading, Sheet

_ROW, _GAP = 17, 14
_SIDES = 2  # the last sections of an account
_KEPT_TOGETHER = 8  # rows


def build_series(closing: SeriesClosing, now: datetime, paper: str) -> Rendered:
    days = " \N{EN DASH} ".join(dict.fromkeys(map(formats.day, (closing.first, closing.last))))
    events = ngettext("{count} event", "{count} events", closing.events).format(count=formats.number(closing.events))
    sheet = Sheet(_(TITLE), Heading(days, events, now), paper, lambda done, total: None)
    if closing.not_final:
        sheet.paragraph(_("These figures are not final."), 12, bold=True)
        sheet.paragraph(" ".join(closing.not_final), 10)
    for account in closing.accounts:
        if len(closing.accounts) > 1:
            sheet.make_room(8 * _ROW)
            sheet.paragraph(_("Events in {currency}").format(currency=account.currency), 16, bold=True)
        for section in account.sections[:-_SIDES]:
            _list(sheet, account, section)
        _reconcile(sheet, account)
    sheet.sign_off()
    return finished(_(TITLE), sheet, [account.verdict for account in closing.accounts if account.unexplained])


def _reconcile(sheet: Sheet, account: Account) -> None:
    """Draw both sides and the verdict on one page, with room for the signature."""
    sides = account.sections[-_SIDES:]
    lines = sum(len(side.rows) + 3 for side in sides) + 2 * len(account.findings)
    sheet.make_room((lines + 3) * _ROW + SIGN_OFF)
    sheet.paragraph(_("Reconciliation"), 14, bold=True)
    for side in sides:
        _list(sheet, account, side)
    sheet.paragraph(account.verdict, 12, bold=True)
    for finding in account.findings:
        sheet.paragraph(finding, 10)


def _list(sheet: Sheet, account: Account, section: Section) -> None:
    def cells(figures: Sequence[int | None], nothing: str) -> list[str]:
        counts = [formats.number(each or 0) for each in figures[: section.counts]]
        amounts = figures[section.counts :]
        return counts + [
            nothing if cents is None else formats.money(cents, account.currency, always_cents=True) for cents in amounts
        ]

    width = min(72, (sheet.width - 110) / len(section.columns) - 10)
    columns = Column(section.title, prose=True), *(Column(title, width, "right") for title in section.columns)
    sheet.make_room(HEADING + (min(len(section.rows), _KEPT_TOGETHER) + 1) * _ROW)
    rows = [(text, *cells(figures, NONE)) for text, figures in section.rows]
    listing = Listing(sheet, columns, size=9, row_height=_ROW)
    listing.add_with_total(rows, (_("Total"), *cells(section.total, "")))
    sheet.y += _GAP
