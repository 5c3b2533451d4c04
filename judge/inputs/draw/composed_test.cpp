// Inputs that chance alone would not give are among those drawn from constraints alone.
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "inputs/draw/trees.h"
#include "inputs/input_space.h"
#include "problem/test_problem.h"
#include "rules/graphs/graph.h"
#include "rules/numbers.h"

namespace gridjudge {
namespace {

using Parts = std::vector<Value>;
using Numbers = std::vector<Cell>;

class BlindInputs {
public:
    BlindInputs(const char* signature, const char* rules, const char* more = "")
        : problem_(problem_with_rules(signature, rules, more)) {}

    std::vector<Parts> random(int size, std::size_t count = 1000) const {
        return parts_of(space_.draw({"default"}, 1, 0, count, size));
    }

    std::vector<Parts> worst(const std::string& name, int size = INT32_MAX) const {
        const auto generator = std::ranges::find(space_.generators(), name, &Generator::name);
        if (generator == space_.generators().end()) return {};
        return parts_of(
            space_.draw(*generator, 1, 0, generator->large_draws, std::min(size, space_.max_size())));
    }

private:
    std::vector<Parts> parts_of(const Frames& inputs) const {
        EXPECT_FALSE(space_.explain(inputs));
        std::vector<Parts> all(inputs.size());
        for (std::size_t i = 0; i < inputs.size(); ++i) all[i] = unpack(problem_.input, inputs[i]).items;
        return all;
    }

