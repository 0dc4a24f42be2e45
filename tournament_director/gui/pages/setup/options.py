"""The rule profile and its options. A new option needs only its line in `OPTIONS`."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import asdict

from tournament_director.base.i18n import N_, _, formats
from tournament_director.tournament.commands import SetTerms
from tournament_director.tournament.model.terms import Options, profile_options

from ...kit.desk import Desk
from ...kit.fields import Choice, CountField
from ...kit.widgets import Button, ElidedLabel
from .card import TermsCard

Choices = Mapping[bool | str, str]


class Option(NamedTuple):
    title: str
    explanation: str
    choices: Choices | None = None  # None: a whole number

    def worded(self, value: Any) -> str:
        return _(self.choices[value]) if self.choices else formats.number(value)


OPTIONS = {
    "dead_button": Option(
        N_("Dead button"),
        N_("Where the button goes when its next seat is empty. The order of play is the same either way."),
        {"player": N_("The player before keeps it"), "seat": N_("It lies on the empty seat")},
    ),
    "across_tables": Option(
        N_("Out at different tables"),
        N_("How players are placed who go out in the same hand of hand for hand. At one table, chips always decide."),
        {"chips": N_("More chips, better place"), "tie": N_("They share the place")},
    ),
    "final_table": Option(
        N_("Players at the final table"), N_("With this many left, all draw new seats at one table.")
    ),
    "raises": Option(
        N_("Smallest raise"),
        N_("After a bet of 300 and a raise to 1,000, the next raise is to 2,000 if doubled, or else to 1,700."),
        {"double": N_("Double the total"), "difference": N_("Add the last raise")},
    ),
    "odd_chips": Option(
        N_("Odd chips"),
        N_("What is left over when a pot is split, counted from the button."),
        {"first": N_("All to the first winner"), "each": N_("One to each winner")},
    ),
    "showing": Option(
        N_("Cards after an all-in"),
        N_("Once someone is all in and the betting is over."),
        {"muck": N_("A beaten hand may be mucked"), "all": N_("All hands are shown")},
    ),
    "hand_seconds": Option(
        N_("Seconds a hand"), N_("Hand for hand stops the clock, and takes this much off it after each hand.")
    ),
}
_PROFILES: Choices = {"house": N_("House rules"), "tda": N_("TDA rules")}


def _choice(choices: Choices) -> Choice:
    box = Choice()
    for value, text in choices.items():
        box.addItem(_(text), value)
    return box


def _select(box: Choice, value: object) -> None:
    box.setCurrentIndex(box.findData(value))


def _usual(desk: Desk) -> Options:
    return profile_options(desk.state.terms.rules, desk.state.terms.seats)


class ProfileCard(TermsCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Rule profile"))
        self.profile = _choice(_PROFILES)
        self.reset = Button(_("Reset the options"), lambda: desk.run(self._resetting()))
        text = _(
            "The fifteen house rules, or those of the Poker Tournament Directors Association. "
            "Choosing a profile sets all the options below."
        )
        self.add_explained("rules", _("Played by"), self.profile, partial(_select, self.profile), text, self.reset)
        self.profile.activated.connect(self._save_profile)

    def refresh(self) -> None:
        super().refresh()
        self.lock_when_over()
        self.desk.allow(self.reset, self._resetting())

    def _resetting(self) -> SetTerms:
        return SetTerms(options=asdict(_usual(self.desk)))

    def _save_profile(self) -> None:
        self.save("rules", self.profile.currentData())


class OptionsCard(TermsCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Options"))
        self._departures = {name: ElidedLabel(kind="warning") for name in OPTIONS}
        for name, option in OPTIONS.items():
            self._add_option(name, option)

    def _add_option(self, name: str, option: Option) -> None:
        title, words = _(option.title), (_(option.explanation), self._departures[name])
        if option.choices:
            box = _choice(option.choices)
            box.activated.connect(lambda: self.save(name, box.currentData()))
            self.add_explained(name, title, box, partial(_select, box), *words)
        else:
            field = CountField()
            field.editingFinished.connect(lambda: self.save_count(name, field))
            self.add_explained(name, title, field, field.set_value, *words)

    def term(self, name: str) -> Any:
        return getattr(self.desk.state.terms.options, name)

    def command(self, changes: dict[str, Any]) -> SetTerms:
        return SetTerms(options=changes)

    def refresh(self) -> None:
        super().refresh()
        self.lock_when_over()
        for name, option in OPTIONS.items():
            usual = getattr(_usual(self.desk), name)
            text = _("Profile: {value}").format(value=option.worded(usual))
            self._departures[name].setText("" if self.term(name) == usual else text)
