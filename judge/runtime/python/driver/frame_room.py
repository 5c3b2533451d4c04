"""Memory for a solution's frames that lasts from case to case.

From 3.11 on, Python maps a chunk of 16 KiB whenever its frames outgrow the last, and unmaps it on the way back, so
each deep recursion pays for its pages anew. A frame that is too large for such a chunk gets one of the next power of
two, and later frames fill the rest of that.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Pages that were once touched stay, and count against the memory limit of later cases.
BYTES_PER_ALLOWED_CALL = 64
MOST_BYTES = 64 << 20


def call_with_room(work: Callable[[], None], recursion_limit: int) -> None:
    def holder() -> None:
        work()

    room = 1 << (min(recursion_limit * BYTES_PER_ALLOWED_CALL, MOST_BYTES).bit_length() - 1)
    holder.__code__ = holder.__code__.replace(co_stacksize=room // 8)
    holder()
