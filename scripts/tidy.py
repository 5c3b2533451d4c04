"""Runs clang-tidy so that it sees every given file, in as few translation units as possible.

usage: tidy.py BUILD_FOLDER FILE...

The plugin in tidy_scope.cpp keeps the checks out of the standard headers, but each unit still has to parse them.
So this first takes the build's own units, one per target, and then units made here from the files that none of
those included.
"""

import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_FOLDERS = [ROOT, ROOT / "judge", ROOT / "judge/runtime", ROOT / "generators"]
# The files in these folders define the same few names, so each gets a namespace of its own.
MERGED_FOLDERS = {"solutions", "generators", "cases"}
SUPPLIED = ROOT / "scripts/tidy_supplied.h"
# Each unit parses the standard headers again, but one unit for a whole folder would leave the other cores idle.
MOST_FILES_MERGED = 300
PLUGIN_SOURCE = ROOT / "scripts/tidy_scope.cpp"
PLUGIN = "lint/tidy_scope.so"
KNOWN_FINDINGS = ROOT / "scripts/fixtures/findings.cpp"


@dataclass
class Outcome:
    passed: bool
    seen: set[Path]


def build_plugin(build: Path, flags: list[str]) -> None:
    plugin = build / PLUGIN
    plugin.parent.mkdir(exist_ok=True)
    if not plugin.exists() or plugin.stat().st_mtime < PLUGIN_SOURCE.stat().st_mtime:
        subprocess.run(["clang++-19", *flags, "-shared", "-fPIC", PLUGIN_SOURCE, "-o", plugin], check=True)


def run_tidy(unit: Path, build: Path, flags: list[str]) -> subprocess.CompletedProcess[str]:
    """Checks a unit, with the build's own command for it if there are no flags."""
    extra = ["-H", "-Wno-error", "-Wno-unknown-warning-option"]
    command = ["clang-tidy-19", "--quiet", f"--load={build / PLUGIN}", f"--config-file={ROOT / '.clang-tidy'}"]
    command += [*(f"--extra-arg={flag}" for flag in extra), str(unit)]
    if unit.name.startswith("solutions-"):
        # LeetCode's signatures take strings by value.
        command.append("--checks=-performance-unnecessary-value-param")
    command += ["--", *flags] if flags else ["-p", str(build)]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


def require_known_findings(build: Path, flags: list[str]) -> None:
    output = run_tidy(KNOWN_FINDINGS, build, flags).stdout
    expected = re.findall(r"  // ([a-z]+-[-a-z]+)$", KNOWN_FINDINGS.read_text(), re.MULTILINE)
    if not expected or re.findall(r": error: .* \[([-a-z]+)", output) != expected:
        sys.exit(f"clang-tidy should have found {expected} in {KNOWN_FINDINGS}, but said:\n{output}")


def tidy(unit: Path, build: Path, flags: list[str]) -> Outcome:
    started = time.monotonic()
    run = run_tidy(unit, build, flags)
    included = re.compile(r"^\.+ (.*)\n", re.MULTILINE)
    report = f"clang-tidy {os.path.relpath(unit)} ({time.monotonic() - started:.0f} s)\n"
    if run.returncode != 0:
        report += run.stdout + included.sub("", run.stderr)
    print(report, end="", flush=True)
    return Outcome(run.returncode == 0, {Path(name).resolve() for name in included.findall(run.stderr)} | {unit})


def tidy_all(units: list[Path], build: Path, flags: list[str]) -> Outcome:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        outcomes = list(pool.map(lambda unit: tidy(unit, build, flags), units))
    return Outcome(all(one.passed for one in outcomes), {file for one in outcomes for file in one.seen})


def build_units(build: Path, files: set[Path]) -> list[Path]:
    """The units of the build that are made of any of these files."""
    units = {Path(entry["file"]).resolve() for entry in json.loads((build / "compile_commands.json").read_text())}
    return sorted(
        unit
        for unit in units
        if unit in files
        or any(Path(name).resolve() in files for name in re.findall(r'#include "(/.*)"', unit.read_text()))
    )


def hoisted_includes(file: Path) -> str:
    """The file's #include lines with the conditions around them, for use outside any namespace."""
    lines = re.findall(r"^\s*(#\s*(?:include|if|elif|else|endif)(?:.*\\\n)*.*)", file.read_text(), re.MULTILINE)

    def located(match: re.Match[str]) -> str:
        beside = file.parent / match[1]
        return f'"{beside}"' if beside.is_file() else match[0]

    return "".join(re.sub(r'"(.*?)"', located, line) + "\n" for line in lines)


