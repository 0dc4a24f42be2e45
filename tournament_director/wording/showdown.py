"""A showdown in words: what to read out, the pots, and who has to show."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.poker.ranking import Category, deciding_kicker
from tournament_director.poker.showdown import Award, Outcome, Showdown

from .hands import Name, rank_name, with_hand
from .phrases import listed


class Contest(NamedTuple):
    """Who has the best hand among some seats, and the kicker that parts it from the next best."""

    winners: tuple[int, ...]
    runners_up: tuple[int, ...] = ()
    kicker: int | None = None  # a position among the five cards


def contests(outcome: Outcome) -> list[Contest]:
    """Work out the contest for each pot, or with no pot, one among all the hands."""
    return [_contest(outcome, seats) for seats in [pot.seats for pot in outcome.pots] or [tuple(outcome.hands)]]


def _contest(outcome: Outcome, seats: tuple[int, ...]) -> Contest:
    hands = outcome.hands
    if len(seats) < 2:
        return Contest(seats)
    ranked = sorted(seats, key=lambda seat: hands[seat].strength, reverse=True)
    winners, *beaten = (tuple(alike) for _strength, alike in groupby(ranked, lambda seat: hands[seat].strength))
    if not beaten:
        return Contest(winners)
    return Contest(winners, beaten[0], deciding_kicker(hands[winners[0]], hands[beaten[0][0]]))


def verdict(showdown: Showdown, outcome: Outcome, name: Name) -> str:
    """Say who takes back an uncalled bet and who wins the showdown, to be read out."""
    return " ".join([*returned_lines(outcome.returned, name), _who_wins(showdown, outcome, name)])


def _who_wins(showdown: Showdown, outcome: Outcome, name: Name) -> str:
    if not outcome.show_order:
        winner = next(player.seat for player in showdown.players if (player.cards or "").strip())
        chips = formats.number(sum(pot.chips for pot in outcome.pots))
        return _("{name} wins the pot of {chips}, as nobody else has cards.").format(name=name(winner), chips=chips)
    clauses = [
        _clause(outcome, list(run), name)
        for _winners, run in groupby(enumerate(contests(outcome)), lambda each: each[1].winners)
    ]
    rules = [_("ranking of hands")]
    if outcome.rule:
        rules.append(_("odd chips by {rule}").format(rule=_odd_chip_rule(outcome)))
    return f"{'; '.join(clauses)} ({', '.join(rules)})."


def _clause(outcome: Outcome, run: Sequence[tuple[int, Contest]], name: Name) -> str:
    """Word a run of pots that go to the same players. The first has the most rivals, so its kicker is the closest."""
    contest = run[0][1]
    count = len(contest.winners)
    facts = {"names": _names(contest.winners, name), "hand": _winning_hand(outcome, contest)}
    if not outcome.pots:
        return ngettext("{names} wins {hand}", "{names} tie {hand}", count).format(**facts)
    pots = _pots_won(outcome, [index for index, _each in run])
    return ngettext("{names} wins {pots} {hand}", "{names} split {pots} {hand}", count).format(pots=pots, **facts)


def _winning_hand(outcome: Outcome, contest: Contest) -> str:
    hand = outcome.hands[contest.winners[0]]
    if contest.kicker is None:
        return with_hand(hand)
    rank, other = (rank_name(each.cards[contest.kicker]) for each in (hand, outcome.hands[contest.runners_up[0]]))
    if hand.category == Category.FLUSH:
        return _("{hand}, then {rank} against {other}").format(hand=with_hand(hand), rank=rank, other=other)
    return _("{hand}, kicker {rank} against {other}").format(hand=with_hand(hand), rank=rank, other=other)


def _pots_won(outcome: Outcome, indexes: Sequence[int]) -> str:
    count = len(outcome.pots)
    if len(indexes) == count:
        template = ngettext("the pot of {chips}", "all the pots, {chips} together,", count)
        return template.format(chips=formats.number(sum(pot.chips for pot in outcome.pots)))
    side = _("the side pot of {chips}") if count == 2 else _("side pot {number} of {chips}")
    return listed(
        [
            (side if index else _("the main pot of {chips}")).format(
                number=index, chips=formats.number(outcome.pots[index].chips)
            )
            for index in indexes
        ]
    )


def _odd_chip_rule(outcome: Outcome) -> str:
    return _("house rule {number}").format(number=outcome.rule) if outcome.rule.isdecimal() else outcome.rule


def _names(seats: Iterable[int], name: Name) -> str:
    return listed([name(seat) for seat in seats])


def pot_name(index: int, count: int) -> str:
    if count == 1:
        return _("Pot")
    if index == 0:
        return _("Main pot")
    return _("Side pot") if count == 2 else _("Side pot {number}").format(number=index)


def rivals(pot: Award, name: Name) -> str:
    """Say who can win a pot."""
    return ngettext("Only {names} can win it.", "Open to {names}.", len(pot.seats)).format(
        names=_names(pot.seats, name)
    )


def shares(pot: Award, name: Name) -> str:
    template = _("{name} gets {chips}")
    paid = [template.format(name=name(seat), chips=formats.number(chips)) for seat, chips in pot.shares.items()]
    return ", ".join(paid) + "."


def odd_chips(pot: Award, outcome: Outcome, name: Name) -> str:
    """Say who gets a pot's odd chips. Empty if the pot splits evenly."""
    even = min(pot.shares.values())
    lucky = [seat for seat, chips in pot.shares.items() if chips > even]
    if not lucky:
        return ""
    return ngettext(
        "The odd {chips} goes to {names}, the first winner left of the button ({rule}).",
        "The odd {chips} goes to {names}, a chip each from the button's left ({rule}).",
        len(lucky),
    ).format(
        chips=formats.number(pot.chips - even * len(pot.shares)),
        names=_names(lucky, name),
        rule=_odd_chip_rule(outcome),
    )


