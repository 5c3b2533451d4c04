#include "rules/sweep.h"

#include <gtest/gtest.h>

#include "rules/constraints.h"
#include "value/kinds/shaping.h"

namespace gridjudge {
namespace {

// `g` is a vector of vectors, `v` a vector and `t` a tree.
Constraints constraints_with(const std::string& text) {
    const Type row = Type::vector_of(Type::of(Kind::Int));
    const Type parameters{
        Kind::Tuple,
        {{Kind::Vector, {row}, "g"}, {Kind::Vector, row.parts, "v"}, {Kind::Tree, row.parts, "t"}}};
    Constraints constraints(Harness::function({"f", row, parameters}));
    constraints.add(0, {text});
    return constraints;
}

std::vector<Value> ragged_arguments(Random& random) {
    const auto fill = [&](Value& row) {
        for (Cell& cell : row.cells) cell = cell == null_cell ? cell : random.pick<Cell>({0, 1, 1, 2, 3, 70});
    };
    std::vector<Value> arguments(3);
    arguments[0].items.resize(random.below(4));
    for (Value& row : arguments[0].items) {
        row.cells.resize(random.below(4));
        fill(row);
    }
    arguments[1].cells.resize(random.below(4));
    arguments[2].cells = tree_kind.shaping->draw(random, Style::Any, random.below(4));
    fill(arguments[1]);
    fill(arguments[2]);
    return arguments;
}

}  // namespace

TEST(Sweep, AgreesWithCheckingEachElement) {
    for (const char* text :
         {"g[i][j] <= 2", "1 <= g[i][0]", "g[i][j] != 2", "g in {0, 2..70}", "g[i][j] < v[i]",
          "g[i][j] <= g[i].length", "g[i][j] >= g[0][0]", "g[v[i]][j] <= 2", "g[i].length == g[0].length",
          "g[i].length != 1", "v[i] < g[j][k]", "2 * 1 < v[i]", "v[*] < sum(v)", "t[*] >= 1", "t[*] != 1"}) {
        const Rule rule = constraints_with(text).scopes()[0].rules.at(0);
        EXPECT_TRUE(rule.sweep) << text;
        Rule plain = rule;
        plain.sweep.reset();
        Random random(1);
        for (int turn = 0; turn < 500; ++turn) {
            const std::vector<Value> arguments = ragged_arguments(random);
            Bindings fast{.own = arguments};
            Bindings slow = fast;
            const bool expected = holds(plain, slow);
            ASSERT_EQ(holds(rule, fast), expected) << text << ", turn " << turn;
            ASSERT_TRUE(expected || fast.index == slow.index) << text << ", turn " << turn;
        }
    }
}

TEST(Sweep, IsNotPlannedWhereTheBoundMovesWithTheElement) {
    for (const char* text : {"v[i] < v[i + 1]", "g[i][0] != g[i][1]", "v[i] <= i", "count(v, v[i]) <= v[i]"})
        EXPECT_FALSE(constraints_with(text).scopes()[0].rules.at(0).sweep) << text;
}

}  // namespace gridjudge
