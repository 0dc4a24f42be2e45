"""Timing, and one line of the table of results."""

from importlib import import_module
from pathlib import Path
from time import perf_counter
from typing import NamedTuple


class Figure(NamedTuple):
    """Exactly one of `below` and `above` is the goal, or none for a figure that is only reported."""

    what: str
    value: float
    unit: str
    below: float | None = None
    above: float | None = None

    @property
    def missed(self):
        return (self.below is not None and self.value > self.below) or (
            self.above is not None and self.value < self.above
        )

    def __str__(self):
        goal = f"≤ {self.below:,g}" if self.below is not None else f"≥ {self.above:,g}" if self.above else ""
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"| {self.what} | {value} {self.unit} | {goal}{' **missed**' if self.missed else ''} |"


def figures_of(name):
    return list(import_module(f"tests.benchmarks.bench_{name}").figures())


def milliseconds(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return (perf_counter() - began) * 1000


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def megabytes(kind):
    """Of this process, on Linux: "VmRSS" is its memory now, "VmHWM" the most it has had."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) * 1024 / 1e6
