"""The envelopes of a mystery bounty as a table: one row an envelope, so that the amounts add up to the bounties."""

from tournament_director.base.i18n import _, pgettext
from tournament_director.tournament.model.envelopes import Envelopes
from tournament_director.views.envelopes import draw_row, envelopes_of, knockouts_in_order

from .export_tables import Cell, ExportSnapshot, Table, in_major_units


def envelopes_table(books: ExportSnapshot) -> Table:
    """Make the table of envelopes: those drawn, in the order of the knockouts, and then those left by size."""
    state, money, currency = books.state, in_major_units(books.state), books.state.terms.currency
    envelopes = envelopes_of(state) or Envelopes()
    rows: list[list[Cell]] = []
    for row in (draw_row(state, life) for life in knockouts_in_order(state)):
        if row.draw:
            how = _("drawn by lot") if row.draw.by_lot else _("drawn by hand")
            rows.append([money(row.draw.amount), currency, how, row.loser, row.winners])
        else:
            rows.append([None, currency, _("Not typed in yet"), row.loser, row.winners])
    won = state.phase == "finished" and not envelopes.due
    status, winner = (_("winner"), state.name_of(state.final_standings[0].entry)) if won else (_("not drawn"), "")
    rows += [[money(amount), currency, status, "", winner] for amount in sorted(envelopes.left, reverse=True)]
    header = [_("Amount"), _("Currency"), _("Status"), pgettext("export", "Knocked out"), pgettext("export", "Won by")]
    return Table(_("Envelopes"), header, rows)
