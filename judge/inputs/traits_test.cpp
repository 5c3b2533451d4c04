#include "inputs/traits.h"

#include <gmock/gmock.h>

#include "problem/test_problem.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

std::vector<Trait> traits_of_examples(const Problem& problem, const std::vector<std::string>& literals) {
    std::vector<Value> examples;
    examples.reserve(literals.size());
    for (const std::string& literal : literals) examples.push_back(parse_literal(problem.input, literal));
    return shared_traits(problem, examples);
}

struct TraitRow {
    std::string signature;
    std::vector<std::string> examples;
    std::string illegal;
    std::string rule;
};

}  // namespace

TEST(Traits, NameTheRuleThatAnIllegalInputBreaks) {
    const std::vector<TraitRow> rows{
        {"int f(vector<string>& strs)",
         {R"([["ca","bb","ac"]])", R"([["zyx","wvu"]])"},
         R"([["aaa","a"]])",
         "strs[*].length == strs[0].length"},
        {"int f(TreeNode* root, int k)", {"[[3,1,4,null,2],1]"}, "[[0,1],1]", "bst(root)"},
        {"int f(vector<int>& nums, vector<vector<int>>& edges)",
         {"[[2,3,3,2],[[0,1],[1,2],[1,3]]]"},
         "[[1,1,1],[[0,1],[0,1]]]",
         "tree(edges, 0..nums.length - 1)"},
        {"int f(vector<vector<int>>& times, int n)",
         {"[[[2,1,1],[2,3,1],[3,1,1]],4]", "[[[1,2,1]],2]"},
         "[[[1,2,0],[1,2,1]],2]",
         "no_repeated_edges(times, 1..n)"},
        {"int f(vector<int>& nums)", {"[[4,5,6,7,0,1,2]]"}, "[[-1,-2,1,0]]", "rotated(nums)"},
        {"int f(vector<vector<int>>& spans)", {"[[[1,3],[6,9]]]"}, "[[[0,0],[0,0]]]", "disjoint(spans)"},
        {"int f(string a)", {R"(["123"])", R"(["2"])"}, R"(["00"])", R"(matches(a, "0|[1-9]\d*"))"},
        {"int f(string s)", {R"x(["(()a)"])x"}, R"x([")("])x", "balanced(s)"},
        {"int f(vector<int>& a, vector<int>& b)", {"[[3,9,20],[9,3,20]]"}, "[[1],[2]]", "permutation(a, b)"},
        {"int f(vector<int>& a)", {"[[2,4,1,3]]"}, "[[5]]", "permutation(a, 1..a.length)"},
    };
    for (const TraitRow& row : rows) {
        const Problem problem = problem_with_rules(row.signature, "");
        const Value illegal = parse_literal(problem.input, row.illegal);
        EXPECT_THAT(rules_of(traits_lacking_in(illegal, traits_of_examples(problem, row.examples))),
                    testing::Contains(row.rule));
    }
}

TEST(Traits, AreFoundAmongCalls) {
    const Problem problem = problem_with_rules("Stack()", "", R"toml(
        [[method]]
        signature = "void push(int id)"
        [[method]]
        signature = "int pop()")toml");
    EXPECT_THAT(rules_of(traits_of_examples(
                    problem, {R"([["Stack","push","push","push","pop"],[[],[5],[2],[7],[]]])"})),
                testing::ElementsAre("fresh(id)", "nonempty(push, pop)"));
}

TEST(Traits, IncludeTheMarkersOfABoard) {
    const Problem problem = problem_with_rules("int f(vector<string>& b)", "");
    EXPECT_THAT(rules_of(traits_of_examples(problem, {R"([["S..","..T","###"]])", R"([["S#","T."]])"})),
                testing::IsSupersetOf({"count(b, 'S') == 1", "b[0][0] == 'S'", "count(b, 'T') == 1"}));
}

TEST(Traits, AreNotSeenInExamplesTooSmallToShowThem) {
    const Problem problem = problem_with_rules("int f(vector<int>& v, int k)", "");
    EXPECT_THAT(traits_of_examples(problem, {"[[1],1]", "[[0],0]"}), testing::IsEmpty());
    EXPECT_THAT(traits_of_examples(problem, {"[[2,2,2],2]"}), testing::IsEmpty());
    EXPECT_THAT(traits_of_examples(problem, {}), testing::IsEmpty());
}

}  // namespace gridjudge