    Problem problem_;
    InputSpace space_{problem_, problem_.constraints, {}, {}};
};

std::ptrdiff_t those(const std::vector<Parts>& inputs, const std::function<bool(const Parts&)>& feature) {
    return std::ranges::count_if(inputs, feature);
}

std::size_t differences_between(const Numbers& a, const Numbers& b) {
    if (a.size() != b.size()) return SIZE_MAX;
    return std::inner_product(a.begin(), a.end(), b.begin(), std::size_t{0}, std::plus{},
                              std::not_equal_to{});
}

// Infinite if there is a cycle.
double paths_in(const Parts& input) {
    graphs::Graph graph{.numbers = Numbers(input[0].scalar)};
    for (const Value& edge : input[1].items)
        graph.edges.push_back(
            {static_cast<std::size_t>(edge.cells[0]), static_cast<std::size_t>(edge.cells[1])});
    const std::vector<std::size_t> ranks = graphs::topological_ranks(graph);
    std::ranges::sort(graph.edges, {}, [&](const graphs::Edge& edge) { return ranks[edge.from]; });
    std::vector<double> ending_at(graph.size(), 1);
    for (const graphs::Edge& edge : graph.edges) {
        if (ranks[edge.from] >= ranks[edge.to]) return HUGE_VAL;
        ending_at[edge.to] = std::min(1e30, ending_at[edge.to] + ending_at[edge.from]);
    }
    return std::ranges::max(ending_at);
}

TEST(WideNumbers, StayInAnyDomain) {
    const std::vector<Domain> domains{
        {Kind::Long, {static_cast<Number>(INT64_MIN), static_cast<Number>(INT64_MAX)}, {}},
        {Kind::Int, {7, 7}, {}},
        {Kind::Int, {-90, -3}, {}},
        {Kind::Int, {0, 0}, {}},
        {Kind::Int, {-1, 500}, {{-1, -1}, {100, 200}}},
        {Kind::Char, {'A', 'z'}, {{'A', 'Z'}, {'a', 'z'}}},
        {Kind::Double, {-100, 100}, {}}};
    Random random(1);
    for (const Domain& domain : domains) {
        for (int turn = 0; turn < 2000; ++turn) {
            const Number wide = to_number(domain.kind(), draw_wide(random, domain, 4));
            const Number akin = to_number(domain.kind(), draw_akin(random, domain, wide));
            for (const Number number : {wide, akin})
                ASSERT_EQ(to_number(domain.kind(), domain.at(domain.index_from(number))), number);
        }
    }
}

TEST(WideNumbers, HaveEveryMagnitudeAtTheLeastSize) {
    std::map<std::size_t, int> by_digits;
    std::set<Cell> seen;
    for (const Parts& input : BlindInputs("bool f(int n)", "1 <= n <= 2^31 - 1").random(4, 6000)) {
        ++by_digits[std::to_string(input[0].scalar).size()];
        seen.insert(input[0].scalar);
    }
    for (std::size_t digits = 1; digits <= 10; ++digits) EXPECT_GT(by_digits[digits], 100) << digits;
    EXPECT_THAT(seen, testing::IsSupersetOf({1, 1 << 30, 1'000'000'000, INT32_MAX - 1, INT32_MAX}));
}

TEST(WideNumbers, LeaveOutANumberThatMayBeCountedUpTo) {
    const std::vector<Parts> inputs = BlindInputs("int f(int n)", "0 <= n <= 5 * 10^6").random(8);
    EXPECT_EQ(those(inputs, [](const Parts& input) { return input[0].scalar <= 8; }), 1000);
}

TEST(WideNumbers, RepeatAnExtremeFromCallToCall) {
    const BlindInputs stack("Stack()", "1 <= calls <= 100", R"toml(
        [[method]]
        signature = "void push(int x)"
        constraints = ["-2^31 <= x < 2^31"])toml");
    EXPECT_GT(those(stack.random(4),
                    [](const Parts& calls) {
                        return std::ranges::count(calls,
                                                  Value{.scalar = 1, .items = {{.scalar = INT32_MIN}}}) > 1;
                    }),
              10);
}

TEST(Composed, ShapesAreJoinedAlikeAtEverySize) {
    const BlindInputs arrays("int f(vector<int>& v, int k)",
                             "1 <= k <= v.length <= 2000; -10^9 <= v[i] <= 10^9");
    for (const int size : {20, 2000}) {
        const Numbers plateau = arrays.worst("max_plateau", size).at(0)[0].cells;
        for (int i = 0; i < size; ++i) ASSERT_EQ(plateau.at(i) - plateau[0], std::max(0, i - size / 2 + 1));

        const Parts outlier = arrays.worst("max_outlier", size).at(0);
        const Numbers& cells = outlier[0].cells;
        EXPECT_EQ(std::ranges::adjacent_find(cells, std::less_equal{}), cells.end() - 2);
        EXPECT_GT(cells.back(), cells.front());
        EXPECT_EQ(outlier[1].scalar, size / 2);
    }
}

TEST(Composed, AMirrorImageHasOneChange) {
    const BlindInputs strings("bool f(string s)", "1 <= s.length <= 1000; s in 'a'..'z'");
    const auto nearly = [](const Parts& input) {
        const Numbers& s = input[0].cells;
        return s.size() >= 30 && std::set(s.begin(), s.end()).size() > 2 &&
               differences_between(s, {s.rbegin(), s.rend()}) == 2;
    };
    EXPECT_GT(those(strings.random(100), nearly), 5);
    EXPECT_TRUE(nearly(strings.worst("max_mirror").at(0)));
}

TEST(Composed, OneArgumentIsMadeFromAnother) {
    const BlindInputs pairs("bool f(string a, string b)",
                            "1 <= a.length, b.length <= 1000; a in 'a'..'z'; b in 'a'..'z'");
    for (std::vector<Parts> inputs : {pairs.random(100, 2000), pairs.worst("max_alike")}) {
        std::erase_if(inputs, [](const Parts& input) { return input[1].size() < 20; });
        EXPECT_GT(
            those(inputs, [](const Parts& x) { return differences_between(x[0].cells, x[1].cells) == 1; }),
            0);
        EXPECT_GT(those(inputs,
                        [](const Parts& x) {
                            return differences_between(x[0].cells, x[1].cells) > 15 &&
                                   std::ranges::is_permutation(x[0].cells, x[1].cells);
                        }),
                  0);
        EXPECT_GT(those(inputs,
                        [](const Parts& x) {
                            return x[1].size() < x[0].size() &&
                                   !std::ranges::search(x[0].cells, x[1].cells).empty();
                        }),
                  0);
    }
}

TEST(Composed, DistinctWordsShareALongPrefix) {
    const BlindInputs lists("int f(vector<string>& w)",
                            "1 <= w.length <= 200; 1 <= w[i].length <= 50; w in 'a'..'z'; unique(w)");
    const std::vector<Value> words = lists.worst("max_alike").at(0)[0].items;
    ASSERT_EQ(words.size(), 200U);
    for (const Value& word : words)
        EXPECT_GE(std::ranges::mismatch(word.cells, words[0].cells).in1 - word.cells.begin(), 48);
}

TEST(Composed, TwoTreesHaveTheSameValuesInOtherShapes) {
    const BlindInputs trees("bool f(TreeNode* p, TreeNode* q)",
                            "0 <= p.length, q.length <= 100; -10^4 <= p[*], q[*] <= 10^4");
    EXPECT_GT(those(trees.random(20),
                    [](Parts x) {
                        const bool differ = x[0] != x[1];
                        for (Value& tree : x) std::erase(tree.cells, null_cell);
                        return differ && std::set(x[0].cells.begin(), x[0].cells.end()).size() > 5 &&
                               std::ranges::is_permutation(x[0].cells, x[1].cells);
                    }),
              10);
}

TEST(Composed, TreesKeepTheirNumberOfNodes) {
    Random random(1);
    for (std::size_t nodes = 0; nodes < 30; ++nodes) {
        for (const Growth growth : {Growth::Broom, Growth::Caterpillar, Growth::Fork, Growth::Grafted}) {
            const Numbers tree = grow_tree(random, growth, Style::Any, nodes);
            const Numbers twins = with_twin_halves(tree, true);
            EXPECT_EQ(count_nodes(tree), nodes);
            EXPECT_EQ(count_nodes(twins), nodes);
            EXPECT_EQ(mirror_image(twins) == twins, nodes % 2 == 1 || nodes == 0);
        }
    }
}

TEST(Composed, ATargetIsASumOfManyElements) {
    const BlindInputs sums("bool f(vector<int>& v, int t)",
                           "1 <= v.length <= 99; 1 <= v[i] <= 10^6; 1 <= t <= 10^9");
    EXPECT_GT(those(sums.random(12),
                    [](const Parts& x) {
                        return x[0].size() > 4 && x[1].scalar > 10'000 &&
                               std::reduce(x[0].cells.begin(), x[0].cells.end()) == x[1].scalar;
                    }),
              0);
}

TEST(Composed, EdgesThatMayHaveCyclesOftenHaveVeryManyPathsInstead) {
    const BlindInputs edges(
        "bool f(int n, vector<vector<int>>& e)",
        "1 <= n <= 500; e.length <= 1000; e[i].length == 2; 0 <= e[i][0], e[i][1] < n; unique(e)");
    const auto many = [](const Parts& input) { return paths_in(input) > 1e9 && paths_in(input) < HUGE_VAL; };
    EXPECT_GT(those(edges.random(200, 300), many), 2);
    EXPECT_EQ(those(edges.worst("max_ladder"), many), 2);
    EXPECT_EQ(paths_in(edges.worst("max_ring").at(0)), HUGE_VAL);
    const BlindInputs ranges(
        "bool f(int n, vector<vector<int>>& q)",
        "1 <= n <= 500; q.length <= 1000; q[i].length == 2; 0 <= q[i][0] <= q[i][1] < n");
    EXPECT_TRUE(ranges.worst("max_ladder").empty());
}

TEST(Composed, ADesignClassIsFilledAndThenUsed) {
    const BlindInputs bag("Bag()", "1 <= calls <= 100", R"toml(
        [[method]]
        signature = "int least()"
        [[method]]
        signature = "void put(int x)"
        constraints = ["0 <= x <= 10^9"])toml");
    const Parts calls = bag.worst("max_phases").at(0);
    ASSERT_EQ(calls.size(), 101U);
    for (std::size_t i = 2; i <= 50; ++i)
        EXPECT_EQ(calls[i].items.at(0).scalar, calls[i - 1].items.at(0).scalar + 1);
    for (std::size_t i = 51; i <= 100; ++i) EXPECT_EQ(calls[i].scalar, 1);
}

}  // namespace
}  // namespace gridjudge
