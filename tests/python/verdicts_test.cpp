// What a Python solution does, and the verdict that it must get.
#include "process/confinement.h"
#include "tests/python/desk.h"

namespace gridjudge::tests {
namespace {

class PythonVerdicts : public testing::Test {
protected:
    PythonVerdicts() { add_total(desk); }

    json submit(const std::string& text, std::vector<std::string> flags = {}) const {
        desk.write("mine.py", text);
        flags.insert(flags.begin(), {"submit", "mine.py"});
        return desk.result(flags);
    }

    // Of a method that returns the expression, where the answer has this type and should be `expected`.
    json returning(const std::string& type, const std::string& expression,
                   const std::string& expected) const {
        desk.write("cases/give/problem.toml",
                   fmt::format("format = 1\nsignature = \"{} give(int n)\"\n", type));
        desk.write("cases/give/examples.txt", fmt::format("Input: n = 1\nOutput: {}\n", expected));
        desk.write("give.py",
                   fmt::format("class Solution:\n    def give(self, n):\n        return {}\n", expression));
        return desk.result({"run", "give.py"});
    }

    const Desk desk;
};

TEST_F(PythonVerdicts, AnExceptionHasTheUsersLineAndNoFramesOfOurs) {
    json line = submit(python_total_after("if len(nums) > 2:\n    heappop([])"), {"--repro", "repro.py"});
    EXPECT_EQ(line["verdict"], "RE");
    EXPECT_EQ(message_of(line), "mine.py:4: uncaught exception IndexError: index out of range");
    EXPECT_EQ(line["failure"]["input"].dump(), "[[0,0,0]]");
    const Finished shown = run_reproduction(desk);
    EXPECT_EQ(shown.status, 1);
    EXPECT_THAT(shown.out, HasSubstr("heappop([])"));

    EXPECT_THAT(message_of(submit(python_total_after("statistics.mean([])"))),
                HasSubstr("mine.py:3: uncaught"));
    EXPECT_THAT(message_of(submit("size = 1 // 0\n" + python_total_after("size"))),
                HasSubstr("mine.py:1: uncaught exception ZeroDivisionError"));
}

TEST_F(PythonVerdicts, AMissingSelfOrPackageGetsAHint) {
    const std::pair<std::string, const char*> files[] = {
        {"class Solution:\n    def total(nums): return 1\n", "; is `self` missing before its parameters?"},
        {python_total_after("self.walk(1)") + "    def walk(n): pass\n",
         "but 2 were given; is `self` missing before its parameters?"},
        {python_total_after("Solution.walk(1)") + "    def walk(n): self.n = n\n",
         "; is `self` missing from the method's parameters?"},
        {python_total_after("walk(1)") + "    def walk(self, n): pass\n", "; did you mean `self.walk`?"},
        {python_total_after("import absent"), "No module named 'absent'; local files cannot be imported"},
        {python_total_after("self.walk(1)") + "    def walk(self): pass\n", nullptr},
        {python_total_after("walk(1)"), nullptr},
        {"class Solution:\n    def total(self): return 1\n", nullptr}};
    for (const auto& [text, hint] : files) {
        const std::string message = message_of(submit(text));
        EXPECT_EQ(contains(message, hint != nullptr ? hint : "`self"), hint != nullptr) << text << message;
    }
}

TEST_F(PythonVerdicts, TheWorkOfAGeneratorIsTimed) {
    const std::string slow =
        "(1 for now in [__import__('time').process_time] for end in [now() + 0.05] "
        "if any(now() > end for _ in count()))";
    for (json line : {returning("vector<int>", slow, "[1]"),
                      returning("vector<vector<int>>", "[" + slow + "]", "[[1]]")}) {
        EXPECT_EQ(line["verdict"], "AC") << line;
        EXPECT_GE(line["max_ms"], 49) << line;
    }
}

TEST_F(PythonVerdicts, ExitIsARuntimeError) {
    EXPECT_EQ(message_of(submit(python_total_after("exit()"))),
              "mine.py:3: called exit(0) instead of returning");
    EXPECT_EQ(message_of(submit(python_total_after("sys.exit(3)"))),
              "mine.py:3: called exit(3) instead of returning");
    EXPECT_EQ(submit(python_total_after("import os; os._exit(0)"))["verdict"], "RE");
}

TEST_F(PythonVerdicts, EndlessLoopsMemoryAndPrintsReachTheirLimits) {
    const std::pair<const char*, const char*> endless[] = {
        {"while True: pass", "TLE"},
        {"time = __import__('time'); time.sleep(99)", "TLE"},
        {"kept = []\nwhile True: kept.append(b'x' * 10**6)", "MLE"},
        {"while True: print('x' * 1000)", "OLE"}};
    for (const auto& [code, verdict] : endless) {
        EXPECT_EQ(submit(python_total_after(code), {"--repro", "repro.py"})["verdict"], verdict) << code;
        EXPECT_EQ(run_reproduction(desk).status, 1) << code;
    }
    EXPECT_EQ(submit(python_total_after("[0] * 10**15"))["verdict"], "MLE");
    EXPECT_EQ(
        submit(python_total_after("while True:\n    try: print('x' * 1000)\n    except: pass"))["verdict"],
        "OLE");
}

TEST_F(PythonVerdicts, TheLimitsHaveFactors) {
    desk.write("mine.py", python_total_after("kept = b'x' * (100 << 20)"));
    const Finished roomy = desk.judge({"run", "mine.py"});
    EXPECT_EQ(roomy.status, 0) << roomy.out;
    EXPECT_THAT(message_of(submit(python_total_after("kept = b'x' * (300 << 20)"))),
                HasSubstr("limit of 192 MiB"));
    EXPECT_EQ(submit(python_total_after(""))["time_limit_ms"], 2000);
    EXPECT_EQ(submit(python_total_after(""), {"--time-factor", "python=30"})["time_limit_ms"], 6000);
}

TEST_F(PythonVerdicts, EndlessRecursionIsARuntimeError) {
    for (const std::string decorator : {"", "@cache\n"}) {
        json line = submit(python_total_after(decorator + "def down(n): return down(n + 1)\ndown(0)"));
        EXPECT_EQ(line["verdict"], "RE") << line;
        EXPECT_THAT(message_of(line), HasSubstr("the recursion is endless or too deep"));
    }
}

TEST_F(PythonVerdicts, ADeepRecursionIsShrunkOnlyAsFarAsItOverflowsTheRealStack) {
    desk.write("cases/give/problem.toml",
               "format = 1\nsignature = \"int give(int n)\"\nconstraints = [\"0 <= n <= 10^6\"]\n");
    desk.write("cases/give/examples.txt", "Input: n = 1000000\nOutput: 0\n");
    desk.write("give.py", "def give(n):\n    return n and give(n - 1)\n");
    json line = desk.result({"submit", "give.py", "--stack-mib", "4"});
    EXPECT_EQ(line["verdict"], "RE");
    EXPECT_GT(line["failure"]["input"][0], 16'000) << line;
    EXPECT_LT(line["failure"]["input"][0], 1'000'000) << line;
}

TEST_F(PythonVerdicts, RunStopsAtAnEndlessRecursion) {
    desk.write("mine.py", python_total_after("if nums[0] > 1: self.total(nums)"));
    desk.write("five.txt", "[1]\n[2]\n[3]\n[4]\n[5]\n");
    json line = desk.result({"run", "mine.py", "--input", "five.txt", "--stack-mib", "4"});
    EXPECT_EQ(line["verdict"], "RE");
    EXPECT_EQ(line["cases"], 2) << line;
}

TEST_F(PythonVerdicts, RecursionMayPassThroughEachCellOfALargeGrid) {
    desk.write("mine.py",
               python_total_after("@cache\ndef down(n): return n == 0 or max(down(k) for k in [n - 1])\n"
                                  "assert down(250_000)"));
    json line = desk.result({"run", "mine.py", "--memory-limit-mib", "256", "--time-limit-ms", "1000"});
    EXPECT_EQ(line["verdict"], "AC") << line;
}

TEST_F(PythonVerdicts, StateThatCarriesOverIsNamed) {
    json line = submit("def total(nums, seen=[]):\n    seen += nums\n    return sum(seen)\n",
                       {"--repro", "repro.py"});
    EXPECT_EQ(line["verdict"], "WA");
    EXPECT_THAT(message_of(line), HasSubstr("state carries over"));
    EXPECT_THAT(run_reproduction(desk).out, HasSubstr("wrong answer"));
}

TEST_F(PythonVerdicts, PrintsAreShown) {
    json line = submit(python_total_after("print('é', nums); print('aside', file=sys.stderr); return 99"));
    EXPECT_EQ(line["failure"]["prints"], "é [0]\naside\n") << line;
}

TEST_F(PythonVerdicts, WhatPassesForAValue) {
    const std::array<const char*, 3> passing[] = {
        {"vector<int>", "(1, True)", "[1,1]"},
        {"vector<int>", "deque([3, 4])", "[3,4]"},
        {"vector<int>", "map(abs, [-5])", "[5]"},
        {"vector<long long>", "range(2**40, 2**40 + 1)", "[1099511627776]"},
        {"vector<vector<int>>", "{(1, 2)}", "[[1,2]]"},
        {"vector<vector<string>>", "{0: ['é']}.values()", R"([["é"]])"},
        {"vector<string>", "''", "[]"},
        {"vector<char>", "'ab'", R"(["a","b"])"},
        {"vector<double>", "[1, 2.5]", "[1.0,2.5]"},
        {"vector<bool>", "[0, True]", "[false,true]"},
        {"double", "__import__('fractions').Fraction(1, 4)", "0.25"},
        {"int", "-2**31", "-2147483648"},
        {"ListNode*", "ListNode('-7')", "[-7]"},
        {"TreeNode*", "None", "[]"}};
    for (const auto& [type, expression, expected] : passing) {
        json line = returning(type, expression, expected);
        EXPECT_EQ(line["verdict"], "AC") << expression << line;
    }
}

TEST_F(PythonVerdicts, AWrongTypeIsAWrongAnswerThatSaysSo) {
    const std::array<const char*, 4> failing[] = {
        {"bool", "None", "false", "returned None instead of True or False; is a `return` missing?"},
        {"bool", "2", "true", "returned the int 2 instead of True or False"},
        {"int", "4 / 2", "2", "returned the float 2.0 instead of an integer"},
        {"int", "'2'", "2", "returned the str '2' instead of an integer"},
        {"int", "2**32 + 2", "2", "returned 4294967298, which does not fit in a 32-bit integer"},
        {"long long", "10**5000", "2", "returned a number of 16,610 bits"},
        {"double", "'1.0'", "1.0", "returned the str '1.0' instead of a number"},
        {"string", "['a']", R"("a")", "returned a value of the type list instead of a string"},
        {"vector<int>", "None", "[]", "returned None instead of a list"},
        {"vector<vector<int>>", "[iter([1, None])]", "[[1,0]]", "a list that holds a list that holds None"},
        {"vector<char>", "['ab', '']", R"(["a","b"])", "the str 'ab' instead of one character"},
        {"ListNode*", "[1]", "[1]", "the type list instead of a ListNode"},
        {"TreeNode*", "TreeNode(None)", "[0]", "a node whose `val` is None"}};
    for (const auto& [type, expression, expected, words] : failing) {
        json line = returning(type, expression, expected);
        EXPECT_EQ(line["verdict"], "WA") << expression;
        EXPECT_THAT(message_of(line), HasSubstr(words));
    }
}

TEST_F(PythonVerdicts, WorkInPlaceIsReadFromTheArgument) {
    desk.write("cases/keep/problem.toml",
               "format = 1\nsignature = \"int keep(vector<int>& nums)\"\noutput = \"nums\"\n");
    desk.write("cases/keep/examples.txt", "Input: nums = [0,5,0,6]\nOutput: [5,6]\n");
    const auto run = [&](const std::string& body) {
        desk.write("keep.py", "def keep(nums):\n    " + body + "\n");
        return desk.result({"run", "keep.py"});
    };
    EXPECT_EQ(run("nums[:] = [*filter(None, nums), '_']; return 2")["verdict"], "AC");
    EXPECT_EQ(run("nums = [*filter(None, nums)]; return 2")["verdict"], "WA");
    EXPECT_THAT(message_of(run("return 5")),
                HasSubstr("returned the length 5, but the array has 4 elements"));
}

TEST_F(PythonVerdicts, SetsHaveTheSameOrderInEachRunAndInTheReproduction) {
    const std::string text = python_total_after("print(*set(ascii_lowercase), sep=''); return 99");
    const std::string order = submit(text)["failure"]["prints"];
    EXPECT_EQ(order.size(), 27U);
    EXPECT_EQ(submit(text, {"--repro", "repro.py"})["failure"]["prints"], order);
    EXPECT_THAT(run_reproduction(desk).out, HasSubstr(order));
}

TEST_F(PythonVerdicts, ItIsConfined) {
    if (confinement_support().landlock_version > 0) {
        const fs::path own = desk.write("private.txt", "1");
        for (const std::string& code : {fmt::format("open('{}').read()", own.string()),
                                        fmt::format("import os; os.listdir('{}')", desk.path().string())})
            EXPECT_THAT(message_of(submit(python_total_after(code))), HasSubstr("PermissionError")) << code;
    }
    const fs::path made = desk.path() / "made.txt";
    for (const std::string& code :
         {fmt::format("open('{}', 'w')", made.string()), std::string("import os; os.fork()")})
        EXPECT_THAT(message_of(submit(python_total_after(code))), HasSubstr("PermissionError")) << code;
    EXPECT_FALSE(fs::exists(made));
}

TEST_F(PythonVerdicts, PythonChecksOtherLanguages) {
    desk.write("brute.py", python_total_after(""));
    desk.write("fast.cpp", total_after("if (nums.size() == 3) return 0;"));
    json line = desk.result({"stress", "fast.cpp", "--against", "brute.py", "--cases", "5000"});
    EXPECT_EQ(line["verdict"], "WA") << line;
    EXPECT_EQ(line["failure"]["input"][0].size(), 3U);
}

TEST_F(PythonVerdicts, AReferenceWithExactTypesGivesTheSignature) {
    desk.write("brute.cpp",
               solution_with("int tally(vector<char>& all, char one) { return ranges::count(all, one); }"));
    for (const char* head : {"tally(all, one)", "tally(all: List[str], one: str) -> int"}) {
        desk.write("fast.py", fmt::format("def {}:\n    return all.count(one)\n", head));
        json line = desk.result({"stress", "fast.py", "--against", "brute.cpp", "--cases", "500"});
        EXPECT_EQ(line["verdict"], "AC") << line;
    }
}

TEST_F(PythonVerdicts, AReferenceMayFailOrHangWhereThereIsNoAnswer) {
    desk.write("cases/find/problem.toml", R"toml(format = 1
signature = "int findZero(vector<int>& nums)"
constraints = ["1 <= nums.length <= 3", "0 <= nums[i] <= 2", "answer_exists"]
time_limit_ms = 100
)toml");
    desk.write("cases/find/examples.txt", "Input: nums = [1,0]\nOutput: 1\n");
    desk.write("mine.py", "def findZero(nums):\n    return (nums + [0]).index(0) if 0 in nums else 7\n");
    for (const char* body : {"return nums.index(0)", "if 0 in nums: return nums.index(0)",
                             "while 0 not in nums: pass\n    return nums.index(0)"}) {
        desk.write("solutions/find/solution.py", fmt::format("def findZero(nums):\n    {}\n", body));
        json line = desk.result({"submit", "mine.py"});
        EXPECT_EQ(line["verdict"], "AC") << body << line;
        EXPECT_GT(line["cases"], 10) << body << line;
    }
}

}  // namespace
}  // namespace gridjudge::tests
