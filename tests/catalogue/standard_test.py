"""Holds every shipped problem to the catalogue's standard, and compiles nothing.

usage: standard_test.py JUDGE
"""

import re
from collections.abc import Callable

from desk import SOURCE, Desk, main

CASES = SOURCE / "cases"
TOPICS = {"array", "string", "hash-table", "two-pointers", "sliding-window", "stack", "binary-search", "linked-list",
          "tree", "trie", "heap", "backtracking", "graph", "grid", "dp", "greedy", "intervals", "math", "bits",
          "design", "sorting", "prefix-sum", "union-find", "go"}
LISTS = {"blind75", "neetcode150"}


def entries(name: str) -> list[str]:
    return [line for line in (CASES / name).read_text().splitlines() if not line.startswith("#")]


class Standard(Desk):
    def setUp(self) -> None:
        super().setUp()
        # This reads every manifest, and checks every written input against it. It fails too if the names of
        # some problem's generators cannot be read from their source.
        self.forbid_compiling()
        self.problems = self.lines("list")

    def for_each(self, check: Callable[[str, dict], None]) -> None:
        for problem in self.problems:
            with self.subTest(problem["problem"]):
                check(problem["problem"], problem)

    def test_every_file_belongs_to_a_problem(self) -> None:
        slugs = {problem["problem"] for problem in self.problems}
        for folder in ("cases", "solutions"):
            self.assertEqual({path.name for path in (SOURCE / folder).iterdir() if path.is_dir()}, slugs)
        self.assertEqual({path.stem for path in SOURCE.glob("generators/*.cpp")} - slugs, set())
        self.assertEqual(set(entries("core.txt")) - slugs, set())

    def test_no_number_is_used_twice_or_by_a_namesake(self) -> None:
        numbers = [problem["leetcode"] for problem in self.problems if "leetcode" in problem]
        numbers += [int(line.split()[0]) for line in entries("namesakes.txt")]
        self.assertEqual([number for number in numbers if numbers.count(number) > 1], [])

    def test_manifests_leave_no_doubt(self) -> None:
        def check(slug: str, problem: dict) -> None:
            manifest = dict(re.findall(r"^(\w+) *= *(.*)", (CASES / slug / "problem.toml").read_text(), re.MULTILINE))
            self.assertEqual(manifest.keys() & {"imported", "unchecked"}, set())
            self.assertLessEqual({"title", "constraints"}, manifest.keys())
            if manifest.get("answers") == '"several"':
                self.assertTrue((CASES / slug / "checker.cpp").is_file())
            tags = set(problem["tags"])
            self.assertEqual(tags - TOPICS - LISTS, set())
            self.assertTrue(tags & TOPICS)
            self.assertTrue("blind75" not in tags or "neetcode150" in tags)

        self.for_each(check)

    def test_each_has_a_statement_examples_and_edges(self) -> None:
        def check(slug: str, problem: dict) -> None:
            heading, _, task = (CASES / slug / "statement.md").read_text().partition("\n")
            number = f" (LeetCode {problem['leetcode']})" if "leetcode" in problem else ""
            self.assertEqual(heading, f"# {problem['title']}{number}")
            self.assertGreater(len(task.split()), 5)
            for name in ("examples.txt", "edges.txt"):
                text = (CASES / slug / name).read_text()
                inputs, outputs = (len(re.findall(f"^{label}", text, re.MULTILINE)) for label in ("Input", "Output"))
                self.assertGreater(inputs, 0, name)
                self.assertEqual(outputs, inputs, name)

        self.for_each(check)

    def test_each_has_a_reference_an_alternative_and_two_known_wrong_solutions(self) -> None:
        def check(slug: str, problem: dict) -> None:
            right = [name for name in problem["variants"] if not name.startswith("brute_force/")]
            self.assertEqual(right[0], "solution")
            self.assertGreaterEqual(len(right), 2)
            self.assertGreaterEqual(len(problem["known_wrong"]), 2)
            for file in (SOURCE / "solutions" / slug).rglob("*.cpp"):
                opening = r"\A// Idea: (.*\n//)+ Cost: " if file.parent.name == slug else r"\A// \S"
                self.assertRegex(file.read_text(), opening, file.name)

        self.for_each(check)


if __name__ == "__main__":
    main()
