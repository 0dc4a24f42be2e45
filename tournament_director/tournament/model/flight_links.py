"""What a flight and its day 2 know of each other's files. It is supplied from outside and never journalled."""

from msgspec import Struct


class FlightLinks(Struct, frozen=True):
    day_two: str = ""  # in a flight: the name of the event that it was merged into
    corrected: tuple[str, ...] = ()  # the flights that were corrected since: in a flight, at most its own name
