"""Telling the judge why the process is about to end, and at which of the solution's lines."""

from __future__ import annotations

from posix import _exit

from . import channel
from .faults import BadAnswer, Missing, OutOfRange
from .hints import hint_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

# The name under which the solution was compiled.
SOLUTION_FILE = "<solution>"


def lapse_of(error: BaseException) -> int:
    """The wire::Lapse that it is, or 0."""
    if type(error).__qualname__ == "gridjudge.Discard":
        return channel.DISCARDS
    if isinstance(error, (OutOfRange, OverflowError)):
        return channel.OVERFLOWS
    if isinstance(error, BadAnswer):
        return channel.FAILS if isinstance(error, Missing) else 0
    return 0 if isinstance(error, (MemoryError, RecursionError, SystemExit)) else channel.FAILS


def last_line_of(error: BaseException) -> int:
    line = 0
    trace = error.__traceback__
    while trace is not None:
        following = trace.tb_next
        is_own = trace.tb_frame.f_code.co_filename == SOLUTION_FILE
        # Finding a line is slow, and a recursion may be a million calls deep.
        if is_own and (following is None or following.tb_frame.f_code is not trace.tb_frame.f_code):
            line = trace.tb_lineno or line
        trace = following
    return line


def described(error: BaseException) -> str:
    try:
        text = " ".join(str(error)[:1000].split())
        text = "; ".join(filter(None, [text, hint_for(error, text)]))
    except Exception:
        text = ""
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def end_with(error: BaseException) -> NoReturn:
    if isinstance(error, BadAnswer):
        channel.stop(channel.BAD_ANSWER, str(error))
    if lapse_of(error) == channel.DISCARDS:
        channel.stop(channel.DISCARD)
    if isinstance(error, MemoryError):
        channel.stop(channel.OUT_OF_MEMORY)
    channel.ints[channel.LINE // 4] = last_line_of(error)
    if isinstance(error, SystemExit):
        _exit(error.code & 0xFF if isinstance(error.code, int) else 0 if error.code is None else 1)
    if isinstance(error, RecursionError):
        channel.stop(channel.STACK_OVERFLOW)
    channel.stop(channel.EXCEPTION, described(error))
