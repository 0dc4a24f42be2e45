"""A replayed hand in words: its steps, whose turn it is, and what he may do."""

from collections.abc import Iterable

from tournament_director.base.i18n import N_, _, formats
from tournament_director.poker.ending import all_must_show, show_order
from tournament_director.poker.hand import Hand, Kind, Options, Step
from tournament_director.poker.rules import APP_READING

from .hands import Name
from .showdown import returned_lines

_STEPS: dict[Kind, str] = {
    "ante": N_("{name}: ante {chips}"),
    "small_blind": N_("{name}: small blind {chips}"),
    "big_blind": N_("{name}: big blind {chips}"),
    "preflop": N_("Two cards each, {name} first"),
    "fold": N_("{name} folds"),
    "check": N_("{name} checks"),
    "call": N_("{name} calls {chips}"),
    "bet": N_("{name} bets {chips}"),
    "raise": N_("{name} raises to {chips}"),
    "returned": N_("{chips} back to {name}"),
    "flop": N_("Burn one, deal the flop"),
    "turn": N_("Burn one, deal the turn"),
    "river": N_("Burn one, deal the river"),
}


def step_line(step: Step, name: Name) -> str:
    line = _(_STEPS[step.kind]).format(name=name(step.seat), chips=formats.number(step.chips))
    return _("{action}, all in").format(action=line) if step.all_in else line


def story(steps: Iterable[Step], name: Name) -> str:
    return "; ".join(step_line(step, name) for step in steps) + "."


def turn_sentence(options: Options, highest: int, name: Name) -> str:
    if options.no_raise == "short":
        template = _("{name} may fold, or call {owes} and be all in.")
    elif options.no_raise:
        template = _("{name} may fold or call {owes}, but not raise.")
    elif options.least == options.most and options.owes:
        template = _("{name} may fold, call {owes}, or go all in for {least}.")
    elif options.least == options.most:
        template = _("{name} may check, or go all in for {least}.")
    elif options.owes:
        template = _("{name} may fold, call {owes}, or raise to {least} or more.")
    elif highest:
        template = _("{name} may check, or raise to {least} or more.")
    else:
        template = _("{name} may check, or bet {least} or more.")
    owes, least = formats.number(options.owes), formats.number(options.least)
    return template.format(name=name(options.seat), owes=owes, least=least)


def turn_reason(hand: Hand, options: Options) -> tuple[str, str]:
    """Say why the player has just these options, and give the rule's number."""
    house = hand.deal.rules.raises == "double"
    if options.no_raise == "closed" and house:
        return _("The short all-in does not reopen the betting. Call or fold (the app’s reading)."), APP_READING
    if options.no_raise == "closed":
        return _("The short all-in does not reopen the betting. Call or fold (TDA 49)."), "TDA 49"
    if options.no_raise == "no_caller":
        return _("Nobody has chips left to call a raise. Call or fold."), ""
    if options.no_raise:
        return _("The stack is too short for a raise. Call all in, or fold."), ""
    if not hand.betting.highest:
        return _("The smallest bet is the big blind (TDA 45)."), "TDA 45"
    if house:
        return _("A raise at least doubles the highest bet or the big blind (house rule 9)."), "9"
    return _("A raise adds at least the largest full bet or raise of this round (TDA 45)."), "TDA 45"


def showdown_call(hand: Hand, name: Name) -> str:
    if all_must_show(hand):
        return _("The betting is over and all hands are shown (TDA 17). Enter them and the board.")
    text = _("The betting is over and {name} has to show first. Enter the board and the hands, or tick who mucks.")
    return text.format(name=name(show_order(hand)[0]))


def unopposed(winner: int, pot: int, steps: Iterable[Step], name: Name) -> str:
    """Say who takes back an uncalled bet, and who wins with the last hand left."""
    returned = returned_lines({step.seat: step.chips for step in steps if step.kind == "returned"}, name)
    text = _("{name} has the last hand left and wins the pot of {chips}.")
    return " ".join([*returned, text.format(name=name(winner), chips=formats.number(pot))])
