"""Which problems scripts/test takes as changed, in a miniature repository."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/changed_problems.py"


class Changed(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        for slug in ("a", "b", "c", "old"):
            self.write(f"cases/{slug}/problem.toml")
        self.write("cases/core.txt", "old\n")
        self.write("generators/a.cpp", '#include "topic/outer.h"\n')
        self.write("generators/topic/outer.h", '#include "inner.h"\n')
        self.write("generators/topic/inner.h")

    def write(self, path: str, text: str = "") -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def git(self, *arguments: str) -> None:
        identity = ["-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *identity, *arguments], cwd=self.root, capture_output=True, check=True)

    def commit(self) -> None:
        for arguments in (["init"], ["add", "."], ["commit", "-m", "All"]):
            self.git(*arguments)

    def changed(self, most: int = 10) -> list[str]:
        command = [sys.executable, "-B", SCRIPT, self.root, str(most)]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    def test_none_without_history_or_changes(self) -> None:
        self.assertEqual(self.changed(), [])
        self.git("init")
        self.assertEqual(self.changed(), [])
        self.commit()
        self.assertEqual(self.changed(), [])

    def test_new_and_edited_files_come_before_included_headers(self) -> None:
        self.commit()
        for path in ("solutions/c/wrong_answer/new.cpp", "cases/old/edges.txt", "generators/topic/inner.h"):
            self.write(path, "// Changed.\n")
        self.assertEqual(self.changed(), ["c", "a"])
        self.assertEqual(self.changed(most=1), ["c"])

    def test_commits_count_until_the_upstream_has_them(self) -> None:
        self.commit()
        self.git("branch", "published")
        self.write("cases/b/edges.txt")
        self.commit()
        self.assertEqual(self.changed(), [])
        self.git("branch", "--set-upstream-to", "published")
        self.assertEqual(self.changed(), ["b"])


if __name__ == "__main__":
    unittest.main()
