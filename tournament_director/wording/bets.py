"""A ruling on a bet as a sentence to read out, and the facts that it rests on."""

from collections import Counter
from collections.abc import Iterable

from tournament_director.base.i18n import N_, _, formats
from tournament_director.poker.betting import Bet, BetRuling, Ground, Street, Verdict

from . import phrases
from .hands import Name

STREETS: dict[Street, str] = {"preflop": N_("Preflop"), "flop": N_("Flop"), "turn": N_("Turn"), "river": N_("River")}
_ACTS = {
    "call": N_("{name} calls {amount}"),
    "bet": N_("{name} bets {amount}"),
    "raise": N_("{name} raises to {amount}"),
    "all_in": N_("{name} is all in for {amount}"),
}
_REASONS: dict[Ground, str] = {
    "said_call": N_("“call” was said, and words come before chips"),
    "said_raise": N_("it was announced, and words come before chips"),
    "nothing_to_call": N_("with nothing to pay, “call” is a check"),
    "opening_bet": N_("nobody has bet yet, so the whole amount stands"),
    "one_chip": N_("one chip without a word is a call, whatever its value"),
    "every_chip_needed": N_("every one of these chips is needed to cover the call"),
    "undercall": N_("{offered} is too little and is made up to the full call"),
    "undercall_of_raise": N_("{offered} is too little to call the raise"),
    "last_chips": N_("these are the player’s last chips"),
    "half_or_more": N_("the amount is enough for a full raise"),
    "under_half": N_("{offered} is less than halfway to the smallest raise, {least}"),
    "closed": N_("no full raise has reopened the betting for this player"),
}
# For an amount that the ruling has lifted to the least allowed.
_MADE_UP: dict[Ground, str] = {
    "said_raise": N_("“raise” was said, and no smaller amount is allowed"),
    "opening_bet": N_("{offered} is made up to the smallest bet, the big blind"),
    "half_or_more": N_("{offered} is at least halfway to the smallest raise and is made up to it"),
}


def verdict(bet: Bet, ruling: BetRuling, name: Name) -> str:
    """Say what a player has done and why, or before he acts, what he may do."""
    said = outcome(bet, ruling, name)
    if ruling.verdict:
        said += f": {_reason(bet, ruling, ruling.verdict)}"
    elif not is_open(ruling):
        said += f": {_(_REASONS['closed'])}"
    return f"{said} ({phrases.rule_name(ruling.rule)})."


def outcome(bet: Bet, ruling: BetRuling, name: Name) -> str:
    """State a ruling on a bet without its reason."""
    if not (found := ruling.verdict):
        template = _choices(bet, ruling)
    elif found.action == "call" and found.to == bet.already_in:
        template = _("{name} checks")
    elif found.ground == "undercall_of_raise":
        template = _("With only two in the hand, {name} calls {amount}; with more, the floor-man decides")
    else:
        template = _(_ACTS[found.action])
    amount = found.to if found else ruling.facing
    return template.format(
        name=name(bet.seat), amount=formats.number(amount), least=formats.number(ruling.min_raise_to)
    )


def is_open(ruling: BetRuling) -> bool:
    """Tell whether the player may bet or raise. With no bet yet, anyone may make one."""
    return ruling.may_raise or not ruling.facing


def settling_up(bet: Bet, ruling: BetRuling) -> str:
    """Say what the dealer has to hand back or collect. Empty if the chips are right."""
    if not ruling.verdict or not bet.chips:
        return ""
    gap = ruling.verdict.to - bet.already_in - sum(bet.chips)
    if ruling.verdict.ground == "undercall_of_raise":
        template = _("Missing for a full call: {amount}.")
    else:
        template = _("Still to put in: {amount}.") if gap > 0 else _("Change to give back: {amount}.")
    return template.format(amount=formats.number(abs(gap))) if gap else ""


def situation(bet: Bet, name: Name) -> str:
    """Describe the street, its bets and what the player did, in one line."""
    street = _("{street}, big blind {amount}").format(
        street=_(STREETS[bet.street]), amount=formats.number(bet.big_blind)
    )
    so_far = ", ".join(
        f"{name(wager.seat)}: {formats.number(wager.to)}"
        if wager.to
        else _("{name} checks").format(name=name(wager.seat))
        for wager in bet.actions
    )
    return " · ".join(filter(None, (street, so_far, f"{name(bet.seat)}: {', '.join(_deeds(bet))}")))


def chips(values: Iterable[int]) -> str:
    """Write chips as a sum, such as 1,000 + 3 × 100."""
    stacks = sorted(Counter(values).items(), reverse=True)
    return " + ".join((f"{count} × " if count > 1 else "") + formats.number(value) for value, count in stacks)


def _choices(bet: Bet, ruling: BetRuling) -> str:
    if not ruling.facing:
        return _("{name} may check, or bet {least} or more")
    if bet.already_in == ruling.facing:
        return _("{name} may check, or raise to {least} or more") if ruling.may_raise else _("{name} may not raise")
    if ruling.may_raise:
        return _("{name} may fold, call {amount}, or raise to {least} or more")
    return _("{name} may only fold or call {amount}")


def _reason(bet: Bet, ruling: BetRuling, found: Verdict) -> str:
    reasons = _REASONS | _MADE_UP if found.to != bet.offered else _REASONS
    return _(reasons[found.ground]).format(
        offered=formats.number(bet.offered or 0), least=formats.number(ruling.min_raise_to)
    )


def _deeds(bet: Bet) -> list[str]:
    deeds = []
    if bet.already_in:
        deeds.append(_("has {amount} in front").format(amount=formats.number(bet.already_in)))
    word = {"call": _("call"), "raise": _("raise"), None: ""}[bet.say]
    if words := f"{word} {'' if bet.amount is None else formats.number(bet.amount)}".strip():
        deeds.append(_("says “{words}”").format(words=words))
    if bet.chips:
        template = _("pushes {chips}") if words else _("pushes {chips} without a word")
        deeds.append(template.format(chips=chips(bet.chips)))
    if not (words or bet.chips):
        deeds.append(_("is to act"))
    elif bet.last_chips:
        deeds.append(_("has no chips left"))
    return deeds
