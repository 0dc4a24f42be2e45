"""The operators and functions that work out all of their values, and the refusal of a result that is no number."""

import math
import operator
from collections.abc import Callable
from typing import NamedTuple

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits

from .syntax import Word, place


class Function(NamedTuple):
    """What a function does, and how many values it takes."""

    work: Callable[..., float]
    least: int = 1
    most: float = 1


def _floor(number: float) -> float:
    # Binary fractions make 0.29 * 100 a hair less than 29, which must not cost a point.
    return float(math.floor(round(number, 9)))


def _ceil(number: float) -> float:
    return -_floor(-number)


def round_half_up(number: float, decimals: float = 0) -> float:
    """Round to so many decimals, with a half going to the larger number."""
    scale = math.pow(10, int(decimals))
    return _floor(number * scale + 0.5) / scale


def _remainder(number: float, divisor: float) -> float:
    return math.copysign(abs(number) % abs(divisor), number)


def _log(number: float, base: float = math.e) -> float:
    return math.log(number, base)


OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": _remainder,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "!=": operator.ne,
    **dict.fromkeys(("=", "==", "is"), operator.eq),
}

FUNCTIONS = {
    "min": Function(lambda *numbers: min(numbers), most=math.inf),
    "max": Function(lambda *numbers: max(numbers), most=math.inf),
    "sum": Function(lambda *numbers: math.fsum(numbers), most=math.inf),
    "product": Function(lambda *numbers: math.prod(numbers, start=1.0), most=math.inf),
    "average": Function(lambda *numbers: math.fsum(numbers) / len(numbers), most=math.inf),
    "oneof": Function(lambda number, *others: number in others, 2, math.inf),
    "abs": Function(abs),
    "sqrt": Function(math.sqrt),
    "pow": Function(math.pow, 2, 2),
    "power": Function(math.pow, 2, 2),
    "exp": Function(math.exp),
    "log": Function(_log, most=2),
    "ln": Function(_log, most=2),
    "log10": Function(math.log10),
    "floor": Function(_floor),
    "ceil": Function(_ceil),
    "round": Function(round_half_up, most=2),
    "roundToNearest": Function(lambda number, step: round_half_up(number / abs(step)) * abs(step), 2, 2),
    "roundUpToNearest": Function(lambda number, step: _ceil(number / abs(step)) * abs(step), 2, 2),
    "roundDownToNearest": Function(lambda number, step: _floor(number / abs(step)) * abs(step), 2, 2),
    "triangle": Function(lambda number: number * (number + 1) / 2),
}


def worked_out(word: Word, work: Callable[..., float], *numbers: float) -> float:
    """Apply an operator or function, or refuse at its place if the result is no number or too large a one."""
    try:
        result = work(*numbers)
    except ZeroDivisionError:
        raise Refusal("formula_value", "Line {line}, column {column}: this divides by zero.", **place(word)) from None
    except OverflowError:
        raise too_large(word) from None
    except ValueError:
        call = f"{word}({', '.join(f'{number:g}' for number in numbers)})"
        raise Refusal(
            "formula_value",
            "Line {line}, column {column}: {call} has no value.",
            call=call,
            **place(word),
        ) from None
    if abs(result) <= limits.FORMULA_NUMBER:
        return result
    raise too_large(word)


def too_large(word: Word) -> Refusal:
    return Refusal("formula_limit", "Line {line}, column {column}: the number is too large.", **place(word))
