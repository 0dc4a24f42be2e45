"""The slip for one player who cashes, twice: one to sign for the cash desk, and one to keep."""

from collections.abc import Iterator

from tournament_director.base.i18n import N_, _, formats, pgettext
from tournament_director.tournament.cash.sales import sales_set_off, winnings_paid
from tournament_director.tournament.model.state import State
from tournament_director.tournament.prizes.payouts import Payout, payouts
from tournament_director.tournament.prizes.standings import deal_in_force
from tournament_director.wording.money_events import METHODS

from .sheet import Sheet
from .slips import slips
from .snapshot import Snapshot

TITLE = N_("Payout slip")
_HEAD, _LINE, _FOOT = 100, 14, 58


def _prize(state: State, payout: Payout) -> Iterator[tuple[str, int]]:
    deal = deal_in_force(state)
    share = next(
        (each for each in (deal.shares if deal else ()) if state.entries[each.entry].player == payout.player), None
    )
    if share is None or not 0 < share.amount <= payout.prize:
        yield pgettext("column", "Prize"), payout.prize
        return
    yield _("Agreed in the deal"), share.amount
    if payout.prize > share.amount:
        yield _("Played for, on top of the deal"), payout.prize - share.amount


def _paid(snapshot: Snapshot, payout: Payout) -> list[tuple[str, int]]:
    ways = [(way, cents) for way, cents in winnings_paid(snapshot.state, payout.player).items() if cents]
    text = _("Paid so far")
    return [(" · ".join((text, _(METHODS[way]))), cents) for way, cents in ways]


def payout_slip(sheet: Sheet, snapshot: Snapshot, player: int) -> None:
    state, everyone = snapshot.state, payouts(snapshot.state)
    name = state.players[player].name
    if (payout := next((each for each in everyone if each.player == player), None)) is None:
        sheet.explain_empty(_("There is nothing to pay."), _("{name} has won no money.").format(name=name))
        return
    lines = list(_prize(state, payout))
    if payout.bounties:
        lines.append((_("Bounties"), payout.bounties))
    if payout.paid:
        lines += _paid(snapshot, payout)
    if payout.paid and payout.owed:
        lines.append((_("Still owed") if payout.owed > 0 else _("To hand back"), abs(payout.owed)))
    if set_off := sum(sale.amount - sale.refund for sale in sales_set_off(state, player).values()):
        lines.append((_("Of that, set against what was not paid"), min(set_off, payout.paid)))
        lines.append((_("Handed over"), max(payout.paid - set_off, 0)))
    if debt := state.unpaid.get(player):
        lines.append((_("Bought, and not paid yet"), debt))
    won = snapshot.money(payout.prize + payout.bounties)
    if payout.place:
        tied = sum(each.place == payout.place for each in everyone) > 1
        text = _("{ordinal} (tie): {prize}") if tied else _("{ordinal}: {prize}")
        won = text.format(ordinal=formats.ordinal(payout.place), prize=won)
    signers = _("Player's signature"), _("Floor-man's signature")
    for signer, slip in slips(sheet, signers, lambda signer: _HEAD + _LINE * len(lines) + _FOOT):
        slip.event(state.terms)
        slip.name(name, 46)
        slip.line(won, 61, 22, bold=True)
        slip.rule(_HEAD - 5)
        for index, (text, cents) in enumerate(lines):
            slip.amount(text, snapshot.money(cents), _HEAD + index * _LINE)
        slip.rule(slip.height - 22)
        slip.line(signer, slip.height - 19, 8)
