"""LeetCode's implicit imports. A solution gets those that it names, since all of them take long to load."""

import builtins
from importlib import import_module

# LeetCode imports * from these in this order, then from builtins and typing, and then the modules themselves.
MODULES = [
    "string",
    "re",
    "datetime",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "statistics",
    "itertools",
    "functools",
    "operator",
    "io",
    "sys",
    "json",
]
SORTED = ["SortedList", "SortedKeyList", "SortedDict", "SortedSet"]
# typing's aliases of these do the same more slowly.
ALIASED = ["ChainMap", "Counter", "OrderedDict"]
# With these, code can reach a name that it does not spell.
DYNAMIC = {"eval", "exec", "globals"}


def origins() -> dict[str, str]:
    """For each name, the statement that imports it."""
    found = {}
    for name in [*MODULES, "typing"]:
        module = import_module(name)
        public = getattr(module, "__all__", None) or [one for one in vars(module) if not one.startswith("_")]
        found.update({one: f"from {name} import {one}" for one in public if not hasattr(builtins, one)})
    found.update({one: f"from collections import {one}" for one in ALIASED})
    found.update({one: f"from sortedcontainers import {one}" for one in SORTED})
    found.update({name: f"import {name}" for name in [*MODULES, "sortedcontainers"]})
    return found


def all_imports(with_sorted: bool) -> str:
    """As LeetCode has them."""
    lines = [f"from {name} import *" for name in [*MODULES, "builtins", "typing"]]
    lines += [f"from collections import {', '.join(ALIASED)}", f"import {', '.join(MODULES)}"]
    if with_sorted:
        lines += ["import sortedcontainers", f"from sortedcontainers import {', '.join(SORTED)}"]
    return "\n".join(lines) + "\n"


def imports_for(used: set[str], defined: set[str]) -> list[str]:
    """The statements that import those of the `used` names that nothing else has `defined`."""
    statements = {
        statement
        for name, statement in origins().items()
        if name not in defined and (name in used or (used & DYNAMIC and "sortedcontainers" not in statement))
    }
    return sorted(statements, key=lambda statement: (statement.startswith("from"), statement))
