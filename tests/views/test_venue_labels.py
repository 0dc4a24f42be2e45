"""The short labels by which open events are told apart."""

import pytest

from tournament_director.views.venue import short_labels


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Main Event", "Turbo"], ["Main Event", "Turbo"]),
        (["Autumn Festival Main Event Day 1A"], ["Autumn Festival…Day 1A"]),
        (["Herbstmeisterschaftsnebenturnier"], ["Herbstmeisters…enturnier"]),
        (["Turbo", "Main Event", "Turbo"], ["Turbo (1)", "Main Event", "Turbo (3)"]),
    ],
)
def test_labels_are_short_and_unlike(names, labels):
    assert short_labels(names) == labels
