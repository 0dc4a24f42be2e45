"""What the reports about prizes share: the pool and what it is made of, a deal, and the names of places."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament.cash.sales import in_the_pool
from tournament_director.tournament.entries.registration import entry_open
from tournament_director.tournament.prizes.standings import deal_in_force

from .sheet import NONE, Sheet
from .snapshot import Snapshot


def show_pool(sheet: Sheet, snapshot: Snapshot, *more: tuple[str, str]) -> None:
    state, ledger = snapshot.state, snapshot.state.ledger
    reentries = state.entry_count - state.people
    sheet.figures(
        (_("Entries"), formats.number(state.entry_count)),
        *([(_("Re-entries"), formats.number(reentries))] if reentries else []),
        (_("Buy-in"), snapshot.money(state.terms.buy_in)),
        (_("Prize pool"), snapshot.money(ledger.prize_pool)),
        *([(_("Bounties"), snapshot.money(ledger.bounties))] if ledger.bounties else []),
        *more,
    )
    if state.phase != "cancelled" and len(parts := _parts(snapshot)) > 1:
        text = _("Prize pool: {parts} = {pool}.").format(
            parts=" + ".join(parts), pool=snapshot.money(ledger.prize_pool)
        )
        sheet.paragraph(text + " " + _("Bounties are paid on top.") if ledger.bounties else text, 10)


def _parts(snapshot: Snapshot) -> list[str]:
    state = snapshot.state
    put_in = in_the_pool(state)
    buy_ins, rebuys, addons = put_in["entry"] + put_in["reentry"], put_in["rebuy"], put_in["addon"]
    parts = [
        text.format(amount=snapshot.money(sum(prices)), count=formats.number(len(prices)))
        for text, prices in (
            (ngettext("{amount} from {count} entry", "{amount} from {count} entries", len(buy_ins)), buy_ins),
            (ngettext("{amount} from {count} rebuy", "{amount} from {count} rebuys", len(rebuys)), rebuys),
            (ngettext("{amount} from {count} add-on", "{amount} from {count} add-ons", len(addons)), addons),
        )
        if prices
    ]
    if overlay := state.ledger.overlay:
        parts.append(_("{amount} overlay from the house").format(amount=snapshot.money(overlay)))
    return parts


def explain_no_prizes(sheet: Sheet, snapshot: Snapshot) -> None:
    if snapshot.state.phase == "cancelled":
        why = _("The event was cancelled. The refund sheet lists the money.")
    else:
        why = _("The prize pool is empty.") if snapshot.state.entry_count else _("Nobody has entered yet.")
    sheet.explain_empty(_("There are no prizes."), why)


def warn_if_provisional(sheet: Sheet, snapshot: Snapshot) -> None:
    if entry_open(snapshot.state, snapshot.clock):
        sheet.paragraph(_("Provisional: entry is still open, so places and prizes may change."), bold=True)


def explain_deal(sheet: Sheet, snapshot: Snapshot, *, with_prizes: bool = True) -> None:
    if snapshot.state.phase != "cancelled" and (deal := deal_in_force(snapshot.state)):
        text = _("The last {count} players agreed on a deal ({time}). Its amounts replace the listed prizes.")
        sheet.paragraph(text.format(count=formats.number(len(deal.shares)), time=snapshot.time(deal.at)))
        if with_prizes and not snapshot.state.over:
            list_prizes(sheet, snapshot, deal.listed)


def list_prizes(sheet: Sheet, snapshot: Snapshot, prizes: Sequence[int]) -> None:
    places = (
        _("{ordinal}: {prize}").format(ordinal=formats.ordinal(place), prize=snapshot.money(prize)).replace(" ", "\xa0")
        for place, prize in enumerate(prizes, 1)
        if prize
    )
    sheet.paragraph(_("Listed prizes: {prizes}").format(prizes=" · ".join(places) or NONE), 9)


def bands(prizes: Sequence[int]) -> Iterator[tuple[str, int, int]]:
    """Yield each run of places that pay the same: its name, how many they are, and the prize."""
    last = 0
    for prize, band in groupby(prizes):
        count = len(list(band))
        first, last = last + 1, last + count
        yield formats.ordinal(first) + (f"\N{EN DASH}{formats.ordinal(last)}" if count > 1 else ""), count, prize


def place_name(place: int, *, tied: bool) -> str:
    return (_("{place} (tie)") if tied else "{place}").format(place=formats.ordinal(place))
