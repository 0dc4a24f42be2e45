"""What holds on every evening. A law is a function in one of the three lists at the end."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from tests.tournament import till_laws
from tests.tournament.bounty_laws import every_cent_of_the_bounties_is_won_unclaimed_or_on_a_head
from tests.tournament.deduction_laws import the_pool_is_what_the_deductions_leave
from tournament_director.base import i18n
from tournament_director.base.refusal import Refusal
from tournament_director.tournament import todo
from tournament_director.tournament.cash.closing import closing
from tournament_director.tournament.cash.refunds import refunds
from tournament_director.tournament.cash.sales import sales
from tournament_director.tournament.cash.takings import held_in
from tournament_director.tournament.commands import Redo, Undo
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.bounties import lives_of
from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.state import State
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.prizes.payouts import Payout, payout_to, payouts, to_settle
from tournament_director.tournament.prizes.standings import standings
from tournament_director.tournament.prizes.winnings import winnings
from tournament_director.tournament.seating import balancing
from tournament_director.tournament.timeline import Timeline
from tournament_director.views.history import history
from tournament_director.wording.history import step_name

CLOCK_VERBS = {"pause", "resume", "next_level", "previous_level", "add_time", "time_changed"}


class Moment(NamedTuple):
    state: State
    clock: Reading
    rows_on_disk: int

    @classmethod
    def of(cls, evening):
        return cls(evening.state, evening.director.clock(), evening.director.journal.db["journal"].count)


class Step(NamedTuple):
    verb: str
    events: tuple
    before: Moment
    after: Moment
    device: str = ""


def one_player_a_seat(state):
    sitting = [(entry, table.number, seat) for table in state.floor for seat, entry in table.taken.items()]
    placed = [(entry.id, entry.seat.table, entry.seat.seat) for entry in state.entries.values() if entry.seat]
    playing = [entry for entry in state.entries.values() if entry.status == "playing"]
    assert sorted(sitting) == sorted(placed)
    assert sorted([entry for entry, _, _ in sitting] + state.waiting) == sorted(entry.id for entry in playing)
    assert len({entry.player for entry in playing}) == state.remaining


def the_button_is_never_on_the_big_blind(state):
    for table in state.floor:
        if hand := table.hand:
            assert hand.big_blind not in (hand.button, hand.small_blind)
            assert max(hand.button, hand.small_position, hand.big_blind) <= table.size


def _corrected(parts, *new):
    return tuple(old if part is None else part for old, part in zip(parts, new, strict=True))


def money_adds_up(state):
    ledger, entries = state.ledger, list(state.entries.values())
    extras = sum(each.price + each.fee + each.bounty for entry in entries for each in entry.purchases)
    unpaid = [sale for sale in sales(state) if sale.method == "unpaid"]
    sold = sum(entry.buy_in + entry.fee + entry.bounty for entry in entries) + extras
    assert ledger.collected == sold - sum(sale.refund for sale in unpaid)
    assert sum(state.unpaid.values()) == sum(sale.amount - sale.refund for sale in unpaid)
    went = ledger.refunded + ledger.fees + ledger.withheld + ledger.prize_pool + ledger.bounties
    assert ledger.collected + ledger.overlay + ledger.added == went
    assert ledger.refunded == sum(row.returned + row.due for row in refunds(state))
    assert state.chips_sold == sum(entry.chips for entry in entries if entry.status != "withdrawn")
    assert min(ledger.refunded, ledger.fees, ledger.prize_pool) >= 0
    put_in = [amount for amounts in held_in(state, "prize_pool").values() for amount in amounts]
    assert sum(put_in) + ledger.overlay + ledger.added == ledger.prize_pool + ledger.withheld
    assert sum(map(sum, held_in(state, "fees").values())) == ledger.fees
    standing = state.entry_count + sum(not each.void for entry in entries for each in entry.purchases)
    assert len(put_in) == (0 if state.phase == "cancelled" else standing)


def the_running_totals_are_those_of_the_postings(state):
    totals, debts, paid = Counter(), Counter(), Counter()
    for posting in state.postings:
        totals[posting.source.kind, posting.method] += posting.amount
        paid[posting.player] -= posting.amount if posting.account == "winnings" else 0
        if posting.method == "unpaid":
            debts[posting.player] += posting.amount
    kinds = ("sale", "refund", "cancellation", "payout")
    assert totals == Counter({(kind, way): n for kind in kinds for way, n in state.postings.by_method(kind).items()})
    assert (debts, paid) == (Counter(dict(state.unpaid.items())), Counter(dict(state.paid.items())))


def each_player_is_placed_and_paid_as_in_the_whole_list(state):
    listed = {row.player: row for row in payouts(state)}
    places = {state.entries[row.entry].player: row.place for row in standings(state) if state.phase != "cancelled"}
    for player in state.players:
        assert payout_to(state, player) == listed.get(player, Payout(player, places.get(player), 0, 0))
    unsettled = {row for row in listed.values() if row.paid and (row.owed < 0 or (row.owed and not row.bounties))}
    assert set(to_settle(state)) == unsettled


def the_prizes_are_the_pool(state):
    prizes = current_prizes(state)
    assert sum(prizes) == state.ledger.prize_pool + state.tip
    assert list(prizes) == sorted(prizes, reverse=True)
    if state.phase == "finished":
        assert sum(row.prize for row in standings(state)) == state.ledger.prize_pool


def everyone_out_has_one_place(state):
    rows, ahead = standings(state), 0 if state.phase == "finished" else state.remaining
    assert len({state.player_of(row.entry).id for row in rows}) == len(rows) == state.people - ahead
    assert all(row.place == ahead + 1 + sum(other.place < row.place for other in rows) for row in rows)


def the_absentees_are_indexed(state):
    assert set(state.absentees) == {
        each.id for each in state.entries.values() if each.absent or (each.status == "pulled" and not each.given_up)
    }


def nobody_sits_in_a_blocked_seat(state):
    assert all(state.entry_at(seat) is None for seat in state.room.blocked)


def chips_leave_play_only_with_a_player(state):
    entries = list(state.entries.values())
    assert state.chips_removed == sum(entry.chips_out for entry in entries)
    assert state.forfeits == sum(entry.forfeits for entry in entries)
    out = sorted(entry.id for entry in entries if entry.status not in ("playing", "withdrawn"))
    assert sorted(entry for step in state.exits for entry in step.entries) == out
    assert all(state.exit_of(entry) == step for step in state.exits for entry in step.entries)


def what_is_owed_is_the_prizes_less_what_was_paid(state):
    rows = payouts(state)
    won = 0 if state.phase == "cancelled" else sum(winnings(state, row).cash for row in standings(state))
    assert sum(row.prize for row in rows if row.place) == won
    assert sum(row.paid for row in rows) == sum(state.paid.values())
    assert all(paid > 0 for paid in state.paid.values())


def the_cash_desk_closes_to_the_cent(state):
    sums, ledger = closing(state), state.ledger
    assert sum(line.price * count for line, count in sums.sold.items()) == ledger.collected
    in_hand = sum(sums.taken.values()) - sum(sums.handed_out.values())
    won = sums.owed + sums.tickets_owed + state.handed.in_tickets
    assert in_hand + ledger.overlay + ledger.added == ledger.fees + ledger.withheld + won + sums.undecided
    tied = sum(row.prize for row in standings(state) if state.phase != "cancelled" and winnings(state, row).open_ticket)
    # The winner's envelope is not known while another waits to be typed in.
    decided = state.phase == "cancelled" or (state.over and not (state.envelopes and state.envelopes.due))
    assert sums.undecided == sums.unclaimed + tied if decided else sums.undecided >= sums.unclaimed


def bounties_are_won_only_by_those_who_are_entered(state):
    lives = [life for entry in state.entries.values() for life in lives_of(entry)]
    credited = {(player, life.id) for life in lives for player in life.by}
    assert credited == {(player, life) for player, losers in state.bounties.by_winner.items() for life in losers}
    assert all(state.players[player].entries for player, _ in credited)


def whoever_withdraws_unpaid_owes_nothing_for_it(step):
    for event in step.events:
        if isinstance(event, ev.Withdrew):
            assert not any(sale.unpaid for sale in sales(step.after.state, [event.entry]))


def a_correction_moves_nobody_else(step):
    if step.verb in ("reinstate", "exchange", "reorder", "void_entry", "reopen"):
        for entry in step.after.state.entries.values():
            former = step.before.state.entries[entry.id]
            assert entry.seat == former.seat or entry.status != former.status


def whoever_waits_in_a_running_event_is_on_the_list(state):
    assert todo.tasks(state) or state.phase != "running" or not state.unseated


def nobody_skips_or_repeats_a_big_blind(step):
    """Only a hand or a round moves it, by one player. Whoever arrives in its very seat posts it again."""
    reset = step.verb in ("set_blinds", "balance_step", "set_terms", "undo", "redo", "renumber_table", "set_room")
    arrivals = {move.to.table for event in step.events if isinstance(event, ev.Seated) for move in event.moves}
    moves_on = step.verb in ("next_hand", "end_round")
    dealt = [each.table for each in step.events if isinstance(each, ev.HandSet) and (moves_on or not each.seen)]
    for table in step.after.state.floor:
        former = step.before.state.floor.get(table.number)
        if reset or step.before.state.phase != "running" or table.number in arrivals or not former.hand:
            continue
        last = former.hand.big_blind
        for _ in range(dealt.count(table.number) - former.big_blind_again):
            last = min((seat for seat in table.taken if seat > last), default=min(table.taken))
        assert table.hand.big_blind == last
        assert dealt.count(table.number) <= 1 + max(former.lag, 0)


def balance_leaves_nothing_to_do(step):
    state = step.after.state
    if step.verb == "balance" and state.floor and not (state.over or state.bagged):
        most = max(table.count for table in state.floor)
        with_room = [table for table in state.floor if balancing.free_seats(state, table)]
        assert all(most - table.count <= 1 for table in with_room)
        assert not state.unseated or (not with_room and set(state.room.tables) <= set(state.floor.numbers))
        assert balancing.next_step(state) is None


def only_resume_un_pauses(step):
    """Taking back what stopped the clock, such as hand for hand, is as if it had not been stopped."""
    before, after = step.before.state, step.after.state
    taken_back = step.verb == "undo" and ((before.round and not after.round) or (before.bagged and not after.bagged))
    if before.phase == "running" and not step.before.clock.running and not taken_back:
        assert step.after.clock.running == (step.verb == "resume")


def the_clock_moves_only_when_told_to(step):
    if step.verb not in CLOCK_VERBS - {"resume"} | {"end_round", "set_levels", "undo", "redo"}:
        before, after = step.before.clock, step.after.clock
        assert (after.row, after.left_ms) == (before.row, before.left_ms)


def _that_follow(sold_as, name, **parts):
    return [cents if sold_as[0] == name and part not in sold_as[1] else None for part, cents in parts.items()]


def the_postings_equal_the_money_in_the_journal(evening):
    """The sum is made from the events alone."""
    sold, given_back, expected = {}, set(), Counter()
    sold_as = {}  # by entry: the name of its price, and the amounts that were typed for it
    extras = {"rebuy": set(), "addon": set()}  # those that stand
    standing = (record for record in evening.director.timeline.records if record.undone_state is None)
    for event in (event for record in standing for event in record.action.events):
        match event:
            case ev.Entered(entry, player, buy_in, fee, bounty, method):
                sold[entry, None] = [player, method, (buy_in, fee, bounty)]
                sold_as[entry] = event.price_name, event.own_parts
            case ev.EntryRepriced(entry, buy_in, fee):
                sold[entry, None][2] = _corrected(sold[entry, None][2], buy_in, fee, None)
                sold_as[entry] = event.price_name, event.own_parts
            case ev.NamedRepriced(name, new_name, buy_in, fee):
                for entry in sold_as.keys() - given_back:
                    sale, parts = sold[entry, None], _that_follow(sold_as[entry], name, buy_in=buy_in, fee=fee)
                    sale[2] = _corrected(sale[2], *parts, None)
                    sold_as[entry] = (new_name, sold_as[entry][1]) if sold_as[entry][0] == name else sold_as[entry]
            case ev.Bought(entry, bought):
                index = sum(each == entry for each, _ in sold) - 1
                sold[entry, index] = [sold[entry, None][0], bought.method, (bought.price, bought.fee, bought.bounty)]
                extras[bought.kind].add((entry, index))
            case ev.PaymentSet(entry, index, method):
                sold[entry, index][1] = method
            case ev.PurchaseVoided(entry, index):
                sold[entry, index][2] = 0, 0, 0
                extras = {kind: keys - {(entry, index)} for kind, keys in extras.items()}
            case ev.Withdrew(entry, refund):
                sold[entry, None][2] = 0, sum(sold[entry, None][2]) - refund, 0
                given_back.add(entry)
            case ev.Repriced(buy_in, fee, bounty):
                for (entry, index), sale in sold.items():
                    if index is None and entry not in given_back:
                        sale[2] = _corrected(sale[2], *_that_follow(sold_as[entry], "", buy_in=buy_in, fee=fee), bounty)
            case ev.PurchasesRepriced(kind, price, fee, _, bounty):
                for key in extras[kind]:
                    sold[key][2] = _corrected(sold[key][2], price, fee, bounty)
            case ev.PrizePaid(player, amount, method):
                expected[player, method, "winnings"] -= amount
    for player, method, parts in () if evening.state.phase == "cancelled" else sold.values():
        for account, amount in zip(("prize_pool", "fees", "bounties"), parts, strict=True):
            expected[player, method, account] += amount
    posted = Counter()
    for posting in evening.state.postings:
        posted[posting.player, posting.method, posting.account] += posting.amount
    assert posted == expected


def the_history_reads_in_both_languages(evening):
    timeline = evening.director.timeline
    for language in ("de", "en"):
        i18n.set_language(language)
        assert all(line.text for line in history(timeline, evening.time))
        assert all(step_name(record, timeline.state) for record in timeline.records)


def replay_equals_the_live_state(evening):
    def seen():
        return Moment.of(evening), list(history(evening.director.timeline, evening.time))

    live = seen()
    evening.reopen()
    assert seen() == live


def replay_in_batches_equals_replay_one_by_one(evening):
    """Only a long journal is replayed in batches, so here all but the last actions count as long ago."""
    first, *others = actions = [record.action for record in evening.director.timeline.records]
    single = Timeline(first)
    for action in others:
        single.add(action)
    with patch(f"{Timeline.__module__}.STATES_KEPT", 2):
        batched = Timeline.replay(actions)

    def seen(each):
        drafts = [each.draft(evening.time, Random(1)) for _ in range(2)]
        for draft, command in zip(drafts, (Undo(), Redo()), strict=True):
            with suppress(Refusal):
                each.decide(draft, [command])
        clocks = each.anchor, list(each.rows_begun(evening.time))
        after = [(draft.state, draft.anchor, draft.last_ids) for draft in drafts]
        return each.state, each.records, each.out_reports, clocks, after

    assert seen(batched) == seen(single)


def no_id_is_given_out_twice(evening):
    events = [event for record in evening.director.timeline.records for event in record.action.events]
    entries = [event.entry for event in events if isinstance(event, ev.Entered)]
    assert entries == list(range(1, len(entries) + 1))


OF_STATES = [
    till_laws.the_tills_add_up_to_the_events_money,
    one_player_a_seat,
    the_button_is_never_on_the_big_blind,
    money_adds_up,
    the_running_totals_are_those_of_the_postings,
    each_player_is_placed_and_paid_as_in_the_whole_list,
    the_prizes_are_the_pool,
    the_pool_is_what_the_deductions_leave,
    everyone_out_has_one_place,
    whoever_waits_in_a_running_event_is_on_the_list,
    the_absentees_are_indexed,
    bounties_are_won_only_by_those_who_are_entered,
    every_cent_of_the_bounties_is_won_unclaimed_or_on_a_head,
    nobody_sits_in_a_blocked_seat,
    the_cash_desk_closes_to_the_cent,
    chips_leave_play_only_with_a_player,
    what_is_owed_is_the_prizes_less_what_was_paid,
]
OF_STEPS = [
    till_laws.a_closed_period_never_changes,
    till_laws.money_moves_at_the_till_that_acts,
    nobody_skips_or_repeats_a_big_blind,
    balance_leaves_nothing_to_do,
    only_resume_un_pauses,
    a_correction_moves_nobody_else,
    whoever_withdraws_unpaid_owes_nothing_for_it,
    the_clock_moves_only_when_told_to,
]
OF_EVENINGS = [
    till_laws.no_receipt_number_is_given_twice,
    till_laws.the_cash_due_is_the_cash_in_the_journal,
    the_postings_equal_the_money_in_the_journal,
    the_history_reads_in_both_languages,
    replay_equals_the_live_state,
    replay_in_batches_equals_replay_one_by_one,
    no_id_is_given_out_twice,
]
