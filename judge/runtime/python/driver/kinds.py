"""Names for mypy; nothing imports this at run time."""

from collections.abc import Callable
from typing import Any

# As in the plan: ("int",), ("vector", ("char",)) or ("node", 1).
Type = tuple[Any, ...]
# From packed data and an offset to the value that starts there and the offset after it.
Reader = Callable[[bytes, int], tuple[Any, int]]
Writer = Callable[[Any], bytes]
# From a case to its answer, and the times at which the call began and ended.
Runner = Callable[[bytes], tuple[bytes, int, int]]
# A class of node: its name, and each field's name and what it holds.
Form = tuple[str, list[tuple[str, str]]]
