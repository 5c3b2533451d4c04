#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

class Audit : public testing::Test {
protected:
    void add_problem(const std::string& manifest, const std::string& examples,
                     const std::string& solution) const {
        desk.write("cases/mine/problem.toml", "format = 1\n" + manifest);
        desk.write("cases/mine/examples.txt", examples);
        desk.write("solutions/mine/solution.cpp", solution);
    }

    json audit(int status, std::vector<std::string> flags = {"--cases", "2000"}) const {
        flags.insert(flags.begin(), {"audit", "mine", "--json"});
        const Finished finished = desk.judge(flags);
        EXPECT_EQ(finished.status, status) << finished.out << finished.err;
        return finished.line();
    }

    std::string refusal(const std::vector<std::string>& flags = {}) const {
        return message_of(audit(2, flags));
    }

    static std::vector<std::string> diffs_in(const json& line) {
        std::vector<std::string> diffs;
        for (const json& survivor : line["survivors"]) diffs.push_back(survivor["diff"]);
        return diffs;
    }

    const Desk desk;
    const std::string length = "signature = 'int f(string s)'\nconstraints = ['1 <= s.length <= 6']\n";
};

TEST_F(Audit, CountsTheKillsAndLeavesOutWhatDoesNotCompile) {
    add_problem(length, "Input: s = \"a\"\nOutput: 1\n", solution_with(R"(int f(string s) {
        const string twice = s + s;
        return twice.size() > 0 ? twice.size() / 2 : s.size();
    })"));
    desk.write("solutions/mine/other.py", "class Solution:\n    def f(self, s): return len(s)\n");
    const json line = audit(0);
    EXPECT_EQ(line["type"], "audit");
    EXPECT_EQ(line["uncompiled"], 1);
    EXPECT_EQ(line["mutants"], 6);
    EXPECT_EQ(line["killed"], 3);
    EXPECT_EQ(line["killed_by_written"], 3);
    EXPECT_THAT(diffs_in(line), testing::ElementsAre(HasSubstr("[->-]{+>=+}"), HasSubstr("[->-]{+<+}"),
                                                     HasSubstr("[-0-]{+1+}")));
    EXPECT_EQ(line["survivors"][0]["line"], 5);
    EXPECT_THAT(line["remarks"].dump(), HasSubstr("not mutated: other"));
    EXPECT_EQ(audit(0, {"--cases", "2000", "-j", "1"}), line);
}

// Each mutant but the last is wrong on one string in 100,000, which no look at its code can find.
TEST_F(Audit, KeepsTheInputOfAHoleWhichAWrittenCaseThenCloses) {
    std::string chain;
    for (int i = 0; i < 6; ++i) chain += fmt::format("digits.ends_with(\"{}2345\") ? true : ", i);
    add_problem(
        "signature = 'bool f(string s)'\nconstraints = ['8 <= s.length <= 12', \"s[i] in 'a'..'z'\"]\n",
        "Input: s = \"abcdefgh\"\nOutput: true\n",
        solution_with("bool f(string s) { const string digits = to_string(hash<string>{}(s));\nreturn " +
                      chain + "true; }"));
    const json before = audit(1, {"--keep", "--cases", "400,000"});
    ASSERT_GT(before["holes"], 0);
    for (const json& survivor : before["survivors"]) {
        if (survivor["hole"] == false) continue;
        EXPECT_EQ(survivor["verdict"], "WA");
        EXPECT_FALSE(survivor["failure"].contains("again"));
        EXPECT_THAT(desk.read("cases/mine/regressions.txt"),
                    HasSubstr(survivor["failure"]["input"][0].dump()));
    }
    EXPECT_EQ(audit(0, {"--cases", "1"})["killed_by_written"],
              before["killed_by_written"].get<int>() + before["holes"].get<int>());
}

TEST_F(Audit, KillsByAHangAndByALargeInput) {
    add_problem(
        "signature = 'int f(vector<int>& v)'\nconstraints = ['1 <= v.length <= 40000', '0 <= v[i] <= 1']\n",
        "Input: v = [1]\nOutput: 1\n", solution_with(R"(int f(vector<int>& v) {
        int count = 0;
        while (!v.empty()) { ++count; v.pop_back(); }
        return count;
    })"));
    const json line = audit(0);
    EXPECT_EQ(line["mutants"], 6);
    EXPECT_EQ(line["killed"], 6);
    EXPECT_EQ(line["killed_by_written"], 5);  // all but `short count`
}

TEST_F(Audit, AcceptsWhatTheCheckerAccepts) {
    add_problem(length + "answers = 'several'\n", "Input: s = \"a\"\nOutput: 5\n",
                solution_with("int f(string s) { return 5; }"));
    desk.write("cases/mine/checker.cpp",
               "bool check(const std::string&, int, int actual) { return actual >= 5; }\n");
    const json line = audit(0);
    EXPECT_EQ(line["killed"], 1);
    EXPECT_THAT(diffs_in(line), testing::ElementsAre(HasSubstr("[-5-]{+6+}")));
}

TEST_F(Audit, MutatesDesignClassesAndSolutionsOnLinkedValues) {
    const Finished linked = desk.judge(
        {"audit", "mirror", "--root", in_source("tests/linked/fixtures"), "--variant", "solution", "--json"});
    EXPECT_EQ(linked.line()["mutants"], 4);
    EXPECT_EQ(linked.line()["killed"], 4);
    add_problem(
        "constructor = 'Tally()'\nconstraints = ['1 <= calls <= 9']\n[[method]]\nsignature = 'int next()'\n",
        "Input: [\"Tally\",\"next\"]\n[[],[]]\nOutput: [null,1]\n",
        "struct Tally { size_t n = 0; int next() { n += 1; return n; } };\n");
    const json line = audit(0);
    EXPECT_EQ(line["killed"], 6);
    EXPECT_EQ(line["killed_by_written"], 5);  // `n = 1` needs a second call
}

TEST_F(Audit, SaysWhyItCannotBegin) {
    add_problem(length, "Input: s = \"a\"\nOutput: 1\n",
                solution_with("int f(string s) { return s.size(); }"));
    EXPECT_THAT(refusal(), HasSubstr("no operator, constant or statement to mutate"));
    EXPECT_THAT(refusal({"--variant", "solutoin"}), HasSubstr("did you mean 'solution'"));
    desk.write("solutions/mine/bad.cpp", solution_with("int f(string s) { return 1; }"));
    EXPECT_THAT(refusal(), HasSubstr("bad.cpp gets Wrong Answer itself"));
    fs::remove_all(desk.path() / "solutions");
    desk.write("solutions/mine/solution.py", "class Solution:\n    def f(self, s): return len(s)\n");
    EXPECT_THAT(refusal(), HasSubstr("no right C++ variant to mutate, and Python and Java variants"));
}

}  // namespace
}  // namespace gridjudge::tests
