"""The staff page's scripts and the laptop agree on the names of words, views and screens."""

import re

from tournament_director.base.paths import resource
from tournament_director.web.staff.feed import ALL_EVENTS
from tournament_director.web.staff.registry import VIEWS, WORDS, load_subjects

load_subjects()
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in resource("web", "staff").rglob("*.js"))
QUOTED = set(re.findall(r'"(\w+)"', SOURCE))


def named_in(*functions):
    """Collect the names in the first argument of these functions, which may choose among several."""
    arguments = re.findall(rf"\b(?:{'|'.join(functions)})\(([^,()]*)", SOURCE)
    return {name for argument in arguments for name in re.findall(r'(?:^|[?:] )"(\w+)"', argument)}


def test_every_word_that_a_script_says_exists_and_none_is_unused():
    assert named_in("say") - WORDS.keys() == set()
    stems = tuple(re.findall(r"say\(`(\w+)\$", SOURCE))  # of names that a script puts together
    assert {name for name in WORDS.keys() - QUOTED if not name.startswith(stems)} == set()


def test_every_view_that_a_script_asks_for_exists_and_none_is_unused():
    assert named_in("follow", "view") - VIEWS.keys() == {ALL_EVENTS}
    assert VIEWS.keys() - QUOTED == set()


def test_every_screen_that_a_script_opens_exists():
    assert named_in("open", r"self\.replace") - named_in("screen") == set()
