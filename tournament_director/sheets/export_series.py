"""The closing of a day or a series as the sheets of a workbook. Every row says its currency."""

from collections.abc import Iterator
from decimal import Decimal

from tournament_director.base.i18n import _, formats
from tournament_director.views.series import Account, Section, SeriesClosing

from .export_tables import Cell, Table

_LONGEST_TITLE = 27  # a workbook allows 31, and the currency may follow


def series_tables(closing: SeriesClosing) -> list[Table]:
    """Give the verdicts first, and then each table of the sheet."""
    several = len(closing.accounts) > 1
    tables = (_table(account, section, several) for account in closing.accounts for section in account.sections)
    return [Table(_("Reconciliation"), [_("Currency"), _("Note")], list(_verdicts(closing))), *tables]


def _verdicts(closing: SeriesClosing) -> Iterator[list[Cell]]:
    if closing.not_final:
        for text in (_("These figures are not final."), *closing.not_final):
            yield [None, text]
    for account in closing.accounts:
        for text in (account.verdict, *account.findings):
            yield [account.currency, text]


def _table(account: Account, section: Section, name_currency: bool) -> Table:
    decimals = len(str(formats.minor_units(account.currency))) - 1
    rows: list[list[Cell]] = [
        [
            text,
            account.currency,
            *figures[: section.counts],
            *(None if cents is None else Decimal(cents).scaleb(-decimals) for cents in figures[section.counts :]),
        ]
        for text, figures in (*section.rows, (_("Total"), section.total))
    ]
    title = section.title[:_LONGEST_TITLE] + (f" {account.currency}" if name_currency else "")
    return Table(title, [section.title, _("Currency"), *section.columns], rows)
