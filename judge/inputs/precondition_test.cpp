// A precondition that the judge does not know is served by every part of it.
#include "rules/precondition.h"

#include <gmock/gmock.h>

#include <numeric>

#include "base/error.h"
#include "inputs/draw/random_input.h"
#include "inputs/enumerate.h"
#include "inputs/mutate.h"
#include "inputs/shrink/shrink.h"
#include "problem/test_problem.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

// spans(edges, n): the edges make a tree of the nodes 0 to n - 1. Chance alone never finds a large one.
class Forest {
public:
    explicit Forest(const Operands& x)
        : leaders_(static_cast<std::size_t>(evaluate(x.rule.right, x.bindings))) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
        for (std::size_t i = 0; i < x.sequence->size(); ++i) {
            if (!join(x.sequence->items[i].cells)) spare_edges.push_back(i);
        }
        for (Cell node = 0; node < std::ssize(leaders_); ++node) {
            if (leader(node) == node) roots.push_back(node);
        }
    }

    std::vector<std::size_t> spare_edges;
    std::vector<Cell> roots;

private:
    Cell leader(Cell node) { return leaders_[node] == node ? node : leaders_[node] = leader(leaders_[node]); }

    bool join(const std::vector<Cell>& ends) {
        const auto is_node = [&](Cell end) { return end >= 0 && end < std::ssize(leaders_); };
        if (ends.size() != 2 || !std::ranges::all_of(ends, is_node) || leader(ends[0]) == leader(ends[1]))
            return false;
        leaders_[leader(ends[0])] = leader(ends[1]);
        return true;
    }

    std::vector<Cell> leaders_;
};

std::vector<Rule> tree_bounds(const Rule& rule, Number) {
    using enum Expression::Op;
    const Expression edge = element_of(rule.left, {.op = Every});
    const Expression end = element_of(edge, {.op = Every, .slot = 1});
    const Expression count{.op = Length, .operands = {rule.left}};
    return {{Rule::Test::Equal, {.op = Add, .operands = {count, {.constant = 1}}}, rule.right},
            {Rule::Test::Equal, {.op = Length, .operands = {edge}}, {.constant = 2}},
            {Rule::Test::LessEqual, {.constant = 0}, end},
            {Rule::Test::Less, end, rule.right}};
}

bool join_the_trees(Operands& x, const Mending& mending) {
    const Forest forest(x);
    if (forest.spare_edges.size() + 1 != forest.roots.size()) return false;
    for (std::size_t i = 0; i < forest.spare_edges.size(); ++i) {
        const std::size_t earlier = mending.style == Style::Equal ? 0 : mending.random.below(i + 1);
        x.sequence->items[forest.spare_edges[i]].cells = {forest.roots[earlier], forest.roots[i + 1]};
    }
    return true;
}

const Precondition spans_precondition{
    .takes_y = true,
    .expects = [](const Rule& rule) -> std::string_view {
        return rule.left.type.is_grid() ? "" : "a list of edges";
    },
    .holds = [](const Operands& x) { return Forest(x).spare_edges.empty() && Forest(x).roots.size() == 1; },
    .explain = [](const Operands& x) { return fmt::format("there are {} parts", Forest(x).roots.size()); },
    .bounds = tree_bounds,
    .mend = join_the_trees,
};

// The most edges at one node.
std::size_t greatest_degree(const Value& input) {
    std::map<Cell, std::size_t> degrees;
    std::size_t greatest = 0;
    for (const Value& edge : input.items[1].items) {
        for (const Cell end : edge.cells) greatest = std::max(greatest, ++degrees[end]);
    }
    return greatest;
}

class NewPrecondition : public testing::Test {
protected:
    static void SetUpTestSuite() { preconditions()["spans"] = &spans_precondition; }
    static void TearDownTestSuite() { preconditions().erase("spans"); }

    Value drawn(int size, Style style, std::uint64_t seed = 1) const {
        Random random(seed);
        Value input;
        EXPECT_TRUE(draw_input(skeleton, random, style, size, input));
        return input;
    }

    std::string objection(const Value& input) const {
        return problem.constraints.check(input).value_or(Violation{}).message;
    }

    const Problem problem =
        problem_with_rules("int f(int n, vector<vector<int>>& e)", "2 <= n <= 2000; spans(e, n)");
    const Skeleton skeleton{problem.constraints};
};

TEST_F(NewPrecondition, IsParsedCheckedAndExplained) {
    EXPECT_EQ(objection(parse_literal(problem.input, "[3,[[0,1],[2,1]]]")), "");
    EXPECT_EQ(objection(parse_literal(problem.input, "[3,[[0,1],[1,0]]]")),
              "there are 2 parts, which breaks `spans(e, n)`");
    EXPECT_THAT([] { problem_with_rules("int f(int n, string s)", "spans(s, n)"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("expected a list of edges")));
}

TEST_F(NewPrecondition, LeavesAParameterOfItsNameAlone) {
    const Problem other = problem_with_rules("int f(int spans)", "spans <= 3");
    EXPECT_FALSE(other.constraints.check(parse_literal(other.input, "[3]")));
    EXPECT_TRUE(other.constraints.check(parse_literal(other.input, "[4]")));
}

TEST_F(NewPrecondition, IsDrawnAtEverySizeAndInItsOwnWorstShape) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) EXPECT_EQ(objection(drawn(30, Style::Any, seed)), "");
    const Value star = drawn(skeleton.max_size(), Style::Equal);
    EXPECT_EQ(objection(star), "");
    EXPECT_EQ(greatest_degree(star), 1999U);
}

TEST_F(NewPrecondition, IsEnumerated) {
    // Each tree of two or three nodes, with its edges in either order and each in either direction.
    EXPECT_EQ(enumerate_small_inputs(skeleton, problem.constraints, problem.input, 4).at(0).inputs.size(),
              2U + 3 * 2 * 4);
}

TEST_F(NewPrecondition, IsKeptByMutation) {
    const Value start = drawn(200, Style::Spread);
    Random random(1);
    int changed = 0;
    for (int turn = 0; turn < 100; ++turn) {
        Value input = start;
        if (mutate(skeleton, problem.input, random, input) == "new n") continue;
        EXPECT_EQ(objection(input), "");
        changed += input != start ? 1 : 0;
    }
    EXPECT_GE(changed, 30);
}

TEST_F(NewPrecondition, IsKeptByShrinking) {
    const auto first_failing = [&](const Frames& candidates) -> std::optional<std::size_t> {
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            const Value input = unpack(problem.input, candidates[i]);
            EXPECT_EQ(objection(input), "");
            if (greatest_degree(input) >= 3) return i;
        }
        return std::nullopt;
    };
    Shrinker shrinker(problem, problem.constraints, first_failing, drawn(200, Style::Spread), 600);
    shrinker.descend();
    EXPECT_EQ(shrinker.best().items[0].scalar, 4);
    EXPECT_EQ(greatest_degree(shrinker.best()), 3U);
}

}  // namespace
}  // namespace gridjudge
