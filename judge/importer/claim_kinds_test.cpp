#include "importer/test_support.h"

namespace gridjudge::importing {
namespace {

using ClaimKinds = Bullets;

TEST_F(ClaimKinds, Frequencies) {
    expect("int f(vector<int>& ids)",
           {{"Every value of `ids` occurs twice, apart from one that occurs once.", "frequencies(ids, 2, 1)"},
            {"Two numbers appear only once, while all other numbers appear 3 times.",
             "frequencies(ids, 3, 1, 1)"},
            {"Each number occurs at most twice in `ids`.", "frequencies(ids, 1..2)"},
            {"No value appears more than three times.", "frequencies(ids, 1..3)"},
            {"There is exactly one repeated value in `ids`.", "frequencies(ids, 1, 2..ids.length)"},
            {"A leading value always exists.",
             "frequencies(ids, 1..ids.length, ids.length / 2 + 1..ids.length)"},
            {"Each value appears at least once.", "?"},
            {"Each value appears twice in a row.", "?"},
            {"Each odd value appears twice.", "?"}},
           "A value is leading if it fills more than half of the places.");
}

TEST_F(ClaimKinds, Traversals) {
    expect(
        "TreeNode* f(vector<int>& inorder, vector<int>& walk)",
        {{"`walk` is a valid postorder traversal of the tree.", "unique(inorder); postorder(walk, inorder)"}},
        "Rebuild a tree from `inorder`, where `walk` is the postorder listing of it.");
    const std::string search = "The array is the preorder traversal of a BST.";
    expect("int f(vector<int>& preorder)", {{"`preorder[i] > 0`", "preorder[i] > 0; preorder(preorder)"}},
           search);
    expect("bool f(vector<int>& preorder)", {{"`preorder[i] > 0`", "preorder[i] > 0"}}, search);
}

TEST_F(ClaimKinds, Conditions) {
    expect("int f(int n, vector<int>& a, vector<int>& b)",
           {{"If `a[i] == 0`, then `1 <= b[i] <= n`.", "if a[i] == 0 then 1 <= b[i] <= n"},
            {"`b[i] == 0` when `a[i] > n`.", "if a[i] > n then b[i] == 0"},
            {"`a[i] < b[i]` for all `i > 2`.", "if i > 2 then a[i] < b[i]"},
            {"Either `a[i] == 0` or `b[i] == 0`.", "if a[i] != 0 then b[i] == 0"},
            {"If `n == 1`:\n  - `a[i] <= 5`", "if n == 1 then a[i] <= 5"},
            {"If `n` is lucky:\n  - `a[i] <= 5`", "?"},
            {"`b[i] == 0` if shop `i` is shut.", "?"}});
}

TEST_F(ClaimKinds, RowsOfSeveralForms) {
    known_rules =
        "q[i][0] in {1, 2}; if q[i][0] == 1 then q[i].length == 2; "
        "if q[i][0] == 2 then q[i].length == 3 and q[i][2] == 0; ";
    expect("int f(vector<vector<int>>& q)",
           {{"`5 <= gain`", "if q[i][0] == 1 then 5 <= q[i][1]"},
            {"For steps of type 2, `loss <= 9`.", "if q[i][0] == 2 then q[i][1] <= 9"},
            {"`gain <= loss`", "?"}},
           "A step is `q[i] = [1, gain]` or `q[i] = [2, loss, 0]`.");
}

TEST_F(ClaimKinds, Measures) {
    expect("int f(TreeNode* root)", {{"The height of the tree is at most `12`.", "depth_at_most(root, 12)"},
                                     {"The depth of the tree is between 3 and 9.", "?"}});
    expect("int f(vector<int>& a, int k)",
           {{"`a` has at most 7 different values.", "distinct_values(a, 0..7)"},
            {"There is at least one odd number in `a`.", "how_many(a, odd, 1..10^9)"},
            {"`k` is no greater than the largest value in `a`.", "k <= max(a)"},
            {"The last element of `a` is greater than `k`.", "a[a.length - 1] > k"},
            {"`k` is less than the sum of the odd values in `a`.", "?"}});
}

TEST_F(ClaimKinds, CountsOfAKind) {
    expect("int f(vector<int>& xs, int k)",
           {{"`xs` has exactly two negative values.", "how_many(xs, -10^18..-1, 2..2)"},
            {"At most 5 entries of `xs` are greater than `9`.", "how_many(xs, 9 + 1..10^18, 0..5)"},
            {"There is at least one number smaller than `k` in `xs`.", "min(xs) < k"},
            {"There are at least two cells with the value `1`.", "count(xs, 1) >= 2"},
            {"At least one element of `xs` is prime.", "?"},
            {"There is at most one negative number next to each zero.", "?"}});
}

TEST_F(ClaimKinds, OtherWordings) {
    expect("int f(vector<int>& xs, int k)",
           {{"`xs` is listed from smallest to largest.", "sorted(xs)"},
            {"Neighbouring values of `xs` are different.", "xs[i] != xs[i + 1]"},
            {"`k` is a factor of `xs.length`.", "xs.length % k == 0"},
            {"`k <= ceil(xs.length / 3)`", "k <= ((xs.length + 3 - 1) / 3)"},
            {"`(xs[0], xs[1]) != (k, 0)`", "if xs[0] == k then xs[1] != 0"},
            {"`xs` is a palindrome.", "xs[i] == xs[xs.length - 1 - i]"},
            {"`xs` is a mountain array.", "mountain(xs)"},
            {"Repeats are allowed.", ""}});
}

TEST_F(ClaimKinds, NothingIsTakenForAWeakerRule) {
    expect("int f(vector<int>& xs, int k)",
           {{"`xs` includes every number from `1` to `k`.", "permutation(xs, 1..k)"},
            {"`k` is equal to infinity.", "?"}});
    expect("int f(string s, string t)", {{"`t` is a substring of `s`.", "subsequence(t, s, contiguous)"},
                                         {"`t` is an anagram of `s`.", "permutation(t, s)"},
                                         {"The number of `'x'` in `s` is small.", "?"}});
}

TEST_F(ClaimKinds, TwoSequences) {
    expect("int f(vector<int>& rows, vector<int>& seats)",
           {{"No two guests have the same row and seat.", "unique_pairs(rows, seats)"},
            {"Each ticket `(rows[i], seats[i])` is unique.", "unique_pairs(rows[i], seats[i])"},
            {"`rows` is a subsequence of `seats`.", "subsequence(rows, seats)"},
            {"Each value of `rows` is a divisor of `seats`.", "?"},
            {"No number occurs in both `rows` and `seats`.", "avoids(rows, seats)"}});
    expect(
        "int f(string a, string b)",
        {{"`a` and `b` consist of lowercase letters.\n- `a <= b`",
          "a in 'a'..'z'; b in 'a'..'z'; ordered(a, b)"},
         {"`1 <= a <= b < 10^40`",
          R"(1 <= a.length <= 40; matches(a, "[1-9][0-9]*"); 1 <= b.length <= 40; matches(b, "[1-9][0-9]*"); )"
          "ordered(a, b, numeric)"}});
}

TEST_F(ClaimKinds, ValuesWithAMeaning) {
    known_rules = "bays[i] in {0, 1}; ";
    expect("int f(vector<int>& bays)",
           {{"`bays[i]` is 0 or 1.\n- At least one bay is free.", "count(bays, 0) >= 1"},
            {"`bays[i]` is 0 or 1.\n- There is at least one taken bay.", "count(bays, 1) >= 1"},
            {"`bays[i]` is 0 or 1.\n- At least one bay is wide.", "?"}},
           "Here `bays[i] = 1` stands for a car, and `bays[i] = 0` for a bay that is free.");
}

TEST_F(ClaimKinds, TokensPointsAndPowers) {
    expect("int f(string tune)",
           {{R"x(`tune` is made up of "do", "re" and "(mi)" in any order.)x",
             R"x(matches(tune, "(do|re|[(]mi[)])*"))x"}},
           "A task.\nInput: tune = \"dore\"\nOutput: 1");
    expect("int f(vector<int>& xs, vector<int>& ys)", {{"All points are distinct.", "unique_pairs(xs, ys)"}},
           "A well stands at `(xs[i], ys[i])`.");
    const std::string powers = summary_of(from_statement(
        "int f(vector<int>& coins)", "A task.\n\nConstraints:\n- `coins` contains only powers of two.\n"));
    EXPECT_THAT(powers,
                testing::AllOf(testing::StartsWith("coins[*] in {1, 2^1,"), testing::EndsWith("2^30}")));
}

TEST_F(ClaimKinds, AChainIsSharedBetweenConstructorAndMethod) {
    expect(
        "class Map { public: Map(int n, vector<vector<int>>& roads) {} void build(vector<int>& road) {} };",
        {{"`roads[i].length == road.length == 3`", "roads[i].length == 3; | road.length == 3"},
         {"`0 <= roads[i][0], road[0] < n`", "0 <= roads[i][0] < n; | 0 <= road[0] < n"},
         {"`0 <= road[0] < n`", "| 0 <= road[0] < n"}});
}

TEST_F(ClaimKinds, TheUsersRulesOnTheAnswerAreKept) {
    const Imported imported = from_statement("int f(int n)", "A task.\n\nConstraints:\n- `1 <= n`\n",
                                             {"answer_exists", "answer <= n"});
    EXPECT_EQ(rules_of(imported), "1 <= n; answer_exists; answer <= n");
}

}  // namespace
}  // namespace gridjudge::importing
