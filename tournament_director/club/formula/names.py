"""The names by which a formula asks about an event and a player, and what is said of one that is unknown."""

from collections.abc import Iterable
from difflib import get_close_matches

from tournament_director.base.refusal import Refusal

from .syntax import Word, place

# Each short name with its long forms.
NAMES: dict[str, tuple[str, ...]] = {
    "n": ("buyins", "numberOfPlayers"),
    "pp": ("pot", "prizePool"),
    "mr": ("inTheMoneyRank",),
    "nm": ("numberOfLeagueMembers",),
    "tnr": ("totalRebuys",),
    "tna": ("totalAddOns",),
    "totalBuyinsAmount": (),
    "totalRebuysAmount": (),
    "totalAddOnsAmount": (),
    "defaultBuyinFee": (),
    "r": ("rank",),
    "position": (),
    "nh": ("numberOfHits",),
    "nb": ("numberOfBountiesWon",),
    "nr": ("rebuys", "numberOfRebuys"),
    "na": ("addOns", "numberOfAddOns"),
    "bc": ("buyinCost",),
    "rc": ("rebuyCost",),
    "ac": ("addOnCost",),
    "tc": ("totalCost",),
    "pw": ("prizeWinnings",),
    "bw": ("bountyWinnings",),
    "tw": ("totalWinnings",),
    "t": ("take",),
    "m": ("inTheMoney", "placed"),
    "ro": ("roundOut",),
    "finalTable": (),
    "inLeague": (),
    "leagueRank": (),
}
SPELLINGS = tuple(name for short, longer in NAMES.items() for name in (short, *longer))
_SHORT = {name.lower(): short for short, longer in NAMES.items() for name in (short, *longer)}


def short_name(name: str) -> str:
    """Return the one spelling under which a name's value is kept, also for a name that the formula assigns."""
    return _SHORT.get(name.lower(), name.lower())


def unknown(word: Word, known: Iterable[str]) -> Refusal:
    """Return the refusal of a name or function that does not exist, with the known one that is most like it."""
    spelt = {name.lower(): name for name in known}
    if "rank" in spelt:
        # The app's own words for it. By its letters alone, "place" would lead to "placed", which is a yes or no.
        spelt = {"place": "rank", "platz": "rank"} | spelt
    facts = {"name": word[:40], **place(word)}
    if alike := get_close_matches(word[:40].lower(), spelt, n=1, cutoff=0.7):
        return Refusal(
            "formula_name",
            "Line {line}, column {column}: “{name}” is not known. Did you mean “{alike}”?",
            alike=spelt[alike[0]],
            **facts,
        )
    return Refusal("formula_name", "Line {line}, column {column}: “{name}” is not known.", **facts)
