"""A settled showdown line by line: each player's best five cards, the pots, and who has to show."""

from collections import defaultdict
from collections.abc import Collection

from msgspec import Struct

from tournament_director.base.i18n import _, formats
from tournament_director.poker.showdown import Outcome, Showdown
from tournament_director.wording import showdown as words
from tournament_director.wording.hands import Name, card_text, hand_name, rank_name
from tournament_director.wording.phrases import listed

from ..disputes import OpenPoint, shares_before_odd_chips


class HandLine(Struct, frozen=True):
    name: str
    hole: str
    cards: tuple[str, ...]  # the best five
    kickers: tuple[int, ...]  # the positions among them that decide a pot
    title: str
    deciding: str
    wins: bool
    gain: str


class PotLine(Struct, frozen=True):
    title: str
    chips: str
    shares: str
    notes: str


class Breakdown(Struct, frozen=True):
    hands: list[HandLine]  # the best first
    pots: list[PotLine]
    returned: str
    showing: str


def breakdown(showdown: Showdown, outcome: Outcome, name: Name, point: OpenPoint | None = None) -> Breakdown:
    """Spell out a showdown, without whatever depends on a point that is still open."""
    undivided = [pot for pot in outcome.pots if point == "odd_chips" and len(set(pot.shares.values())) > 1]
    pots = []
    for index, pot in enumerate(outcome.pots):
        notes = [words.rivals(pot, name), words.antes_in(index, showdown)]
        if pot in undivided:
            shares = shares_before_odd_chips(pot, showdown.chip, name)
        else:
            shares = words.shares(pot, name)
            notes.append(words.odd_chips(pot, outcome, name))
        title = words.pot_name(index, len(outcome.pots))
        pots.append(PotLine(title, formats.number(pot.chips), shares, " ".join(filter(None, notes))))
    return Breakdown(
        _hands(showdown, outcome, name, {seat for pot in undivided for seat in pot.shares}),
        pots,
        " ".join(words.returned_lines(outcome.returned, name)),
        "" if point else words.showing(showdown, outcome, name),
    )


def _hands(showdown: Showdown, outcome: Outcome, name: Name, waiting: Collection[int]) -> list[HandLine]:
    """Describe each hand. What the `waiting` seats get depends on the button."""
    contests = words.contests(outcome)
    kickers = defaultdict(set)
    for contest in contests:
        if contest.kicker is not None:
            for seat in contest.winners + contest.runners_up:
                kickers[seat].add(contest.kicker)
    holes = {player.seat: player.cards or "" for player in showdown.players}
    lines = []
    for seat, best in sorted(outcome.hands.items(), key=lambda each: each[1].strength, reverse=True):
        wins = any(seat in contest.winners for contest in contests)
        chips = formats.number(sum(pot.shares.get(seat, 0) for pot in outcome.pots))
        gain = _("wins {chips}").format(chips=chips) if outcome.pots else _("best hand")
        positions = tuple(sorted(kickers[seat]))
        ranks = listed([rank_name(best.cards[position]) for position in positions])
        lines.append(
            HandLine(
                name=name(seat),
                hole=card_text(holes[seat]),
                cards=best.cards,
                kickers=positions,
                title=hand_name(best),
                deciding=ranks and _("Deciding card: {rank}").format(rank=ranks),
                wins=wins,
                gain=_("splits") if seat in waiting else gain if wins else _("beaten"),
            )
        )
    return lines
