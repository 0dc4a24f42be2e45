"""Which scene is on: the pinned one if it has something to show, or else the one that the evening calls for."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tournament_director.base.i18n import N_
from tournament_director.tournament.play.satellite import played_out
from tournament_director.views.bounties import shows_heads
from tournament_director.views.moves import HEADLINE_FOR

from .marks import Mark
from .scenes.banner import STRIP, foot, news
from .scenes.bounties import bounties_scene
from .scenes.clock import break_scene, clock_scene, countdown_scene, seconds_to_start
from .scenes.ending import cancelled_scene, day_end_scene, winners_scene
from .scenes.envelopes import draw_lines, envelopes_are_news, envelopes_in_play, envelopes_scene
from .scenes.frame import SHOWN_AFTER, clock_call_scene, frame_scene
from .scenes.late_play import hand_for_hand_scene, heads_up_scene
from .scenes.season import its_turn, season_scene
from .scenes.seats import moves_scene, seat_list_scene
from .scenes.tables import button_scene, final_table_scene
from .stage import Moment, Stage

_MOVES_FOR_A_SCENE = 3


class Scene(NamedTuple):
    title: str
    draw: Callable[[Moment, Stage], Iterator[Mark]]
    ready: Callable[[Moment], object]
    has_clock: bool = True
    offered: Callable[[Moment], object] = lambda now: True  # for pinning: an event is not offered what it cannot have


def _counting_down(moment: Moment) -> bool:
    return moment.state.phase == "registering" and moment.start is not None


def _seats_hold(moment: Moment) -> bool:
    """Tell whether there are seats to show. Those of a day that has ended would send players to the wrong table."""
    return bool(moment.day_ahead if moment.state.bagged else moment.state.floor.seated)


def _one_table(moment: Moment) -> bool:
    return len(moment.state.floor) == 1 and not moment.state.unseated


def _heads_up(moment: Moment) -> bool:
    return _one_table(moment) and moment.state.remaining == 2 and not played_out(moment.state)


SCENES = {
    "countdown": Scene(N_("Countdown to the start"), countdown_scene, _counting_down),
    "seats": Scene(N_("Seats from A to Z"), seat_list_scene, _seats_hold, has_clock=False),
    "button": Scene(N_("Draw for the button"), button_scene, lambda now: now.state.button_draw, has_clock=False),
    "clock": Scene(N_("Clock and blinds"), clock_scene, lambda now: True),
    "moves": Scene(N_("Seat moves"), moves_scene, lambda now: now.news.moves, has_clock=False),
    "break": Scene(N_("Break"), break_scene, lambda now: now.clock.on_break),
    "hand_for_hand": Scene(N_("Hand for hand"), hand_for_hand_scene, lambda now: now.state.round),
    "final_table": Scene(N_("Final table"), final_table_scene, _one_table, has_clock=False),
    "heads_up": Scene(N_("Heads-up"), heads_up_scene, _heads_up),
    "bounties": Scene(
        N_("Largest bounties"),
        bounties_scene,
        lambda now: now.largest_heads,
        has_clock=False,
        offered=lambda now: shows_heads(now.state),
    ),
    "envelopes": Scene(
        N_("Mystery bounty"),
        envelopes_scene,
        envelopes_in_play,
        has_clock=False,
        offered=lambda now: now.state.terms.bounty and now.state.terms.bounty_kind == "mystery",
    ),
    "season": Scene(
        N_("Season table"), season_scene, lambda now: now.season, has_clock=False, offered=lambda now: now.season
    ),
    "day_end": Scene(N_("Chip leaders of the day"), day_end_scene, lambda now: now.state.bagged, has_clock=False),
    "winners": Scene(N_("The winners"), winners_scene, lambda now: now.state.phase == "finished"),
    "frame": Scene(N_("Test frame"), frame_scene, lambda now: True),
}


def scene_for(moment: Moment, pinned: str = "") -> str:
    """Return the scene to show: a key of SCENES, or one of those that cannot be pinned and that no pin hides."""
    state = moment.state
    if pinned == "frame":
        return pinned
    if moment.call and moment.call.left > -SHOWN_AFTER:
        return "call"
    if moment.season_held or (pinned == "season" and moment.season):
        return "season"
    if state.phase == "cancelled":
        return "cancelled"
    if state.over:
        return "season" if its_turn(moment) else "winners"
    if pinned in SCENES and SCENES[pinned].ready(moment):
        return pinned
    return next(name for name in _called_for(moment) if SCENES[name].ready(moment))


def _called_for(moment: Moment) -> Iterator[str]:
    if moment.state.phase == "registering":
        if moment.news.button_drawn:
            yield "button"
        if 0 < seconds_to_start(moment) <= HEADLINE_FOR.total_seconds():
            yield "countdown"
        if its_turn(moment):
            yield "season"
        yield from ("seats", "countdown", "clock")
    if moment.day_ahead:
        yield "seats"
    yield "day_end"
    if envelopes_are_news(moment):
        yield "envelopes"
    moves = moment.news.moves
    has_final = moment.state.remaining > 2 and not moment.state.terms.flight
    if has_final and any(move.reason == "final_table" for move in moves):
        yield "final_table"
    if sum(moment.now - move.at < HEADLINE_FOR for move in moves) >= _MOVES_FOR_A_SCENE:
        yield "moves"
    if its_turn(moment):
        yield "season"
    yield from ("break", "hand_for_hand", "heads_up", "clock")


def picture(moment: Moment, screen: Stage, pinned: str = "") -> list[Mark]:
    name = scene_for(moment, pinned)
    if name == "call" and moment.call:
        return list(clock_call_scene(moment.call, moment, screen))
    if name == "frame":
        return list(frame_scene(moment, screen))
    if pinned == "season" and not moment.season_held:
        moment = replace(moment, season_held=moment.began)
    over = moment.state.over
    # Room for the foot is always kept, so that a single move does not shift the clock.
    bottom = screen.height - (0 if over else STRIP)
    height, band = news(moment, Stage(screen.width, bottom), [] if name == "envelopes" else draw_lines(moment))
    stage = Stage(screen.width, bottom - height)
    if name == "cancelled":
        return [*cancelled_scene(moment, stage), *band]
    scene = SCENES[name]
    strip = () if over else foot(moment, screen, with_clock=not scene.has_clock, with_moves=scene.has_clock)
    return [*scene.draw(moment, stage), *band, *strip]
