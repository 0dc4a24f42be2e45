"""The scene for mystery bounties: the envelope that was just drawn, and those that are left."""

from collections.abc import Iterator
from itertools import islice

from tournament_director.base.i18n import formats, pgettext
from tournament_director.tournament.model.envelopes import Envelopes
from tournament_director.views.envelopes import NEWS_FOR, envelopes_of, fresh_draws, left_line
from tournament_director.wording.envelopes import draw_sentence, envelope_count

from ..marks import LEAST, Box, Mark, Text
from ..stage import MARGIN, Moment, Stage
from .frame import header, headline

_TIERS, _GAP = 6, 24


def envelopes_are_news(moment: Moment) -> bool:
    envelopes = envelopes_of(moment.state)
    just_begun = envelopes and envelopes.begun and moment.now - envelopes.begun < NEWS_FOR
    return bool(just_begun or fresh_draws(moment.state, moment.now))


def envelopes_in_play(moment: Moment) -> bool:
    envelopes = envelopes_of(moment.state)
    return bool(envelopes and (envelopes.begun or envelopes.drawn))


def draw_lines(moment: Moment) -> list[str]:
    """Word the fresh draws for the news strip, which shows them while another scene is on."""
    state, draws = moment.state, fresh_draws(moment.state, moment.now)
    last = [left_line(state)] if state.phase == "finished" and state.envelopes and not state.envelopes.due else []
    return [*(draw_sentence(state, draw) for draw in draws), *last]


def envelopes_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    state, middle = moment.state, stage.middle
    left = (state.envelopes or Envelopes()).left
    draws = fresh_draws(state, moment.now)
    shown, page = moment.page_of(draws, 1, moment.changed_at)
    if shown:
        amount, line = shown[0].amount, draw_sentence(state, shown[0])
    else:
        amount, line = left.total, pgettext("TV", "From now on, each knockout draws an envelope")
    yield from header(moment, stage)
    yield headline(stage, pgettext("TV", "Mystery bounty"), page)
    yield Box(middle - 560, stage.y(255), 1120, stage.y(250), "accent", 30)
    yield Text(moment.money(amount), middle, stage.y(380), 1040, stage.size(200), "on_accent", bold=True)
    yield Text(line, middle, stage.y(580), stage.inner, stage.size(72), bold=True, name=True)
    caption = pgettext("TV", "Still to be won: {envelopes} with {amount}")
    caption = caption.format(envelopes=envelope_count(len(left)), amount=moment.money(left.total))
    yield Text(caption, middle, stage.y(695), stage.inner, LEAST, "muted")
    tiers = [*islice(left.tiers(), _TIERS)]
    width = (stage.inner + _GAP) / _TIERS - _GAP
    for place, (amount, count) in enumerate(tiers):
        x = MARGIN + (place + (_TIERS - len(tiers)) / 2) * (width + _GAP)
        yield Box(x, stage.y(745), width, stage.y(175), "raised", 20)
        yield Text(moment.money(amount), x + width / 2, stage.y(802), width - 24, stage.size(64), bold=True)
        times = f"{formats.number(count)} \N{MULTIPLICATION SIGN}"
        yield Text(times, x + width / 2, stage.y(878), width - 24, LEAST, "accent")
