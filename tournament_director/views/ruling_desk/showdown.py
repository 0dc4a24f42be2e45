"""Who wins? From the cards and bets that are known so far to the answer, or to what is still missing."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from tournament_director.base.i18n import _, ngettext
from tournament_director.poker.rules import HandRules
from tournament_director.poker.showdown import Contender, Outcome, Showdown, compare_hands, settle
from tournament_director.tournament.commands import RecordRuling
from tournament_director.wording.hands import Name
from tournament_director.wording.showdown import verdict

from ..disputes import OpenPoint, open_point
from .table import Answer, Question, TableInQuestion


class Stake(Struct, frozen=True, forbid_unknown_fields=True):
    """What has been entered for one seat. A bet with no cards is a fold."""

    seat: int
    cards: tuple[str, ...] = ()
    bet: int | None = None
    all_in: bool = False  # said so; a short stack is all in without that


class ShowdownFacts(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    board: tuple[str, ...] = ()
    stakes: tuple[Stake, ...] = ()
    antes: int = 0
    chip: int = 1
    button: int | None = None  # None: not known
    aggressor: int | None = None  # the last to bet on the river; 0: nobody; None: not known

    @property
    def has_bets(self) -> bool:
        return any(stake.bet is not None for stake in self.stakes)

    @property
    def all_in(self) -> set[int]:
        """The seats that are all in. A beaten all-in may have been mucked, so it needs no cards."""
        said = {stake.seat for stake in self.stakes if stake.all_in and (stake.cards or stake.bet)}
        return said | short_stacks(self.stakes)


class Settled(Struct, frozen=True):
    """A showdown with its outcome. Its `showdown.button` may be a stand-in: only `facts.button` is to be shown."""

    facts: ShowdownFacts
    showdown: Showdown
    outcome: Outcome
    point: OpenPoint | None


def short_stacks(stakes: Sequence[Stake]) -> set[int]:
    """Find the seats that hold cards for less than the top bet, which can only be all in."""
    bets = {stake.seat: stake.bet for stake in stakes if stake.cards and stake.bet is not None}
    return {seat for seat, bet in bets.items() if bet < max(bets.values())}


def still_missing(facts: ShowdownFacts, name: Name) -> str:
    """Say what has to be entered next. Empty if the showdown can be settled."""
    live = [stake for stake in facts.stakes if stake.cards]
    wanted = [] if len(live) == 1 else [(_("Board"), 5 - len(facts.board))]
    for who, count in [*wanted, *((name(stake.seat), 2 - len(stake.cards)) for stake in live)]:
        if count > 0:
            return f"{who}: " + ngettext("{count} more card.", "{count} more cards.", count).format(count=count)
    if not live or sum(bool(stake.cards or stake.bet) for stake in facts.stakes) < 2:
        return _(
            "Enter the total bet and the cards of each player. A bet with no cards is a fold. "
            "To compare the hands only, leave out all bets."
        )
    for stake in live:
        if stake.bet is None and facts.has_bets:
            return f"{name(stake.seat)}: " + _("Enter the total bet for this hand.")
    return ""


def settle_facts(facts: ShowdownFacts, rules: HandRules) -> Settled:
    """Settle a showdown, or refuse it. With no bets, only the hands are compared."""
    stakes = [each for each in facts.stakes if each.cards or each.bet or each.seat == facts.aggressor]
    showdown = Showdown(
        board="".join(facts.board),
        button=facts.button or 1,  # any seat will do until `open_point` asks for it
        players=tuple(
            Contender(each.seat, each.bet or 0, "".join(each.cards) or None)
            for each in sorted(stakes, key=lambda each: each.seat)
        ),
        dead=facts.antes,
        chip=facts.chip,
        aggressor=facts.aggressor or None,
        all_in=bool(facts.all_in),
    )
    outcome = (settle if facts.has_bets else compare_hands)(showdown, rules)
    point = open_point(showdown, outcome, button_known=bool(facts.button), river_known=facts.aggressor is not None)
    return Settled(facts, showdown, outcome, point)


def showdown_answer(settled: Settled, name: Name) -> Answer:
    sentence = verdict(settled.showdown, settled.outcome, name)
    if settled.point == "odd_chips":
        return Answer(sentence, _("Say who has the button before the pot is paid out."))
    if settled.outcome.pots:
        return Answer(sentence, "", RecordRuling(showdown=settled.showdown))
    return Answer(sentence, _("Enter the bets to see the pots."), RecordRuling(hands=settled.showdown))


def showdown_question(settled: Settled, table: TableInQuestion, seats: Iterable[int]) -> Question | None:
    """Word the point that is still open. `seats` are those that may have the button."""
    order = _("It decides only who shows first and who may muck.")
    if settled.point == "aggressor":
        answers = {0: _("Nobody")} | {seat: table.seat_and_name(seat) for seat in sorted(settled.outcome.hands)}
        return Question(_("Who bet or raised last on the river?"), order, answers)
    if settled.point is None:
        return None
    why = _("It decides who gets the odd chips.") if settled.point == "odd_chips" else order
    return Question(_("Who has the button?"), why, {seat: table.seat_and_name(seat) for seat in seats})


def left_with_nothing(settled: Settled, table: TableInQuestion) -> dict[int, int]:
    """Find who was all in and has won nothing. Gives their chips at the start of the hand, by seat."""
    facts, outcome = settled.facts, settled.outcome
    # A big blind ante does not count towards the stack that decides a place.
    ante = table.blinds.ante if table.blinds.ante_by == "each" and facts.antes else 0
    beaten = facts.all_in - outcome.won.keys() if outcome.pots else set()
    return {stake.seat: (stake.bet or 0) + ante for stake in facts.stakes if stake.seat in beaten}
