"""An event that is planned over two days."""

from tests.evening import LEVELS

TWO_DAYS = [LEVELS[0], {"break": True, "minutes": 10, "ends_day": True}, LEVELS[1]]


def bag(do, names):
    do("count_chips", players=[{"player": name, "chips": 10_000} for name in names])
    do("end_day")
