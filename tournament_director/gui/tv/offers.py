"""What rebuys, add-ons and the bounty come to, and how long entry and sales are still open."""

from collections.abc import Iterator

from tournament_director.base.i18n import formats, pgettext
from tournament_director.views.entry import closings

from .stage import Moment


def prices(moment: Moment) -> Iterator[str]:
    """Word the prices of rebuy, add-on and bounty, even before they are on sale, so that players can plan."""
    terms = moment.state.terms
    for template, offer in (
        (pgettext("TV", "Rebuy {price}"), terms.rebuy),
        (pgettext("TV", "Add-on {price}"), terms.addon),
    ):
        if offer and moment.clock.level <= offer.until:
            later = offer.break_only and not offer.on_sale(moment.clock)
            text = pgettext("TV", "Add-on {price} in the break after level {level}") if later else template
            yield text.format(price=moment.money(offer.cost), level=offer.until)
    if terms.bounty:
        yield pgettext("TV", "Bounty {price}").format(price=moment.money(terms.bounty))


def deadlines(moment: Moment) -> Iterator[str]:
    ends = {
        "entry": pgettext("TV", "Late entry closes in {time}"),
        "rebuy": pgettext("TV", "Rebuys end in {time}"),
        "addon": pgettext("TV", "Add-ons end in {time}"),
    }
    for what, closing in closings(moment.state, moment.clock).items():
        if closing.seconds_left is not None:
            yield ends[what].format(time=formats.countdown(closing.seconds_left))
