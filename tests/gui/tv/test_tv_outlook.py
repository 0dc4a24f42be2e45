"""What the TV says lies ahead, in the words that the pages for phones use too."""

from tests.gui.tv_evening import tv_fixture  # noqa: F401

LEVEL, BREAK = {"small": 25, "big": 50, "minutes": 20}, {"break": True, "minutes": 10}
NAMES = ("Anna", "Ben", "Cleo")


def test_two_breaks_end_together_and_the_last_level_runs_on(show_tv, new_evening):
    tv = show_tv(new_evening(*NAMES, levels=[LEVEL, BREAK, BREAK, LEVEL]).start())
    tv.wait(minutes=21)
    assert {"Back at 19:40", "Play resumes in", "19:00"} <= set(tv.lines) and "Next break" not in tv.lines
    tv.wait(minutes=60)
    assert "The last level runs on" in tv.lines


def test_after_a_deal_the_prizes_give_way_to_what_is_left(show_tv, new_evening):
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    evening = new_evening(*names).start()
    tv = show_tv(evening)
    assert "Prizes" in tv.lines
    evening.do("deal", players=[{"player": name, "amount": 4900} for name in names], left=1200)
    tv.wait(seconds=0)
    assert {"To play for", "€12"} <= set(tv.lines) and "Prizes" not in tv.lines
