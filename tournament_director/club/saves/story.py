"""A save's purchases and bust-outs in the order in which they happened."""

from collections import defaultdict

from msgspec import Struct

from .save import BustOut, Purchase, Save


class Entering(Struct, frozen=True):
    player: str
    sold: Purchase


class Buying(Struct, frozen=True):
    player: str
    sold: Purchase
    is_rebuy: bool
    after: BustOut | None = None  # the knockout that the rebuy follows


class Starting(Struct, frozen=True):
    pass


class GoingOut(Struct, frozen=True):
    busts: dict[str, BustOut]  # several are a tie


Step = Entering | Starting | Buying | GoingOut
_ORDER = (Entering, Starting, Buying, GoingOut)  # within one millisecond


def last_busts(save: Save) -> dict[str, BustOut]:
    """Give the bust-outs that decide the places. Where everybody has one, the last to go out have won."""
    entered = save.entered
    busts = {key: bust for key, player in entered.items() if (bust := player.buyins[-1].bust_out)}
    still_in = entered.keys() - busts.keys()
    last = max((bust.time for bust in busts.values()), default=0)
    if not still_in:
        return {key: bust for key, bust in busts.items() if bust.time < last}
    return busts


def has_begun(save: Save) -> bool:
    bust = any(each.bust_out for player in save.entered.values() for each in player.buyins)
    return bool(save.entered) and (save.start_time is not None or bust)


def is_finished(save: Save) -> bool:
    """Tell whether a winner is left, or all who are left have chopped. That the save has an end is not enough."""
    left = {key for key, player in save.entered.items() if not player.is_out}
    chopped = {key for chop in save.players.chops.chops for key in chop.portions}
    return has_begun(save) and len(save.entered) > 1 and (len(left) <= 1 or left <= chopped)


def story_of(save: Save) -> list[tuple[int, Step]]:
    """List the steps with their times. The bust-outs keep theirs; a purchase typed in later moves ahead of one."""
    busts, steps = last_busts(save), list[tuple[int, Step]]()
    for key, player in save.entered.items():
        entry, *rebuys = player.buyins
        latest = busts[key].time if key in busts else max(each.time for each in player.buyins + player.add_ons)
        time = entered_at = min(entry.time, latest)
        steps.append((time, Entering(key, entry)))
        for former, rebuy in zip(player.buyins, rebuys, strict=False):
            time = min(max(time, rebuy.time), latest)
            steps.append((time, Buying(key, rebuy, True, former.bust_out)))
        steps += [(min(max(entered_at, each.time), latest), Buying(key, each, False)) for each in player.add_ons]
    ties = defaultdict[int, dict[str, BustOut]](dict)
    for key, bust in busts.items():
        ties[bust.time][key] = bust
    steps += [(time, GoingOut(tied)) for time, tied in ties.items()]
    if has_begun(save):
        given = [] if save.start_time is None else [save.start_time]
        steps.append((min([*given, *ties] or [time for time, _step in steps]), Starting()))
    return sorted(steps, key=lambda step: (step[0], _ORDER.index(type(step[1]))))
