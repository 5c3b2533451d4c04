"""The memory that is shared with the judge, laid out as in gridjudge/protocol.h."""

from __future__ import annotations

import io
from mmap import mmap
from posix import _exit, close

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

MEMORY_DESCRIPTOR, SIGNAL_DESCRIPTOR = 3, 4

# Offsets of wire::Control's members, in bytes.
COUNT, SLICE_NS, FORGIVEN, PATIENCE_US, FINISHED, OUTPUT_BYTES = 0, 8, 16, 20, 24, 32
STOP, DETAIL, PRINTED, PRINTS, CALL_NS = 40, 44, 544, 552, 8744
LINE = CALL_NS + 8 * 8192
INPUT_OFFSET = 128 << 10
OUTPUT_OFFSET = INPUT_OFFSET + (1 << 30)
MAX_PRINT_BYTES = 16 << 20

# wire::Stop and wire::Lapse.
EXCEPTION, OUT_OF_MEMORY, STACK_OVERFLOW, BAD_ANSWER, HUGE_ANSWER, PRINT_FLOOD, DISCARD = range(1, 8)
DISCARDS, OVERFLOWS, FAILS = 1, 2, 8

memory = mmap(MEMORY_DESCRIPTOR, 0)
close(MEMORY_DESCRIPTOR)
longs = memoryview(memory)[:INPUT_OFFSET].cast("Q")
ints = memoryview(memory)[:INPUT_OFFSET].cast("I")


def stop(why: int, detail: str = "") -> NoReturn:
    text = detail.encode("utf-8", "replace")[: PRINTED - DETAIL - 1].decode("utf-8", "ignore").encode()
    memory[DETAIL : DETAIL + len(text) + 1] = text + b"\0"
    ints[STOP // 4] = why
    _exit(1)


def stop_at_bad_answer(message: str) -> NoReturn:
    stop(BAD_ANSWER, message)


class PrintSink(io.BufferedIOBase):
    """Counts what is printed and keeps its beginning, without a system call."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, text: Any) -> int:
        before = longs[PRINTED // 8]
        if before < CALL_NS - PRINTS:
            kept = text[: CALL_NS - PRINTS - before]
            memory[PRINTS + before : PRINTS + before + len(kept)] = kept
        longs[PRINTED // 8] = after = before + len(text)
        if after > MAX_PRINT_BYTES:
            stop(PRINT_FLOOD)
        return len(text)


def print_stream() -> io.TextIOWrapper:
    sink: Any = PrintSink()
    return io.TextIOWrapper(sink, "utf-8", "backslashreplace", write_through=True)
