"""scripts/judge in a miniature clone, with stand-ins for the package manager, and CMake's check of a system.

usage: scripts_test.py SOURCE_FOLDER
"""

import os
import re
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
file(STRINGS $ENV{STATE}/missing missing REGEX "-dev$")
if(missing AND NOT EXISTS $ENV{STATE}/other-means)
  message(FATAL_ERROR "not found: ${missing}")
endif()
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/bin/judge DEPENDS judge/main.sh VERBATIM
                   COMMAND sh -c "echo built | tee -a ../builds && mkdir -p bin && cp ../judge/main.sh bin/judge")
add_custom_target(judge DEPENDS ${PROJECT_BINARY_DIR}/bin/judge)
"""
JUDGE = 'pwd; printf "<%s>" "$@"; cat; exit 1'

# Every package is installed, except those in $STATE/missing. The distribution has version 99 of each, except as
# $STATE/offered says.
STAND_INS = {
    "dpkg-query": 'shift 2; for name; do grep -qxF "$name" "$STATE/missing" || printf "installed:%s " "$name"; done',
    "apt-cache": 'echo "  Candidate: $(sed -n "s/^$2 //p" "$STATE/offered" | grep . || echo 99)"',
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
        (self.clone / "judge").mkdir()
        write_program(self.clone / "judge/main.sh", JUDGE)
        (self.top / "bin").mkdir()
        for name, text in STAND_INS.items():
            write_program(self.top / "bin" / name, text)
        (self.top / "missing").write_text("")
        (self.top / "offered").write_text("lld-19 (none)\ng++ 4:12.2.0-3\nlibfmt-dev 10.1.1+ds1-4\n")
        self.environment = {"PATH": f"{self.top / 'bin'}:{os.environ['PATH']}", "STATE": str(self.top)}

    def start(self) -> subprocess.Popen[str]:
        pipes = {stream: subprocess.PIPE for stream in ("stdin", "stdout", "stderr")}
        command = [self.clone / "scripts/judge", "run", "my file.cpp"]
        return subprocess.Popen(command, cwd=self.top, env=self.environment, text=True, **pipes)

    def finish(self, process: subprocess.Popen[str]) -> str:
        """Checks that the judge got the caller's folder, arguments and streams, and returns stderr."""
        output, errors = process.communicate("input")
        self.assertEqual((process.returncode, output), (1, f"{self.top}\n<run><my file.cpp>input"), errors)
        return errors

    def refusal(self) -> str:
        """Checks that nothing was installed or built, and returns stderr."""
        process = self.start()
        output, errors = process.communicate()
        self.assertEqual((process.returncode, output), (2, ""), errors)
        self.assertFalse((self.clone / "builds").exists())
        self.assertNotIn("building", errors)
        if (self.top / "apt").exists():
            self.assertNotIn("install", (self.top / "apt").read_text())
        return errors

    def become_ubuntu_22(self) -> None:
        (self.top / "missing").write_text("libfmt-dev\nlibtomlplusplus-dev\nclang-19\n")
        (self.top / "offered").write_text("g++ 4:11.2.0-1ubuntu1\ncmake 3.22.1-1\nlibtomlplusplus-dev (none)\n")

    def test_names_all_that_an_old_distribution_lacks_before_installing(self) -> None:
        self.become_ubuntu_22()
        lacking = [line.strip() for line in self.refusal().splitlines() if line.startswith("  ")]
        self.assertEqual(lacking, ["libtomlplusplus-dev: there is no such package", "g++ 12 or newer: it has 11.2.0"])

    def test_leaves_apt_alone_where_everything_came_by_other_means(self) -> None:
        self.become_ubuntu_22()
        (self.top / "other-means").touch()
        self.finish(self.start())
        self.assertEqual(self.finish(self.start()), "")
        self.assertFalse((self.top / "apt").exists())

    def test_refuses_an_old_compiler_that_is_named(self) -> None:
        (self.top / "missing").write_text("libfmt-dev\n")
        write_program(self.top / "bin/old", "echo '#define __GNUC__ 4'; echo '#define __clang_major__ 14'")
        self.environment["CXX"] = "old"
        self.assertIn("needs g++ 12 or clang 19, or newer, and CXX names version 14", self.refusal())

    def test_refuses_another_kernel(self) -> None:
        write_program(self.top / "bin/uname", "echo Darwin")
        self.assertIn("only on Linux, and this is Darwin", self.refusal())

    def test_without_apt_says_what_is_missing_and_builds_once_it_is_there(self) -> None:
        tools = self.top / "tools"
        tools.mkdir()

        def provide(names: str) -> None:
            for name in names.split():
                (tools / name).symlink_to(shutil.which(name) or name)

        self.environment["PATH"] = str(tools)
        provide("bash sh dirname readlink uname mkdir flock mv rm sed awk nproc tee cp cat ninja")
        errors = self.refusal()
        self.assertRegex(errors, "no apt-get .* libtomlplusplus-dev")
        self.assertIn("there is no cmake", errors)
        provide("cmake")
        self.finish(self.start())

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

    def test_asks_no_tool_until_a_source_changes(self) -> None:
        self.finish(self.start())
        write_program(self.top / "bin/cmake", f'echo >>"$STATE/asked"; exec {shutil.which("cmake")} "$@"')
        (self.clone / "my file.cpp").write_text("class Solution {};")
        self.finish(self.start())
        self.assertFalse((self.top / "asked").exists())
        write_program(self.clone / "judge/main.sh", JUDGE)
        self.finish(self.start())
        self.assertEqual((self.clone / "builds").read_text(), "built\nbuilt\n")

    def test_follows_a_clone_that_was_moved(self) -> None:
        self.finish(self.start())
        self.clone = self.clone.rename(self.top / "elsewhere")
        self.finish(self.start())

    def test_a_failed_build_is_never_taken_for_a_verdict(self) -> None:
        self.finish(self.start())
        (self.clone / "judge/main.sh").unlink()
        for _ in range(2):
            process = self.start()
            output, errors = process.communicate()
            self.assertEqual((process.returncode, output), (2, ""))
            self.assertIn("the build failed", errors)


