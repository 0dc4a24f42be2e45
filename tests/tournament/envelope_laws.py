"""What holds for mystery bounties after any command, and commands for them. The sums are made from the entries."""

from collections import Counter

from tournament_director.tournament.prizes.payouts import payouts


def paid_in(state):
    entries = [entry for entry in state.entries.values() if entry.status != "withdrawn"]
    return sum(entry.bounty + sum(each.bounty for each in entry.purchases if not each.void) for entry in entries)


def some_envelopes(state, rng):
    """Cut the money that is left at random, and now and then miss by a cent."""
    envelopes = state.envelopes
    money = paid_in(state) - sum(draw.amount for draw in envelopes.drawn.values()) if envelopes else paid_in(state)
    cuts = sorted(rng.randint(0, money) for _ in range(state.remaining + len(envelopes.due if envelopes else ()) - 1))
    return [high - low for low, high in zip([0, *cuts], [*cuts, money + (rng.random() < 0.1)], strict=True)]


def some_draw(state, rng):
    envelopes = state.envelopes
    if not (envelopes and (lives := sorted(envelopes.due) or sorted(envelopes.drawn))):
        return None
    life = rng.choice(lives)
    player = state.player_of(life.entry)
    amount = rng.choice([*envelopes.left]) if rng.random() < 0.8 else rng.choice([None, -1])
    return {"player": player.id, "amount": amount, "number": player.entries.index(life.entry) + 1, "life": life.number}


def _winners_by_knockout(state):
    for entry in state.entries.values():
        if entry.status != "withdrawn":
            last = [entry.knocked_out_by] if entry.status == "out" else []
            for number, by in enumerate([*(each.by for each in entry.earlier_knockouts), *last], 1):
                yield (entry.id, number), by


def the_envelopes_hold_the_bounties(state):
    if state.terms.bounty_kind != "mystery" or state.phase == "cancelled":
        return
    envelopes, knockouts, expected = state.envelopes, dict(_winners_by_knockout(state)), Counter()
    drawn = {life: draw.amount for life, draw in envelopes.drawn.items()} if envelopes else {}
    left, due = (list(envelopes.left), set(envelopes.due)) if envelopes else ([paid_in(state)], set())
    assert sum(left) + sum(drawn.values()) == paid_in(state)
    assert min(left) >= 0
    assert not envelopes or len(left) >= state.remaining + len(due)
    assert drawn.keys() | due <= knockouts.keys()
    assert not drawn.keys() & due
    assert not due or envelopes.real
    for life, amount in drawn.items():
        for turn, player in enumerate(winners := sorted(knockouts[life])):
            expected[player] += (amount + len(winners) - 1 - turn) // len(winners)
    if state.phase == "finished" and not due:
        expected[state.entries[state.final_standings[0].entry].player] += sum(left)
    assert {row.player: row.bounties for row in payouts(state) if row.bounties} == +expected
