"""Checking a formula's tree once, and turning it into steps that work out a player's points."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits

from . import choosing
from .arithmetic import FUNCTIONS, OPERATORS, too_large, worked_out
from .choosing import CHOICES, Step, Values
from .names import NAMES, SPELLINGS, short_name, unknown
from .syntax import Node, Word, place, read

CALLS = (*FUNCTIONS, *CHOICES, "assign")
_CALLS = {name.lower(): name for name in CALLS}


@dataclass(frozen=True)
class Formula:
    """A checked formula. `names` holds the short names of all that it may ask about the event and the player."""

    text: str
    names: frozenset[str]
    _step: Step = field(repr=False, compare=False)

    def points(self, values: Mapping[str, float]) -> float:
        """Work out the points, unrounded, from values by their short names, or refuse with the place and the cause."""
        return self._step(dict(values)) + 0.0


@lru_cache(maxsize=256)
def parse(text: str) -> Formula:
    """Check a formula, or refuse it with the line, the column and the cause. An empty one gives no points."""
    builder = _Builder()
    step = builder.step(read(text), 0)
    return Formula(text, frozenset(builder.asked), step)


class _Builder:
    """Goes through the tree in the order of the text, so that a name is known only after its `assign`."""

    def __init__(self) -> None:
        self.asked: set[str] = set()
        self.assigned: set[str] = set()

    def step(self, node: Node, depth: int) -> Step:
        parts: list[Any] = node.children
        if depth > limits.FORMULA_DEPTH:
            raise Refusal(
                "formula_limit",
                "Line {line}, column {column}: the formula is nested too deeply.",
                **place(_first_word(node)),
            )

        def steps(nodes: list[Node]) -> list[Step]:
            return [self.step(each, depth + 1) for each in nodes]

        match node.data:
            case "start" | "row":
                return choosing.last(steps(parts))
            case "either":
                return choosing.either(steps(parts[::2]))
            case "both":
                return choosing.both(steps(parts[::2]))
            case "sign":
                return _signed(parts[0].strip(), *steps(parts[1:]))
            case "number":
                return _number(parts[0])
            case "name":
                return self._name(parts[0])
            case "call":
                return self._call(parts[0], parts[1:], steps)
            case "text":
                raise _misplaced_text(parts[0])
        return _chain(parts[1::2], steps(parts[::2]))

    def _name(self, word: Word) -> Step:
        name = short_name(word)
        if name in NAMES:
            self.asked.add(name)
        elif name not in self.assigned:
            if name in _CALLS:
                raise Refusal(
                    "formula_name",
                    "Line {line}, column {column}: “{name}” needs its values in brackets.",
                    name=str(word),
                    **place(word),
                )
            raise unknown(word, (*SPELLINGS, *self.assigned))

        def value(values: Values) -> float:
            if (number := values.get(name)) is None:
                raise Refusal(
                    "formula_value",
                    "Line {line}, column {column}: “{name}” has no value here.",
                    name=word[:40],
                    **place(word),
                )
            if abs(number) <= limits.FORMULA_NUMBER:
                return number
            raise too_large(word)

        return value

    def _call(self, word: Word, nodes: list[Node], steps: Callable[[list[Node]], list[Step]]) -> Step:
        name = _CALLS.get(word.lower())
        if name is None:
            if short_name(word) in NAMES or word.lower() in self.assigned:
                raise Refusal(
                    "formula_name",
                    "Line {line}, column {column}: “{name}” is not a function. Put an operator before the bracket.",
                    name=word[:40],
                    **place(word),
                )
            raise unknown(word, CALLS)
        if name == "assign":
            _count(word, len(nodes), 2, 2)
            quoted = _first_word(nodes[0])
            if nodes[0].data != "text" or not quoted[1:-1].isidentifier():
                raise _misplaced_text(quoted)
            [step] = steps(nodes[1:])
            self.assigned.add(short_name(quoted[1:-1]))
            return choosing.assign(short_name(quoted[1:-1]), step)
        if name in CHOICES:
            choose, least, most = CHOICES[name]
            _count(word, len(nodes), least, most)
            return choose(steps(nodes))
        work, least, most = FUNCTIONS[name]
        _count(word, len(nodes), least, most)
        arguments = steps(nodes)
        return lambda values: worked_out(word, work, *[argument(values) for argument in arguments])


def _first_word(node: Any) -> Word:
    while not isinstance(node, str):
        node = node.children[0]
    return cast("Word", node)


def _misplaced_text(word: Word) -> Refusal:
    return Refusal(
        "formula_syntax",
        'Line {line}, column {column}: quotation marks go round the name in assign("bonus", 5), and nowhere else.',
        **place(word),
    )


def _count(word: Word, given: int, least: int, most: float) -> None:
    facts = {"name": str(word), **place(word)}
    if given < least:
        raise Refusal(
            "formula_syntax",
            "Line {line}, column {column}: “{name}” has too few values. It needs {limit}.",
            limit=least,
            **facts,
        )
    if given > most:
        raise Refusal(
            "formula_syntax",
            "Line {line}, column {column}: “{name}” has too many values. It takes {limit}. Decimals follow a point.",
            limit=most,
            **facts,
        )


def _number(word: Word) -> Step:
    number = float(word)
    if number > limits.FORMULA_NUMBER:
        raise too_large(word)
    return lambda values: number


def _signed(sign: str, step: Step) -> Step:
    if sign == "+":
        return step
    return (lambda values: -step(values)) if sign == "-" else (lambda values: not step(values))


def _chain(words: list[Word], steps: list[Step]) -> Step:
    """Return the step for operators of one rank, from left to right. A long sum is a loop, and adds no depth."""
    first = steps[0]
    rest = [(word, OPERATORS[word.strip().lower()], step) for word, step in zip(words, steps[1:], strict=True)]

    def value(values: Values) -> float:
        result = first(values)
        for word, work, step in rest:
            result = worked_out(word, work, result, step(values))
        return result

    return value
