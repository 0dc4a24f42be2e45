"""The prices that any evening may sell at, and the laws that hold for them."""

from tournament_director.tournament.model import events as ev

MEMBER = {"name": "Member", "buy_in": 4001, "fee": 0}
EARLY = {"name": "Early bird", "buy_in": 5000, "fee": 500, "chips": 12500}
PRICE_LISTS = [
    [],
    [MEMBER, EARLY],
    [MEMBER, EARLY],
    [MEMBER | {"buy_in": 3500, "chips": 8000}, EARLY | {"fee": 99}],
    [MEMBER, EARLY | {"name": "Guest"}],
]


def any_price(rng):
    named = rng.choice([{}, {}, {"price": "Member"}, {"price": "early bird"}])
    return named | rng.choice([{}, {}, {"buy_in": 777}, {"fee": 0, "chips": 15000}])


def a_new_price_corrects_only_its_own_entries(step):
    if step.verb != "set_terms":
        return
    before, after = step.before.state, step.after.state
    for was in before.entries.values():
        now = after.entries[was.id]
        kept = was.own_parts
        if was.price_name and before.terms.prices == after.terms.prices:
            kept += "buy_in", "fee"
        elif not was.price_name and before.terms.prices != after.terms.prices:
            kept += "buy_in", "fee", "chips"
        assert [getattr(now, part) for part in kept] == [getattr(was, part) for part in kept]


def the_chips_in_play_are_those_in_the_journal(evening):
    """The starting stacks and the corrections are added up from the events alone."""
    stack, sold, adjusted = None, {}, 0  # `sold` holds chips, the price's name and whether the chips were typed
    standing = (record for record in evening.director.timeline.records if record.undone_state is None)
    for event in (event for record in standing for event in record.action.events):
        match event:
            case ev.Created() | ev.TermsChanged():
                if stack not in (None, event.terms.stack) and not event.for_later:
                    for sale in sold.values():
                        sale[0] = sale[0] if sale[1] or sale[2] else event.terms.stack
                stack = event.terms.stack
            case ev.Entered() | ev.EntryRepriced():
                sold[event.entry] = [event.chips or stack, event.price_name, "chips" in event.own_parts]
            case ev.NamedRepriced():
                for sale in sold.values():
                    if sale[1] == event.name:
                        sale[:2] = sale[0] if sale[2] else event.chips or sale[0], event.new_name
            case ev.Withdrew():
                del sold[event.entry]
            case ev.ChipsAdjusted():
                adjusted += event.chips
    entries = evening.state.entries.values()
    bought = sum(each.chips for entry in entries for each in entry.purchases if not each.void)
    gone = sum(entry.chips_out for entry in entries)
    assert evening.state.chips == sum(sale[0] for sale in sold.values()) + adjusted + bought - gone
