"""Runs the judge and its baselines, and watches their time and memory."""

import json
import os
import re
import subprocess
import threading
import time
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

ROOT = Path(__file__).resolve().parent.parent
CYCLE_SOLUTIONS = ROOT / "solutions" / "detect-cycles-in-2d-grid"
POLL_SECONDS = 0.02

Result = dict[str, Any]


class BenchmarkError(Exception):
    """Something did not behave as a measurement needs it to."""


@dataclass(frozen=True)
class Line:
    text: str
    seconds: float  # since the start
    peak_mib: float  # until then


@dataclass
class JudgeRun:
    out: list[Line] = field(default_factory=list)
    err: list[Line] = field(default_factory=list)
    seconds: float = 0
    own_cpu_seconds: float = 0
    children_cpu_seconds: float = 0  # of the compilers, and of the programs that they made
    peak_mib: float = 0  # the judge's own, without its children

    @property
    def results(self) -> list[Result]:
        return [json.loads(line.text) for line in self.out]


def run(*command: str | Path, statuses: tuple[int, ...] = (0,)) -> tuple[str, float]:
    """The command's output, and the seconds that it took."""
    start = time.monotonic()
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        raise BenchmarkError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode not in statuses:
        raise BenchmarkError(f"{command[0]} ended with status {done.returncode}: {done.stderr.strip()[:2000]}")
    return done.stdout, time.monotonic() - start


def replaced(text: str, old: str, new: str) -> str:
    if old not in text:
        raise BenchmarkError(f"a solution that the benchmark edits no longer contains `{old}`")
    return text.replace(old, new)


def number_after(lead: str, output: str) -> float:
    found = re.search(rf"^{re.escape(lead)} *([\d.]+)", output, re.MULTILINE)
    if not found:
        raise BenchmarkError(f"expected a line that begins with `{lead}`, in:\n{output}")
    return float(found[1])


def peak_mib_of(pid: int) -> float:
    """0 once the process has ended. ru_maxrss would count its children too."""
    try:
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    except OSError:
        return 0
    return int(found[1]) / 1024 if found else 0


def cpu_seconds_at_end(pid: int) -> tuple[float, float]:
    """Waits for a process without reaping it, after which its own time could not be told from its children's."""
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system, children_user, children_system = (int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15])
    return user + system, children_user + children_system


def watch(command: list[str | Path]) -> tuple[JudgeRun, int]:
    seen = JudgeRun()
    start = time.monotonic()

    def collect(stream: IO[str], lines: list[Line]) -> None:
        for text in stream:
            lines.append(Line(text, time.monotonic() - start, seen.peak_mib))

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        streams = ((process.stdout, seen.out), (process.stderr, seen.err))
        readers = [threading.Thread(target=collect, args=pair) for pair in streams]
        for reader in readers:
            reader.start()
        for reader in readers:
            while reader.is_alive():
                seen.peak_mib = max(seen.peak_mib, peak_mib_of(process.pid))
                reader.join(POLL_SECONDS)
        seen.own_cpu_seconds, seen.children_cpu_seconds = cpu_seconds_at_end(process.pid)
    seen.seconds = time.monotonic() - start
    return seen, process.returncode


class Harness:
    def __init__(self, judge: Path, scratch: Path, quick: bool, all_problems: bool) -> None:
        self._judge = judge
        self._built: dict[str, Path] = {}
        self.scratch = scratch
        self.quick = quick
        self.all_problems = all_problems
        self.empty_cache()
        # scripts/judge builds on its first call, which must not be timed.
        if subprocess.run([judge, "--version"], check=False).returncode != 0:
            raise BenchmarkError(f"{judge} does not run")

    def judge(self, *arguments: str | Path, verdict: str | None = None) -> JudgeRun:
        """Every result must be as the judge expects, or else have this verdict."""
        seen, status = watch([self._judge, *arguments, "--root", ROOT, "--json"])
        if status not in (0, 1) or not seen.out:
            said = "".join(line.text for line in (seen.err or seen.out)[-5:]).strip()
            raise BenchmarkError(f"judge {arguments[0]} ended with status {status}: {said}")
        for result in seen.results:
            if not (result.get("verdict") == verdict if verdict else result.get("ok")):
                raise BenchmarkError(f"{result['solution']} got {result.get('verdict')}: {result.get('message', '')}")
        return seen

    def output(self, *arguments: str | Path) -> str:
        return run(self._judge, *arguments, "--root", ROOT)[0]

    def timed_output(self, *arguments: str | Path) -> tuple[str, float]:
        """Of a command that may also exit with 1."""
        return run(self._judge, *arguments, "--root", ROOT, statuses=(0, 1))

    def tool(self, language: str) -> Path:
        """Where `judge doctor` finds this language."""
        found = re.search(rf"^\W*{language}\b.* at (/[^\s,;]+)", self.output("doctor"), re.MULTILINE)
        if not found:
            raise BenchmarkError(f"`judge doctor` finds no {language}")
        return Path(found[1])

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def unseen_dfs(self, folder: str) -> Path:
        """A right solution that no cache holds. The code itself must differ, since comments are not hashed."""
        name = f"walk_{uuid.uuid4().hex}"
        text = replaced((CYCLE_SOLUTIONS / "dfs.cpp").read_text(), "findsCycle", name)
        return self.write(f"{folder}/{name}.cpp", replaced(text, "<vector>", "<bits/stdc++.h>"))

    def empty_cache(self) -> None:
        """A smoke run keeps the user's own."""
        if not self.quick:
            os.environ["JUDGE_CACHE"] = str(self.scratch / f"cache-{uuid.uuid4().hex}")

    def warm_up(self) -> None:
        """Leaves the header, the reference and its answers in the cache."""
        self.judge("submit", CYCLE_SOLUTIONS / "dfs.cpp")

    def plain_compile_seconds(self, source: Path, *flags: str) -> float:
        """Compiling alone: the file has no main to link."""
        return run("g++", "-O2", *flags, "-c", source, "-o", self.scratch / "plain.o")[1]

    def program(self, name: str) -> Path:
        """Builds bench/NAME.cpp, once."""
        if name not in self._built:
            includes = [f"-I{ROOT / folder}" for folder in (".", "generators", "judge/runtime")]
            source, program = ROOT / "bench" / f"{name}.cpp", self.scratch / name
            run("g++", "-O0" if self.quick else "-O2", "-std=c++20", *includes, source, "-o", program)
            self._built[name] = program
        return self._built[name]

    def shell_loop_rate(self) -> float:
        """Cases a second, with a process each for the generator, two solutions and cmp."""
        cases = 20 if self.quick else 300
        loop = """cd "$1" && for ((i = 0; i < $2; ++i)); do
            "$0" generate $i > input && "$0" dfs < input > actual && "$0" reference < input > expected &&
                cmp actual expected >&2 || exit
        done"""
        return cases / run("bash", "-c", loop, self.program("stress_baselines"), self.scratch, str(cases))[1]
