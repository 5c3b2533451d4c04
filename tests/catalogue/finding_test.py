"""Which shipped problem a file is taken for.

usage: finding_test.py JUDGE

A copy of the judge ships the real manifests and nothing else, and the files fail at once, so no C++ is compiled.
"""

import shutil

from desk import Desk, main

SEARCH = "int search(vector<int>& nums, int target)"
PROFIT = "int maxProfit(vector<int>& prices)"
ROB = "int rob(vector<int>& nums)"
TWO_SUM = "vector<int> twoSum(vector<int>& nums, int target)"
MATCH = "bool isMatch(string s, string p)"
UNIQUE = "int lengthOfLongestSubstring(string s)"
STOCK = "best-time-to-buy-and-sell-stock"
ROTATED = "search-in-rotated-sorted-array"
SORTED_SUM = "two-sum-ii-input-array-is-sorted"
TIE = "a tie"


def cpp(*heads: str, name: str = "Solution") -> str:
    """A head without a body gets an empty one."""
    methods = "".join(f"{head}\n" if head.endswith("}") else f"{head} {{}}\n" for head in heads)
    return f"class {name} {{\npublic:\n{methods}}};\n"


def python(*heads: str) -> str:
    return "class Solution:\n" + "".join(f"    def {head}\n        return 1 // 0\n" for head in heads)


