"""The view and the words of the plain screens for floor, desk and dealer."""

from tournament_director.base.i18n import N_

from .device import device_view
from .permissions import Json
from .registry import staff_view, staff_words
from .rows import drawn_table
from .seen import Seen


@staff_view("details", "see_clock")
def details(seen: Seen) -> Json:
    whole = device_view(seen, "", None)
    return {
        **whole["details"],
        "entry_open": whole.get("entry_open"),
        "phase": whole["phase"],
        "running": seen.clock.running,
    }


@staff_view("free_tables", "see_floor")
def free_tables(seen: Seen) -> list[Json]:
    tables = (drawn_table(seen, table) for table in seen.state.floor)
    return [table for table in tables if any(seat["free"] for seat in table["seats"])]


staff_words(
    pause=N_("Pause the clock"),
    resume=N_("Resume the clock"),
    find=N_("Find a player or table"),
    noTables=N_("No seats are drawn yet. Draw them on the console."),
    seated=N_("{count} of {size}"),
    calls=N_("Table {table} is calling"),
    since=N_("since {time}"),
    answer=N_("On my way"),
    out=N_("Eliminate…"),
    outTitle=N_("Who is out?"),
    alsoOut=N_("Also out in this hand"),
    stack=N_("Chips at the start of the hand"),
    order=N_("Or only their order: 1 had the most chips"),
    orderOf=N_("Order of {name} by chips"),
    badStack=N_("Enter the chips of {name} as a whole number."),
    bounty=N_("The bounty goes to"),
    confirmOut=N_("Eliminate {names}"),
    confirmRound=N_("Add {names} to the round"),
    joined=N_("Added to round {round}: {names}. The places are given when the console ends the round."),
    inRound=N_("Out in this round. The place is given when the console ends the round."),
    move=N_("Move…"),
    moveTitle=N_("Move {name}"),
    confirmMove=N_("Move to table {table}, seat {seat}"),
    pickSeat=N_("Choose an empty seat"),
    noSeat=N_("No seat is free. Open a table on the console."),
    bigBlind=N_("Is the big blind now"),
    unknown=N_("The button is unknown. To mark it, tap the player who has the big blind."),
    ruling=N_("Log a ruling…"),
    rulingTitle=N_("Ruling"),
    rulingText=N_("What happened, and what was decided"),
    involved=N_("Players involved"),
    confirmRuling=N_("Log the ruling"),
    own=N_("Last done on this phone"),
    undone=N_("Undone: {action}"),
    name=N_("Player's name"),
    method=N_("Way of paying"),
    register=N_("Register for {price}"),
    registered=N_("{name} is registered"),
    gone=N_("{name} is no longer in play."),
    closed=N_("Entry is closed. Only the console can make an exception."),
    known=N_("Already in this event"),
    call=N_("Call the floor"),
    called=N_("The floor is called"),
    answered=N_("The call was answered."),
)
