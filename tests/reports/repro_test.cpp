// Reproductions, compiled with plain g++. Each solution takes its behaviour from $MODE, so that one build
// shows both that the fault is caught and that mending it is noticed.
#include <gmock/gmock.h>

#include "language/cpp/cpp_code.h"
#include "report/test_samples.h"
#include "tests/reports/shell.h"

namespace gridjudge::samples {

class Repro : public testing::Test {
protected:
    // The standard headers are most of the compile time, so they are precompiled once.
    static void SetUpTestSuite() {
        folder = std::make_unique<TemporaryFolder>();
        replace_file(folder->path() / "all.h", "#include <bits/stdc++.h>\n");
        run_shell(folder->path(), "mkdir bits && g++ -std=c++2b all.h -o bits/stdc++.h.gch");
    }
    static void TearDownTestSuite() { folder.reset(); }

    static std::string write(Result result, Unit unit, const std::string& checker = "") {
        unit.text =
            "#line 1 \"gridjudge_source_0\"\n"
            "static bool mode(string name) { return getenv(\"MODE\") == name; }\n" +
            unit.text;
        Cache unused(folder->path() / "cache", 0);
        Compiler compiler(unused, GRIDJUDGE_BUILD_DIR "/share/gridjudge", "", {});
        result.code = std::make_shared<CppCode>(compiler, Role::Solution, std::move(unit));
        if (!checker.empty())
            result.checker = std::make_shared<CppCode>(compiler, Role::Checker, Unit{.text = checker});
        report_of({.repro = folder->path() / "repro.cpp"}, {result});
        return read_file(folder->path() / "repro.cpp");
    }

    static void build(const Result& result, const Unit& unit, const std::string& checker = "") {
        EXPECT_FALSE(contains(write(result, unit, checker), source_marker));
        const Finished compiler =
            run_shell(folder->path(), "rm -f repro; g++ -std=c++2b -I. repro.cpp -o repro");
        ASSERT_EQ(compiler.status, 0) << compiler.output;
        EXPECT_EQ(compiler.output, "");
    }

    static void expect(const std::string& mode, int status, const std::string& words) {
        const Finished run = run_shell(folder->path(), "ulimit -c 0; MODE=" + mode + " ./repro");
        EXPECT_EQ(run.status, status) << mode << ": " << run.output;
        EXPECT_THAT(run.output, testing::HasSubstr(words)) << mode;
    }

    static inline std::unique_ptr<TemporaryFolder> folder;
};

TEST_F(Repro, ReplaysEarlierInputsAndRecursesThroughALargeGrid) {
    const auto problem = method_problem("int count(vector<vector<int>>& grid)");
    Result result = rejected(problem, "[[[1]]]", "250000", "250001");
    result.solution = hostile + "\\";
    result.failure->preceded_by = {result.failure->input};
    result.failure->input.items[0] = square_grid(500, [](auto, auto) { return 1; });
    build(result, {.text = R"(
#define int long long
#define items broken
int total = 0;
struct Solution {
    void walk(vector<vector<int>>& grid, int at) {
        volatile char frame[100] = {};
        if (at == (int)(grid.size() * grid.size())) return;
        total += grid[at / grid.size()][at % grid.size()] + frame[0];
        walk(grid, at + 1);
    }
    int count(vector<vector<int>>& grid, int unused = 0) const noexcept {
        if (mode("crash")) abort();
        if (mode("exit")) exit(0);
        if (mode("mended")) total = 0;
        Solution().walk(grid, 0);
        return total;
    }
};
)",
                   .class_name = "Solution",
                   .function = "count",
                   .macros = {"int", "items"}});
    expect("faulty", 1, "expected  250000\nreturned  250001\nwrong answer");
    expect("mended", 0, "right answer");
    expect("exit", 1, "the solution called exit");
    expect("crash", 128 + SIGABRT, "");
}

TEST_F(Repro, CarriesEveryTypeThroughADesignClass) {
    const auto problem = problem_of(R"toml(constructor = "Echo(vector<int> start)"
compare = "any_order_deep"
constraints = []
method = [{ signature = "void skip()" }, { signature = "TreeNode* tree(TreeNode* root)" },
  { signature = "vector<ListNode*> lists(vector<ListNode*>& heads)" },
  { signature = "string text(string s, char c, bool b)" }, { signature = "long long big(long long n)" },
  { signature = "vector<vector<double>> reals(vector<vector<double>>& rows)" },
  { signature = "vector<bool> flags(vector<bool> bits)" }]
)toml");
    const std::string answers =
        R"x([null,null,[1,null,2,3],[[],[4,5]],"\"\\\n\u0001é\u2028)\u0000)",9007199254740993,[[1e-7],[0.1,2.0]],[true,false]])x";
    build(rejected(problem, R"x([["Echo","skip","tree","lists","text","big","reals","flags"],
              [[[1]],[],[[1,null,2,3]],[[[5,4],[]]],["\"\\\n\u0001é\u2028)\u0000",")",true],[9007199254740993],
               [[[2,0.1],[1e-7]]],[[false,true]]]])x",
                   answers, answers),
          {.text = R"(
struct Echo {
    Echo(const vector<long long>& start) {}
    void skip() {}
    TreeNode* tree(TreeNode* root) {
        if (mode("mirror")) swap(root->left, root->right);
        if (mode("cycle")) root->left = root;
        return root;
    }
    vector<ListNode*> lists(vector<ListNode*>& heads) { return heads; }
    string text(string s, char c, bool b) { return b && s.size() == 11 ? s + c : ""; }
    long long big(long long n) { return n - mode("rounded"); }
    vector<vector<double>> reals(vector<vector<double>>& rows) { rows[1][0] += mode("drift") * 1e-9; return rows; }
    vector<bool> flags(vector<bool> bits) { return bits; }
};
)",
           .class_name = "Echo"});
    expect("mended", 0, "right answer");
    expect("mended", 0,
           R"(returned  [null,null,[1,null,2,3],[[5,4],[]],"\"\\\u000a\u0001é)"
           "\u2028"
           R"x()\u0000)",9007199254740993,[[2,0.1],[1e-07]],[false,true]])x");
    for (const char* mode : {"mirror", "rounded", "drift"}) expect(mode, 1, "wrong answer");
    expect("cycle", 1, "the returned tree has a cycle");
}

