"""scripts/judge in a miniature clone, with stand-ins for the package manager.

usage: scripts_test.py SOURCE_FOLDER
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(sys.argv[1])

# Its "judge" shows its folder, arguments and input, and exits with 1. Building it leaves a line in `builds`.
PROJECT = """cmake_minimum_required(VERSION 3.22)
project(miniature NONE)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/bin/judge DEPENDS judge.sh VERBATIM
                   COMMAND sh -c "echo built | tee -a ../builds && mkdir -p bin && cp ../judge.sh bin/judge")
add_custom_target(judge DEPENDS ${PROJECT_BINARY_DIR}/bin/judge)
"""
JUDGE = 'pwd; printf "<%s>" "$@"; cat; exit 1'

# Every package is installed, except those in $STATE/missing. The distribution has no lld-19.
STAND_INS = {
    "dpkg-query": 'shift 2; for name; do grep -qxF "$name" "$STATE/missing" || printf "installed:%s " "$name"; done',
    "apt-cache": '[ "$2" = lld-19 ] || echo "  Candidate: 1.0"',
    "apt-get": 'cat; echo "$*" | tee -a "$STATE/apt"; case "$*" in *install*) echo lld-19 >"$STATE/missing";; esac',
    "sudo": 'exec "$@"',
}


def write_program(path: Path, text: str) -> None:
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


class JudgeScript(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.top = Path(folder.name).resolve()
        self.clone = self.top / "a clone"
        shutil.copytree(SOURCE / "scripts", self.clone / "scripts")
        (self.clone / "CMakeLists.txt").write_text(PROJECT)
        write_program(self.clone / "judge.sh", JUDGE)
        (self.top / "bin").mkdir()
        for name, text in STAND_INS.items():
            write_program(self.top / "bin" / name, text)
        (self.top / "missing").write_text("")

    def start(self) -> subprocess.Popen[str]:
        environment = {"PATH": f"{self.top / 'bin'}:{os.environ['PATH']}", "STATE": str(self.top)}
        pipes = {stream: subprocess.PIPE for stream in ("stdin", "stdout", "stderr")}
        command = [self.clone / "scripts/judge", "run", "my file.cpp"]
        return subprocess.Popen(command, cwd=self.top, env=environment, text=True, **pipes)

    def finish(self, process: subprocess.Popen[str]) -> str:
        """Checks that the judge got the caller's folder, arguments and streams, and returns stderr."""
        output, errors = process.communicate("input")
        self.assertEqual((process.returncode, output), (1, f"{self.top}\n<run><my file.cpp>input"), errors)
        return errors

    def test_builds_once_even_when_two_start_together(self) -> None:
        for process in [self.start(), self.start()]:
            self.finish(process)
        self.assertEqual(self.finish(self.start()), "")
        self.assertEqual((self.clone / "builds").read_text(), "built\n")
        self.assertFalse((self.top / "apt").exists())

    def test_installs_what_is_missing_and_does_not_ask_again_for_what_is_unavailable(self) -> None:
        (self.top / "missing").write_text("libfmt-dev\nclang-19\nlld-19\nchromium\n")
        self.assertIn("installing libfmt-dev clang-19\n", self.finish(self.start()))
        self.assertEqual(self.finish(self.start()), "")
        update, install = (self.top / "apt").read_text().splitlines()
        self.assertTrue(update.endswith(" update"))
        self.assertTrue(install.endswith(" --no-install-recommends libfmt-dev clang-19"))

    def test_follows_a_clone_that_was_moved(self) -> None:
        self.finish(self.start())
        self.clone = self.clone.rename(self.top / "elsewhere")
        self.finish(self.start())

    def test_a_failed_build_is_never_taken_for_a_verdict(self) -> None:
        self.finish(self.start())
        (self.clone / "judge.sh").unlink()
        process = self.start()
        output, errors = process.communicate()
        self.assertEqual((process.returncode, output), (2, ""))
        self.assertIn("the build failed", errors)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
