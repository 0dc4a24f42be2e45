"""Table numbers as they are typed: `1-6, 9`."""

import re

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.model import limits

_RUN = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")


def parse_numbers(text: str) -> tuple[int, ...]:
    """In the order typed; `6-4` counts down. A ValueError says what is wrong, in the floor-man's language."""
    numbers: list[int] = []
    for part in re.findall(r"[^,;\s]+", re.sub(r"\s*[-–—]\s*", "-", text)):
        if not (run := _RUN.fullmatch(part)):
            raise ValueError(_("“{text}” is no table number. Type them like this: 1-6, 9").format(text=part[:20]))
        first, last = int(run[1]), int(run[2] or run[1])
        if max(first, last, len(numbers)) > limits.TABLE_NUMBER or min(first, last) < 1:
            raise ValueError(_("Tables are numbered 1 to {limit}.").format(limit=formats.number(limits.TABLE_NUMBER)))
        step = 1 if first <= last else -1
        numbers += range(first, last + step, step)
    return tuple(numbers)