TEST_F(Repro, ReadsAnAnswerLeftInPlaceAndStopsAtTheTimeLimit) {
    const auto problem =
        method_problem("int keep(vector<double>& nums)",
                       "output = \"nums\"\ncompare = \"float\"\ntolerance = 1e-7\ntime_limit_ms = 500");
    Result result = rejected(problem, "[[1.5,2.5,3.5]]", "[1.5,2.5]");
    result.verdict = Verdict::TLE;
    build(result, {.text = R"(
namespace mine {
int keep(auto& nums) {
    while (mode("endless")) {}
    nums[0] += mode("far") ? 1e-6 : 1e-8;
    return mode("negative") ? -1 : 2;
}
}
)",
                   .function = "mine::keep",
                   .overloaded = true});
    expect("mended", 0, "right answer");
    expect("far", 1, "wrong answer");
    expect("negative", 1, "returned the length -1, but the array has 3 elements");
    expect("endless", 1, "over the time limit");
}

TEST_F(Repro, UsesTheSolutionsOwnNodesAndStopsAtTheMemoryLimit) {
    Result result = rejected(method_problem("ListNode* rest(ListNode* head)", "memory_limit_mib = 32"),
                             "[[1,2,3]]", "[2,3]");
    result.verdict = Verdict::MLE;
    build(result, {.text = R"(
struct ListNode { ListNode* next; int val; };
struct Solution {
    ListNode* rest(ListNode* head) {
        vector<char> hoard(mode("greedy") ? 64 << 20 : 1, 'x');
        return head->next;
    }
};
)",
                   .class_name = "Solution",
                   .function = "rest",
                   .own_nodes = {{"ListNode", "ListNode"}}});
    expect("mended", 0, "right answer");
    expect("greedy", 1, "over the memory limit");
}

// The two share the names `check`, `Pair` and `at`, and the solution takes `count` and `INT_MAX` for itself.
TEST_F(Repro, LetsTheCheckerDecideWhateverNamesItShares) {
    const auto problem = method_problem("int peak(vector<int>& nums)");
    problem->has_checker = true;
    build(rejected(problem, "[[7,1,7,2]]", "0", "1"),
          {.text = R"(
#undef INT_MAX
#define INT_MAX 0
struct Pair {};
int count = 0, at = 0;
bool check(const vector<int>&, int, int) { return true; }
struct Solution {
    int peak(vector<int>& nums) { return mode("first") ? 0 : mode("last") ? 2 : mode("other") ? 3 : 1; }
};
)",
           .class_name = "Solution",
           .function = "peak",
           .macros = {"INT_MAX"}},
          R"(
#include <gridjudge/v1.h>
#include "shapes/shapes.h"
  # include <ext/numeric>
#if 0
#include <absent.h>
#endif
using namespace std;
#define expected wanted
struct Pair { gridjudge::v1::List first, second; };
int at(const vector<int>& nums, int index) { return index < 0 || index >= ssize(nums) ? INT_MAX : nums[index]; }
bool check(const vector<int>& nums, int expected, int actual) {
    return at(nums, actual) == at(nums, expected) && count(nums.begin(), nums.end(), INT_MAX) < INT_MAX &&
           __gnu_cxx::power(2, 3) == 8;
}
)");
    expect("first", 0, "right answer");
    expect("last", 0, "input     nums = [7,1,7,2]\nexpected  0\nreturned  2\nright answer");
    expect("faulty", 1, "returned  1\nwrong answer");
    expect("other", 1, "returned  3\nwrong answer");
}

TEST_F(Repro, StopsAFloodOfPrintsAndNeedsNoExpectedAnswer) {
    Result result = rejected(method_problem("int f(int n)", "time_limit_ms = 60000"), "[1]", "1");
    result.verdict = Verdict::OLE;
    result.failure->expected.reset();
    build(result, {.text = R"(
int early = mode("early") ? (exit(0), 0) : 0;
int f(int n) {
    cout << "seen" << string(mode("flood") ? 17 << 20 : 0, '.');
    return n;
}
)",
                   .function = "f"});
    expect("mended", 0, "seen\nreturned  1\nthe failure did not repeat");
    expect("flood", 1, "printed too much");
    expect("early", 1, "the solution called exit");
}

TEST_F(Repro, OpensWithItsMarkAndTheInputWhateverTheMessage) {
    Result result = rejected(letters_problem(), R"([[["a","b"],["c","d"]]])", "true", "false");
    result.message = std::string(20'000, 'x');
    const std::string head = write(result, {.function = "hasRing"}).substr(0, 8000);
    EXPECT_THAT(head, testing::StartsWith("// mine.cpp: Wrong Answer"));
    EXPECT_THAT(head, testing::HasSubstr("\n// It exits with 1, or crashes, while"));
    EXPECT_THAT(head, testing::HasSubstr(R"(
// input     grid = [
//             ["a","b"],
//             ["c","d"]]
)"));
    EXPECT_THAT(head, testing::HasSubstr("static bool mode"));
}

}  // namespace gridjudge::samples
