"""The players and the results as tables, with one meaning a column."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple, Self

from tournament_director.base.i18n import N_, _, formats, pgettext
from tournament_director.tournament import commands as do
from tournament_director.tournament.cash.takings import Handover, handover
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.bounties import head_of
from tournament_director.tournament.model.state import Entry, State
from tournament_director.tournament.prizes.payouts import bounties_won_in_all, knockouts, payouts
from tournament_director.tournament.prizes.standings import standings
from tournament_director.tournament.prizes.winnings import Winnings, has_goods, winnings
from tournament_director.tournament.timeline import Action, Timeline
from tournament_director.views import history
from tournament_director.views.bounties import shows_heads
from tournament_director.wording.flights import flight_of
from tournament_director.wording.prices import sold_under
from tournament_director.wording.prizes import tied_for

Cell = str | int | Decimal | datetime | date | None  # a Decimal is money or points

_STATUS = {
    "playing": N_("still in"),
    "out": N_("out"),
    "disqualified": N_("disqualified"),
    "pulled": N_("no-show"),
    "withdrawn": N_("withdrawn"),
}


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[Cell]]


class ExportSnapshot(NamedTuple):
    """The event at one moment. It never changes, so another thread can read it."""

    state: State
    actions: Sequence[Action]  # latest first, without those undone

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        return cls(timeline.state, list(history.standing(timeline)))


def in_major_units(state: State) -> Callable[[int], Decimal]:
    decimals = len(str(formats.minor_units(state.terms.currency))) - 1
    return lambda cents: Decimal(cents).scaleb(-decimals)


def _status(state: State, entry: Entry) -> str:
    if entry.status == "playing" and state.over:
        return _("winner") if state.phase == "finished" else _("cancelled")
    return _("stack given up") if entry.given_up and entry.status == "pulled" else _(_STATUS[entry.status])


def _entries_by_player(state: State) -> dict[int, list[Entry]]:
    entries: defaultdict[int, list[Entry]] = defaultdict(list)
    for number in sorted(state.entries):
        entries[state.entries[number].player].append(state.entries[number])
    return entries


def _bought(entries: Sequence[Entry]) -> list[int]:
    """Count the entries, rebuys and add-ons that stand."""
    standing = [entry for entry in entries if entry.status != "withdrawn"]
    return [len(standing), *(sum(entry.bought(kind) for entry in standing) for kind in ("rebuy", "addon"))]


def _cost(state: State, player: int) -> int:
    carried = (entry for number in state.players[player].entries if (entry := state.entries[number]).origin)
    in_flights = sum(entry.price + sum(each.cost for each in entry.purchases if not each.void) for entry in carried)
    return in_flights + sum(posting.amount for posting in state.postings.of(player) if posting.account != "winnings")


def _has_own_prices(state: State) -> bool:
    return bool(state.terms.prices) or any(map(sold_under, state.entries.values()))


def _sold_as(entries: Sequence[Entry]) -> list[Cell]:
    """Give the prices of a player's entries that stand, and the chips that they brought."""
    standing = [entry for entry in entries if entry.status != "withdrawn"]
    names = "; ".join(sold_under(entry) or _("Usual price") for entry in standing)
    return [names, sum(entry.chips for entry in standing)]


