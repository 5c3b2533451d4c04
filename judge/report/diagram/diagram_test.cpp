#include <gmock/gmock.h>

#include "report/test_samples.h"

namespace gridjudge::samples {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string shown(const std::shared_ptr<Problem>& problem, const std::string& input,
                  const std::string& expected, const std::string& actual = "") {
    return report_of({}, {rejected(problem, input, expected, actual)});
}

std::shared_ptr<Problem> node_problem(const std::string& kind, const std::string& result = "int") {
    return method_problem(result + " f(Node* x)", "node = \"" + kind + "\"");
}

std::shared_ptr<Problem> joined_problem() {
    return method_problem("ListNode* f(ListNode* a, ListNode* b)",
                          R"toml(input = "ListNode* a, ListNode* b, int i, int k"
links = ["join(a, i, b, k)"]
output = "node(a)")toml");
}

}  // namespace

TEST(Diagram, MarksTheNodesOfArgumentsAndAnswers) {
    const auto problem = method_problem("TreeNode* f(TreeNode* root, TreeNode* p, TreeNode* q)",
                                        R"toml(input = "TreeNode* root, int p, int q"
arguments = { p = "node(root, p)", q = "node(root, q)" }
output = "node(root)")toml");
    EXPECT_THAT(shown(problem, "[[3,5,1,6,2,null,8],5,2]", "5", "3"), HasSubstr(R"(
    root                       root      [3,5,1,6,2,null,8]
           [3 returned]        p         5
           ┌────┴────┐         q         2
    [5 p, expected]  1         expected  5
         ┌─┴──┐      └─┐       returned  3
         6  [2 q]      8

  [3,5,1,6,2,null,8]
  5
  2
)"));
}

TEST(Diagram, ACopyIsDrawnOnlyForItsMarks) {
    const auto problem = method_problem("TreeNode* f(TreeNode* a, TreeNode* b)", R"toml(input = "TreeNode* a"
arguments = { b = "copy(a)" }
output = "node(b)")toml");
    EXPECT_THAT(shown(problem, "[[1,2]]", "2"),
                AllOf(HasSubstr("b, a copy of a"), HasSubstr("[2 expected]")));
    EXPECT_THAT(shown(problem, "[[1,2]]", "null"), Not(HasSubstr("copy")));
}

TEST(Diagram, ACycleIsAnArcAndAnIndexIsAMark) {
    const auto problem =
        method_problem("ListNode* f(ListNode* head)", R"toml(input = "ListNode* head, int pos"
links = ["cycle(head, pos)"]
output = "index(head)")toml");
    EXPECT_THAT(shown(problem, "[[7,7,7,-4],1]", "1", "2"), HasSubstr(R"(
    7 → [7 expected] → [7 returned] → -4       pos       1
             ↑                        │        expected  1
             └────────────────────────┘        returned  2
)"));
}

TEST(Diagram, ListsThatJoinShareTheirTail) {
    EXPECT_THAT(shown(joined_problem(), "[[8,8,4],[5,6,1,8,4],1,3]", "8", "4"), HasSubstr(R"(
    a and b                                           a         [8,8,4]
            [8 a] → [8 expected] → [4 returned]       b         [5,6,1,8,4]
                         ↑                            i         1
    [5 b] → 6 → 1 ───────┘                            k         3
)"));
    EXPECT_THAT(shown(joined_problem(), "[[1,2],[2],1,0]", "2"), HasSubstr("[1 a] → [2 b, expected]"));
}

TEST(Diagram, AValueThatSeveralNodesHaveMarksNone) {
    EXPECT_THAT(shown(joined_problem(), "[[4,4,9],[9],2,0]", "9", "4"),
                HasSubstr("[4 a] → 4 → [9 b, expected] "));
}

TEST(Diagram, RandomPointersAreArcs) {
    EXPECT_THAT(shown(node_problem("random list"), "[[[7,null],[13,0],[11,4],[10,3],[1,0]]]", "0"),
                HasSubstr(R"(
    7 → 13 → 11 → 10 → 1        expected  0
    ↑   │    │    ↑│   ↑│
    ├───┘    │    └┘   ││
    │        └─────────┘│
    └───────────────────┘
    arcs: random
)"));
}

TEST(Diagram, AChildListHangsFromItsParent) {
    EXPECT_THAT(shown(node_problem("multilevel list"), "[[1,2,3,null,null,7,8,null,null,11]]", "0"),
                HasSubstr(R"(
    1 ⇄ 2 ⇄ 3        expected  0
        ↓
        7 ⇄ 8
            ↓
            11
)"));
}

TEST(Diagram, AGraphShowsItsOneWayAndRepeatedLinks) {
    const std::string square = "[[2,4],[1,3],[2,4],[1,3]]";
    EXPECT_THAT(
        shown(node_problem("graph", "Node*"), "[" + square + "]", square, "[[2,4],[3,1],[4],[1,3,2,2]]"),
        HasSubstr(R"(
    x                   expected                returned
    1───2───3───4       1───2───[3]───[4]       1───2 → [3]───[4]
    └───────────┘       └──────────────┘        │   ↑          │
                                                │   ├──────────┤
                                                │   └──────────┤
                                                └──────────────┘
)"));
}

TEST(Diagram, AGraphWithALinkToNoNodeIsNotDrawn) {
    EXPECT_THAT(shown(node_problem("graph", "Node*"), "[[]]", "[[2],[3]]"),
                AllOf(HasSubstr("[[2],[3]]"), Not(HasSubstr("→"))));
}

TEST(Diagram, DrawsTreesOfEveryKind) {
    EXPECT_THAT(shown(node_problem("n-ary tree"), "[[1,null,3,2,4,null,5,6,null,null,7]]", "0"), HasSubstr(R"(
        1          expected  0
     ┌──┼──┐
     3  2  4
    ┌┴─┐   │
    5  6   7
)"));
    EXPECT_THAT(shown(node_problem("quad tree"), "[[[0,1],[1,0],[1,1],[1,1],[1,0]]]", "0"), HasSubstr(R"(
        □                   expected  0
    ┌──┬┴─┬──┐
    0  1  1  0
    quarters: ↖ ↗ ↙ ↘
)"));
    EXPECT_THAT(shown(node_problem("next tree", "Node*"), "[[1,2,3,4,null,null,5]]", "[1,#,2,3,#,4,5,#]",
                      "[1,#,2,3,#,4,#]"),
                HasSubstr(R"(
    x               expected       returned       x         [1,2,3,4,null,null,5]
        1           1              1              expected  [1,#,2,3,#,4,5,#]
      ┌─┴─┐         2 → 3          2 → 3          returned  [1,#,2,3,#,4,#]
      2   3         4 → [5]        4
    ┌─┘   └─┐
    4       5
)"));
}

TEST(Diagram, MarksWhereAnswersDifferUnlessSeveralAreRight) {
    const auto problem = method_problem("TreeNode* f(int n)");
    EXPECT_THAT(shown(problem, "[4]", "[1,2,3,4]", "[1,2,9,null,4]"), HasSubstr(R"(
    expected        returned       n         4
         1            1            expected  [1,2,3,4]
       ┌─┴─┐        ┌─┴─┐          returned  [1,2,9,null,4]
       2  [3]       2  [9]
     ┌─┘            └─┐
    [4]              [4]
)"));
    problem->has_checker = true;
    EXPECT_THAT(shown(problem, "[4]", "[1,2,3,4]", "[1,2,9,null,4]"), Not(HasSubstr("[4]")));
}

TEST(Diagram, DrawsWhatADesignClassIsConstructedFrom) {
    const auto problem =
        problem_of("constructor = \"Walk(TreeNode* root)\"\n[[method]]\nsignature = \"int next()\"");
    EXPECT_THAT(shown(problem, R"([["Walk","next"],[[[2,1,3]],[]]])", "[null,1]", "[null,2]"),
                AllOf(HasSubstr("Walk([2,1,3])"), HasSubstr("┌─┴─┐")));
}

TEST(Diagram, WhatIsTooWideOrTooLargeKeepsItsNotation) {
    for (const int length : {40, 200}) {
        std::string list = "[0";
        for (int i = 1; i < length; ++i) list += "," + std::to_string(i);
        EXPECT_THAT(shown(method_problem("int f(ListNode* head)"), "[" + list + "]]", "0"),
                    AllOf(HasSubstr("\n  " + list + "]\n"), Not(HasSubstr("→"))));
    }
}

TEST(Diagram, SizesAreInTheirOwnUnits) {
    const auto size = [](const std::shared_ptr<Problem>& problem, const std::string& input) {
        return describe_size(problem->input, parse_literal(problem->input, input));
    };
    EXPECT_EQ(size(node_problem("graph"), "[[[2,3],[1,3],[1,2]]]"), "3 nodes");
    EXPECT_EQ(size(node_problem("graph"), "[[[2,3],[1],[1]]]"), "3 nodes");
    EXPECT_EQ(size(node_problem("quad tree"), "[[[0,1],[1,0],[1,1],[1,1],[1,0]]]"), "4 leaf nodes");
    EXPECT_EQ(size(method_problem("int f(vector<NestedInteger>& x)"), "[[1,[2,[3]]]]"), "3 integers");
    EXPECT_EQ(size(method_problem("int f(vector<Employee*> x)"), "[[[1,5,[2]],[2,3,[]]]]"), "2 employees");
}

}  // namespace gridjudge::samples