class Requirements(unittest.TestCase):
    def test_cmake_names_all_that_is_missing_or_too_old_in_one_message(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            top = Path(folder)
            (top / "fmt-config.cmake").touch()
            (top / "fmt-config-version.cmake").write_text("set(PACKAGE_VERSION 8.1.1)")
            # Stands for an old compiler, once CMake has tried the real one.
            (top / "old.cmake").write_text("set(CMAKE_CXX_COMPILER_VERSION 11.4.0)")
            options = [f"-Dfmt_DIR={top}", f"-DCMAKE_PROJECT_INCLUDE={top}/old.cmake", "-GNinja",
                       "-DCMAKE_DISABLE_FIND_PACKAGE_tomlplusplus=ON"]
            run = subprocess.run(["cmake", "-S", SOURCE, "-B", top / "build", *options], capture_output=True, text=True)
        self.assertEqual((run.returncode, run.stderr.count("CMake Error")), (1, 1), run.stderr)
        self.assertRegex(run.stderr, r"g\+\+ 12 or clang 19, or newer.* is 11.4.0")
        self.assertIn("fmt 9 or newer (libfmt-dev): this is 8.1.1", run.stderr)
        self.assertIn("tomlplusplus (libtomlplusplus-dev)", run.stderr)

    def test_the_scripts_and_cmake_agree_on_packages_and_versions(self) -> None:
        script = (SOURCE / "scripts/common.sh").read_text()
        cmake = (SOURCE / "cmake/requirements.cmake").read_text()
        versions = dict(re.findall(r"^require_package\(\w+ (\S+) ([1-9][\d.]*)", cmake, re.MULTILINE))
        self.assertEqual(dict(re.findall(r"([\w-]+-dev):([\d.]+)", script)), versions)
        listed = script.split("judge_packages=(")[1].split(")")[0].split()
        required = re.findall(r"^ *require_\w+\([\w ]* ([\w-]+-dev)", cmake, re.MULTILINE)
        self.assertCountEqual([name for name in listed if name.endswith("-dev")], required)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
