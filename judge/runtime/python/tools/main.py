"""Answers request.json with answer.json, both in the current folder."""

import json
import warnings
from importlib import import_module
from pathlib import Path


def main(tool: str) -> None:
    """`tool` is a module of this package that has `answer(request)`."""
    warnings.simplefilter("ignore")
    request = json.loads(Path("request.json").read_bytes())
    answer = import_module(f".{tool}", __package__).answer(request)
    Path("answer.json").write_bytes(json.dumps(answer, ensure_ascii=False).encode("utf-8", "replace"))
