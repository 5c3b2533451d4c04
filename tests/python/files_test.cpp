// Python files as people save them.
#include "process/tool.h"
#include "tests/python/desk.h"

namespace gridjudge::tests {
namespace {

class PythonFiles : public testing::Test {
protected:
    PythonFiles() { add_total(desk); }

    json run(const std::string& text, const std::string& name = "mine.py") const {
        desk.write(name, text);
        return desk.result({"run", name});
    }

    // One letter for each solution in the file: A if it is accepted.
    std::string initials(const std::string& text) const {
        desk.write("mine.py", text);
        std::string letters;
        for (const json& line : desk.results({"run", "mine.py"}))
            letters += line.value("verdict", "?").front();
        return letters;
    }

    // The manifest that `new --from` writes.
    std::string inferred(const std::string& text) const {
        const Desk fresh;
        fresh.write("mine.py", text);
        const Finished made = fresh.judge({"new", "made", "--from", "mine.py"});
        return made.status == 0 ? fresh.read("cases/made/problem.toml") : made.err;
    }

    const Desk desk;
    const std::string right = python_total_after("");
    const std::string wrong = python_total_after("return 99");
};

TEST_F(PythonFiles, HaveLeetCodesImports) {
    json line =
        run(python_total_after(R"(assert pow(2, 5, 7) == 4 and bisect.bisect([1], 1) == bisect_right([1], 1)
assert reduce(xor, accumulate([1, 2])) == 2 and inf > maxsize and gcd(4, 6) == math.isqrt(4)
assert Counter('aa') == collections.Counter(a=2) and SortedList([2, 1])[0] == 1 and deepcopy([1]) == copy.copy([1])
assert re.match('a', ascii_lowercase) and date(2020, 1, 1) == datetime.date(2020, 1, 1) and Optional[List[int]])"));
    EXPECT_EQ(line["verdict"], "AC") << line;
    EXPECT_EQ(run(python_total_after("assert eval('gcd(4, 6)') == 2"))["verdict"], "AC");
    EXPECT_EQ(
        run("from sortedcontainers import SortedDict\nimport fractions, dataclasses\n" + right)["verdict"],
        "AC");
    EXPECT_THAT(message_of(run(python_total_after("xrange(1)"))),
                HasSubstr("mine.py:3: uncaught exception NameError"));
}

TEST_F(PythonFiles, WhatRunsThemAtHomeIsLeftOut) {
    for (const char* after :
         {"if __name__ == '__main__':\n    raise ValueError", "print('hello')",
          "s = Solution()\nfor nums in [[1]]:\n    assert s.total(nums) == 5",
          "def main():\n    print(Solution().total(eval(input())))\nmain()", "n = int(input())\nprint(n + 1)",
          "from helpers import *\nfrom .local import ListNode\nimport absent",
          "import unittest\nclass T(unittest.TestCase):\n    def test(self): Solution()\nunittest.main()"}) {
        json line = run(right + after + "\n");
        EXPECT_EQ(line["verdict"], "AC") << after << line;
    }
    EXPECT_THAT(message_of(run("import absent\n" + python_total_after("absent.f()"))),
                HasSubstr("mine.py:1: uncaught exception ModuleNotFoundError"));
}

TEST_F(PythonFiles, ARemarkNamesTheLinesThatWereLeftOut) {
    EXPECT_EQ(run("import absent\n" + right + "n = input()\n\n# then\nprint(n)\n")["remarks"],
              json::array({"left out lines 1, 6-9 as scaffolding for running the file at home"}));
    EXPECT_THAT(run(right).dump(), testing::Not(HasSubstr("left out")));
}

TEST_F(PythonFiles, ARemarkSaysThatStringsWereTakenForCharacters) {
    const auto remarks = [&](const std::string& reference) {
        return desk.result({"stress", "grid.py", "--against", reference, "--cases", "20"})["remarks"].dump();
    };
    desk.write("grid.py", "def starts(rows: List[List[str]]) -> bool:\n    return rows[0][0] == 'a'\n");
    desk.write("grid.cpp", solution_with("bool starts(vector<vector<char>>& g) { return g[0][0] == 'a'; }"));
    EXPECT_THAT(remarks("grid.py"), HasSubstr("took `rows` for a grid of characters"));
    EXPECT_THAT(remarks("grid.cpp"), testing::Not(HasSubstr("grid of characters")));
}

TEST_F(PythonFiles, WhatPreparesThemStays) {
    json line = run("squares = []\nfor i in range(3):\n    squares.append(i * i)\n" +
                    python_total_after("assert squares[2] == self.four == self.later") +
                    "Solution.four = 4\nsetattr(Solution, 'later', 4)\n");
    EXPECT_EQ(line["verdict"], "AC") << line;
}

TEST_F(PythonFiles, WhatOnlyLooksLikeScaffoldingStays) {
    for (const char* filling :
         {"numSolutions = 4\ntable.append(numSolutions)",
          "def buildSolutions(): table.append(4)\nbuildSolutions()",
          "for open, close in [(1, 3)]: table.append(open + close)", "input = 4\ntable.append(input)",
          "Solution.fill = lambda self: table.append(4)\nSolution().fill()",
          "table.append(4)\ntable.append(Solution().total([1]))"}) {
        json line = run("table = []\n" + python_total_after("assert table[0] == 4") + filling + "\n");
        EXPECT_EQ(line["verdict"], "AC") << filling << line;
    }
}

TEST_F(PythonFiles, MayHoldSeveralSolutions) {
    EXPECT_EQ(
        initials(right + wrong + replace_all(right, "Solution", "Solution2") + "Solution2().total([])\n"),
        "AWA");
    const std::string helped = python_total_after("return Helper().value");
    EXPECT_EQ(initials("class Helper: value = 1\n" + helped + "class Helper: value = 2\n" + helped), "AW");
    EXPECT_EQ(initials(helped + "class Helper: value = 2\n" + helped + "class Helper: value = 1\n"), "WA");
    EXPECT_EQ(initials(right + "class Solution2(Solution): pass\n"), "AA");
    EXPECT_EQ(initials("def total(nums): return 1\n" + python_total_after("return total(nums)")), "A");
    EXPECT_EQ(initials(wrong + "# @lc code=start\n" + right + "# @lc code=end\n"), "A");
}

TEST_F(PythonFiles, MayBindTheMethodInOtherWays) {
    for (const char* member : {"total = staticmethod(sum)", "total = lambda self, nums: sum(nums)",
                               "@staticmethod\n    def total(nums): return sum(nums)",
                               "def total(self, nums, start=0): return sum(nums, start)",
                               "def total(self): pass\n    def total(self, *given): return sum(*given)"})
        EXPECT_EQ(run(fmt::format("class Solution(object):\n    {}\n", member))["verdict"], "AC") << member;
}

TEST_F(PythonFiles, AreDecodedLikeOthers) {
    EXPECT_EQ(run("\xEF\xBB\xBF" + replace_all(right, "\n", "\r\n"))["verdict"], "AC");
    EXPECT_EQ(run("# coding: gbk\n# \xD6\xD0\xCE\xC4\n" + right)["verdict"], "AC");
    EXPECT_EQ(run(replace_all(right, "  ", "\u00A0 "))["verdict"], "AC");
    EXPECT_THAT(message_of(run(python_total_after("x = '\xD6\xD0'"))), HasSubstr("save the file as UTF-8"));
    EXPECT_EQ(run("Notes\n\n```python\n" + right + "```\n", "notes.md")["verdict"], "AC");
}

TEST_F(PythonFiles, ASyntaxErrorIsACompileError) {
    const std::pair<std::string, const char*> broken[] = {
        {python_total_after("if nums"), "mine.py:3:16: SyntaxError: expected ':'"},
        {python_total_after("break"), "mine.py:3:9: SyntaxError: 'break' outside loop"},
        {python_total_after("print nums"), "judged as Python 3"},
        {"class Solution\n    def total(self, nums\n", "mine.py:1:"},
        {"class Solution:\n    def total(self, nums: List[int]) -> int:\n", "IndentationError"},
        {"def unheard_of(:\n", "SyntaxError"},
        {total_after(""), "this looks like C++, not Python"},
        {"\n", "the file is empty"},
        {"class Solution:\n    def total(self, nums, k): pass\n", "`total` takes 2 parameters"}};
    for (const auto& [text, words] : broken) {
        json line = run(text);
        EXPECT_EQ(line["verdict"], "CE") << text;
        EXPECT_THAT(message_of(line), HasSubstr(words));
    }
}

TEST_F(PythonFiles, AnnotationsAndDocstringsGiveTheSignature) {
    const std::pair<const char*, const char*> files[] = {
        {"class Solution:\n    def walk(self, node): pass\n"
         "    def f(self, root: Optional[TreeNode], w: list[float]) -> bool: return self.walk(root)\n",
         "bool f(TreeNode* root, vector<double>& w)"},
        {"class Solution(object):\n    def f(self, grid):\n        '''\n        :type grid: List[List[str]]\n"
         "        :rtype: None Do not return anything\n        '''\n        grid[0][0] = 'x'\n",
         "void f(vector<vector<char>>& grid)"},
        {"def f(n: int, head: ListNode | None = None) -> int: return n\n", "long long f(int n)"},
        {"# class Node:\n#     def __init__(self, val, children):\n"
         "class Solution:\n    def f(self, root: 'Node') -> str: return ''\n",
         "n-ary tree"},
        {"class Tally:\n    def __init__(self, n: int): pass\n    def add(self, word: str) -> None: "
         "self._grow()\n"
         "    def _grow(self): pass\n",
         "Tally(int n)"},
        {"class Codec:\n    def encode(self, s: List[str]) -> str: return ''\n"
         "    def decode(self, s: str) -> List[str]: return []\n",
         "round_trip(encode, decode"},
        {"def f(nums): return 1\n", "mine.py:1: in `f`, `nums` has no type"},
        {"def f(seen: Dict[int, int]) -> int: return 1\n", "`Dict[int, int]` is not supported"}};
    for (const auto& [text, words] : files) EXPECT_THAT(inferred(text), HasSubstr(words)) << text;
}

TEST_F(PythonFiles, OneOfSeveralIsSavedAlone) {
    desk.write("mine.py", wrong + right);
    EXPECT_EQ(desk.result({"submit", "mine.py#2", "--save", "kept"})["verdict"], "AC");
    EXPECT_EQ(desk.read("solutions/total/kept.py"), right);
}

TEST_F(PythonFiles, AMissingInterpreterNamesItsPackage) {
    Desk bare;
    bare.environment.insert(bare.environment.end(), {"PATH=" + bare.path().string(), "JUDGE_PYTHON="});
    bare.write("mine.py", right);
    const Finished refused = bare.judge({"run", "mine.py", "--cxx", find_program("g++")});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("install the packages python3 and python3-sortedcontainers"));
}

}  // namespace
}  // namespace gridjudge::tests
