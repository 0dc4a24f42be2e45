"""The corrections that the floor-man can choose from, and what each asks for."""

from typing import Literal, NamedTuple

from tournament_director.base.i18n import N_

Name = Literal["reinstate", "exchange", "reorder", "void", "purchase", "knockout", "reopen"]


class Kind(NamedTuple):
    title: str
    explanation: str
    confirm: str
    player: str = ""  # the caption of each field that it needs
    other: str = ""


KINDS: dict[Name, Kind] = {
    "reinstate": Kind(
        N_("Reinstate"),
        N_("A player was put out, but is still in. Everyone who has moved since stays where they are."),
        N_("Reinstate the player"),
        N_("Put out by mistake"),
    ),
    "exchange": Kind(
        N_("Wrong player out"),
        N_("The wrong name was put out. The two exchange their places."),
        N_("Exchange the two"),
        N_("Put out by mistake"),
        N_("Really went out"),
    ),
    "reorder": Kind(
        N_("Order or tie"),
        N_("Eliminations were entered in the wrong order, or two players share a place."),
        N_("Change the order"),
        N_("Player"),
        N_("Other player"),
    ),
    "void": Kind(
        N_("Void an entry"),
        N_("As if the entry had never been made: buy-in and fee go back, and one starting stack leaves play."),
        N_("Void the entry"),
        N_("Player"),
    ),
    "purchase": Kind(
        N_("Purchase"),
        N_("The player's latest rebuy or add-on is voided: the money goes back, and its chips leave play."),
        N_("Void the purchase"),
        N_("Player"),
    ),
    "knockout": Kind(
        N_("Bounty"),
        N_("A knockout was not named, or went to the wrong player. Several names split the bounty."),
        N_("Name the knockout"),
        N_("Player who is out"),
    ),
    "reopen": Kind(
        N_("Reopen the event"),
        N_("The event was ended too soon. Whoever went out last is back in."),
        N_("Reopen the event"),
    ),
}
