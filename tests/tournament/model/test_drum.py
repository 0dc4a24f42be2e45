"""The envelopes that are left, held against a plain sorted list."""

from collections import Counter
from random import Random

from tournament_director.tournament.model.drum import Drum


def test_it_behaves_like_a_sorted_list_while_it_grows_and_empties():
    rng = Random(1)
    plain = sorted(rng.randrange(40) for _ in range(600))
    drum = Drum.holding(plain)
    for step in range(2400):
        if step < 900:
            plain = sorted([*plain, amount := rng.randrange(5, 9)])
            drum = drum.plus(amount)
        else:
            index, wanted = rng.randrange(len(plain)), rng.randrange(45)
            assert drum[index] == plain[index]
            assert drum.at_least(wanted) == next((each for each in plain if each >= wanted), plain[-1])
            drum = drum.without(plain.pop(index))
        assert (list(drum), len(drum), drum.total) == (plain, len(plain), sum(plain))
        if step % 100 == 0:
            assert list(drum.tiers()) == sorted(Counter(plain).items(), reverse=True)
    assert (drum, list(drum.plus(7))) == (Drum(), [7])
