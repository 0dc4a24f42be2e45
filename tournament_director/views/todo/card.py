"""A card of To do as data: its words, and choices that are either commands or a place to go."""

from string import Formatter
from typing import Literal

from msgspec import Struct

from tournament_director.tournament.commands import Command, Out

FormName = Literal[
    "seat_cards",
    "button",
    "address",
    "waiting_list",
    "room",
    "venue_plan",
    "advice",
    "other_mover",
    "eliminate",
    "round",
    "end_round",
    "head_count",
    "head_count_differences",
    "announce_uncounted",
    "add_ons",
    "chip_race",
    "end_day",
    "day_draw",
    "end_early",
    "merge",
]


class _Place(Struct, frozen=True, tag_field="place"):
    pass


class Page(_Place, frozen=True, tag="page"):
    name: Literal["players", "money"]


class MoneyTab(_Place, frozen=True, tag="money_tab"):
    name: Literal["payouts", "goods", "cash", "tills", "deal", "envelopes"]


class Report(_Place, frozen=True, tag="report"):
    kind: str


class Form(_Place, frozen=True, tag="form"):
    """A form that needs no facts beyond the state of the event."""

    name: FormName


class KnockoutForm(_Place, frozen=True, tag="knockout_form"):
    """Asks who knocked this entry out."""

    entry: int
    life: int = 1


class EnvelopeForm(_Place, frozen=True, tag="envelope_form"):
    """Asks what the real envelope held that was drawn for a knockout."""

    entry: int
    life: int


class EliminationForm(_Place, frozen=True, tag="elimination_form"):
    """The form for an elimination, filled in as far as a dealer has reported it. Players are named by their ids."""

    players: tuple[Out, ...]
    join_round: bool


class HoldersForm(_Place, frozen=True, tag="holders_form"):
    """The list of ticket holders in this event or, with `path`, in another, which is opened for it if need be."""

    path: str = ""


Place = HoldersForm | Page | MoneyTab | Report | Form | KnockoutForm | EnvelopeForm | EliminationForm


class Choice(Struct, frozen=True):
    """One button. It carries out its commands as one action, or else leads to its place."""

    text: str
    commands: tuple[Command, ...] = ()
    place: Place | None = None


def doing(text: str, *commands: Command) -> Choice:
    return Choice(text, commands)


def going(text: str, place: Place) -> Choice:
    return Choice(text, place=place)


class Part(Struct, frozen=True):
    """A stretch of plain text. It may hold line breaks."""

    text: str
    stressed: bool = False


Words = tuple[Part, ...]


def plain(text: str) -> Words:
    return (Part(text),) if text else ()


def stressing(template: str, **facts: object) -> Words:
    """Fill in a sentence, with the facts stressed."""
    words: Words = ()
    for text, name, _spec, _conversion in Formatter().parse(template):
        words += plain(text) + ((Part(str(facts[name]), stressed=True),) if name else ())
    return words


def joined(*sentences: Words, by: str = " ") -> Words:
    """Put sentences one after the other, leaving out the empty ones."""
    return tuple(part for sentence in sentences if sentence for part in (Part(by), *sentence))[1:]


def as_text(words: Words) -> str:
    return "".join(part.text for part in words)


class Card(Struct, frozen=True):
    """One thing to do, or one that is coming. `to_do` fills in what depends on its place in the list."""

    title: str
    words: Words
    choices: tuple[Choice, ...] = ()
    floor_line: str = ""  # for what cannot wait until the floor-man is back at the desk
    asks: bool = False  # its choices are the answers to a question, and none is suggested
    due: str | None = None  # what it asks for, if its title only reports; empty if nothing is left to do
    kind: str = ""  # the name of its task, reminder or outlook
    urgent: bool = False
    holds_up_play: bool = False
    outlook: bool = False  # it asks for nothing
