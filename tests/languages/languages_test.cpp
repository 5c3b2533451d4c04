// What C++, Python and Java share. tests/python and tests/java have what is each one's own.
#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// Each has START where the best so far begins: right with the first element, and wrong with 0.
const std::map<std::string, std::string> sources{
    {".cpp", solution_with("int peak(vector<int>& nums) { int best = START; "
                           "for (int x : nums) best = max(best, x); return best; }")},
    {".py",
     "class Solution:\n    def peak(self, nums: List[int]) -> int:\n        return max(START, *nums)\n"},
    {".java",
     "class Solution { public int peak(int[] nums) { int best = START; "
     "for (int x : nums) best = Math.max(best, x); return best; } }\n"},
};

std::string right_in(const std::string& ending) {
    return replace_all(sources.at(ending), "START", "nums[0]");
}

std::string wrong_in(const std::string& ending) {
    return replace_all(sources.at(ending), "START", "0");
}

class Languages : public testing::Test {
protected:
    Languages() {
        desk_.write("cases/peak/problem.toml", R"toml(format = 1
signature = "int peak(vector<int>& nums)"
constraints = ["1 <= nums.length <= 50", "-9 <= nums[*] <= 9"]
)toml");
        desk_.write("cases/peak/examples.txt", "Input: nums = [1,3,2]\nOutput: 3\n");
        desk_.write("solutions/peak/solution.py", right_in(".py"));
    }

    Desk desk_;
};

TEST_F(Languages, EachOnesConstantsBecomeInputs) {
    desk_.write("cases/peak/problem.toml", R"toml(format = 1
signature = "int peak(vector<int>& nums)"
constraints = ["1 <= nums.length <= 50", "-1000000 <= nums[*] <= 1000000"]
)toml");
    const std::map<std::string, std::string> starts{
        {".cpp", "nums[0] == -((1 << 16) + int(1e5)) ? 0 : nums[0]"},
        {".py", "0 if nums[0] == -(2**16 + 10**5) else nums[0]"},
        {".java", "nums[0] == -((1 << 16) + 100_000) ? 0 : nums[0]"}};
    for (const auto& [ending, start] : starts) {
        desk_.write("mine" + ending, replace_all(sources.at(ending), "START", start));
        for (const char* command : {"submit", "stress"}) {
            const json result = desk_.result({command, "mine" + ending});
            ASSERT_EQ(result["verdict"], "WA") << command << ending;
            EXPECT_EQ(result["failure"]["input"], json::parse("[[-165536]]")) << command << ending;
            EXPECT_THAT(result["failure"]["origin"].get<std::string>(), HasSubstr("the source's -165536"));
        }
    }
}

TEST_F(Languages, AnyChecksAnyOther) {
    for (const auto& [mine, text] : sources) {
        for (const auto& [theirs, other_text] : sources) {
            desk_.write("wrong" + mine, wrong_in(mine));
            desk_.write("right" + theirs, right_in(theirs));
            const json result = desk_.result({"stress", "wrong" + mine, "--against", "right" + theirs});
            EXPECT_EQ(result["verdict"], "WA") << mine << theirs;
            EXPECT_EQ(result["failure"]["input"], json::parse("[[-1]]")) << mine << theirs;
        }
    }
}

TEST_F(Languages, AReferenceInAnyMayRuleOutInputs) {
    desk_.write("positive.py", replace_all(right_in(".py"), "return",
                                           "if max(nums) < 0: gridjudge.discard()\n        return"));
    desk_.write("positive.java",
                replace_all(right_in(".java"), "return", "if (best < 0) Gridjudge.discard(); return"));
    desk_.write("wrong.py", wrong_in(".py"));
    for (const char* reference : {"positive.py", "positive.java"}) {
        const json result = desk_.result({"submit", "wrong.py", "--against", reference});
        EXPECT_EQ(result["verdict"], "AC") << result;
        EXPECT_EQ(result["verified"], true) << result;
        EXPECT_THAT(desk_.result({"submit", reference}).dump(), HasSubstr("only the reference may do"));
    }
}