class Finding(Desk):
    def setUp(self) -> None:
        super().setUp()
        real = self.program.parent.parent / "share/gridjudge"
        share = self.folder.parent / "share/gridjudge"
        for file in [*real.glob("cases/*.txt"), *real.glob("cases/*/problem.toml")]:
            (share / file.relative_to(real)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, share / file.relative_to(real))
        (share / "runtime").symlink_to(real / "runtime")
        (self.folder.parent / "bin").mkdir()
        self.program = shutil.copy(self.program, self.folder.parent / "bin/judge")

    def expect(self, *rows: tuple[str, str, str | None]) -> None:
        """Each row has a path, its text and its problem."""
        paths = [self.write(f"in/{number}/x/y/{path}", text) for number, (path, text, _) in enumerate(rows)]
        results = {line.get("solution"): line for line in self.lines("submit", "in", "--size", "2", status=None)}
        for path, (_, text, slug) in zip(paths, rows):
            with self.subTest(path, text=text):
                is_tie = "fits several problems" in results[path].get("message", "")
                self.assertEqual(TIE if is_tie else results[path].get("problem"), slug, results[path])

    def test_every_starter_finds_its_own_problem(self) -> None:
        slugs = [problem["problem"] for problem in self.lines("list")]
        for slug in slugs:
            self.judge("start", slug)
        found = {line["solution"]: line.get("problem") for line in self.lines("submit", ".", status=1)}
        self.assertEqual(found, {f"{slug}.cpp": slug for slug in slugs})

    def test_types_and_names_of_parameters_tell_problems_apart(self) -> None:
        self.expect(("mine.cpp", cpp("bool isPalindrome(int n)"), "palindrome-number"),
                    ("mine.cpp", cpp("bool isPalindrome(string text)"), "valid-palindrome"),
                    ("mine.cpp", cpp("int maxDepth(Node* root)"), "maximum-depth-of-n-ary-tree"),
                    ("mine.cpp", cpp(TWO_SUM), "two-sum"),
                    ("mine.cpp", cpp(TWO_SUM.replace("nums", "numbers")), SORTED_SUM),
                    ("mine.cpp", cpp(TWO_SUM.replace("nums", "a")), TIE),
                    ("mine.cpp", cpp(SEARCH), TIE),
                    ("mine.py", python("isPalindrome(self, head):"), "palindrome-linked-list"),
                    ("mine.py", python("isPalindrome(self, a: str) -> bool:"), "valid-palindrome"),
                    ("mine.py", python("isPalindrome(self, a):"), TIE),
                    ("Solution.java", "class Solution { public int[] twoSum(int[] numbers, int target) { no; } }",
                     SORTED_SUM))

    def test_names_and_numbers_in_the_path_break_ties(self) -> None:
        names = ["0213-house-robber-ii", "213", "213-2", "lc213", "Solution213", "houseRobberII", "houserobberii",
                 "213.打家劫舍-ii", "rob-ii", "0200-0299/0213.House Robber II/Solution2", "house-robber/house-robber-ii",
                 "house-robber-ii/wrong_answer/greedy", "07-house-robber-ii"]
        self.expect(*((f"{name}.cpp", cpp(ROB), "house-robber-ii") for name in names),
                    ("house_robber.cpp", cpp(ROB), "house-robber"),
                    ("Graphs II/house-robber.cpp", cpp(ROB), "house-robber"),
                    ("mine.cpp", "// @lc app=leetcode id=198 lang=cpp\n" + cpp(ROB), "house-robber"),
                    ("0167-two-sum.cpp", cpp(TWO_SUM), SORTED_SUM),
                    ("0167/Solution1.cpp", cpp(TWO_SUM), SORTED_SUM),
                    ("binary-search/mine.cpp", cpp(SEARCH), TIE),
                    ("jump_game.cpp", cpp("int jump(vector<int>& nums)"), "jump-game-ii"),
                    ("binary-search/0033.cpp", cpp(SEARCH), ROTATED),
                    (f"{ROTATED}/binary_search.cpp", cpp(SEARCH), ROTATED),
                    ("subsets/mine.cpp", cpp("vector<vector<int>> subsetsWithDup(vector<int>& nums)"), "subsets-ii"),
                    ("binary-search/rotated.cpp", cpp(SEARCH), TIE),
                    ("house-robber-2.cpp", cpp(ROB), TIE))

    def test_other_numbers_in_the_path_do_no_harm(self) -> None:
        names = ["attempt2", "2024-01-05", "100-days-of-code/mine", "hand-ins/017", "student1234", "01-strings/mine",
                 "leetcode-75/mine", "003-strings/mine", "2024-01-15-longest"]
        self.expect(*((f"{name}.cpp", cpp(UNIQUE), "longest-substring-without-repeating-characters") for name in names))

    def test_a_file_for_a_problem_that_does_not_ship_is_taken_for_none(self) -> None:
        rows = [("0123.cpp", cpp(PROFIT)), (f"{STOCK}-iii.cpp", cpp(PROFIT)), ("stockIV.cpp", cpp(PROFIT)),
                (f"0123-{STOCK}.cpp", cpp(PROFIT)), ("0188-mine.cpp", cpp(PROFIT)), ("3999-new.cpp", cpp(UNIQUE)),
                (f"0188-{STOCK}.cpp", cpp(PROFIT)), ("0999-two-sum-with-a-twist.cpp", cpp(TWO_SUM)),
                ("binary-search/mine.cpp", cpp("TreeNode* searchBST(TreeNode* root, int val)")),
                ("44.cpp", cpp(MATCH)), ("wildcard-matching/mine.cpp", cpp(MATCH)),
                ("mine.cpp", "// @lc app=leetcode id=44 lang=cpp\n" + cpp(MATCH)),
                ("single-number-2.cpp", cpp("int singleNumber(vector<int>& nums)")),
                ("mine.cpp", cpp("int maxProfit(int k, vector<int>& prices)")),
                ("mine.cpp", cpp("int longestPalindrome(string s)")),
                ("mine.cpp", cpp("TreeNode* buildTree(vector<int>& inorder, vector<int>& postorder)")),
                ("mine.py", python("rob(self, root):")),
                ("minimum-path-sum.cpp", cpp("int minPathSum(vector<vector<int>>& grid)")),
                ("mine.cpp", cpp("LFUCache(int capacity)", "int get(int key)", "void put(int key, int value)",
                                 name="LFUCache"))]
        self.expect(*((path, text, None) for path, text in rows))

    def test_a_helper_is_no_solution(self) -> None:
        helper = "ListNode* reverseList(ListNode* head)"
        self.expect(("mine.cpp", cpp(helper, "int pairSum(ListNode* head) { reverseList(head); }"), None),
                    ("binary-search/mine.cpp", cpp(SEARCH, "int f(vector<int>& a) { return search(a, 0); }"), None),
                    ("mine.py", python("reverseList(self, head):", "f(self, a):\n        self.reverseList(a)"), None),
                    ("mine.py", python("reverseList(self, head):",
                                       "reorderList(self, a):\n        self.reverseList(a)"), "reorder-list"),
                    ("mine.cpp", cpp(helper) + "void show(ListNode* a) { Solution().reverseList(a); }",
                     "reverse-linked-list"))

    def test_a_file_with_a_slip_gets_its_problem_and_a_compile_error(self) -> None:
        self.expect(("two-sum.cpp", cpp(TWO_SUM.replace("twoSum", "twosum")), "two-sum"),
                    ("mine.cpp", cpp("bool coinChange(vector<int>& coins, int amount)"), "coin-change"))

    def test_messages_say_what_to_do(self) -> None:
        def message(path: str, head: str, status: int = 2) -> str:
            return self.judge("submit", self.write(path, cpp(head)), status=status).stderr

        self.assertIn(f"binary-search, {ROTATED}; choose one with --problem", message("mine.cpp", SEARCH))
        self.assertRegex(message("44.cpp", MATCH), r"wildcard-matching \(44\), which the judge does not ship")
        self.assertRegex(message("mine.cpp", "int elsewhere(int n)"), "judge import .* --from mine.cpp.*judge new")
        self.assertRegex(message("mine.cpp", MATCH, 1), "taken for regular-expression-matching; .* wildcard-matching")
        self.assertNotIn("taken for", message("10.cpp", MATCH, 1))

    def test_a_failure_is_in_doubt_if_the_file_may_be_for_another_problem(self) -> None:
        rob, two_sum = python("rob(self, nums):"), python("twoSum(self, numbers, target):")
        for path, text, rival in (("house_robber_circular.py", rob, "house-robber-ii (213)"),
                                  ("two-sum/sorted.py", two_sum, SORTED_SUM),
                                  ("mine.py", python("isMatch(self, s, p):"), "wildcard-matching (44)"),
                                  ("house_robber.py", rob, None),
                                  ("house-robber-ii-dp.py", rob, None),
                                  ("mine.py", two_sum, None)):
            with self.subTest(path):
                result = self.line("submit", self.write(path, text), "--size", "3", status=1)
                self.assertEqual((result["verdict"], result["verified"]), ("RE", rival is None))
                self.assertIn(rival or "[]", str(result.get("doubts", [])))

    def test_a_problem_of_the_workspace_wins_unless_the_path_names_another(self) -> None:
        self.write("cases/my-sum/problem.toml", f'format = 1\nsignature = "{TWO_SUM}"\n')
        self.write("cases/house-robber/problem.toml", f'format = 1\nsignature = "{ROB}"\n')
        self.write("cases/stock/problem.toml", f'format = 1\nleetcode = 121\nsignature = "{PROFIT}"\n')
        self.write("cases/text/problem.toml", 'format = 1\nsignature = "bool isPalindrome(string s)"\n')
        self.expect(("mine.cpp", cpp(TWO_SUM), "my-sum"), ("0001-two-sum.cpp", cpp(TWO_SUM), "my-sum"),
                    ("mine.cpp", cpp(ROB), "house-robber"), ("house-robber-ii.cpp", cpp(ROB), "house-robber-ii"),
                    (f"{STOCK}.cpp", cpp(PROFIT), "stock"), (f"{STOCK}-ii.cpp", cpp(PROFIT), f"{STOCK}-ii"),
                    ("house-robber/213.cpp", cpp(ROB), "house-robber-ii"),
                    ("house-robber/house-robber-ii.cpp", cpp(ROB), "house-robber-ii"),
                    ("mine.cpp", cpp("bool isPalindrome(int x)"), "palindrome-number"))
        notices = self.judge("submit", self.write("0001.cpp", cpp(TWO_SUM)), status=1).stderr
        self.assertIn("taken for my-sum; it may also be for two-sum", notices)


if __name__ == "__main__":
    main()
