"""The cash book, the prize pool, the knockouts and a satellite's tickets as tables, with one meaning a column."""

from decimal import Decimal

from tournament_director.base.i18n import _, pgettext
from tournament_director.tournament.cash.cash_book import cash_book as cash_book_rows
from tournament_director.tournament.cash.sales import item_of
from tournament_director.tournament.cash.till_book import tills_in_use
from tournament_director.tournament.cash.transfers import tickets_used
from tournament_director.tournament.model.money_terms import Deduction
from tournament_director.tournament.model.postings import Account
from tournament_director.views.knockout_list import knockout_list
from tournament_director.views.tills import booking_row
from tournament_director.wording.money_events import METHODS, sale_name, ticket_from
from tournament_director.wording.prices import with_price_name

from .export_tables import Cell, ExportSnapshot, Table, in_major_units

_PARTS: tuple[Account, ...] = ("prize_pool", "fees", "bounties")


def satellite_tickets(books: ExportSnapshot) -> Table:
    """Make the table of a satellite's tickets. They leave the books here, and pass through no till."""
    state, money = books.state, in_major_units(books.state)
    rows: list[list[Cell]] = [
        [
            *(ticket.number, ticket.code, ticket.player, state.players[ticket.player].name),
            *(state.terms.prize_plan.seat_in or None, money(ticket.value), state.terms.currency),
            *(ticket.at, ticket.voided_at),
        ]
        for ticket in state.handed.all_tickets
    ]
    header = [
        *(_("Ticket no."), _("Ticket code"), _("Player number"), _("Name"), _("Seat in"), _("Ticket value")),
        *(_("Currency"), _("Issued at"), _("Voided at")),
    ]
    return Table(_("Satellite tickets"), header, rows)


def cash_book(books: ExportSnapshot) -> Table:
    """Make the cash book: one row a booking, in order. Where tills are in use, each names its till and its receipt.

    A satellite's tickets that were used follow at the end, dated as they were issued.
    """
    state, money, by_till = books.state, in_major_units(books.state), tills_in_use(books.state)
    rows: list[list[Cell]] = []
    for row in cash_book_rows(state):
        line, amount = row.line, row.amounts.total()
        words = booking_row(state, line)
        kind = _("Payout taken back") if line.kind == "payout" and amount > 0 else words.kind
        item = sale_name(state, item_of(state, state.entries[line.entry], line.index)) if line.entry else words.item
        if line.entry and line.index is None:
            item = with_price_name(item, state.entries[line.entry].price_name)
        if row.method == "ticket" and (ticket := state.entries[line.entry].ticket):
            item = f"{item} · {ticket_from(ticket)}"
        at_till: list[Cell] = [words.till, line.number, line.corrects or None, words.remark] if by_till else []
        rows.append(
            [
                *(line.at, line.player or None, words.name, kind, item, _(METHODS[row.method]), money(amount)),
                *(money(row.amounts[account]) if line.entry else None for account in _PARTS),
                *(state.terms.currency, money(row.set_off), money(row.changed_hands)),
                *at_till,
            ]
        )
    for issued, use in tickets_used(state):
        item = _("Ticket no. {number} for {event}").format(number=issued.number, event=use.name)
        rows.append(
            [
                *(issued.at, issued.player, state.players[issued.player].name, _("Transfer to another event"), item),
                *(
                    _(METHODS["ticket"]),
                    money(-issued.value),
                    None,
                    None,
                    None,
                    state.terms.currency,
                    money(0),
                    money(0),
                ),
                *((None,) * 4 if by_till else ()),
            ]
        )
    header = [
        *(pgettext("export", "Time"), _("Player number"), _("Name"), _("Booking"), pgettext("export", "For")),
        *(_("Paid by"), _("Amount"), _("Of that prize pool"), _("Of that fee"), _("Of that bounty"), _("Currency")),
        *(_("Of that set off"), _("Changed hands")),
        *(
            (pgettext("export", "Till"), _("Receipt no."), _("Earlier receipt"), pgettext("export", "Remark"))
            if by_till
            else ()
        ),
    ]
    return Table(_("Cash book"), header, rows)


def prize_pool(books: ExportSnapshot) -> Table:
    """Make the table whose amounts add up to the prize pool: the takings, each deduction, and what is added."""
    state, money = books.state, in_major_units(books.state)
    pool, currency = state.pool, state.terms.currency

    def row(kind: str, cents: int, deduction: Deduction | None = None) -> list[Cell]:
        if deduction is None:
            return [kind, None, None, None, None, money(cents), currency]
        percent = None if deduction.percent is None else Decimal(deduction.percent).scaleb(-2)
        each = None if deduction.each is None else money(deduction.each)
        saved = money(-cents) if deduction.for_final else None
        return [kind, deduction.name, percent, each, saved, money(cents), currency]

    others = (_("Overlay"), pool.overlay), (_("Added money"), pool.added), (_("Tip for the dealers"), -pool.tip)
    flights = state.merged.flights if state.merged else ()
    own = state.postings.ledger.prize_pool
    rows = [
        *(row(_("Pool carried from “{name}”").format(name=each.name), each.pool) for each in flights),
        *([row(_("Paid into the pool"), own)] if own or not flights else ()),
        *(row(_("Deduction"), -each.amount, each.deduction) for each in pool.deductions),
        *(row(kind, cents) for kind, cents in others if cents),
    ]
    header = [
        *(pgettext("export", "For"), _("Name"), _("Percent"), _("Sum per entry"), _("Saved for the final")),
        *(_("Amount"), _("Currency")),
    ]
    return Table(_("Prize pool"), header, rows)


def knockout_table(books: ExportSnapshot) -> Table:
    """Make the table of knockouts, earliest first: one row for each winner, or one without if nobody is named."""
    state, money = books.state, in_major_units(books.state)
    rows: list[list[Cell]] = []
    for number, each in enumerate(knockout_list(state), 1):
        loser: list[Cell] = [number, each.loser, state.players[each.loser].name]
        for win in each.wins:
            won = money(win.cash + win.on_head), money(win.cash), money(win.on_head)
            rows.append([*loser, win.player, state.players[win.player].name, *won, state.terms.currency])
        if not each.wins:
            rows.append([*loser, None, None, money(each.bounty), None, None, state.terms.currency])
    header = [
        *(pgettext("column", "No."), _("Player number"), _("Name"), _("Number of the winner"), _("Knocked out by")),
        *(_("Bounty"), _("In cash"), _("On the head"), _("Currency")),
    ]
    columns = len(header) if state.has_bounties else header.index(_("Bounty"))
    return Table(pgettext("export", "Knockouts"), header[:columns], [row[:columns] for row in rows])
