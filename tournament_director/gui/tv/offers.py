"""What rebuys, add-ons and the bounty come to, and how long entry and sales are still open."""

from collections.abc import Iterator

from tournament_director.base.i18n import formats, pgettext
from tournament_director.tournament.cash.purchases import on_sale
from tournament_director.tournament.entries.registration import entry_open
from tournament_director.tournament.model.clock import Reading

from .stage import Moment


def _seconds_through(clock: Reading, last_level: int) -> int | None:
    """With the breaks that follow it. None if no later level ever begins."""
    seconds, level = clock.seconds_left, clock.level
    for row in clock.levels[clock.row + 1 :]:
        level += not row.is_break
        if level > last_level:
            return seconds
        seconds += row.minutes * 60
    return None


def prices(moment: Moment) -> Iterator[str]:
    """Also of what is not on sale yet, so that players can plan for it."""
    terms = moment.state.terms
    for template, offer in (
        (pgettext("TV", "Rebuy {price}"), terms.rebuy),
        (pgettext("TV", "Add-on {price}"), terms.addon),
    ):
        if offer and moment.clock.level <= offer.until:
            later = offer.break_only and not offer.on_sale(moment.clock)
            text = pgettext("TV", "Add-on {price} in the break after level {level}") if later else template
            yield text.format(price=moment.money(offer.price + offer.fee), level=offer.until)
    if terms.bounty:
        yield pgettext("TV", "Bounty {price}").format(price=moment.money(terms.bounty))


def deadlines(moment: Moment) -> Iterator[str]:
    state, clock, terms = moment.state, moment.clock, moment.state.terms
    still_open = []
    if terms.late_until and entry_open(state, clock):
        still_open.append((pgettext("TV", "Late entry closes in {time}"), terms.late_until))
    if terms.rebuy and on_sale(state, clock, "rebuy"):
        still_open.append((pgettext("TV", "Rebuys end in {time}"), terms.rebuy.until))
    if terms.addon and on_sale(state, clock, "addon"):
        still_open.append((pgettext("TV", "Add-ons end in {time}"), terms.addon.until))
    for template, last_level in still_open:
        if (seconds := _seconds_through(clock, last_level)) is not None:
            yield template.format(time=formats.countdown(seconds))
