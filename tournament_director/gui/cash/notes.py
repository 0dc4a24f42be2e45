"""The notes that prizes and deals can be rounded to."""

from tournament_director.base.i18n import formats

_NOTES = (1, 5, 10, 20, 50, 100, 500, 1000)  # in whole units of the currency


def notes_to_offer(currency: str, chosen: int) -> list[int]:
    """In cents, from one cent up."""
    return sorted({1, chosen, *(formats.minor_units(currency) * note for note in _NOTES)})
