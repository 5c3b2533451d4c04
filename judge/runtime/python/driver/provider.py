"""What the formulas of a problem's provided functions are translated to."""

from __future__ import annotations

from _random import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn


class Provider:
    class NoValue(Exception):
        """Why a formula has no value for these arguments."""

    def __init__(self, stop: Callable[[str], NoReturn]) -> None:
        """`stop` ends the process with a wrong answer, which no handler of the solution's can prevent."""
        self.stop = stop
        self.source = Random()
        self.begin_case(0, {}, 0)

    def begin_case(self, functions: int, hidden: dict[int, Any], seed: int) -> None:
        self.calls = [0] * functions
        self.hidden = hidden
        self.goal_reached = False
        self.seed: int | None = seed

    def count_call(self, function: int, name: str, most: int) -> None:
        self.calls[function] += 1
        if self.calls[function] > most:
            self.stop(f"called {name} more than the {most} times allowed")

    def at(self, sequence: Any, index: int) -> Any:
        if not 0 <= index < len(sequence):
            raise self.NoValue("the index is out of range")
        return sequence[index]

    def random(self, low: int, high: int) -> int:
        if self.seed is not None:
            self.source.seed(self.seed)
            self.seed = None
        if low > high:
            raise self.NoValue("a range is empty")
        return low + (self.source.getrandbits(96) * (high - low + 1) >> 96)

    def refuse(self, name: str, arguments: list[Any], fault: Exception) -> NoReturn:
        shown = [
            f'"{one[:60]}"' if isinstance(one, str) else str(one) if isinstance(one, (int, float)) else "..."
            for one in arguments
        ]
        reason = "it divides by zero" if isinstance(fault, ZeroDivisionError) else fault
        self.stop(f"called {name}({', '.join(shown)}), which is not allowed: {reason}")
