"""The points of one hand on which the house rules and the TDA's differ."""

from typing import Literal

from msgspec import Struct

Raises = Literal["double", "difference"]
OddChips = Literal["first", "each"]
Showing = Literal["muck", "all"]


class HandRules(Struct, frozen=True):
    raises: Raises = "double"  # house rule 9; TDA 45
    odd_chips: OddChips = "first"  # house rule 10
    showing: Showing = "muck"  # after an all-in; TDA 17


HOUSE = HandRules()
TDA = HandRules("difference", "each", "all")
PROFILES = {"house": HOUSE, "tda": TDA}

# Cited where neither a house rule nor the TDA says it. It is stored in English, and translated when shown.
APP_READING = "the app's reading"

MOST_SEATS = 10
MOST_CHIPS = 10**17
