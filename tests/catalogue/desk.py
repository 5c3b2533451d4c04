"""Runs the judge that the first argument names, in a folder of the test's own."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]


class Desk(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        # Files' folders are clues, so the one with a random name is kept at a distance.
        self.folder = Path(folder.name) / "home" / "desk"
        self.folder.mkdir(parents=True)
        self.program = Path(sys.argv[1]).absolute()
        self.environment = dict(os.environ)

    def forbid_compiling(self) -> None:
        self.environment |= {"PATH": "/nowhere", "JUDGE_CACHE": str(self.folder.parent / "empty-cache")}

    def write(self, path: str, text: str) -> str:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text)
        return path

    def judge(self, *arguments: str | Path, status: int | None = 0) -> subprocess.CompletedProcess[str]:
        """Expects this exit status; with None, any but a crash."""
        run = subprocess.run([self.program, *arguments], cwd=self.folder, env=self.environment,
                             stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
        allowed = (0, 1, 2) if status is None else (status,)
        self.assertIn(run.returncode, allowed, f"{arguments}\n{run.stdout}{run.stderr}")
        return run

    def lines(self, *arguments: str | Path, status: int | None = 0) -> list[dict]:
        return [json.loads(line) for line in self.judge(*arguments, "--json", status=status).stdout.splitlines()]

    def line(self, *arguments: str | Path, status: int | None = 0) -> dict:
        (only,) = self.lines(*arguments, status=status)
        return only


def main(own_arguments: int = 1) -> None:
    unittest.main(argv=sys.argv[:1] + sys.argv[1 + own_arguments:])
