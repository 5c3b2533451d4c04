"""Running a reproduction within its limits, and saying how it went."""

import os
import resource
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, NoReturn

from ..driver.faults import BadAnswer
from .answers import answer_text, is_same


def leave(status: int, line: str) -> NoReturn:
    sys.stdout.flush()
    os.write(1, f"{line}\n".encode(errors="replace"))
    os._exit(status)


def conclude(layout: str, tolerance: float, expected: list[Any], actual: Any, decides: str) -> NoReturn:
    """`expected` is empty if it is not known. What `decides` is "comparison", "checker" or "laws"."""
    lines = [f"expected  {answer_text(layout, one)}\n" for one in expected]
    shown = "".join(lines) + f"returned  {answer_text(layout, actual)}\n"
    if decides == "laws":
        leave(2, shown + "the results are random, so only the judge can say whether they are right")
    if not expected:
        leave(0, shown + "the failure did not repeat; only the judge can say whether this answer is right")
    if is_same(layout, tolerance, expected[0], actual):
        leave(0, shown + "right answer")
    doubt = ", unless it is another of the right ones, which only the judge can say" if decides == "checker" else ""
    leave(1, shown + "wrong answer" + doubt)


class PrintCounter:
    def __init__(self) -> None:
        self.printed = 0

    def write(self, text: str) -> None:
        self.printed += len(text)
        if self.printed > 16 << 20:
            leave(1, "printed too much")

    def flush(self) -> None:
        pass


class Watch:
    """A limit of 0 is none."""

    def __init__(self, time_limit_ms: int, memory_limit_mib: int, stack_mib: int, limits_prints: bool) -> None:
        self.time_limit_ms, self.memory_limit_mib, self.stack_mib = time_limit_ms, memory_limit_mib, stack_mib
        self.limits_prints = limits_prints
        self.began: float | None = None

    def check(self) -> None:
        began = self.began
        if self.time_limit_ms and began is not None and (time.monotonic() - began) * 1000 > self.time_limit_ms:
            leave(1, "over the time limit")
        if self.memory_limit_mib and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > self.memory_limit_mib << 10:
            leave(1, "over the memory limit")

    def timed(self, case: Callable[[], Any]) -> Any:
        if self.limits_prints:
            vars(sys).update(stdout=PrintCounter(), stderr=PrintCounter())
        self.began = time.monotonic()
        answer = case()
        self.check()
        self.began = None
        return answer

    def run(self, work: Callable[[], None]) -> None:
        """In a thread, which can have as deep a stack as the judge allows; but not under a debugger."""

        def guarded() -> None:
            try:
                work()
            except BadAnswer as fault:
                leave(1, f"wrong answer: {fault}")
            except SystemExit:
                leave(1, "the solution called exit")

        def reporting() -> None:
            try:
                guarded()
            except BaseException as error:
                trace = error.__traceback__
                while trace is not None and "_case" not in trace.tb_frame.f_code.co_name:
                    trace = trace.tb_next
                leave(1, "".join(traceback.format_exception(type(error), error, trace, -20)).rstrip())

        if sys.gettrace() is not None:
            guarded()
        threading.stack_size(self.stack_mib << 20)
        threading.Thread(target=reporting, daemon=True).start()
        while True:
            time.sleep(0.01)
            self.check()
