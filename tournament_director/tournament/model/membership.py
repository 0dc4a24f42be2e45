"""What a registration asks the club: who a name or a card is, and whether he is barred. An event keeps none of it."""

from msgspec import Struct

from .state import State

Who = int | str  # a player's id or current name


class Applicant(Struct, frozen=True, gc=False):
    """Someone who wants to register, as the club knows him."""

    who: Who  # his player in the event, or else the name under which he would play
    member: str = ""
    bar: str = ""  # the reason why he is barred
    certain: bool = False  # he was told by his card or id, and so is no namesake


class Membership:
    """The answers of a club without members. `club/reception.py` gives those of a real one."""

    def applicant(self, state: State, who: Who, member: str = "") -> Applicant:
        """Tell who is meant by a name, a card or a member id. Refuse a name that several members share."""
        return Applicant(who, member)

    def reads_as_card(self, text: str) -> bool:
        """Tell whether a text is a member's number or card, or has the look of one."""
        return False
