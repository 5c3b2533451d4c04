// Reproductions, compiled with plain g++. Each solution takes its behaviour from $MODE, so that one build
// shows both that the fault is caught and that mending it is noticed.
#include <gmock/gmock.h>

#include "report/test_samples.h"
#include "tests/reports/shell.h"

namespace gridjudge::samples {

class Repro : public testing::Test {
protected:
    // The standard headers are most of the compile time, so they are precompiled once.
    static void SetUpTestSuite() {
        folder = std::make_unique<TemporaryFolder>();
        replace_file(folder->path() / "all.h", "#include <bits/stdc++.h>\n");
        run_shell(folder->path(), "mkdir bits && g++ -std=c++20 all.h -o bits/stdc++.h.gch");
    }
    static void TearDownTestSuite() { folder.reset(); }

    static void build(Result result, Unit unit) {
        unit.text =
            "#line 1 \"gridjudge_source_0\"\n"
            "static bool mode(string name) { return getenv(\"MODE\") == name; }\n" +
            unit.text;
        result.unit = std::make_shared<Unit>(std::move(unit));
        report_of({.repro = folder->path() / "repro.cpp"}, {result});
        EXPECT_FALSE(contains(read_file(folder->path() / "repro.cpp"), source_marker));
        const Finished compiler =
            run_shell(folder->path(), "rm -f repro; g++ -std=c++20 -I. repro.cpp -o repro");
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
    for (const char* mode : {"mirror", "rounded", "drift"}) expect(mode, 1, "wrong answer");
    expect("cycle", 1, "reaches one of its nodes twice");
}

TEST_F(Repro, ReadsAnAnswerLeftInPlaceAndStopsAtTheTimeLimit) {
    const auto problem = method_problem("int keep(vector<double>& nums)",
                                        "output = \"nums\"\ncompare = \"float\"\ntime_limit_ms = 500");
    Result result = rejected(problem, "[[1.5,2.5,3.5]]", "[1.5,2.5]");
    result.verdict = Verdict::TLE;
    build(result, {.text = R"(
namespace mine {
int keep(auto& nums) {
    while (mode("endless")) {}
    nums[0] += mode("far") ? 1e-3 : 1e-6;
    return mode("negative") ? -1 : 2;
}
}
)",
                   .function = "mine::keep",
                   .overloaded = true});
    expect("mended", 0, "right answer");
    expect("far", 1, "wrong answer");
    expect("negative", 1, "the returned length is out of range");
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
                   .list_node = "ListNode"});
    expect("mended", 0, "right answer");
    expect("greedy", 1, "over the memory limit");
}

}  // namespace gridjudge::samples
