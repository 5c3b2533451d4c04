"""Fills a folder with all that driver/main.py needs, compiled, so that a process starts quickly."""

import marshal
import py_compile
from pathlib import Path
from typing import Any

from . import supplied
from .case_code import CaseCode
from .prepared import Prepared

PROVIDER = """\
from .channel import stop_at_bad_answer as _stop
from .provider import Provider as _Provider
_provider = _Provider(_stop)
"""


def answer(request: dict[str, Any]) -> dict[str, Any]:
    """The request is that of Prepared, with the `folder` and whether the problem `tracks_nodes`."""
    prepared = Prepared(request)
    folder = Path(request["folder"])
    for source in (Path(__file__).parent.parent / "driver").glob("*.py"):
        py_compile.compile(str(source), str(folder / f"{source.stem}.pyc"), "<driver>", doraise=True)
    given = [f"from .{module} import {name}" for name, module in supplied.modules(prepared.plan).items()]
    given += [PROVIDER] if prepared.plan.provided else []
    parts = [
        ("\n".join(prepared.imports), "<driver>"),
        ("\n".join(given + prepared.definitions), "<driver>"),
        (prepared.text, "<solution>"),
        (CaseCode(prepared, request["tracks_nodes"]).text(), "<driver>"),
    ]
    codes = [compile(text, name, "exec", dont_inherit=True) for text, name in parts]
    (folder / "program").write_bytes(marshal.dumps(codes))
    return {"needs_sortedcontainers": prepared.needs_sortedcontainers, "remarks": prepared.remarks}
