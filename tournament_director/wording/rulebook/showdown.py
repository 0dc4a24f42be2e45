"""Who shows, and who gets which chips."""

from tournament_director.base.i18n import N_
from tournament_director.poker.rules import APP_READING
from tournament_director.tournament.house_rules import OPTIONS

from .entry import Article

SHOWDOWN = (
    Article(
        "show-first",
        N_("Who shows first"),
        N_(
            "The last player to bet or raise on the river shows first; with no river bet, the first player still "
            "in after the button."
        ),
        N_("showdown, order of showing, last aggressor"),
    ),
    Article(
        "muck",
        N_("Mucking at the showdown"),
        OPTIONS["showing"].text,
        N_("muck, show the losing hand, all-in cards face up"),
        APP_READING,
        note=N_(
            "The app’s reading, wherever mucking is allowed: the first must show. So must each one after him, "
            "clockwise, who beats or ties what has been shown for any pot that he is in."
        ),
        departure=OPTIONS["showing"].departure,
    ),
)

POTS = (
    Article(
        "side-pot",
        N_("Side pots"),
        N_(
            "An all-in player can win from each opponent only as much as he put in; the rest forms a side pot for"
            " the others."
        ),
        N_("sidepot, main pot, several all-ins"),
        note=N_(
            "Folded chips stay in the pots that they reach, and antes go to the main pot. The last side pot is "
            "paid first."
        ),
    ),
    Article(
        "split-pot",
        N_("Split pot"),
        N_("Equal hands share a pot evenly, down to the smallest chip in play, and each pot is split on its own."),
        N_("chop, tie, same hand"),
    ),
    Article(
        "uncalled",
        N_("Uncalled bet"),
        N_("The part of a bet that nobody has matched goes back before the pots are built."),
        N_("nobody called, excess chips, bet returned"),
    ),
)
