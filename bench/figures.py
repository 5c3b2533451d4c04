"""A measured figure beside its target, and the table of them."""

import os
import platform
import re
from dataclasses import dataclass
from math import inf
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    form: str  # writes the value and its bounds: "{:.2f}x"
    detail: str  # what the value was worked out from
    least: float = -inf
    most: float = inf

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most

    @property
    def target(self) -> str:
        if self.most == inf:
            return f"at least {self.form.format(self.least)}"
        if self.least == -inf:
            return f"at most {self.form.format(self.most)}"
        return f"{self.form.format(self.least)} to {self.form.format(self.most)}"


def format_table(figures: list[Figure]) -> str:
    """As Markdown, with the columns lined up."""
    rows = [["Figure", "Measured", "Target", "Result", "From"]]
    for figure in figures:
        result = "met" if figure.met else "MISSED"
        rows.append([figure.name, figure.form.format(figure.value), figure.target, result, figure.detail])
    widths = [max(map(len, column)) for column in zip(*rows)]
    widths[-1] = len(rows[0][-1])
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    cores = len(os.sched_getaffinity(0))
    return f"{model[1] if model else platform.machine()}, {cores} cores, load {os.getloadavg()[0]:.1f} at the start"
