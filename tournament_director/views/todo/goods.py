"""The cards of To do for prizes that are not money: ties to decide, and what is to hand over or to take back."""

from typing import assert_never

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.state import State
from tournament_director.tournament.prizes import goods_due
from tournament_director.tournament.prizes.handing import Claim
from tournament_director.wording import phrases
from tournament_director.wording.prizes import tied_for

from .card import Card, Choice, MoneyTab, Words, doing, going, joined, plain, stressing

_NAMES_AS_BUTTONS = 3


def goods_card(state: State, task: goods_due.GoodsTask) -> Card:
    to_list = going(_("Go to the list"), MoneyTab("goods"))
    match task:
        case goods_due.BreakTie(claims):
            return _tie(state, claims, to_list)
        case goods_due.TakeBack(claim, more):
            return _take_back(state, claim, more, to_list)
        case goods_due.IssueTickets(count):
            text = ngettext(
                "{count} player gets a numbered ticket worth {value}. No cash leaves the box for it.",
                "{count} players each get a numbered ticket worth {value}. No cash leaves the box for them.",
                count,
            )
            value = formats.money(state.terms.prize_plan.seat, state.terms.currency)
            issue = doing(_("Issue and print…"), do.IssueTickets())
            words = stressing(text, count=formats.number(count), value=value)
            return Card(_("Hand out the tickets"), words, (issue, to_list))
        case goods_due.HandOver(claim, more):
            facts = {"name": state.players[claim.player].name, "prize": phrases.listed(claim.goods_due)}
            words = stressing(_("{name} finished {place} and gets: {prize}."), place=_place(claim), **facts)
            done = doing(_("Mark as handed over"), do.HandOver(claim.player))
            return Card(_("Hand over a prize"), joined(words, more_follow(more)), (done, to_list))
        case _:
            assert_never(task)


def more_follow(count: int) -> Words:
    text = ngettext("{count} more player follows.", "{count} more players follow.", count)
    return plain(text.format(count=count)) if count else ()


def _place(claim: Claim) -> str:
    return formats.ordinal(claim.place or 0)


def _tie(state: State, claims: tuple[Claim, ...], to_list: Choice) -> Card:
    first, names = claims[0], [state.players[claim.player].name for claim in claims]
    prizes = tied_for(state, first.won)
    words = stressing(
        ngettext(
            "{names} tie for {place}, and this cannot be split: {prize}. Who gets it?",
            "{names} tie for {place}, and these cannot be split: {prize}. Who gets the best prize?",
            len(prizes),
        ),
        names=phrases.a_few(names),
        place=_place(first),
        prize=phrases.listed(prizes),
    )
    hint = plain(_("Let them draw a high card, or agree."))
    choices = [doing(name, do.DecideTie(claim.player)) for name, claim in zip(names, claims, strict=True)]
    if len(choices) > _NAMES_AS_BUTTONS:
        choices = [to_list]
    if first.won.open_ticket:
        choices.append(doing(_("Split the ticket in cash"), do.DecideTie(first.player, "cash")))
    return Card(_("Decide a tie"), joined(words, hint), tuple(choices), asks=True)


def _take_back(state: State, claim: Claim, more: int, to_list: Choice) -> Card:
    held = [*claim.goods_back]
    commands: list[do.Command] = [do.HandOver(claim.player, name, back=True) for name in held]
    if claim.ticket and claim.ticket_back:
        held.append(_("Ticket no. {number}").format(number=claim.ticket.number))
        commands.append(do.VoidTicket(claim.player))
    text = _("{name} holds a prize that is no longer theirs: {prize}.")
    words = stressing(text, name=state.players[claim.player].name, prize=phrases.listed(held))
    done = doing(_("Mark as handed back"), *commands)
    return Card(_("Take a prize back"), joined(words, more_follow(more)), (done, to_list))