TEST_F(Languages, NoValueSaysThatThereIsNoAnswerAndACrashMayNot) {
    const Desk desk;
    desk.write("cases/pick/problem.toml", R"toml(format = 1
signature = "vector<int> pick(vector<int>& nums)"
constraints = ["1 <= nums.length <= 3", "0 <= nums[i] <= 2", "answer_exists"]
)toml");
    desk.write("cases/pick/examples.txt", "Input: nums = [1,0]\nOutput: [1]\n");
    desk.write("mine.py", "def pick(nums):\n    return [1]\n");
    const auto against = [&](const std::string& name, std::string_view otherwise) {
        const std::string text = name.ends_with(".py")
                                     ? "def pick(nums):\n    if nums[0] == 1: return [1]\n    ELSE\n"
                                     : "class Solution { public int[] pick(int[] a) { if (a[0] == 1) return "
                                       "new int[] {1}; ELSE; } }";
        desk.write(name, replace_all(text, "ELSE", otherwise));
        json result = desk.result({"submit", "mine.py", "--against", name});
        EXPECT_EQ(result["verdict"], "AC") << result;
        // Thirteen inputs have an answer.
        EXPECT_EQ(result["stages"][1]["cases"], 13) << result;
        EXPECT_EQ(result["compared"], result["cases"]) << result;
        return result.value("doubts", json::array()).dump();
    };
    EXPECT_EQ(against("brute.py", "return None"), "[]");
    EXPECT_EQ(against("brute.java", "return null"), "[]");
    EXPECT_THAT(against("brute.py", "nums[9]"), HasSubstr("have the reference call gridjudge.discard() on"));
    EXPECT_THAT(against("brute.java", "return new int[-1]"), HasSubstr("call Gridjudge.discard() on"));
}

TEST_F(Languages, RunGivesTheLineOfEachCaseThatThrows) {
    desk_.write("two.txt", "[1]\n[1,2]\n");
    desk_.write("mine.py", "def peak(nums):\n    nums[1]\n    nums[2]\n");
    desk_.write("mine.java", "class Solution { public int peak(int[] a) {\nint x = a[1];\nreturn a[2]; } }");
    for (const std::string name : {"mine.py", "mine.java"}) {
        const std::string shown = desk_.judge({"run", name, "--input", "two.txt"}).out;
        EXPECT_THAT(shown, HasSubstr(name + ":2: uncaught exception"));
        EXPECT_THAT(shown, HasSubstr(name + ":3: uncaught exception"));
    }
}

TEST_F(Languages, JavasMemoryIsNotShownAsAShareOfItsLimit) {
    desk_.write("mine.java", right_in(".java"));
    EXPECT_THAT(desk_.judge({"submit", "mine.java", "--memory-limit-mib", "16"}).out,
                HasSubstr("MiB with the virtual machine; the heap may have 16 MiB"));
}

TEST_F(Languages, AFileWithoutTypesTakesThemFromItsReference) {
    const Desk empty;
    empty.write("plain.py", "class Solution(object):\n    def peak(self, nums):\n        return nums[0]\n");
    empty.write("Right.java", right_in(".java"));
    const json result = empty.result({"stress", "plain.py", "--against", "Right.java"});
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["failure"]["input"][0].size(), 2);
}

TEST_F(Languages, AFolderMayHoldAllThree) {
    for (const auto& [ending, text] : sources) {
        desk_.write("class/a" + ending, right_in(ending));
        desk_.write("class/b" + ending, wrong_in(ending));
    }
    std::string verdicts;
    for (const json& result : desk_.results({"submit", "class"}))
        verdicts += result["solution"].get<std::string>() + " " + result["verdict"].get<std::string>() + "; ";
    EXPECT_EQ(verdicts,
              "class/a.cpp AC; class/a.java AC; class/a.py AC; "
              "class/b.cpp WA; class/b.java WA; class/b.py WA; ");
}