def returned_lines(returned: Mapping[int, int], name: Name) -> list[str]:
    template = _("{name} takes back {chips} that nobody called.")
    return [template.format(name=name(seat), chips=formats.number(chips)) for seat, chips in returned.items()]


def stakes(showdown: Showdown, outcome: Outcome, name: Name) -> list[str]:
    """List the bets and all else that it takes to check the pots from paper."""
    players = sorted(showdown.players, key=lambda player: player.seat)
    lines = []
    for template, live in ((_("Total bets: {bets}."), True), (_("Folded or mucked: {bets}."), False)):
        group = [each for each in players if bool((each.cards or "").strip()) == live and (live or each.bet)]
        if group:
            lines.append(template.format(bets=" · ".join(f"{name(p.seat)} {formats.number(p.bet)}" for p in group)))
    if outcome.rule:
        split = _("Button: {name}. Smallest chip: {chip}.")
        lines.append(split.format(name=name(showdown.button), chip=formats.number(showdown.chip)))
    return lines


def pot_lines(showdown: Showdown, outcome: Outcome, name: Name) -> list[str]:
    """Describe each pot, the main pot first."""
    lines = []
    for index, pot in enumerate(outcome.pots):
        title = f"{pot_name(index, len(outcome.pots))}: {formats.number(pot.chips)}."
        parts = title, antes_in(index, showdown), rivals(pot, name), shares(pot, name), odd_chips(pot, outcome, name)
        lines.append(" ".join(filter(None, parts)))
    return lines


def antes_in(index: int, showdown: Showdown) -> str:
    """Say how much of the main pot is antes. Empty for a side pot, or with no antes."""
    held = showdown.dead and index == 0
    return _("Includes {chips} in antes.").format(chips=formats.number(showdown.dead)) if held else ""


def showing(showdown: Showdown, outcome: Outcome, name: Name) -> str:
    """Say who shows first, who has to show, and who may muck."""
    if not outcome.show_order:
        return _("No cards have to be shown.")
    if outcome.all_show:
        return _("All hands are shown, and nobody may muck: a player is all in (TDA 17).")
    first, *others = outcome.show_order
    if first == showdown.aggressor:
        text = _("{name} shows first, as the last to bet or raise on the river; then {others}.")
    elif showdown.aggressor:
        text = _("{name} shows first, as the last to bet or raise on the river has mucked; then {others}.")
    else:
        text = _("{name} shows first, as the first left of the button; then {others}.")
    return f"{text.format(name=name(first), others=_names(others, name))} {_mucking(outcome, name)}"


def _mucking(outcome: Outcome, name: Name) -> str:
    beaten = [seat for seat in outcome.show_order if seat in outcome.may_muck]
    if not beaten:
        return _("All have to show, as each hand can still win when its turn comes (the app’s reading).")
    text = ngettext(
        "Only {names} may muck, being beaten by a hand shown before (the app’s reading).",
        "Only {names} may muck, each beaten by a hand shown before (the app’s reading).",
        len(beaten),
    ).format(names=_names(beaten, name))
    # Without the bets, the desk cannot know of a side pot.
    return text if outcome.pots else text + " " + _("A side pot can change that.")
