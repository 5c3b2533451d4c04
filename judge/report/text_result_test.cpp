#include <gmock/gmock.h>

#include "report/test_samples.h"

namespace gridjudge::samples {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(TextResult, DrawsAGridBesideItsAnswers) {
    Result result = rejected(letters_problem(), R"([["bab","aaa"]])", "true", "false");
    result.failure->shrunk_from = "41x37";
    result.failure->again = "judge run mine.cpp --input case.txt";
    EXPECT_EQ(report_of({}, {result}),
              R"(mine.cpp  Wrong Answer  sample, case 12 (ring, seed 7), shrunk from 41x37

    grid, 2x3       expected  true
    b a b           returned  false
    a a a

  [["b","a","b"],["a","a","a"]]

  again: judge run mine.cpp --input case.txt
)");
}

TEST(TextResult, DrawsStonesAndMarksTheQueriedPoint) {
    const Result result = rejected(stones_problem(), "[[[0,2,0],[2,1,2]],1,1]", "true", "false");
    EXPECT_THAT(report_of({}, {result}),
                AllOf(HasSubstr("\n    · ● ·  "), HasSubstr("\n    ●[○]●  "), HasSubstr("○ is 1")));
}

TEST(TextResult, MarksTheCellsThatDiffer) {
    const auto problem = method_problem("void fill(vector<vector<int>>& grid)", "output = \"grid\"");
    const Result result =
        rejected(problem, "[[[0,0,0,0],[1,1,1,1]]]", "[[0,0,0,0],[1,2,3,10]]", "[[0,0,0,0],[1,7,7,10]]");
    EXPECT_THAT(report_of({}, {result}),
                AllOf(HasSubstr(" 1[ 2  3]10"), HasSubstr(" 1[ 7  7]10"),
                      HasSubstr("2 cells differ; the first difference is at [1][1]: 7 instead of 2")));
}

TEST(TextResult, NamesWhatIsMissingWhereOrderIsFree) {
    const auto problem = method_problem("vector<vector<int>> pairs(int n)", "compare = \"any_order_deep\"");
    const Result result = rejected(problem, "[3]", "[[1,2],[1,3],[2,3]]", "[[3,2],[2,1],[1,2]]");
    EXPECT_THAT(report_of({}, {result}),
                AllOf(HasSubstr("missing, in any order: [1,3]\n"), HasSubstr("not expected: [1,2]\n")));
}

TEST(TextResult, MarksNothingWhereSeveralAnswersAreRight) {
    const auto problem = method_problem("vector<vector<int>> magic(int n)");
    problem->has_checker = true;
    EXPECT_THAT(report_of({}, {rejected(problem, "[2]", "[[1,2,3,4],[5,6,7,8]]", "[[1,2,3,4],[8,7,6,6]]")}),
                AllOf(HasSubstr("one right answer"), Not(HasSubstr("[")), Not(HasSubstr("differ"))));
}

TEST(TextResult, DrawsTreesAndLists) {
    const auto problem = method_problem("ListNode* walk(TreeNode* root)");
    const std::string text = report_of({}, {rejected(problem, "[[1,2,30,null,4,5]]", "[2,4]", "[]")});
    EXPECT_THAT(text, HasSubstr(R"(
    root            root      [1,2,30,null,4,5]
       1            expected  [2,4]              2 → 4
    ┌──┴───┐        returned  []
    2      30
    └─┐  ┌─┘
      4  5
)"));
}

TEST(TextResult, ShowsCallsUpToTheFirstWrongAnswer) {
    const Result result =
        rejected(counter_problem(), R"([["Counter","add","total","total"],[[5],[2],[],[]]])",
                 "[null,null,7,7]", "[null,null,2,2]");
    EXPECT_THAT(report_of({}, {result}), HasSubstr(R"(
       call        expected  returned
    0  Counter(5)
    1  add(2)
    2  total()     7         2         ← wrong

)"));
}

TEST(TextResult, SummarisesWhatDoesNotFitTheScreen) {
    Result board = rejected(stones_problem(), "[[[1]],499,250]", "true", "false");
    board.failure->input.items[0] =
        square_grid(500, [](auto row, auto column) { return (row + column) % 3; });
    board.failure->saved_to = "large.txt";
    Result calls = rejected(counter_problem(), R"([["Counter","add"],[[5],[2]]])", "[null,null]");
    calls.failure->input.items.resize(5000, Value(calls.failure->input.items[1]));
    const std::string text = report_of({}, {board, calls});
    EXPECT_THAT(text, AllOf(HasSubstr("board, 500x500"), HasSubstr("rows 489-499, columns 243-257"),
                            HasSubstr("saved to: large.txt"), HasSubstr("… 4,969 calls …"),
                            HasSubstr("4,999  add(2)")));
    EXPECT_LT(text.size(), 3000U);
}

TEST(TextResult, ShowsEverythingKnownOfACrash) {
    const auto problem = method_problem("int top(vector<int>& nums)");
    Result result = rejected(problem, "[[3,1]]", "3");
    result.message = "mine.cpp:7: heap-buffer-overflow";
    result.failure->line = {"mine.cpp", 7, "    return nums[2];"};
    result.doubts = {"the input may break this unchecked rule: nums is a mountain"};
    result.failure->prints = "looking\n";
    result.failure->preceded_by = {parse_literal(problem->input, "[[9,9,9]]")};
    EXPECT_THAT(
        report_of({}, {result}),
        AllOf(HasSubstr("\n  heap-buffer-overflow"), HasSubstr("mine.cpp:7\n      7 │ return nums[2];"),
              HasSubstr("After 1 earlier input in the same process:\n\n    nums  [9,9,9]\n\n  it fails on:"),
              HasSubstr("│ looking"), HasSubstr("unchecked rule: nums is a mountain")));
}

TEST(TextResult, SaysWhatAnAcceptanceRestsOn) {
    Result result = accepted(letters_problem());
    result.compared = 0;
    result.slowest = "snake, 500x500";
    result.stages = {{"exhaustive", 1200, true, {"all grids up to 3x3", "all rings"}}, {"random", 4, false}};
    result.remarks = {"uses 20 MiB of stack"};
    EXPECT_EQ(report_of({}, {result}), R"(mine.cpp  Accepted  sample, 1,204 cases, no answers compared

  exhaustive  1,200  all grids up to 3x3
                     all rings
  random          4  cut short
  worst time  3.20 ms of 1,000 ms, on snake, 500x500
  memory      5.0 MiB of 256 MiB
  seed        1

  uses 20 MiB of stack
)");
}

TEST(TextResult, ShowsEachCaseOfARun) {
    Result result = accepted(method_problem("int twice(int n)"));
    const Value input{.items = {Value{4}}};
    result.outputs = {{"Example 1", input, Value{8}, Value{8}, Verdict::AC, "", "n is 4\n", 1},
                      {"", input, std::nullopt, Value{8}, Verdict::AC}};
    EXPECT_THAT(
        report_of({Command::Run}, {result}),
        AllOf(
            HasSubstr("Case 1  ✓ passed  1.00 ms, Example 1\n  n         4\n  expected  8\n  returned  8\n"),
            HasSubstr("│ n is 4"), HasSubstr("Case 2  ran, with no answer to compare")));
}

TEST(TextResult, PassesNoControlCharacterThrough) {
    Result result = rejected(letters_problem(), R"([[["\u001b"]]])", "true", "false");
    result.solution = result.message = result.failure->prints = result.failure->origin = hostile;
    result.failure->again = result.failure->kept_in = hostile;
    result.failure->line = {hostile, 1, hostile};
    result.remarks = {hostile};
    for (const bool many : {false, true}) {
        EXPECT_THAT(report_of({.many = many}, {result}),
                    AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\xff"))));
        EXPECT_THAT(report_of({.many = many}, {result}, true),
                    AllOf(HasSubstr("\x1b[1;31m"), Not(HasSubstr("\x1b[2J"))));
    }
}

}  // namespace gridjudge::samples
