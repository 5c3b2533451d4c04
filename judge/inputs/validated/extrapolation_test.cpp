#include <gmock/gmock.h>

#include "inputs/input_space.h"
#include "language/test_fakes.h"
#include "problem/test_problem.h"
#include "rules/binary_tree.h"

namespace gridjudge {
namespace {

// The sizes of the worst cases that a problem gets when only its validator knows the rule.
std::vector<int> worst_sizes(const char* signature, const char* rules,
                             const std::function<bool(const Value&)>& is_valid) {
    const Problem problem = problem_with_rules(signature, rules);
    Problem asks = problem;
    asks.output = Type::of(Kind::Bool);
    const auto validate = [=](const Value& input, Cell& /*global*/) {
        return fakes::answers(is_valid(input) ? 1 : 0);
    };
    const InputSpace space(problem, problem.constraints, {},
                           {.validator = std::make_unique<SupportProgram>(
                                asks, [=] { return std::make_shared<fakes::Code>(validate); })});
    std::vector<int> sizes;
    for (const Generator& generator : space.generators()) {
        if (generator.kind != GeneratorKind::WorstCase) continue;
        const Frames inputs = space.draw(generator, 1, 0, 1, space.max_size());
        EXPECT_FALSE(space.explain(inputs)) << generator.name;
        sizes.push_back(inputs.empty() ? 0 : space.size_of(inputs[0]));
    }
    return sizes;
}

auto mostly_reach(int size) {
    return testing::Truly([=](const std::vector<int>& sizes) {
        return 3 * std::ranges::count_if(sizes, [&](int one) { return one >= size * 9 / 10; }) >=
               2 * std::ssize(sizes);
    });
}

TEST(ValidatedInputs, GrowWhereOneValueMustFillHalf) {
    const auto has_majority = [](const Value& input) {
        std::vector<Cell> cells = input.items[0].cells;
        std::ranges::sort(cells);
        return 2 * std::ranges::count(cells, cells[cells.size() / 2]) > std::ssize(cells);
    };
    EXPECT_THAT(
        worst_sizes("int f(vector<int>& v)", "1 <= v.length <= 5000; 0 <= v[i] <= 10^9", has_majority),
        mostly_reach(5000));
}

TEST(ValidatedInputs, GrowTogetherWhereTheirLengthsAreTied) {
    const auto sums_agree = [](const Value& input) {
        Cell difference = 0;
        for (std::size_t i = 0; i < input.items[1].size(); ++i)
            difference += input.items[1].cells[i] - input.items[2].cells[i];
        return difference == 0;
    };
    EXPECT_THAT(worst_sizes("int f(int n, vector<int>& a, vector<int>& b)",
                            "n == a.length == b.length; 1 <= n <= 5000; 0 <= a[i], b[i] <= 10^9", sums_agree),
                mostly_reach(5000));
}

TEST(ValidatedInputs, GrowWhereNoPrefixMayFallBelowZero) {
    const auto stays_up = [](const Value& input) {
        int height = 0;
        for (const Cell step : input.items[0].cells) {
            height += step == 'u' ? 1 : -1;
            if (height < 0) return false;
        }
        return height == 0;
    };
    EXPECT_THAT(worst_sizes("int f(string s)", "1 <= s.length <= 5000; s in {'u', 'd'}", stays_up),
                mostly_reach(5000));
}

TEST(ValidatedInputs, AreLargeTreesOfEdges) {
    const Problem twin = problem_with_rules("int f(int n, vector<vector<int>>& e)", "tree(e, 0..n - 1)");
    EXPECT_THAT(worst_sizes("int f(int n, vector<vector<int>>& e)",
                            "2 <= n <= 2000; e.length == n - 1; e[i].length == 2; 0 <= e[i][j] < n",
                            [&](const Value& input) { return !twin.constraints.check(input); }),
                testing::Each(1999));
}

TEST(ValidatedInputs, AreLargeSearchTrees) {
    const auto is_search_tree = [](const Value& input) {
        std::vector<Cell> values = input.items[0].cells;
        std::erase(values, null_cell);
        const std::vector<std::size_t> order = inorder_of(input.items[0]);
        return std::ranges::adjacent_find(order, [&](auto a, auto b) { return values[a] >= values[b]; }) ==
               order.end();
    };
    EXPECT_THAT(worst_sizes("int f(TreeNode* t, int k)", "1 <= k <= t.length <= 2000; 0 <= t[*] <= 10^4",
                            is_search_tree),
                mostly_reach(2000));
}

}  // namespace
}  // namespace gridjudge