TEST_F(Languages, TheTextTellsWhereTheNameDoesNot) {
    desk_.write("notes.md",
                "# Peak\n\n```python3\n" + replace_all(right_in(".py"), "nums[0]", "nums[99]") + "```\n");
    const json notes = desk_.result({"run", "notes.md"});
    EXPECT_EQ(notes["verdict"], "RE");
    EXPECT_THAT(desk_.judge({"run", "notes.md"}).out, HasSubstr("notes.md:6"));
    desk_.write("pasted.txt", right_in(".java"));
    EXPECT_EQ(desk_.result({"run", "pasted.txt"})["verdict"], "AC");
    desk_.write("piped", right_in(".py"));
    EXPECT_EQ(desk_.shell("judge run - < piped").status, 0);
}

TEST_F(Languages, TheTimeLimitScalesByAFactor) {
    desk_.write("mine.py", right_in(".py"));
    EXPECT_EQ(desk_.result({"run", "mine.py", "--time-limit-ms", "400", "--time-factor",
                            "java=9,py=2.5"})["time_limit_ms"],
              1000);
    desk_.write("endless.py", replace_all(right_in(".py"), "return", "while True: pass\n        return"));
    EXPECT_THAT(
        desk_.result({"run", "endless.py", "--time-limit-ms", "100", "--time-factor", "python=3"}).dump(),
        HasSubstr("limit of 300 ms"));
    for (const char* bad : {"3", "python=", "python=0", "python=nan", "ruby=2", "cpp=2", "py=2,python=3"})
        EXPECT_EQ(desk_.judge({"run", "mine.py", "--time-factor", bad}).status, 2) << bad;
}

TEST_F(Languages, VariantsOfOneNameAreToldApart) {
    for (const char* ending : {".java", ".py"}) {
        desk_.write(std::string("mine") + ending, right_in(ending));
        EXPECT_EQ(desk_.result({"submit", std::string("mine") + ending, "--save", "scan"})["verdict"], "AC");
    }
    std::string names;
    for (const json& result : desk_.results({"regress", "peak"}))
        names += result["variant"].get<std::string>() + " ";
    EXPECT_EQ(names, "solution scan scan.py ");
    EXPECT_THAT(desk_.judge({"submit", "mine.java", "--save", "solution"}).err,
                HasSubstr("in another language"));
}

TEST_F(Languages, AMissingOneIsNamedAndStopsNoOther) {
    desk_.environment.push_back("JAVA_HOME=" + desk_.path().string());
    desk_.write("solutions/peak/scan.java", right_in(".java"));
    const Finished named = desk_.judge({"run", "solutions/peak/scan.java"});
    EXPECT_EQ(named.status, 2);
    EXPECT_THAT(named.err, HasSubstr("default-jdk-headless"));
    const Finished all = desk_.judge({"regress", "peak"});
    EXPECT_EQ(all.status, 0) << all.err;
    EXPECT_THAT(all.out, HasSubstr("default-jdk-headless"));
}

TEST_F(Languages, ASeparatorDoesNotMakeWordsCharacters) {
    desk_.write("words.py",
                "class Solution:\n    def text(self, rows: List[List[str]]) -> str:\n"
                "        return ','.join(rows[0])\n");
    ASSERT_EQ(desk_.judge({"new", "words", "--from", "words.py"}).status, 0);
    EXPECT_THAT(desk_.read("cases/words/problem.toml"), HasSubstr("vector<vector<string>>"));
}

TEST_F(Languages, AStarterIsInTheOneAskedFor) {
    const Desk empty;
    empty.write("mine.java", right_in(".java"));
    empty.write("peak.txt", "Return the largest.\n\nExample 1:\nInput: nums = [1,3]\nOutput: 3\n");
    ASSERT_EQ(empty.judge({"import", "peak.txt", "--from", "mine.java", "--lang", "python"}).status, 0);
    EXPECT_THAT(empty.read("solutions/peak/starter.py"),
                HasSubstr("def peak(self, nums: List[int]) -> int:"));
    EXPECT_THAT(empty.judge({"import", "peak.txt", "--from", "mine.java", "--lang", "ruby"}).err,
                HasSubstr("choose from cpp, python, java"));
}

}  // namespace
}  // namespace gridjudge::tests
