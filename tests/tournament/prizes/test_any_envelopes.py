"""Whatever follows once the envelopes are set, they hold the bounties to the cent, and the file opens as it was."""

from collections import Counter
from contextlib import suppress
from random import Random

from tests.evening import field
from tests.tournament import envelope_laws
from tests.tournament.test_any_evening import OFFER, commands_for
from tournament_director.base.refusal import Refusal

WEIGHTS = {"eliminate": 12, "type_envelope": 8, "reinstate": 4, "exchange": 3, "undo": 4, "buy": 4, "void_purchase": 3}
WEIGHTS |= dict.fromkeys(("void_entry", "knockout", "register", "redo", "reopen", "reorder", "disqualify"), 2)
WEIGHTS |= dict.fromkeys(("set_envelopes", "end_early", "pull_stack", "set_terms", "pay_prize"), 1)


def test_corrections_and_undo_in_any_order(new_evening):
    seen = Counter()
    for seed in range(16):
        rng, rebuy = Random(seed), OFFER | {"bounty": 333 * (seed % 3)}
        evening = new_evening(*field(9), bounty=1001, bounty_kind="mystery", reentries=2, rebuy=rebuy).start()
        evening.out(9)
        evening.do("set_envelopes", amounts=[4000, 2000, 1000, 509, 500, 500, 250, 250], real=bool(seed % 2))
        for verb in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=70):
            with suppress(Refusal):
                record = evening.do(verb, **commands_for(evening, rng)[verb])
                seen.update((verb, type(event).__name__) for event in (record.action.events if record else ()))
            envelope_laws.the_envelopes_hold_the_bounties(evening.state)
        before = evening.state
        evening.reopen()
        assert evening.state == before
    assert {(verb, "EnvelopeReturned") for verb in ("reinstate", "reopen", "void_entry", "buy", "void_purchase")} <= {
        *seen
    }
    assert {(verb, "EnvelopeDrawn") for verb in ("eliminate", "type_envelope", "end_early", "buy")} <= {*seen}
