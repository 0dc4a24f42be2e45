"""Offences and penalties in words, for the log and to be read out."""

from datetime import datetime, timedelta

from tournament_director.base.i18n import N_, _, formats, ngettext, pgettext
from tournament_director.tournament.model.log import Offence, Penalty
from tournament_director.tournament.rulings.discipline import Serving, rule_for

from . import phrases

OFFENCES: dict[Offence, str] = {
    "table_talk": N_("Table talk"),
    "soft_play": N_("Soft play"),
    "chip_dumping": N_("Chip dumping"),
    "exposed_cards": N_("Exposing cards"),
    "out_of_turn": N_("Acting out of turn"),
    "stalling": N_("Stalling"),
    "device": N_("Phone or other device"),
    "abuse": N_("Abusive behaviour"),
    "other": N_("Another offence"),
}


def hands(count: int) -> str:
    return ngettext("{count} hand", "{count} hands", count).format(count=formats.number(count))


def still_to_miss(count: int) -> str:
    """Word the hands left of a penalty. Fewer may be left, since the desk is not told of every hand."""
    return _("up to {hands}").format(hands=hands(count))


def age(serving: Serving, now: datetime) -> str:
    if serving.given is None:
        return ""
    minutes = max(0, (now - serving.given.at) // timedelta(minutes=1))
    return pgettext("penalty", "{minutes} min ago").format(minutes=formats.number(minutes))


def sanction(penalty: Penalty) -> str:
    count = penalty.amount
    template = {
        "warning": _("Warning"),
        "hands": ngettext("Misses {count} hand", "Misses {count} hands", count),
        "rounds": ngettext("Misses {count} round", "Misses {count} rounds", count),
        "chips": ngettext("Loses {count} chip", "Loses {count} chips", count),
        "disqualification": _("Disqualified"),
    }[penalty.sanction]
    return template.format(count=formats.number(count))


def grounds(penalty: Penalty, note: str) -> str:
    """Name a penalty's offence, with its note. The note stands in for an offence that has no name."""
    if penalty.offence == "other" and note:
        return note
    return " – ".join(filter(None, (_(OFFENCES[penalty.offence]), note)))


def announcement(name: str, penalty: Penalty, note: str) -> str:
    count = penalty.amount
    template = {
        "warning": _("{name} is warned."),
        "hands": ngettext("{name} misses {count} hand.", "{name} misses {count} hands.", count),
        "rounds": ngettext("{name} misses {count} round.", "{name} misses {count} rounds.", count),
        "chips": ngettext("{name} loses {count} chip.", "{name} loses {count} chips.", count),
        "disqualification": _("{name} is disqualified."),
    }[penalty.sanction]
    reason = _("Reason: {reason} ({rule}).").format(
        reason=grounds(penalty, note if penalty.offence == "other" else "").rstrip("."),
        rule=phrases.rule_name(rule_for(penalty.offence)),
    )
    return f"{template.format(name=name, count=formats.number(count))} {reason}"
