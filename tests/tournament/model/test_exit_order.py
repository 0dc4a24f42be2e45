"""The indexed order of eliminations equals a plain list, in a field long enough to need the index."""

from random import Random

from tests.evening import field
from tests.tournament import laws
from tournament_director.base.refusal import Refusal


def without(order, name):
    return [step - {name} for step in order if step != {name}]


def test_corrections_anywhere_in_a_long_order_give_what_a_list_gives(new_evening):
    evening, rng = new_evening(*field(400), late_until=3, reentries=9).start(), Random(1)
    gone = field(400)[:390]
    evening.out(*gone)
    order = [{name} for name in reversed(gone)]
    for _ in range(400):
        out = sorted(set().union(*order))
        # Half of them at the ends of the runs of the index.
        near = sorted(set().union(*order[-131:-125], *order[-259:-253], *order[:2], *order[-2:]))
        name, other = rng.sample(rng.choice([out, near]), 2)
        how = rng.choice(["ahead_of", "behind", "tied_with", "exchange", "reinstate"])
        if how == "reinstate":
            evening.do("reinstate", player=name)
            evening.out(name)
            order = [{name}, *without(order, name)]
        elif how == "exchange":
            evening.do("exchange", player=name, other=other)
            order = [{{name: other, other: name}.get(each, each) for each in step} for step in order]
        else:
            former, order = order, without(order, name)
            index = next(index for index, step in enumerate(order) if other in step)
            if how == "tied_with":
                order[index] |= {name}
            else:
                order.insert(index + (how == "behind"), {name})
            try:
                evening.do("reorder", player=name, rank=how, other=other)
            except Refusal:
                assert order == former
            else:
                assert order != former
        assert [set(map(evening.state.name_of, step.entries)) for step in evening.state.exits] == order
    evening.do("register_all", players=gone[::7])
    evening.do("void_entry", player=gone[7])
    laws.everyone_out_has_one_place(evening.state)
    laws.each_player_is_placed_and_paid_as_in_the_whole_list(evening.state)
