"""A practice problem changes nothing for those who had a problem, or a method, of its name before it shipped.

usage: workspace_test.py JUDGE
"""

import shlex

from desk import SOURCE, Desk, main

# It has the method of Two Sum, and is for another task: to count the values that equal the target.
COUNTER = """class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        return [nums.count(target)]
"""
RULES = ["--where", "1 <= nums.length <= 3", "--where", "0 <= nums[i], target <= 2"]


class Workspace(Desk):
    def setUp(self) -> None:
        super().setUp()
        self.write("mine.py", COUNTER)
        self.write("two-sum.py", COUNTER)

    def test_a_manifest_replaces_a_practice_problem_whole(self) -> None:
        made = self.line("new", "two-sum", "--from", "mine.py", *RULES)
        self.assertIn("yours takes its place", made["notes"][-1])
        self.write("cases/two-sum/examples.txt", "Input: nums = [2], target = 2\nOutput: [1]\n")
        self.assertFalse(self.line("submit", "mine.py", "--save", "solution")["verified"])
        listed = self.line("list", "1")
        self.assertEqual((listed["variants"], listed["known_wrong"], listed["written_cases"]), (["solution"], [], 1))
        self.assertEqual(listed["generators"][0], "small")
        result = self.line("submit", "two-sum.py")
        self.assertEqual((result["problem"], result["compared"]), ("two-sum", result["cases"]))
        self.assertEqual(self.judge("list").stdout.split().count("two-sum"), 1)

    def test_a_number_means_the_workspace_s_problem_even_if_that_is_broken(self) -> None:
        manifest = 'format = 1\nleetcode = 1\nsignature = "vector<int> twoSum(vector<int>& nums, int target)"\n'
        self.write("cases/yours/problem.toml", manifest)
        self.assertEqual(self.line("list", "1")["problem"], "yours")
        self.write("cases/yours/problem.toml", manifest + "titel = 'Sum'\n")
        for arguments in (["list", "1"], ["submit", "mine.py"]):
            self.assertIn("unknown key 'titel'", self.line(*arguments, status=2)["message"])

    def test_a_core_problem_is_still_overlaid_file_by_file(self) -> None:
        shipped = self.line("list", "word-search")
        self.write("cases/word-search/problem.toml", (SOURCE / "cases/word-search/problem.toml").read_text())
        self.assertEqual(self.line("list", "word-search"), shipped)

    def test_without_a_manifest_files_add_to_a_practice_problem_and_replace_nothing(self) -> None:
        shipped = self.line("list", "two-sum")
        self.write("cases/two-sum/regressions.txt", "Input: nums = [1,2], target = 3\nOutput: [0,1]\n")
        self.write("solutions/two-sum/extra.py", COUNTER)
        self.write("solutions/two-sum/solution.cpp", "An attempt, and no reference.")
        listed = self.line("list", "two-sum")
        self.assertEqual(listed["written_cases"], shipped["written_cases"] + 1)
        self.assertEqual(set(listed["variants"]), {*shipped["variants"], "extra", "solution.cpp"})
        self.assertEqual(self.line("submit", "mine.py", status=1)["verdict"], "WA")
        refusal = self.line("submit", "mine.py", "--save", "solution", "--replace", status=2)
        self.assertIn("cannot be replaced", refusal["message"])

    def test_flags_for_an_unknown_problem_judge_a_file_by_its_own_signature(self) -> None:
        self.write("input.txt", "[2]\n2\n")
        renamed = self.write("0001.py", COUNTER.replace("nums", "a"))
        for arguments in (["submit", "two-sum.py", "--against", "mine.py", *RULES], ["submit", "mine.py", *RULES],
                          ["run", "mine.py", "--input", "input.txt"],
                          ["run", renamed, "--input", "input.txt", "--where", "1 <= a.length"]):
            result = self.line(*arguments)
            self.assertEqual((result["problem"], result["verdict"]), ("twoSum", "AC"))
        self.assertIn("if it is for two-sum, --problem", self.judge("run", "mine.py", "--input", "input.txt").stderr)

    def test_the_same_flags_apply_to_a_practice_problem_that_is_named(self) -> None:
        self.write("input.txt", "[1,2]\n3\n")
        self.assertEqual(self.line("run", "two-sum.py", "--input", "input.txt", status=1)["problem"], "two-sum")
        again = self.line("submit", "mine.py", status=1)["failure"]["again"]
        self.assertEqual(self.line(*shlex.split(again)[1:], status=1)["problem"], "two-sum")

    def test_regress_in_a_workspace_leaves_out_practice_problems_that_it_has_no_file_of(self) -> None:
        def files(*flags: str) -> int:
            refusal = self.line("regress", "--shard", "1/1000000", *flags, status=2)["message"]
            return int(refusal.split("there are only ")[1].split()[0])

        sizes = {line["problem"]: len(line["variants"] + line["known_wrong"]) for line in self.lines("list")}
        core = sum(sizes[slug] for slug in (SOURCE / "cases/core.txt").read_text().splitlines()[1:])
        self.assertEqual(files(), sum(sizes.values()))
        self.judge("new", "counter", "--from", "mine.py")
        self.write("solutions/counter/solution.py", COUNTER)
        self.assertEqual(files(), core + 1)
        self.assertEqual(files("--all"), sum(sizes.values()) + 1)
        self.write("cases/two-sum/regressions.txt", "")
        self.assertEqual(files(), core + 1 + sizes["two-sum"])


if __name__ == "__main__":
    main()