def players(books: ExportSnapshot) -> Table:
    """Make the table of players: one row a person, in the order of first entry, with those who withdrew."""
    state, money = books.state, in_major_units(books.state)
    voidings = (event for action in books.actions if action.made_by(do.VoidEntry) for event in action.events)
    voided = {event.entry for event in voidings if isinstance(event, ev.Withdrew)}
    priced = _has_own_prices(state)
    rows: list[list[Cell]] = []
    for number, own in _entries_by_player(state).items():
        player = state.players[number]
        last = state.entries[player.entries[-1]] if player.entries else own[-1]
        counted = state.stacks.get(last.id) if last.status == "playing" else None
        status = pgettext("export", "voided") if last.id in voided else _status(state, last)
        rows.append(
            [
                *(number, player.name, status, last.table, last.seat.seat if last.seat else None),
                *(counted.chips if counted else None, *_bought(own), money(_cost(state, number)), state.terms.currency),
                *(_sold_as(own) if priced else ()),
            ]
        )
        if shows_heads(state):
            rows[-1].append(money(head_of(state, last)) if last.status == "playing" and not state.over else None)
    header = [
        *(_("Player number"), _("Name"), _("Status"), pgettext("export", "Table"), pgettext("export", "Seat")),
        *(_("Chips last counted"), _("Entries"), _("Rebuys"), _("Add-ons"), _("Cost"), _("Currency")),
        *((_("Price of the entry"), _("Starting chips")) if priced else ()),
    ]
    return Table(_("Players"), header + [_("On the head")] * shows_heads(state), rows)


def results(books: ExportSnapshot) -> Table:
    """Make the table of results, best first. Those still in have no place, but may have bounties or a deal's share."""
    state, money = books.state, in_major_units(books.state)
    placed = () if state.phase == "cancelled" else standings(state)
    places = {row.entry: row for row in placed}
    won, entries, knocked_out = {row.player: row for row in payouts(state)}, _entries_by_player(state), knockouts(state)
    in_bounties = bounties_won_in_all(state)
    still_in = [entry for entry in state.playing if entry not in places] if state.phase == "running" else []
    mornings = [action.at for action in books.actions if action.has(ev.DayOpened)]
    rows: list[list[Cell]] = []
    for entry in (*still_in, *places):
        player, standing, step = state.player_of(entry), places.get(entry), state.exit_of(entry)
        payout, cost = won.get(player.id), _cost(state, player.id)
        prize, bounties = payout.prize if payout else 0, in_bounties.get(player.id, 0)
        cash = handover(state, payout) if payout else Handover()
        listed = None if standing is None else standing.prize if standing.listed is None else standing.listed
        other = winnings(state, standing) if standing else Winnings()
        rows.append(
            [
                *(standing.place if standing else None, player.id, player.name, _status(state, state.entries[entry])),
                *((step.at, step.level) if step else (None, None)),
                *([1 + sum(at <= step.at for at in mornings) if step else None] if mornings else ()),
                *(None if listed is None else money(listed), money(prize), money(bounties), money(cash.handed_over)),
                *_bought(entries[player.id]),
                *(knocked_out[player.id], money(cost), money(prize + other.ticket + bounties - cost)),
                *(state.terms.currency, money(cash.set_off + cash.to_set_off), money(cash.to_hand_over)),
                *(_other_prizes(state, player.id, other) if has_goods(state) else ()),
                *([flight_of(state, entry) or None] if state.merged else ()),
            ]
        )
    header = [
        *(pgettext("column", "Place"), _("Player number"), _("Name"), _("Status"), pgettext("column", "Out at")),
        *(pgettext("column", "Level"), *([pgettext("export", "Day")] if mornings else ())),
        *(_("Listed prize"), pgettext("column", "Prize"), _("Bounties won")),
        *(_("Handed out"), _("Entries"), _("Rebuys"), _("Add-ons"), pgettext("export", "Knockouts"), _("Cost")),
        *(pgettext("export", "Net"), _("Currency"), _("Debt deducted"), _("To hand over")),
    ]
    if has_goods(state):
        header += _("Ticket value"), _("Ticket no."), _("Ticket code")
        header += _("Other prizes"), _("Other prizes handed over"), _("Tie not decided")
    return Table(pgettext("export", "Results"), header + [_("Out in flight")] * bool(state.merged), rows)


def _other_prizes(state: State, player: int, won: Winnings) -> list[Cell]:
    ticket, held = state.handed.tickets.get(player), state.handed.goods.get(player) or ()
    return [
        *(in_major_units(state)(won.ticket), ticket.number if ticket else None, ticket.code if ticket else None),
        *(" + ".join(names) or None for names in (won.goods, held, tied_for(state, won))),
    ]
