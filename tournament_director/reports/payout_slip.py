"""The slip for one player who cashes, twice: one to sign for the cash desk, and one to keep."""

from tournament_director.i18n import N_, _, pgettext
from tournament_director.tournament.money import payouts

from .pool import place_name
from .sheet import Sheet
from .slips import slips
from .snapshot import Snapshot

TITLE = N_("Payout slip")
_HEAD, _LINE, _FOOT = 100, 14, 58


def payout_slip(sheet: Sheet, snapshot: Snapshot, player: int) -> None:
    state, everyone = snapshot.state, payouts(snapshot.state)
    name = state.players[player].name
    if (payout := next((each for each in everyone if each.player == player), None)) is None:
        sheet.explain_empty(_("There is nothing to pay."), _("{name} has won no money.").format(name=name))
        return
    lines = [(pgettext("column", "Prize"), payout.prize)]
    if payout.bounties:
        lines.append((_("Bounties"), payout.bounties))
    if payout.paid:
        lines.append((_("Paid so far"), payout.paid))
    if payout.paid and payout.owed:
        lines.append((_("Still owed") if payout.owed > 0 else _("To hand back"), abs(payout.owed)))
    won = snapshot.money(payout.prize + payout.bounties)
    if payout.place:
        tied = sum(each.place == payout.place for each in everyone) > 1
        won = _("{ordinal}: {prize}").format(ordinal=place_name(payout.place, tied=tied), prize=won)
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
