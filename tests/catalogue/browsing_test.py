"""`list`, `start`, and `import` of what is no file.

usage: browsing_test.py JUDGE
"""

from desk import Desk, main

GENERATORS = """#include "gridjudge/v1.h"
int one(gridjudge::v1::Random&, int) { return 1; }
void add_more(int, gridjudge::v1::Generators& more) { more.worst_case("largest", one); }
void generators(gridjudge::v1::Generators& add) {
    // add.random("retired", one);
    add.random("first", [](gridjudge::v1::Random&, int) { int add = 1; return add; });
    %s
}
"""


class Listing(Desk):
    def slugs(self, *arguments: str) -> list[str]:
        slugs = [line["problem"] for line in self.lines("list", *arguments)]
        self.assertEqual(len(self.judge("list", *arguments).stdout.splitlines()), len(slugs))
        return slugs

    def test_filters_by_tags_and_by_words_without_a_compiler(self) -> None:
        self.forbid_compiling()
        self.write("cases/mine/problem.toml", 'format = 1\ntags = ["grid", "odd"]\nsignature = "int tally(int n)"\n')
        self.assertEqual(self.slugs("--tag", "odd"), ["mine"])
        self.assertEqual(self.slugs("TALLY"), ["mine"])
        self.assertEqual(self.slugs("--tag", "Go", "--tag", "design"), ["go-board"])
        self.assertEqual(self.slugs("island", "days"), ["minimum-number-of-days-to-disconnect-island"])
        self.assertEqual(self.slugs("eyes", "--tag", "grid"), ["go-two-eyes"])
        self.assertEqual(self.line("list", "mine")["tags"], ["grid", "odd"])
        self.assertRegex(self.judge("list").stdout, r"\A +1  two-sum +array hash-table")
        self.assertIn("generators", self.judge("list", "1").stdout)

    def test_finding_nothing_is_an_error(self) -> None:
        self.assertIn("did you mean 'graph'?", self.judge("list", "--tag", "grahp", status=2).stderr)
        self.assertIn("did you mean 'two-sum'?", self.judge("list", "tow-sum", status=2).stderr)
        self.assertIn("no problem matches", self.judge("list", "two-sum", "--tag", "go", status=2).stderr)

    def test_generators_are_built_only_if_reading_does_not_tell(self) -> None:
        self.write("cases/p/problem.toml", 'format = 1\nsignature = "int f(int n)"\nconstraints = ["1 <= n <= 9"]\n')
        self.write("generators/p.cpp", GENERATORS % "if (sizeof(int) > 1) add_more(0, add);")
        built = self.line("list", "p")["generators"]
        self.assertEqual(built, ["first", "largest", "small", "default"])
        self.forbid_compiling()
        for unclear in ("if (false) add_more(0, add);", 'add.random(std::string("a") + "b", one);', "absent(add);",
                        "if (true) return; add_more(0, add);", "auto& same = add; add_more(0, same);"):
            self.write("generators/p.cpp", GENERATORS % unclear)
            self.assertIn("compiler", self.line("list", "p", status=2)["message"], unclear)
        self.write("generators/p.cpp", GENERATORS % "add_more(0, add);")
        self.assertEqual(self.line("list", "p")["generators"], built)


class Starting(Desk):
    def test_shows_the_task_and_writes_a_starter_in_each_language(self) -> None:
        self.forbid_compiling()
        shown = self.judge("start", "1").stdout
        for part in ("1. Two Sum", "Exactly one pair", "Input: nums = [2,7,11,15], target = 9", "Output: [0,1]",
                     "2 <= nums.length <= 10^4", "judge submit two-sum.cpp"):
            self.assertIn(part, shown)
        self.assertEqual(self.line("start", "two-sum", "--lang", "py")["examples"][0],
                         {"input": [[2, 7, 11, 15], 9], "output": [0, 1]})
        self.assertIn("play: color in {1, 2}", self.line("start", "go-board", "--lang", "java")["constraints"])
        heads = {"two-sum.cpp": "twoSum(vector<int>& nums, int target) {\n\n", "two-sum.py": "def twoSum(self, nums",
                 "go-board.java": "public int play(int r, int c, int color)"}
        self.assertEqual({file.name for file in self.folder.iterdir()}, heads.keys())
        for name, head in heads.items():
            self.assertIn(head, (self.folder / name).read_text())

    def test_never_replaces_a_file(self) -> None:
        self.write("two-sum.cpp", "my work")
        (self.folder / "two-sum.py").symlink_to("elsewhere")
        self.assertIn("kept two-sum.cpp", self.judge("start", "two-sum").stdout)
        self.assertFalse(self.line("start", "two-sum", "--lang", "py")["written"])
        self.assertEqual((self.folder / "two-sum.cpp").read_text(), "my work")
        self.assertFalse((self.folder / "elsewhere").exists())

    def test_bad_usage_writes_nothing(self) -> None:
        self.judge("start", "two-sum", "--lang", "cobol", status=2)
        self.judge("start", "absent", status=2)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_import_of_a_name_says_that_it_ships_or_how_to_add_it(self) -> None:
        for name in ("1", "0001", "two-sum", "Two Sum", "https://leetcode.com/problems/two-sum/description/"):
            self.assertRegex(self.judge("import", name, status=2).stderr, "already ships.*judge start two-sum")
        self.assertIn("Paste the problem's statement", self.judge("import", "99999", status=2).stderr)
        self.assertIn("cannot read absent.json", self.judge("import", "absent.json", status=2).stderr)


if __name__ == "__main__":
    main()