def reopened_namespaces(file: Path) -> list[str]:
    """The named namespaces that the file opens, and those around them."""
    paths = [name.split("::") for name in re.findall(r"^namespace ([\w:]+) \{", file.read_text(), re.MULTILINE)]
    return sorted({"::".join(path[: depth + 1]) for path in paths for depth in range(len(path))})


def supplied_to(file: Path) -> str:
    """What the judge declares for this file beyond lists and trees, if it is a solution."""
    top, slug, *_ = file.relative_to(ROOT).parts
    manifest = ROOT / "cases" / slug / "problem.toml"
    if top != "solutions" or not manifest.is_file():
        return ""
    problem = tomllib.loads(manifest.read_text())
    text = "using namespace std;\n"
    if "node" in problem and not re.search(r"^(class|struct) Node\b", file.read_text(), re.MULTILINE):
        text += f"using Node = ::supplied::{re.sub('[ -]', '_', problem['node'])}::Node;\n"
    members: dict[str, str] = {}
    for provided in problem.get("provided", []):
        owner = provided.get("class", "")
        members[owner] = members.get(owner, "") + provided["signature"] + (" const;\n" if owner else ";\n")
    return text + "".join(f"struct {owner} {{\n{some}}};\n" if owner else some for owner, some in members.items())


def merged_text(files: list[Path]) -> str:
    text = f'#include "{SUPPLIED}"\n' + "".join(hoisted_includes(file) for file in files)
    for number, file in enumerate(files):
        # Inside the wrapper, a namespace that the file reopens is a new one, which must see into the real one.
        for name in reopened_namespaces(file):
            text += f"namespace {name} {{}}\nnamespace file_{number}::{name} {{ using namespace ::{name}; }}\n"
        text += f'namespace file_{number} {{\n{supplied_to(file)}#include "{file}"\n}}\n'
        text += "".join(f"#undef {name}\n" for name in re.findall(r"#\s*define\s+(\w+)", file.read_text()))
    return text


def made_units(folder: Path, files: set[Path]) -> list[Path]:
    """A program is its own unit; the rest share one, or a few, per top-level folder."""
    units: list[Path] = []
    groups: dict[str, list[Path]] = {}
    for file in sorted(files):
        top = file.relative_to(ROOT).parts[0]
        if top in MERGED_FOLDERS:
            groups.setdefault(top, []).append(file)
        else:
            units.append(file)
    for top, members in groups.items():
        count = -(-len(members) // MOST_FILES_MERGED)
        for part in range(count):
            units.append(folder / f"{top}-{part + 1}.cpp")
            units[-1].write_text(merged_text(members[part::count]))
    return units


def header_units(folder: Path, headers: set[Path]) -> list[Path]:
    """One unit per folder of headers."""
    units: list[Path] = []
    for parent in sorted({header.parent for header in headers}):
        units.append(folder / ("-".join(parent.relative_to(ROOT).parts) + "-headers.cpp"))
        units[-1].write_text("".join(f'#include "{one}"\n' for one in sorted(headers) if one.parent == parent))
    return units


def main() -> int:
    build = Path(sys.argv[1])
    left = {Path(name).resolve() for name in sys.argv[2:]}
    llvm_headers = subprocess.check_output(["llvm-config-19", "--includedir"], text=True).strip()
    flags = ["-std=c++20", "-isystem", llvm_headers, *(f"-I{folder}" for folder in INCLUDE_FOLDERS)]
    build_plugin(build, flags)
    require_known_findings(build, flags)

    built = tidy_all(build_units(build, left), build, [])
    left -= built.seen
    sources = tidy_all(made_units(build / "lint", {file for file in left if file.suffix == ".cpp"}), build, flags)
    left -= sources.seen
    headers = tidy_all(header_units(build / "lint", {file for file in left if file.suffix == ".h"}), build, flags)
    left -= headers.seen

    for file in sorted(left):
        print(f"{file.relative_to(ROOT)}: no unit includes this file, so it was not checked")
    return 0 if built.passed and sources.passed and headers.passed and not left else 1


if __name__ == "__main__":
    sys.exit(main())
