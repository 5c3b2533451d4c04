"""The program's side of the batch protocol."""

from __future__ import annotations

from posix import read, write
from time import monotonic_ns, process_time_ns

from . import channel
from .endings import lapse_of
from .reading import count_at
from .writing import pack_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .kinds import Runner
    from .patience import Patience

# A call's time is the lesser of wall time and CPU time, so that a busy machine does not add to it. The CPU clock
# is dear to read, so it is read only where this much wall time has passed.
WORTH_CPU_CLOCK_NS = 200_000


def forgiving(run_case: Runner, patience: Patience | None) -> Runner:
    """Answers with an empty frame where a reference's lapse is forgiven."""
    forgiven = channel.ints[channel.FORGIVEN // 4]

    def run(data: bytes) -> tuple[bytes, int, int]:
        if patience is not None:
            patience.begin_case(len(data))
        began = monotonic_ns()
        try:
            return run_case(data)
        except BaseException as error:
            gave_up = patience is not None and not isinstance(error, (Exception, SystemExit))
            if not gave_up and not lapse_of(error) & forgiven:
                raise
        return b"", began, monotonic_ns()

    return run


def run_batch(run_case: Runner) -> None:
    memory, longs = channel.memory, channel.longs
    append, call_ns = memory.write, longs[channel.CALL_NS // 8 :]
    printed, finished = channel.PRINTED // 8, channel.FINISHED // 8
    memory.seek(channel.OUTPUT_OFFSET)
    end = channel.INPUT_OFFSET
    cpu_mark, now = process_time_ns(), monotonic_ns()
    next_mark, deadline = now + WORTH_CPU_CLOCK_NS, now + longs[channel.SLICE_NS // 8]
    for done in range(longs[channel.COUNT // 8]):
        start = end + 4
        end = start + count_at(memory, end)[0]
        longs[printed] = 0
        answer, began, ended = run_case(memory[start:end])
        try:
            append(pack_count(len(answer)) + answer)
        except ValueError:
            channel.stop(channel.HUGE_ANSWER)
        call_ns[done] = ended - began
        if ended > next_mark:
            cpu_now = process_time_ns()
            call_ns[done] = min(ended - began, cpu_now - cpu_mark)
            cpu_mark, next_mark = cpu_now, ended + WORTH_CPU_CLOCK_NS
        longs[finished] = done + 1
        if ended > deadline:
            break
    longs[channel.OUTPUT_BYTES // 8] = memory.tell() - channel.OUTPUT_OFFSET


def serve(run_case: Runner) -> None:
    patience = None
    while write(channel.SIGNAL_DESCRIPTOR, b"\0") and read(channel.SIGNAL_DESCRIPTOR, 1):
        if not channel.ints[channel.FORGIVEN // 4]:
            run_batch(run_case)
        elif not channel.ints[channel.PATIENCE_US // 4]:
            run_batch(forgiving(run_case, None))
        else:
            from . import patience as impatient

            patience = patience or impatient.Patience()
            patience.idle.release()
            run_batch(forgiving(run_case, patience))
            patience.idle.acquire()
