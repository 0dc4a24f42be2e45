"""The parts of a formula that decide what is worked out: rows, `and`, `or`, `if`, the switches and `assign`."""

import math
from collections.abc import Callable

Values = dict[str, float]
Step = Callable[[Values], float]


def _nothing(values: Values) -> float:
    return 0.0


def last(steps: list[Step]) -> Step:
    """Return the step that works out a row, whose last value counts."""

    def value(values: Values) -> float:
        result = 0.0
        for step in steps:
            result = step(values)
        return result

    return value


def either(steps: list[Step]) -> Step:
    return lambda values: any(step(values) for step in steps)


def both(steps: list[Step]) -> Step:
    return lambda values: all(step(values) for step in steps)


def assign(name: str, step: Step) -> Step:
    def value(values: Values) -> float:
        values[name] = step(values)
        return values[name]

    return value


def _if(steps: list[Step]) -> Step:
    condition, then, otherwise = [*steps, _nothing][:3]
    return lambda values: then(values) if condition(values) else otherwise(values)


def _switch(steps: list[Step]) -> Step:
    subject, *rest = steps
    default = rest.pop() if len(rest) % 2 else _nothing
    cases = list(zip(rest[::2], rest[1::2], strict=True))

    def value(values: Values) -> float:
        wanted = subject(values)
        for key, result in cases:
            if key(values) == wanted:
                return result(values)
        return default(values)

    return value


def _lswitch(steps: list[Step]) -> Step:
    subject, *results = steps
    numbered: dict[float, Step] = dict(enumerate(results, 1))
    return lambda values: numbered.get(subject(values), results[-1])(values)


# How each is built, and the least and the most values that it takes.
CHOICES: dict[str, tuple[Callable[[list[Step]], Step], int, float]] = {
    "if": (_if, 2, 3),
    "switch": (_switch, 2, math.inf),
    "lswitch": (_lswitch, 2, math.inf),
}
