"""The answer to a command that the rules do not allow."""


class Cents(int):
    """An amount of money among a refusal's facts, to be shown in the event's currency."""


class Hundredths(int):
    """A percentage among a refusal's facts, in hundredths of a percent."""


class Refusal(Exception):
    """The reason why something cannot be done: a `code` for programs, and an English `template` to translate."""

    def __init__(self, code: str, template: str, **facts: object) -> None:
        super().__init__(template.format(**facts))
        self.code = code
        self.template = template
        self.facts = facts
