"""The ruling log stores the key of an article of the rule book, so no key may go."""

from tournament_director.wording.rulebook.book import ARTICLES

STORED = """
house-1 house-2 house-3 house-4 house-5 house-6 house-7 house-8 house-9 house-10 house-11 house-12 house-13 house-14
house-15 misdeal substantial-action wrong-seat exposed card-count fouled-deck four-card-flop no-burn early-card
under-raise under-call out-of-turn wrong-button one-chip several-chips halfway words string-bet in-front reopening
smallest-bet order short-blind show-first muck side-pot split-pot uncalled royal-flush straight-flush four-of-a-kind
full-house flush straight three-of-a-kind two-pair pair high-card ranking kicker ace suits dealer deal button-draw
clock penalties new-level chip-race balancing newcomer hand-for-hand nothing-to-call phones
"""


def test_every_key_that_a_log_may_hold_is_in_the_book():
    assert sorted(article.key for _topic, article in ARTICLES) == sorted(STORED.split())
