"""The targets for Python and Java."""

import json
import uuid
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from bench.figures import Figure
from bench.harness import CYCLE_SOLUTIONS, ROOT, Harness, number_after, run

FIXTURES = ROOT / "bench" / "fixtures"
OTHELLO = ROOT / "solutions" / "check-if-move-is-legal"
GO = ROOT / "solutions" / "go-surrounded"
PEAK_OF_IDLE_PYTHON = "print(open('/proc/self/status').read())"
PEAK_OF_IDLE_JAVA = """class Idle { public static void main(String[] a) throws Exception {
    System.out.print(new String(new java.io.FileInputStream("/proc/self/status").readAllBytes())); } }"""


@dataclass(frozen=True)
class Language:
    name: str
    most_seconds: float
    othello: Path
    go: Path
    cycles: Path


PYTHON = Language("Python", 4, OTHELLO / "python_rays.py", GO / "python_bfs.py", CYCLE_SOLUTIONS / "python_dfs.py")
JAVA = Language("Java", 5, OTHELLO / "java_rays.java", GO / "java_bfs.java", CYCLE_SOLUTIONS / "java_dfs.java")


def seconds_to_submit(harness: Harness, solution: Path) -> float:
    """Of a copy that no cache holds, where the problem's inputs are cached."""
    harness.judge("submit", solution)
    times = []
    for _ in range(1 if harness.quick else 3):
        name = f"unused_{uuid.uuid4().hex}"
        text = solution.read_text()
        if solution.suffix == ".py":
            text += f"\n{name} = 0\n"
        else:
            end = text.rindex("}")
            text = f"{text[:end]}int {name};{text[end:]}"
        times.append(harness.judge("submit", harness.write(f"new/{name}{solution.suffix}", text)).seconds)
    return median(times)


def submit_figures(harness: Harness, language: Language) -> list[Figure]:
    figures = []
    problems = {"Othello": language.othello, "Go": language.go, "cycles": language.cycles}
    for title, solution in list(problems.items())[: 1 if harness.quick else None]:
        seconds = seconds_to_submit(harness, solution)
        cpp = seconds_to_submit(harness, solution.with_name("solution.cpp"))
        name = f"{language.name} submit, {title}"
        figures.append(Figure(name, seconds, "{:.1f} s", solution.name, most=language.most_seconds))
        figures.append(Figure(f"{name} / C++", seconds / cpp, "{:.1f}x", f"against {cpp:.2f} s", most=5))
    return figures


def ready_grids(harness: Harness) -> Path:
    """A line of rows for each, of the sizes that `stress --size 8` draws."""
    lines = []
    for size in (3, 4, 5, 6, 8):
        flags = ("--size", str(size), "--count", "2000", "--seed", "1", "--format", "jsonl")
        for case in harness.output("gen", "1559", *flags).splitlines():
            lines.append(" ".join("".join(row) for row in json.loads(case)["input"][0]))
    return harness.write("grids.txt", "\n".join(lines))


def stress_figure(harness: Harness, language: Language, *bare_loop: str | Path) -> Figure:
    seconds = "0.3" if harness.quick else "5"
    ceiling = number_after("cases a second:", run(*bare_loop, ready_grids(harness), seconds)[0])
    result = harness.judge("stress", language.cycles, "--size", "8", "--seed", "1", "--seconds", seconds).results[0]
    rate = result["cases"] / result["seconds"]
    detail = f"{rate:,.0f} against {ceiling:,.0f} a second"
    return Figure(f"{language.name} stress / bare loop", rate / ceiling, "{:.0%}", detail, least=0.5)


def memory_figure(harness: Harness, language: Language, *idle: str | Path) -> Figure:
    idle_mib = number_after("VmHWM:", run(*idle)[0].replace("\t", " ")) / 1024
    tiny = harness.write("tiny.txt", '[["a"]]\n')
    driven_mib = harness.judge("run", language.cycles, "--input", tiny).results[0]["peak_kib"] / 1024
    detail = f"{driven_mib:.0f} against {idle_mib:.0f} MiB"
    return Figure(f"{language.name} driver's own memory", driven_mib - idle_mib, "{:.0f} MiB", detail, most=30)


def python(harness: Harness) -> list[Figure]:
    interpreter = harness.tool("python")
    text = "from typing import *\n" + PYTHON.cycles.read_text() + (FIXTURES / "bare_loop.py").read_text()
    return [
        *submit_figures(harness, PYTHON),
        stress_figure(harness, PYTHON, interpreter, harness.write("bare_loop.py", text)),
        memory_figure(harness, PYTHON, interpreter, "-c", PEAK_OF_IDLE_PYTHON),
    ]


def java(harness: Harness) -> list[Figure]:
    launcher = harness.tool("java") / "bin" / "java"
    loop = harness.write("java/BareLoop.java", (FIXTURES / "BareLoop.java").read_text() + JAVA.cycles.read_text())
    run(launcher.with_name("javac"), loop, harness.write("java/Idle.java", PEAK_OF_IDLE_JAVA))
    command = (launcher, "-XX:+UseSerialGC", "-cp", loop.parent)
    return [
        *submit_figures(harness, JAVA),
        stress_figure(harness, JAVA, *command, "BareLoop"),
        memory_figure(harness, JAVA, *command, "Idle"),
    ]
