"""The opening address says only what is so."""

import pytest

from tests.evening import field
from tournament_director.wording.address import opening_address


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ({}, "The prize pool is €400. It pays 3 places, with €200 for the winner."),
        ({"late_until": 2}, "The prize pool stands at €400 so far. For now it pays 3 places"),
        ({"guarantee": 100000}, "A prize pool of €1,000 is guaranteed. It pays 3 places, with €500"),
        ({"guarantee": 30000}, "The prize pool stands at €400, above the guarantee of €300."),
    ],
)
def test_the_pool_is_named_once_and_as_final_only_if_it_is(new_evening, terms, said):
    evening = new_evening(*field(8))
    if terms:
        evening.do("set_terms", **terms)
    assert said in opening_address(evening.state)


@pytest.mark.parametrize(("size", "said"), [(8, "in seat 2. Good"), (12, "in seat 2 at every table. Good")])
def test_one_table_is_not_every_table(new_evening, size, said):
    assert said in opening_address(new_evening(*field(size)).start(button=2).state)
