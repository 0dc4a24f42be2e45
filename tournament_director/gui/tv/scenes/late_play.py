"""The scenes for hand for hand and for heads-up."""

from collections.abc import Iterator

from tournament_director.base.i18n import formats, ngettext, pgettext
from tournament_director.tournament import todo
from tournament_director.tournament.play import bubble
from tournament_director.tournament.prizes.winnings import prize_of
from tournament_director.views.buttons import known_heads_up
from tournament_director.wording import phrases
from tournament_director.wording.prizes import prize_words

from ..marks import LEAST, Box, Mark, Text
from ..stage import MARGIN, Moment, Stage
from .clock import between_the_sides, centre_width, heading
from .frame import header, headline

_TABLES_NAMED = 10


def hand_for_hand_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    state, face, middle, width = moment.state, moment.face, stage.middle, centre_width(stage)
    yield Box(middle - width / 2, stage.y(150), width, stage.y(240), "accent", 30)
    yield Text(
        pgettext("TV", "Hand for hand"), middle, stage.y(235), width - 60, stage.size(120), "on_accent", bold=True
    )
    facts = [pgettext("TV", "Round {number}").format(number=state.round.number)] if state.round else []
    if (off := bubble.off_the_money(state)) and off > 0:
        text = pgettext("TV", "{count} off the money") if state.has_pool else pgettext("TV", "{count} off the prizes")
        facts.append(text.format(count=formats.number(off)))
    yield Text(" · ".join(facts), middle, stage.y(342), width - 60, stage.size(56), "on_accent", bold=True)
    yield Text(face.name, middle, stage.y(442), width, 50, "muted")
    yield Text(face.time_left, middle, stage.y(535), width, stage.size(130), bold=True)
    yield from between_the_sides(moment, stage, face.blinds.blinds, face.blinds.ante)


def waiting_line(moment: Moment) -> str:
    if any(isinstance(task, todo.EndHandForHand) for task in todo.tasks(moment.state)):
        return pgettext("TV", "Wait for the floor-man before the next hand")
    playing = bubble.still_playing_the_hand(moment.state)
    if not playing:
        return pgettext("TV", "All tables have finished. Wait for the next hand")
    if len(playing) == len(moment.state.floor) or len(playing) > _TABLES_NAMED:
        return pgettext("TV", "Play one hand, then wait for the other tables")
    template = ngettext("Waiting for table {numbers}", "Waiting for tables {numbers}", len(playing))
    return template.format(numbers=phrases.numbers(playing))


def heads_up_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    state, face, middle = moment.state, moment.face, stage.middle
    table, width = next(iter(state.floor)), stage.inner / 2 - 20
    task = next((task for task in todo.tasks(state) if isinstance(task, todo.HeadsUp)), None)
    hand = known_heads_up(moment, task, moment.now) if task else None
    first = pgettext("TV", "first hand") if task and hand and not task.dealt else ""
    yield from header(moment, stage)
    yield headline(stage, pgettext("TV", "Heads-up"), first)
    for left, (seat, entry) in zip((MARGIN, middle + 20), table.taken.items(), strict=True):
        x = left + width / 2
        yield Box(left, stage.y(280), width, stage.y(210), "raised", 24)
        name, y = state.name_of(entry), stage.y(355 if hand else 385)
        yield Text(name, x, y, width - 50, stage.size(100), bold=True, name=True)
        if hand:
            on_button = seat == hand.button
            role = pgettext("TV", "Button and small blind") if on_button else pgettext("TV", "Big blind")
            yield Text(role, x, stage.y(448), width, 50, "accent")
    clock_x, blinds_x = MARGIN + width / 2, middle + 20 + width / 2
    yield Text(heading(moment), clock_x, stage.y(560), width, 56, "accent", bold=True)
    yield Text(face.time_left, clock_x, stage.y(700), width, stage.size(230), bold=True)
    yield Text(face.blinds_ahead.blinds, blinds_x, stage.y(650), width, stage.size(150), bold=True)
    if ante := face.blinds_ahead.ante:
        yield Text(ante, blinds_x, stage.y(770), width, 60, bold=True)
    if prizes := _at_stake(moment):
        yield Text(prizes, middle, stage.y(885), stage.inner, LEAST + 16, "muted")


def _at_stake(moment: Moment) -> str:
    if (left := moment.face.left_after_deal) is not None:
        return pgettext("TV", "After a deal, {prize} is left to play for").format(prize=moment.money(left))
    prizes = ((place, prize_words(moment.state, prize_of(moment.state, place))) for place in (1, 2))
    return "   ·   ".join(f"{formats.ordinal(place)}  {prize}" for place, prize in prizes if prize)
