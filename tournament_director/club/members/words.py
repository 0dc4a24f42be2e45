"""A member's details in words."""

from tournament_director.base.i18n import _, pgettext

from .member import Publishing


def captions() -> dict[str, str]:
    """Name a member's fields, for the form and as the titles of a spreadsheet."""
    return {
        "name": _("Name"),
        "first_name": pgettext("member", "First name"),
        "last_name": pgettext("member", "Last name"),
        "nickname": pgettext("member", "Nickname"),
        "card": pgettext("member", "Number or card"),
        "country": pgettext("member", "Country"),
        "note": pgettext("member", "Note"),
        "barred": pgettext("member", "Barred"),
        "reason": pgettext("member", "Reason for the bar"),
        "publishing": pgettext("member", "Published as"),
        "id": pgettext("member", "Internal id"),
    }


def publishing_choices() -> dict[Publishing, str]:
    return {
        "name": pgettext("published as", "Full name"),
        "initials": pgettext("published as", "Initials"),
        "hidden": pgettext("published as", "Not at all"),
    }
