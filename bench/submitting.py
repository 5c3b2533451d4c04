"""The targets for `run` and `submit` of C++, in compiles: the time that `g++ -O2` takes for the same file."""

import os
import sys
import uuid
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from bench.figures import Figure
from bench.harness import ROOT, BenchmarkError, Harness, JudgeRun
from scripts.tidy import SUPPLIED, supplied_to

RETIMED_PROBLEMS = 5


def describe_cpu(runs: list[JudgeRun], compile_seconds: float) -> str:
    """With the ratio that these same builds and runs would give if the judge took no time and no core idled."""
    own, others = median(seen.own_cpu_seconds for seen in runs), median(seen.children_cpu_seconds for seen in runs)
    busy = others / len(os.sched_getaffinity(0)) / compile_seconds
    return f"CPU: {own:.2f} s in the judge, {others:.2f} s in compilers and programs ({busy:.2f} compiles a core)"


def beside_compile(harness: Harness, command: str, turns: int) -> tuple[float, str, int]:
    """Of new copies of the DFS for cycles: the ratio of the medians, what it is from, and the fewest cases."""
    harness.warm_up()
    sources = [harness.unseen_dfs(command) for _ in range(1 if harness.quick else turns)]
    runs, compiles = zip(*((harness.judge(command, one), harness.plain_compile_seconds(one)) for one in sources))
    judged, compiled = median(seen.seconds for seen in runs), median(compiles)
    times = f"{judged:.2f} s against {compiled:.2f} s, medians of {len(runs)} interleaved runs"
    detail = f"{times}; {describe_cpu(list(runs), compiled)}"
    return judged / compiled, detail, min(seen.results[0]["cases"] for seen in runs)


def edit(harness: Harness) -> list[Figure]:
    ratio, detail, _ = beside_compile(harness, "run", 9)
    return [Figure("run of a changed DFS", ratio, "{:.2f} compiles", detail, most=0.2)]


def submit(harness: Harness) -> list[Figure]:
    ratio, detail, cases = beside_compile(harness, "submit", 9)
    return [
        Figure("submit of a new DFS", ratio, "{:.2f} compiles", detail, most=0.4),
        Figure("submit: inputs run", cases, "{:,.0f}", "the same runs", least=10_000),
    ]


def batch(harness: Harness) -> list[Figure]:
    count, early, sample = (2, 1, 1) if harness.quick else (100, 20, 10)
    harness.warm_up()
    sources = [harness.unseen_dfs("batch") for _ in range(count)]
    # Half of the sample goes on each side, in case the machine's speed drifts.
    compiles = [harness.plain_compile_seconds(source) for source in sources[: sample // 2]]
    seen = harness.judge("submit", sources[0].parent)
    compiles += [harness.plain_compile_seconds(source) for source in sources[sample // 2 : sample]]
    if len(seen.out) != count:
        raise BenchmarkError(f"{count} submissions gave {len(seen.out)} results")
    plain, before = mean(compiles) * count, seen.out[early - 1].peak_mib
    times = f"{seen.seconds:.0f} s against {plain:.0f} s, from {sample} compiles; {describe_cpu([seen], plain)}"
    peaks = f"{seen.peak_mib:.0f} MiB against {before:.0f} MiB, in one run"
    return [
        Figure(f"each of {count} hand-ins", seen.seconds / plain, "{:.2f} compiles", times, most=0.25),
        # A high-water mark creeps up with the luck of which jobs overlap.
        Figure(f"peak memory after {count} / after {early}", seen.peak_mib / before, "{:.2f}x", peaks, most=1.25),
    ]


@dataclass
class Timed:
    reference: Path
    standard: list[str]  # g++ gets a flag only where the file needs one
    first: float = 0
    later: float = 0

    @property
    def slug(self) -> str:
        return self.reference.parent.name


def unseen_copy(harness: Harness, reference: Path) -> Path:
    name = f"unseen_{uuid.uuid4().hex}"
    text = f"#include <bits/stdc++.h>\nusing namespace std;\nint {name};\n{reference.read_text()}"
    return harness.write(f"catalogue/{name}.cpp", text)


def submit_seconds(harness: Harness, problem: Timed) -> float:
    return harness.judge("submit", unseen_copy(harness, problem.reference), "--problem", problem.slug).seconds


def compile_seconds(harness: Harness, problem: Timed) -> float:
    """With the classes and functions that LeetCode would declare."""
    header = harness.write("supplied.h", f'#include "{SUPPLIED}"\n{supplied_to(problem.reference)}')
    flags = ["-include", str(header), f"-I{ROOT / 'judge/runtime'}"]
    source = unseen_copy(harness, problem.reference)
    try:
        return harness.plain_compile_seconds(source, *flags, *problem.standard)
    except BenchmarkError:
        problem.standard = ["-std=c++20"]
        return harness.plain_compile_seconds(source, *flags, *problem.standard)


def time_problem(harness: Harness, reference: Path) -> Timed:
    problem = Timed(reference, [])
    first = submit_seconds(harness, problem)
    compiled = compile_seconds(harness, problem)
    problem.first, problem.later = first / compiled, submit_seconds(harness, problem) / compiled
    print(f"{problem.slug}: {problem.first:.2f}, then {problem.later:.2f} of {compiled:.2f} s", file=sys.stderr)
    return problem


def catalogue(harness: Harness) -> list[Figure]:
    """Each problem gets two new copies of its reference, the first while the cache lacks the problem."""
    harness.empty_cache()
    harness.warm_up()
    references = sorted(ROOT.glob("solutions/*/solution.cpp"))
    problems = [time_problem(harness, one) for one in (references[:1] if harness.quick else references)]
    later, first = median(one.later for one in problems), median(one.first for one in problems)
    # The greatest of many single timings is mostly the machine's worst moment.
    slow = sorted(problems, key=lambda one: one.later)[-RETIMED_PROBLEMS:]
    for one in [] if harness.quick else slow:
        submit_seconds(harness, one)  # the cache may have let its inputs go
        again = [submit_seconds(harness, one) / compile_seconds(harness, one) for _ in range(2)]
        one.later = median([one.later, *again])
    slowest = max(problems, key=lambda one: one.later)
    detail = f"{len(problems)} problems, of which {sum(bool(one.standard) for one in problems)} need -std=c++20"
    worst_first = max(problems, key=lambda one: one.first)
    first_detail = f"the same; at most {worst_first.first:.1f}, on {worst_first.slug}"
    return [
        Figure("submit over the catalogue, median", later, "{:.2f} compiles", detail, most=0.6),
        Figure("submit over the catalogue, slowest", slowest.later, "{:.2f} compiles", slowest.slug, most=3),
        Figure("first submit to a problem, median", first, "{:.2f} compiles", first_detail, most=2),
    ]
