#include <gtest/gtest.h>

#include <set>

#include "inputs/defaults.h"
#include "inputs/draw/random_input.h"
#include "inputs/enumerate.h"
#include "problem/test_problem.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

// A problem's default generator, with the ranges that it leaves open closed.
class DefaultInputs {
public:
    explicit DefaultInputs(Problem stated)
        : problem(closed(std::move(stated))), skeleton(problem.constraints) {}

    // Each of them is checked against the constraints.
    std::vector<Value> draw(int count, int size, Style style = Style::Any) const {
        std::vector<Value> inputs;
        for (int turn = 0; turn < count; ++turn) {
            Random random(1, turn);
            Value input;
            if (!draw_input(skeleton, random, {style}, size, input)) continue;
            EXPECT_FALSE(problem.constraints.check(input)) << format_literal(problem.input, input);
            inputs.push_back(std::move(input));
        }
        return inputs;
    }

    std::vector<Enumeration> enumerate(int size) const {
        return enumerate_small_inputs(skeleton, problem.constraints, problem.input, size);
    }

    const Problem problem;
    const Skeleton skeleton;

private:
    static Problem closed(Problem open) {
        for (const Assumption& one : default_ranges(open, "", false))
            open.constraints.add(one.method, {one.text});
        return open;
    }
};

std::vector<Problem> varied_problems() {
    const std::vector<std::pair<const char*, const char*>> rows{
        {"vector<int>& v, int k", "1 <= k <= v.length <= 1000; -10^9 <= v[i] <= 10^9"},
        {"vector<int>& v", "1 <= v.length <= 500; -500 <= v[i] <= 500; unique(v); sorted(v)"},
        {"vector<int>& v", "n == v.length; 1 <= n <= 200; 1 <= v[i] <= n; unique(v)"},
        {"vector<int>& v", "2 <= v.length <= 100; v.length % 2 == 0; v[i] in {0, 1}; count(v, 0) >= 1"},
        {"vector<int>& v", "1 <= v.length <= 100; 0 <= v[i] <= 99; v[j] >= v[j + 1]"},
        {"vector<int>& a, vector<int>& b",
         "n == a.length == b.length; 1 <= n <= 100; 0 <= a[i] < b[i] <= 50"},
        {"int n, vector<vector<int>>& e",
         "2 <= n <= 100; 0 <= e.length <= 200; e[i].length == 2; 0 <= e[i][0], e[i][1] < n; e[i][0] != "
         "e[i][1]; unique(e)"},
        {"vector<vector<int>>& g",
         "m == g.length; n == g[i].length; 1 <= m, n <= 400; m * n <= 400; g[i][j] in {0, 1}"},
        {"vector<vector<int>>& g",
         "n == g.length == g[i].length; 1 <= n <= 9; 1 <= g[i][j] <= n * n; unique(g[*][*])"},
        {"vector<string>& w",
         "1 <= w.length <= 50; 1 <= w[i].length <= 20; sum(w[*].length) <= 99; w in 'a'..'z'"},
        {"string s", "1 <= s.length <= 100; s in {'a'..'z', ' '}; s[0], s[s.length - 1] != ' '"},
        {"TreeNode* root", "0 <= root.length <= 100; -100 <= root[*] <= 100; unique(root)"},
        {"ListNode* head, int k", "1 <= k <= head.length <= 30; 0 <= head[*] <= 100; sorted(head)"},
        {"long long low, long long high, double x", "1 <= low <= high <= 10^18; -1 < x < 1"},
        {"vector<vector<char>>& board, string word, bool flag", ""},
    };
    std::vector<Problem> problems{stone_problem(), shelf_problem()};
    for (const auto& [parameters, rules] : rows)
        problems.push_back(problem_with_rules(fmt::format("int f({})", parameters), rules));
    return problems;
}

std::set<std::string_view> distinct_inputs(const Frames& inputs) {
    std::set<std::string_view> seen;
    for (std::size_t i = 0; i < inputs.size(); ++i) seen.insert(inputs[i]);
    return seen;
}

}  // namespace

TEST(DefaultGenerator, ObeysEveryKindOfConstraintAtEverySizeAndStyle) {
    int row = 0;
    for (const Problem& problem : varied_problems()) {
        SCOPED_TRACE(fmt::format("problem {}: {}", row++, spelling(problem.harness.first())));
        const DefaultInputs inputs(problem);
        for (const int size : {1, 2, 5, 12, 60})
            EXPECT_GE(inputs.draw(60, size).size(), 54U) << "size " << size;
        for (const Style style : {Style::Spread, Style::Ascending, Style::Descending, Style::Equal,
                                  Style::Alternating, Style::Snake}) {
            EXPECT_EQ(inputs.draw(1, inputs.skeleton.max_size(), style).size(), 1U)
                << static_cast<int>(style);
        }
    }
}

