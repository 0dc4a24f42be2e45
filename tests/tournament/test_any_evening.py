"""Any sequence of commands keeps the laws in `laws.py`. A new command needs a line in `commands_for`."""

import tempfile
from datetime import timedelta
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.evening import LEVELS, TERMS, Evening, field
from tests.tournament import deduction_laws, envelope_laws, goods_laws, laws, money_law, price_laws, till_laws
from tournament_director.base.refusal import Refusal
from tournament_director.tournament import commands as do
from tournament_director.views.todo.reported import report_words
from tournament_director.wording.phrases import explain


def commands_for(evening, rng):
    """The fields of one command of each kind: mostly sensible for this state, now and then not."""
    state, now = evening.state, evening.time

    def mostly(sensible, *others):
        return rng.choice(sensible if sensible and rng.random() < 0.9 else others)

    def name():
        return f"Player {rng.randint(1, 30)}"

    playing = sorted(entry.player for entry in state.entries.values() if entry.status == "playing")
    player, table = mostly(playing, name(), 0), mostly(list(state.floor.numbers), 0, 7)
    taken = list(state.floor[table].taken) if state.floor.get(table) else []
    seat = mostly(range(1, state.terms.seats + 1), 0, 11)
    losers = rng.sample(playing, min(len(playing), rng.choice([1, 1, 1, 2, 3])))
    pool, places = state.pool.listed, rng.randint(1, 4)
    terms = {"seats": rng.randint(2, 10), "buy_in": rng.choice([0, 333, 2000]), "stack": rng.choice([1, 20000])}
    terms |= {"rules": rng.choice(["house", "tda"]), "late_until": rng.choice([None, 3]), "name": name()}
    terms |= {"options": {"final_table": rng.randint(2, 10)}}
    terms |= {"cap": rng.choice([None, 12]), "tills": rng.random() < 0.5, "prices": rng.choice(price_laws.PRICE_LISTS)}
    gone = [entry.player for _, entry in sorted(state.entries.items()) if entry.status != "playing"]
    other, out, other_out = mostly(playing, name()), mostly(gone, player), mostly(gone, player)
    numbers, yes = rng.sample(range(1, 14), rng.choice([0, 2, 3, 12])), rng.random() < 0.7
    losing = [state.entries[state.floor[table].taken[each]].player for each in taken[: rng.choice([0, 0, 1, 2])]]
    heads = [{"table": each.number, "players": mostly([each.count], 3, 11)} for each in state.floor]
    sanction = rng.choice(["warning", "hands", "rounds", "chips"])
    extra, method = rng.choice(["rebuy", "addon"]), rng.choice(["cash", "card", "unpaid"])
    buyers = [entry.player for _, entry in sorted(state.entries.items()) if entry.purchases]
    terms |= deduction_laws.any_terms(rng)
    terms |= {
        "bounty": rng.choice([0, 1001]),
        "guarantee": rng.choice([0, 60000]),
        "rebuy": rng.choice([None, OFFER, OFFER | {"price": 777, "chips": 900}, *BOUNTY_OFFERS]),
        "bounty_kind": rng.choice(["fixed", "progressive"]),
        "bounty_cash": mostly([0, 3333, 5000, 10_000], 10_001),
        "name_knockouts": yes,
    }
    moment = (now - timedelta(seconds=rng.randint(-100, 900))).isoformat()
    reports = evening.director.timeline.out_reports.players
    reported = state.entries[rng.choice(reports).bust.entry] if reports else None
    by_order = rng.random() < 0.4
    blinds = rng.choice([{}, {}, {"small_blind": None}, {"button": seat}, {"small_blind": seat}])
    return {
        "create": TERMS,
        "set_terms": dict([rng.choice(list(terms.items()))], reprice=yes, reprice_purchases=yes),
        "set_levels": {"levels": [row | {"minutes": rng.choice([2, 20])} for row in rng.choices(LEVELS, k=places)]},
        "register": {"player": name(), "override": rng.choice(["", "", "Held up"]), "method": method}
        | price_laws.any_price(rng),
        "register_all": {"players": [f"Guest {len(state.players) + number}" for number in range(places)]},
        "rename": {"player": player, "name": name()},
        "withdraw": {"player": player, "mistake": rng.random() < 0.3},
        "seat": {"player": player, "table": table, "seat": seat},
        "draw_button": {"seat": rng.choice([None, seat])},
        "add_time": {"seconds": rng.randint(-900, 900)},
        "next_hand": {"table": table},
        "set_blinds": {"table": table, "big_blind": mostly(taken, seat), **blinds},
        "eliminate": {
            "players": [
                {"player": loser, "by": rng.choice([[], [other]])}
                | ({"order": mostly([1, 2, 3], None, 0)} if by_order else {"chips": mostly([100, 200], None, 0)})
                for loser in losers
            ],
            "join_round": yes,
        },
        "balance_step": rng.choice(
            [
                {"player": rng.choice([None, player])},
                {"next_big_blinds": [{"table": table, "seat": seat}]},
                {rng.choice(["big_blind", "to"]): {"table": table, "seat": seat}},
            ]
        ),
        "set_prizes": {
            "amounts": [mostly([pool // places + pool % places], 10**40)] + [pool // places] * (places - 1),
            "as_percent": yes,
        },
        **till_laws.commands_for(state, rng),
        "adjust_points": {"player": player, "points": -2.5, "knockouts": 1, "reason": "Late"},
        "check_identity": {"player": player, "checked": yes},
        "record_ruling": {"text": mostly(["{a}; <b>"], ""), "table": table, "players": [player]},
        "disqualify": {"player": player, "chips": 100, "reason": "Soft play", "keeps_prize": rng.random() < 0.5},
        "penalise": {"player": player, "offence": "abuse", "sanction": sanction, "amount": mostly([1, 2], 0)},
        "set_penalty": {"player": player, "hands": rng.randint(-1, 3)},
        "set_prize_plan": {"plan": rng.choice(PLANS)},
        "buy": {
            "what": extra,
            "players": [rng.choice([player, out])],
            "method": method,
            "override": rng.choice(["", "Ok"]),
        }
        | rng.choice([{}, {}, {"by": [other]}, {"has_chips": True}]),
        "void_purchase": {"what": extra, "player": mostly(buyers, player)},
        "set_payment": {"player": player, "method": method, "number": rng.choice([None, 1, 2])},
        "set_envelopes": {"amounts": envelope_laws.some_envelopes(state, rng), "real": rng.choice([None, True, False])},
        "type_envelope": envelope_laws.some_draw(state, rng) or {"player": out, "amount": 100},
        "knockout": {
            "player": mostly(gone + buyers, player),
            "by": rng.choice([losers, [other_out]]),
            "life": rng.choice([None, None, 1, 2]),
        },
        "deal": deduction_laws.any_deal(state, playing, rng),
        "end_early": {"players": [{"player": each, "chips": rng.randint(1, 30)} for each in playing], "reason": "Late"},
        "open_day": {"draw_only": not yes},
        "race_chips": {"gain": rng.randint(-75, 75), "table": rng.choice([None, table]), "chip": mostly([25], 0)},
        "use_ticket": {"code": "ABCDE-23456"},
        "note_ticket": {"code": "ABCDE-23456"},
        "report_out": {"table": table, "players": [{"player": each} for each in losing or losers]},
        "drop_report": {"table": mostly([reported.table], table), "player": reported.player}
        if reported
        else {"table": table, "player": player},
        "call_floor": {"table": table},
        "answer_call": {"table": mostly(sorted(state.calls), table)},
        "tick_off": {"reminder": rng.choice(["add_ons", "colour_up", "prizes", "last_level", "end_day", "envelopes"])},
        "pause": rng.choice([{}, {"since": moment}]),
        "time_changed": {"was": moment},
        "set_room": {rng.choice(["tables", "break_order"]): numbers},
        "renumber_table": {"table": table, "to": rng.randint(0, 13)},
        "lock_table": {"table": table, "locked": yes},
        "block_seat": {"table": rng.choice([table, 1, 2, 3]), "seat": seat, "blocked": yes},
        "fix_seat": {"player": player, "table": rng.choice([table, 1]), "seat": seat},
        "unfix_seat": {"player": mostly(sorted(state.fixed), player)},
        "swap": {"player": player, "other": other},
        "no_show": {"player": player, "absent": yes},
        "pull_stack": {"player": player, "chips": rng.choice([None, 50])},
        "give_up_stack": {
            "player": player,
            "chips": mostly([50, 900], 0),
            "override": rng.choice(["", "Ok"]),
            "price": rng.choice(["", "Member"]),
        },
        "correct_price": {"player": rng.choice([player, out]), "number": rng.choice([None, 1])}
        | price_laws.any_price(rng),
        "correct_chips": {"change": mostly([-500, 75], 0, -(10**9)), "reason": mostly(["Counted"], "")},
        "head_count": {"tables": heads},
        "announce_money": {"reason": rng.choice(["", "Counted twice"])},
        "hand_for_hand": {"on": yes},
        "table_done": {"table": table, "players": [{"player": each, "chips": 100} for each in losing], "done": yes},
        "count_chips": {"players": [{"player": each, "chips": 9000} for each in (playing if yes else losers)]},
        "reinstate": {"player": out},
        "exchange": {"player": out, "other": rng.choice([other, other_out])}
        | rng.choice([{}, {"table": table, "seat": seat}]),
        "reorder": {"player": out, "rank": rng.choice(["ahead_of", "tied_with", "behind"]), "other": other_out},
        "void_entry": {"player": rng.choice([player, out]), "number": rng.choice([None, None, 1, 2]), "set_off": yes},
        "pay_prize": {
            "player": mostly(gone[-3:], player),
            "amount": rng.choice([None, None, 100, -100]),
            "set_off": yes,
        },
        **goods_laws.commands_for(state, rng, player),
    } | {verb: {} for verb in WITHOUT_FIELDS}


OFFER = {"price": 1999, "fee": 100, "chips": 5000, "until": 2, "limit": 2}
BOUNTY_OFFERS = [OFFER | {"bounty": cents, "until": 9, "limit": None} for cents in (555, 1001)]
PLANS = [
    {},
    {"note": 2000},
    {"steepness": 2, "note": 500, "places": 4},
    {"kind": "satellite", "seat": 11000},
    *goods_laws.SATELLITES,
    {"kind": "table", "bands": [{"entries": 5, "shares": [6000, 3000, 1000]}]},
]
NO_STEPS = {"note_ticket", "close_till", "undo", "redo", "report_out", "drop_report"}
WITHOUT_FIELDS = [verb for verb, command in do.BY_VERB.items() if not command.__struct_fields__]
# Drawn evenly, most evenings would be cancelled before anyone was out.
WEIGHTS = dict.fromkeys(do.BY_VERB, 4) | {
    "next_hand": 50,
    "eliminate": 45,
    "balance": 20,
    "report_out": 20,
    "undo": 8,
    "cancel": 1,
    "end_early": 1,
}
SEEDS = st.randoms(use_true_random=True)


class AnyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.evening = None

    @initialize(rng=SEEDS)
    def create(self, rng):
        terms = {"seats": rng.randint(2, 10), "rules": rng.choice(["house", "tda"]), "buy_in": rng.choice([999, 5000])}
        terms |= {"late_until": rng.choice([None, 2]), "reentries": rng.randint(0, 2)}
        terms |= {"bounty": rng.choice([0, 1001]), "rebuy": OFFER, "addon": OFFER}
        terms |= {"bounty_kind": rng.choice(["fixed", "progressive"]), "rebuy": rng.choice([OFFER, *BOUNTY_OFFERS])}
        terms |= {"bounty": 1001, "bounty_kind": "mystery"} if rng.random() < 0.3 else {}
        terms |= {"prices": rng.choice(price_laws.PRICE_LISTS)}
        terms |= {"tills": rng.random() < 0.6}
        terms |= deduction_laws.any_terms(rng)
        terms |= {"goods": rng.choice(goods_laws.GOODS), "prize_plan": rng.choice([{}, {}, *goods_laws.SATELLITES])}
        self.evening = Evening(Path(self.folder.name, "any.tdir"), *field(rng.randint(2, 24)), **terms)
        if rng.random() < 0.7:
            self.evening.start()

    def attempt(self, verb, fields, device=""):
        """The step taken, after holding it against the laws."""
        before = laws.Moment.of(self.evening)
        try:
            record = self.evening.do(verb, device=device, **fields)
        except Refusal as refusal:
            assert explain(refusal)
            assert laws.Moment.of(self.evening) == before
            return None
        step = laws.Step(verb, record.action.events if record else (), before, laws.Moment.of(self.evening), device)
        for law in (*laws.OF_STATES, *goods_laws.OF_STATES, envelope_laws.the_envelopes_hold_the_bounties):
            law(step.after.state)
        money_law.no_cent_is_made_or_lost(self.evening)
        for law in (*laws.OF_STEPS, price_laws.a_new_price_corrects_only_its_own_entries):
            law(step)
        return step if record else None

    @rule(rng=SEEDS)
    def act(self, rng):
        for verb in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=5):
            device = rng.choice(till_laws.DEVICES) if verb in till_laws.FROM_PHONES else ""
            self.attempt(verb, commands_for(self.evening, rng)[verb], device)

    @rule(rng=SEEDS)
    def act_and_take_it_back(self, rng):
        for verb in rng.sample(sorted(do.BY_VERB.keys() - laws.CLOCK_VERBS - NO_STEPS), 3):
            if step := self.attempt(verb, commands_for(self.evening, rng)[verb]):
                for way, expected in (("undo", step.before), ("redo", step.after), ("undo", step.before)):
                    now = self.attempt(way, {}).after
                    assert (now.state, now.clock) == (expected.state, expected.clock)

    @precondition(lambda self: self.evening.state.phase == "registering")
    @rule()
    def open_the_event(self):
        for verb in ("balance" if self.evening.state.floor else "draw_seats", "draw_button", "start"):
            self.attempt(verb, {})

    @rule(seconds=st.integers(1, 1500))
    def let_time_pass(self, seconds):
        self.evening.wait(seconds=seconds)

    @invariant()
    def the_status_can_be_read(self):
        assert self.evening.status["remaining"] == self.evening.state.remaining

    @invariant()
    def whoever_is_reported_out_still_sits_with_the_others_of_his_hand(self):
        state = self.evening.state
        for hand in self.evening.director.timeline.out_reports.hands():
            assert (state.phase, state.bagged) == ("running", False)
            (table,) = {state.entries[each.bust.entry].table for each in hand}
            assert table in state.floor.numbers
            assert report_words(state, hand)

    def teardown(self):
        try:
            if self.evening:
                goods_laws.the_tickets_are_those_in_the_journal(self.evening)
                for law in (*laws.OF_EVENINGS, price_laws.the_chips_in_play_are_those_in_the_journal):
                    law(self.evening)
        finally:
            if self.evening:
                self.evening.director.close()
            self.folder.cleanup()


TestAnyEvening = AnyEvening.TestCase
# Seeds do not shrink, and trying takes minutes.
TestAnyEvening.settings = settings(
    phases=[Phase.generate], max_examples=60, stateful_step_count=40, suppress_health_check=list(HealthCheck)
)
