#include "importer/test_support.h"

namespace gridjudge::importing {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Prose : public Import {
protected:
    // Each task with its constraints, and "?" after them if anything is unchecked.
    void expect(const std::string& code, std::string_view example,
                std::initializer_list<std::pair<const char*, const char*>> readings) {
        for (const auto& [task, rules] : readings)
            EXPECT_EQ(summary_of(from_statement(code, fmt::format("{}\n{}\n", task, example))), rules)
                << task;
    }
};

TEST_F(Prose, DescribesSequences) {
    expect(
        "int f(vector<int>& loads, vector<int>& caps)", "Input: loads = [1,2], caps = [2,1]\nOutput: 1",
        {{"You are given a sorted array `loads` and an array `caps`.", "sorted(loads)"},
         {"Given a strictly increasing array `loads`, sort `caps` in descending order.", "increasing(loads)"},
         {"You are given arrays `loads` and `caps` of distinct weights.", "unique(loads); unique(caps)"},
         {"You are given `loads` and an array `caps`, a permutation of `1` to `2`.",
          "permutation(caps, 1..2)"},
         {"There is a sorted array `caps` that was rotated.", "rotated(caps)"},
         {"Given an array `caps` that is a subset of `loads`, count it.", "occurs(caps[*], loads)"},
         {"Given an array `loads` of even length, halve it.", "loads.length % 2 == 0"},
         {"给你一个 严格递增 的数组 `loads` 。", "increasing(loads)"},
         {"`caps` 中的元素互不相同。", "unique(caps)"},
         {"You are given a sorted array `caps`.", "?"},
         {"You are given a palindromic array `caps`.", "?"},
         {"You are given an array `loads` (not necessarily sorted).", ""},
         {"Given `loads`, return whether it is sorted and its values are distinct.", ""},
         {"A fleet is tidy if:\n- All values in `loads` are distinct.", ""},
         {"Two trucks never meet. All values in `loads` are distinct.", "unique(loads)"}});
}

TEST_F(Prose, DescribesRows) {
    known_rules = "tags in {'a', 'b'}; ";
    expect("int f(vector<string>& tags)", R"(Input: tags = ["ab","ba"] Output: 1)",
           {{"You are given the strings `tags`, all of equal length.", "tags[0].length == tags[*].length"}});
    known_rules = "shifts[*].length == 2; ";
    expect("int f(vector<vector<int>>& shifts)", "Input: shifts = [[1,2],[4,5]]\nOutput: 1",
           {{"You are given non-overlapping intervals `shifts`, where `shifts[i] = [from_i, to_i]`.",
             "disjoint(shifts)"},
            {"Given `shifts`, where `shifts[i] = [from_i, to_i]`, drop some to leave non-overlapping ones.",
             ""}});
}

TEST_F(Prose, IncreasingIsStrictUnlessAnExampleHasATie) {
    expect("int f(vector<int>& days, vector<int>& tied, vector<int>& left)",
           "Input: days = [1,2], tied = [3,3], left = [2,1]\nOutput: 1",
           {{"You are given `days`, sorted in increasing order.", "increasing(days)"},
            {"A task.\nConstraints:\n- `days` is in increasing order.", "increasing(days)"},
            {"You are given `left`, sorted in decreasing order.", "left[j] > left[j + 1]"},
            {"You are given `tied`, sorted in increasing order.", "sorted(tied)"},
            {"You are given `days`, sorted in non-decreasing order.", "sorted(days)"},
            {"You are given `days`, sorted in ascending order.", "sorted(days)"},
            {"Given a sorted array `days`, return its gaps in increasing order.", "sorted(days)"}});
}

TEST_F(Prose, OrdersRowsAndColumns) {
    known_rules = "grid[0].length == grid[*].length; ";
    expect(
        "int f(vector<vector<int>>& grid)", "Input: grid = [[3,2],[2,2]]\nOutput: 1",
        {{"You are given `grid`, sorted in descending order row-wise and column-wise.",
          "grid[i][j] >= grid[i][j + 1]; grid[i][j] >= grid[i + 1][j]"},
         {"You are given `grid` with each column in non-increasing order.", "grid[i][j] >= grid[i + 1][j]"},
         {"You are given `grid`, sorted row-wise and column-wise.", "?"}});
    expect("int f(vector<vector<int>>& grid)", "Input: grid = [[1,2],[2,2]]\nOutput: 1",
           {{"You are given `grid`, sorted row-wise and column-wise.",
             "sorted(grid[*]); grid[i][j] <= grid[i + 1][j]"}});
}

TEST_F(Prose, AValidExpressionNeedsAWholeGrammar) {
    const auto imported = [&](std::string_view task, std::string_view alphabet) {
        return summary_of(from_statement(
            "int f(string text)",
            fmt::format("{}\nInput: text = \"(1)\"\nOutput: 1\nConstraints:\n- `text` consists of {}.\n"
                        "- The brackets are balanced.\n- `text` starts with '('.\n",
                        task, alphabet)));
    };
    const std::string known =
        imported("You are given a valid expression as a string `text`.", "'0', '1', '&', '(' and ')'");
    EXPECT_THAT(known, HasSubstr("(0|1)"));
    EXPECT_FALSE(known.ends_with('?'));
    for (const char* task :
         {"You are given a valid expression as a string `text`.", "You are given a valid chemical formula.",
          "Given a valid encoding `text`, expand it."})
        EXPECT_TRUE(imported(task, "letters, digits, '(' and ')'").ends_with('?')) << task;
}

TEST_F(Prose, PlacesMarkers) {
    known_rules = "hall in {'.', 'A', 'B'}; ";
    expect(
        "int f(vector<string>& hall)", R"(Input: hall = ["A.",".B"] Output: 1)",
        {{"Leave from the upper-left tile, which shows `'A'`.", "hall[0][0] == 'A'; count(hall, 'A') == 1"},
         {"`'B'` is in the bottom right corner and `'.'` is floor.",
          "hall[hall.length - 1][hall[0].length - 1] == 'B'; count(hall, 'B') == 1"},
         {"`'A'` marks the start, and `'B'` marks a bench.", "count(hall, 'A') == 1"},
         {"Paint the top right tile with `'A'`.", ""}});
}

TEST_F(Prose, GivesARangeOfCharacters) {
    expect("int f(string rolls)", "Input: rolls = \"12x\"\nOutput: 1",
           {{"A roll is a digit `1, 2, ..., 6` or a miss.", "rolls in {'1'..'6', 'x'}"},
            {"A roll is a digit from `'2'` to `'6'`.", "rolls in {'1', '2', 'x'}"}});
    expect("int f(string rolls)", "Input: rolls = \"1234567\"\nOutput: 1",
           {{"A roll is a digit 1-8.", "rolls in '1'..'8'"}});
}

TEST_F(Prose, TakesPlainFactsThatTheExamplesObey) {
    expect("int f(string size)", "Input: size = \"small\"\nOutput: 1",
           {{R"(Price a cup. `size` is one of `"small"` or `"tall"` as printed.)",
             R"(size in {"small", "tall"})"}});
    expect("int f(string text)", "Input: text = \"()\"\nOutput: 1",
           {{"Given a VPS `text`, measure it.", "balanced(text); text in {'(', ')'}"}});
    expect("int f(vector<int>& loads)", "Input: loads = [1,2]\nOutput: 1",
           {{"Given `loads`, there is exactly one load that tips the cart, return it.", "?"}});
    const char* task =
        "Huts are numbered from `0` to `n - 1`, and `edges[i] = [a, b]` joins two. Every hut can reach all "
        "other huts.";
    const auto rules = [&](int huts) {
        return rules_of(
            from_statement("int f(int n, vector<vector<int>>& edges)",
                           fmt::format("{}\nInput: n = {}, edges = [[0,1],[2,1]]\nOutput: 1\n", task, huts)));
    };
    EXPECT_THAT(rules(3), HasSubstr("connected("));
    EXPECT_THAT(rules(4), testing::Not(HasSubstr("connected(")));
}

TEST_F(Prose, DescribesTrees) {
    expect("bool f(TreeNode* root)", "Input: root = [2,1,3]\nOutput: true",
           {{"You are given the `root` of a binary search tree.", "bst(root)"},
            {"Given a BST with duplicates, count them.", "bst(root, repeats)"},
            {"Given the `root` of a perfect binary tree, mirror it.", "perfect(root)"},
            {"给你一棵二叉搜索树的根节点 `root` 。", "bst(root)"},
            {"Given the `root` of a binary tree, decide whether it is a binary search tree.", ""},
            {"Given the `root` of a tree, return `true` if it is a complete binary tree.", ""}});
    known_rules = "edges[*].length == 2; ";
    expect("int f(int n, vector<vector<int>>& edges)", "Input: n = 3, edges = [[0,1],[2,1]]\nOutput: 1",
           {{"There is a tree of `n` huts numbered from `0` to `n - 1`, and `edges[i] = [a, b]` joins two.",
             "tree(edges, 0..n - 1)"},
            {"You have a connected graph of huts labeled from `0` to `n - 1`, and `edges[i] = [a, b]`.",
             "connected(edges, 0..n - 1)"}});
}

TEST_F(Prose, ListsOnlyPromisesAboutTheInput) {
    expect("int f(vector<int>& loads, int k)", "Input: loads = [1,2], k = 2\nOutput: 1",
           {{"It is guaranteed that `k` appears in `loads`.", "occurs(k, loads)"},
            {"The inputs are generated so that the total fits in a 64-bit integer.", "answer_fits"},
            {"It is guaranteed that no truck is ever overloaded.", "?"},
            {"`loads` is generated by shuffling a manifest and losing one line.", "?"},
            {"You may assume that every load can be lifted.", "?"},
            {"You may assume that you have an unlimited supply of each crate.", ""},
            {"Assume that both drivers play optimally.", ""},
            {"It can be shown that the answer is always unique.", ""},
            {"Load the trucks in any order. In how many distinct ways can that be done?", ""}});
}

TEST_F(Prose, SaysWhenAMethodIsCalled) {
    expect("class Desk { public: Desk() {} void file(int formId) {} };",
           R"(Input: ["Desk","file"] [[],[1]] Output: [null,null])",
           {{"Implement `Desk`:\n- `void file(int formId)` Files it. Every call to this method has a unique "
             "`formId`.",
             "| fresh(formId)"}});
}

TEST_F(Prose, SeveralAnswersGetACheckerToFillIn) {
    const auto imported = [&](std::string_view task, std::string_view explanation = "") {
        return from_statement("vector<int> f(int n)",
                              fmt::format("{}\nInput: n = 1\nOutput: [1]\n{}\n", task, explanation));
    };
    const Imported several = imported("If several routes fit, return any of them.");
    EXPECT_EQ(several.problem->answers, Answers::Several);
    EXPECT_THAT(several.problem->unchecked, testing::IsEmpty());
    EXPECT_THAT(several.notes, Contains(HasSubstr("checker.cpp")));
    EXPECT_THAT(read_file(several.files[0].parent_path() / "checker.cpp"), HasSubstr("int n"));
    EXPECT_EQ(imported("Find a route.", "Explanation: [2] is also a valid answer.").problem->answers,
              Answers::Several);
    EXPECT_EQ(imported("If it has several tops, give the way to any top.").problem->answers,
              Answers::Several);
    const Imported one = imported("If several crates are heaviest, remove any of them. Return the rest.");
    EXPECT_EQ(one.problem->answers, Answers::One);
    EXPECT_FALSE(fs::exists(one.files[0].parent_path() / "checker.cpp"));
}

TEST_F(Prose, NoticesChanceAndTolerance) {
    EXPECT_EQ(from_statement("class Urn { public: Urn() {} int draw() {} };",
                             "`draw()` picks a ball at random.\nConstraints:\n- At most 9 calls are made.")
                  .problem->answers,
              Answers::Random);
    const Imported chance = from_statement(
        "double f(int n)", "A frog picks a random leaf. Answers within `10^-6` pass.\nInput: 1\nOutput: 0.5");
    EXPECT_EQ(chance.problem->answers, Answers::One);
    EXPECT_EQ(chance.problem->tolerance, 1e-6);
}

}  // namespace
}  // namespace gridjudge::importing
