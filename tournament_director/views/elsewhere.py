"""Whether someone who registers is still in another open event."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.names import identity
from tournament_director.tournament.model.state import Entry, State
from tournament_director.wording import phrases

_MOST_SENTENCES = 5


class Elsewhere(Struct, frozen=True):
    """A person's stack in another event."""

    state: State
    entry: Entry

    @property
    def bagged(self) -> bool:
        """Whether his chips are bagged, so that he is free to play."""
        return self.state.bagged

    @property
    def place(self) -> str:
        return f"{self.state.terms.name}: {phrases.whereabouts(self.entry)}"

    @property
    def sentence(self) -> str:
        name, event = self.state.name_of(self.entry.id), self.state.terms.name
        if not self.bagged:
            return _("{name} is still in {place}.").format(name=name, place=self.place)
        if counted := self.state.stacks.get(self.entry.id):
            text = _("{name} has bagged {chips} in {event}.")
            return text.format(name=name, chips=formats.number(counted.chips), event=event)
        return _("{name} has a stack waiting in {event}.").format(name=name, event=event)


def elsewhere(others: Iterable[State], name: str, member: str | None) -> list[Elsewhere]:
    """Find a person's stacks in other events: by his member id, or else by his name unless it is another member's."""
    found = []
    for state in others:
        player = state.players.get(state.by_member.get(member or "") or state.by_name.get(identity(name), 0))
        if state.over or not (player and player.entries) or (member and player.member not in (None, member)):
            continue
        if (entry := state.entries[player.entries[-1]]).status == "playing":
            found.append(Elsewhere(state, entry))
    return found


def entering_from(others: Sequence[State], events: Iterable[ev.Event], after: State) -> list[Elsewhere]:
    """Find the stacks in other events of all whom an action registers."""
    if not others:
        return []
    players = (after.players.get(event.player) for event in events if isinstance(event, ev.Entered))
    return [stack for player in players if player for stack in elsewhere(others, player.name, player.member)]


def sentences(stacks: Sequence[Elsewhere]) -> str:
    """Word the first few stacks, and count the rest."""
    rest = len(stacks) - _MOST_SENTENCES
    more = [_("There are {count} more.").format(count=formats.number(rest))] if rest > 1 else []
    return " ".join([each.sentence for each in (stacks[:_MOST_SENTENCES] if more else stacks)] + more)


def bagged_note(others: Sequence[State], events: Iterable[ev.Event], after: State) -> str:
    """Say who of those whom an action registers has bagged in another event. That is no fault."""
    return sentences([stack for stack in entering_from(others, events, after) if stack.bagged])
