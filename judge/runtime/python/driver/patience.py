"""Giving up a case on which a reference seems to hang."""

from __future__ import annotations

import _thread
import signal
import sys
import time

from . import channel
from .endings import SOLUTION_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

TICK_SECONDS = 0.001
# The judge's own least figure is for C++.
LEAST_MICROSECONDS = 3000
MICROSECONDS_PER_BYTE = 40


class GivenUp(BaseException):
    pass


class Patience:
    """The ticks come from a thread, since a confined program has no timers."""

    def __init__(self) -> None:
        self.allowed_us = 0
        self.first_tick_us = 0
        self.idle = _thread.allocate_lock()
        self.idle.acquire()
        signal.signal(signal.SIGINT, self.on_tick)
        sys.setswitchinterval(TICK_SECONDS)
        _thread.stack_size(1 << 20)
        _thread.start_new_thread(self.send_ticks, ())
        _thread.stack_size(0)

    def send_ticks(self) -> None:
        while True:
            with self.idle:
                _thread.interrupt_main()
            time.sleep(TICK_SECONDS)

    def begin_case(self, size: int) -> None:
        usual_us = max(LEAST_MICROSECONDS, channel.ints[channel.PATIENCE_US // 4])
        self.allowed_us = usual_us + MICROSECONDS_PER_BYTE * size
        self.first_tick_us = 0

    def on_tick(self, _signal: int, frame: FrameType | None) -> None:
        now_us = time.thread_time_ns() // 1000
        self.first_tick_us = self.first_tick_us or now_us
        is_late = now_us - self.first_tick_us > self.allowed_us
        if is_late and frame is not None and frame.f_code.co_filename == SOLUTION_FILE:
            raise GivenUp
