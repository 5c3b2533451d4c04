"""The likely cause of an exception, where Python's own words do not give it."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def own_methods() -> dict[str, Any]:
    """The plain functions in the solution's classes, by names such as `Solution.walk`."""
    classes = [one for one in vars(sys.modules["solution"]).values() if isinstance(one, type)]
    members = [member for one in classes if one.__module__ == "solution" for member in vars(one).values()]
    return {member.__qualname__: member for member in members if isinstance(member, type(own_methods))}


def lacks_self(method: Any) -> bool:
    code = method.__code__
    return not code.co_argcount or code.co_varnames[0] != "self"


def hint_for(error: BaseException, text: str) -> str:
    """`text` is the error's message. Empty if there is nothing to add."""
    if isinstance(error, ModuleNotFoundError):
        return "local files cannot be imported, and packages must be installed for the Python in `judge doctor`"
    if type(error) is NameError and error.name == "self":
        return "is `self` missing from the method's parameters?"
    if type(error) is NameError and any(name.endswith(f".{error.name}") for name in own_methods()):
        return f"did you mean `self.{error.name}`?"
    if isinstance(error, TypeError):
        name, _, complaint = text.partition("() takes ")
        method = own_methods().get(name)
        if method is not None and "positional argument" in complaint and lacks_self(method):
            return "is `self` missing before its parameters?"
    return ""
