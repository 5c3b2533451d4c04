"""Shell commands with the exit status and the JSON lines that the released judge gave for each.

usage: transcript.py RELEASED_JUDGE

Run as a program, it fills in the answers of fixtures/transcript.txt, after a command has been added there.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent / "fixtures"
TRANSCRIPT = FIXTURES / "transcript.txt"


@dataclass
class Step:
    command: str
    lines: list[str] = field(default_factory=list)
    status: int | None = None
    errors: str = ""

    def text(self) -> str:
        return "".join(f"{line}\n" for line in [f"$ {self.command}", *self.lines, f"status {self.status}"])


def read_scenarios() -> dict[str, list[Step]]:
    """A scenario opens with "# title"; each "$ command" is followed by its lines, and then by "status N"."""
    scenarios: dict[str, list[Step]] = {}
    steps: list[Step] = []
    for line in filter(None, TRANSCRIPT.read_text(encoding="utf-8").splitlines()):
        word, _, rest = line.partition(" ")
        if word == "#":
            steps = scenarios[rest] = []
        elif word == "$":
            steps.append(Step(rest))
        elif word == "status":
            steps[-1].status = int(rest)
        else:
            steps[-1].lines.append(line)
    return scenarios


def run(command: str, folder: Path, judge: Path) -> Step:
    """A command that watches is ended after its first line."""
    environment = {**os.environ, "PATH": f"{judge.parent}{os.pathsep}{os.environ['PATH']}"}
    watches = "--watch" in command.split()
    with subprocess.Popen(["sh", "-ec", f"exec {command}" if watches else command], cwd=folder, env=environment,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          encoding="utf-8") as process:
        first = ""
        if watches and process.stdout:
            first = process.stdout.readline()
            process.terminate()
        output, errors = process.communicate()
    return Step(command, (first + output).splitlines(), process.returncode, errors)


def replay(steps: list[Step], judge: Path) -> Iterator[Step]:
    """Runs the commands in a copy of the stored workspace, which has typed/ and faults/ beside it."""
    with tempfile.TemporaryDirectory() as top:
        for name in ("workspace", "typed", "faults"):
            shutil.copytree(FIXTURES / name, Path(top) / name)
        for step in steps:
            yield run(step.command, Path(top) / "workspace", judge)


if __name__ == "__main__":
    released = Path(sys.argv[1]).absolute()
    texts = [f"# {title}\n" + "".join(step.text() for step in replay(steps, released))
             for title, steps in read_scenarios().items()]
    TRANSCRIPT.write_text(re.sub(r'(?<=[" ])/[^" ,]+', "/some/path", "\n".join(texts)), encoding="utf-8")