TEST(DefaultGenerator, ReachesTheEndsOfEveryRange) {
    const DefaultInputs inputs(problem_with_rules(
        "int f(vector<int>& v, int k)", "0 <= v.length <= 10^4; -2^31 <= v[i] < 2^31; 3 <= k <= 10^9"));
    std::set<Cell> lengths;
    std::set<Cell> elements;
    std::set<Cell> scalars;
    for (const Value& input : inputs.draw(2000, 8)) {
        lengths.insert(std::ssize(input.items[0].cells));
        elements.insert(input.items[0].cells.begin(), input.items[0].cells.end());
        scalars.insert(input.items[1].scalar);
    }
    EXPECT_EQ(lengths, (std::set<Cell>{0, 1, 2, 3, 4, 5, 6, 7, 8}));
    for (const Cell edge : {INT32_MIN, -1, 0, 1, INT32_MAX}) EXPECT_TRUE(elements.contains(edge)) << edge;
    for (const Cell edge : {3, 1'000'000'000}) EXPECT_TRUE(scalars.contains(edge)) << edge;
    EXPECT_EQ(inputs.skeleton.max_size(), 10'000);
    EXPECT_EQ(inputs.draw(1, 10'000, Style::Spread).at(0).items[0].size(), 10'000U);
}

TEST(DefaultGenerator, RepeatsFromASeed) {
    const DefaultInputs inputs(stone_problem());
    EXPECT_EQ(inputs.draw(20, 9), inputs.draw(20, 9));
}

TEST(DefaultGenerator, GivesUpOnAContradiction) {
    const DefaultInputs inputs(
        problem_with_rules("int f(vector<int>& v)", "5 <= v.length <= 9; 1 <= v[i] <= 4; unique(v)"));
    EXPECT_TRUE(inputs.draw(5, 9).empty());
    EXPECT_TRUE(inputs.enumerate(6).empty());
}

TEST(SmallInputs, IncludeEveryTwoLetterGridUpToFourByFour) {
    const DefaultInputs inputs(
        problem_with_rules("bool f(vector<vector<char>>& g)",
                           "m == g.length; n == g[*].length; 1 <= m, n <= 500; g in 'a'..'z'"));
    const Enumeration grids = inputs.enumerate(4).at(0);
    EXPECT_EQ(grids.covers, "all 2-letter grids up to 4x4");
    // The sum of 2^(mn) over all sides from 1 to 4.
    EXPECT_EQ(grids.inputs.size(), 74'954U);
    EXPECT_EQ(distinct_inputs(grids.inputs).size(), 74'954U);
}

TEST(SmallInputs, AreAsManyAsCountingSays) {
    const std::vector<std::tuple<const char*, const char*, std::size_t>> rows{
        {"int f(vector<int>& v)", "0 <= v.length <= 3; v[i] in {0, 1}", 1 + 2 + 4 + 8},
        {"int f(vector<int>& v, int k)", "1 <= k <= v.length <= 3; v[i] in {0, 1}", 2 + 2 * 4 + 3 * 8},
        {"int f(vector<int>& v)", "1 <= v.length <= 3; 1 <= v[i] <= 3; sorted(v)", 3 + 6 + 10},
        {"int f(TreeNode* root)", "0 <= root.length <= 4; root[*] == 1", 1 + 1 + 2 + 5 + 14},
    };
    for (const auto& [signature, rules, count] : rows) {
        const Frames inputs = DefaultInputs(problem_with_rules(signature, rules)).enumerate(100).at(0).inputs;
        EXPECT_EQ(inputs.size(), count) << rules;
        EXPECT_EQ(distinct_inputs(inputs).size(), count) << rules;
    }
}

TEST(SmallInputs, GoOnWhereANumberMeasuresNothing) {
    const Enumeration found = DefaultInputs(problem_with_rules("int f(uint32_t n)", "")).enumerate(100).at(0);
    EXPECT_GT(distinct_inputs(found.inputs).size(), 1'000U);
}

TEST(DefaultRanges, CloseOnlyWhatIsOpen) {
    const auto assumed = [](const char* signature, const char* rules, const char* code) {
        std::string texts;
        for (const Assumption& one : default_ranges(problem_with_rules(signature, rules), code, false))
            texts += one.text + "; ";
        return texts;
    };
    EXPECT_TRUE(default_ranges(stone_problem(), "", false).empty());
    EXPECT_EQ(assumed("int f(vector<int>& v)", "", ""), "1 <= v.length <= 10; -10 <= v[*] <= 10; ");
    EXPECT_EQ(
        assumed("int f(vector<vector<string>>& p)",
                "p.length == p[*].length == p[*][*].length == 2; p[*][0] in 'A'..'Z'; p[*][1] in {'_'}", ""),
        "p[*][*][*] in {'A'..'Z', '_'}; ");
    EXPECT_EQ(assumed("int f(int k)", "k >= 50", ""), "k <= 60; ");
    EXPECT_EQ(assumed("int f(string s)", "1 <= s.length <= 9", "("), "s[*] in {'(', ')'}; ");
    EXPECT_EQ(assumed("int f(string s)", "1 <= s.length <= 9", "1"), "s[*] in {'0', '1'}; ");
}

}  // namespace gridjudge
