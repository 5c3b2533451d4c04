"""Loads a solution from the folder that tools/build.py filled, and serves the judge."""

from __future__ import annotations

import builtins
import gc
import marshal
import sys
from posix import _exit

from . import channel
from .batches import serve
from .deep_caches import use_caches_in_python
from .endings import end_with
from .frame_room import call_with_room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def main() -> None:
    """The arguments are the folder, the recursion limit, and the folders of installed packages."""
    folder, depth, *packages = sys.argv[1:]
    del sys.argv[1:]
    sys.path += packages
    with open(f"{folder}/program", "rb") as file:
        imports, supplied_code, solution_code, case_code = marshal.loads(file.read())
    sys.stdout = sys.stderr = channel.print_stream()
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    use_caches_in_python()

    solution = sys.modules["solution"] = type(sys)("solution")
    supplied: dict[str, Any] = {"__name__": "solution", "__package__": __package__}
    case: dict[str, Any] = {"__package__": __package__, "solution": vars(solution), "supplied": supplied}
    try:
        exec(imports, vars(solution))
        exec(supplied_code, supplied)
        vars(solution).update({name: value for name, value in supplied.items() if not name.startswith("_")})
        sys.setrecursionlimit(int(depth))
        exec(solution_code, vars(solution))
        exec(case_code, case)
        gc.freeze()
        call_with_room(lambda: serve(case["run_case"]), int(depth))
    except BaseException as error:
        gc.disable()
        end_with(error)
    _exit(0)
