"""Prints the practice problems whose files differ from the upstream branch's, or without one from HEAD's.

usage: changed_problems.py ROOT MOST

It prints at most MOST of them, and none outside a git repository.
"""

import re
import subprocess
import sys
from pathlib import Path

FOLDERS = ["cases", "solutions", "generators"]


def git(root: Path, *arguments: str) -> list[str]:
    """The lines that it prints; none if it fails."""
    try:
        run = subprocess.run(["git", "-C", root, *arguments], capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return []
    return run.stdout.splitlines()


def changed_files(root: Path) -> set[Path]:
    base = git(root, "merge-base", "HEAD", "@{upstream}") or git(root, "rev-parse", "--verify", "HEAD")
    if not base or not git(root, "ls-files", "cases"):
        return set()
    names = git(root, "diff", "--name-only", "--no-renames", "--relative", base[0], "--", *FOLDERS)
    return {root / name for name in names + git(root, "ls-files", "--others", "--exclude-standard", "--", *FOLDERS)}


def with_includers(root: Path, changed: set[Path]) -> set[Path]:
    """Adds the generators, validators and checkers that include a changed header, at any depth."""
    sources = [file for folder in ("cases", "generators") for file in (root / folder).rglob("*")
               if file.suffix in (".cpp", ".h")]
    includes = {file: {folder / name for name in re.findall(r'#include ["<](.*?)[">]', file.read_text())
                       for folder in (file.parent, root / "generators")} for file in sources}
    while more := {file for file in sources if file not in changed and includes[file] & changed}:
        changed = changed | more
    return changed


def problems_of(root: Path, files: set[Path]) -> set[str]:
    names = {file.relative_to(root).parts[1].removesuffix(".cpp") for file in files}
    core = (root / "cases/core.txt").read_text().splitlines()
    return {name for name in names if name not in core and (root / "cases" / name / "problem.toml").is_file()}


def main() -> None:
    root, most = Path(sys.argv[1]), int(sys.argv[2])
    files = changed_files(root)
    direct = problems_of(root, files)
    changed = sorted(direct) + sorted(problems_of(root, with_includers(root, files)) - direct)
    if len(changed) > most:
        print(f"{len(changed)} problems changed, of which {most} are regressed; `scripts/test --all` takes them all",
              file=sys.stderr)
    print("\n".join(changed[:most]))


if __name__ == "__main__":
    main()
