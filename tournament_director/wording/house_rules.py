"""The fifteen house rules, each as a short title and one sentence."""

import re

from tournament_director.base.i18n import N_, _

from . import phrases

RULES = {
    1: (N_("Opening address"), N_("Play begins once the floor-man has addressed the room.")),
    2: (N_("Seat draw"), N_("Chance decides who sits where.")),
    3: (N_("Leaving early"), N_("The buy-in is paid back only until the start, and the fee stays with the house.")),
    4: (N_("Cancelled event"), N_("When the event is called off, every payment goes back, fees included.")),
    5: (N_("First button"), N_("One draw sets the first button, on the same seat at all tables.")),
    6: (N_("Playing to a winner"), N_("The event is over only when a single player holds every chip.")),
    7: (
        N_("Dead button"),
        N_("When someone goes out, the button can stay put and the small blind can drop out for a hand."),
    ),
    8: (N_("Declaring a raise"), N_("A raise counts if its amount is spoken or the chips leave no doubt.")),
    9: (
        N_("Smallest raise"),
        N_("Each raise has to double the total before it at least, starting from the big blind."),
    ),
    10: (N_("Odd chips"), N_("Chips left over from a split pot all go to the first winner after the button.")),
    11: (
        N_("Out in the same hand"),
        N_("When one hand knocks out several players, whoever began it with more chips finishes higher."),
    ),
    12: (
        N_("Heads-up blinds"),
        N_("Heads-up, the big blind goes to whoever is next in line for it, and the button posts the small blind."),
    ),
    13: (N_("Table talk"), N_("While a hand is being played, nobody discusses cards or how to play them.")),
    14: (
        N_("Soft play and chip dumping"),
        N_("Going easy on an opponent, or losing chips to one on purpose, can lead to disqualification."),
    ),
    15: (N_("Floor decisions"), N_("In any dispute the floor-man has the last word.")),
}
NUMBERS = tuple(RULES)
_BEFORE_NUMBER = re.compile(r"(rule|regel|\bTDA) (?=\d)")


def unbroken(text: str) -> str:
    """For a text that wraps: a rule's number stays with its word."""
    return _BEFORE_NUMBER.sub("\\1\N{NO-BREAK SPACE}", text)


def number_of(rule: str) -> int | None:
    """The house rule that a ruling cites, unless its rule was typed freely."""
    return next((number for number in NUMBERS if str(number) == rule), None)


def title(number: int) -> str:
    return f"{number} · {_(RULES[number][0])}"


def sentence(number: int) -> str:
    return _(RULES[number][1])


def in_short(rule: str) -> str:
    number = number_of(rule)
    return title(number) if number else rule


def in_full(rule: str) -> str:
    number = number_of(rule)
    return f"{phrases.rule_name(rule)}: {sentence(number)}" if number else rule
