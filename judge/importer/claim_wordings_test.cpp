#include "importer/test_support.h"

namespace gridjudge::importing {
namespace {

using Wordings = Bullets;

TEST_F(Wordings, MarkersBesideARange) {
    expect(
        "int f(vector<int>& a)",
        {{"`a[i]` is `-3`, `-1` or a number between `1` and `7`.", "-3 <= a[i] <= 7; a[i] != -2; a[i] != 0"},
         {"`a[i]` is in the range `[20, 50]` or `-1`.", "-1 <= a[i] <= 50; if a[i] != -1 then 20 <= a[i]"},
         {"`a[i]` is lucky or in the range `[20, 50]`.", "?"}});
}

TEST_F(Wordings, ValuesAndSizes) {
    expect("int f(vector<int>& a, int k)",
           {{"No value of `a` is equal to `k`.", "a[*] != k"},
            {"`a` includes `k`.", "occurs(k, a)"},
            {"`a` has between `3` and `70` elements.", "3 <= a.length <= 70"},
            {"The array has an odd number of values.", "a.length % 2 == 1"},
            {"The absolute value of `a[i]` is at most `70`.", "-(70) <= a[i] <= 70"},
            {"The sum of `a` fits in a 32-bit integer.", "-2^31 <= sum(a[*]) <= 2^31 - 1; answer_fits"},
            {"The frequency of every value is between `2` and `5`.", "frequencies(a, 2..5)"},
            {"The result exists and is at most `70`.", "answer_exists; answer <= 70; answer_fits"},
            {"There is only one best split.", "answer_is_unique"}});
    EXPECT_THAT(
        summary_of(from_statement("int f(int a, int b)",
                                  "A task.\nConstraints:\n- `a` and `b` have the same number of digits.")),
        testing::HasSubstr("if a >= 10^3 then b >= 10^3"));
}

TEST_F(Wordings, NumbersAndNodes) {
    expect("int f(TreeNode* root, int k)",
           {{"`k` is at most the number of nodes.", "k <= root.length"},
            {"`k` is the value of some node in the tree.", "occurs(k, root)"},
            {"A node with the value `k` is in the tree.", "occurs(k, root)"},
            {"The tree has an odd number of nodes.", "root.length % 2 == 1"}});
    expect("int f(int x, int y)", {{"`x` is not a multiple of `y`.", "x % (y) != 0"},
                                   {"At least one of `x` and `y` is positive.", "max(x, y) > 0"}});
    expect("int f(vector<string>& tags)",
           {{"No letter is repeated in any string.", "unique(tags[*])"},
            {"`tags` is sorted alphabetically.", "sorted(tags)"},
            {"The total number of letters in `tags` is at most `70`.", "sum(tags[*].length) <= 70"}});
}

TEST_F(Wordings, PartsOfAString) {
    expect("int f(string s)",
           {{"Every word of `s` has at most `8` letters.", R"(matches(s, "[^ ]{0,8}( [^ ]{0,8})*"))"},
            {"`s` contains only the first six lowercase letters.", "s in 'a'..'f'"},
            {"`s` starts with an uppercase letter, followed by digits.", R"(matches(s, "[A-Z][0-9]+"))"},
            {"Every word of `s` starts with a vowel.", "?"}});
    EXPECT_THAT(
        summary_of(from_statement("int f(string s)",
                                  "A task.\nConstraints:\n- Every number in `s` is between `1` and `20`.")),
        testing::StartsWith("matches(s, \"[^0-9]*(("));
    EXPECT_EQ(summary_of(from_statement("int f(string s)",
                                        "A task.\nInput: s = \"a b\"\nOutput: 1\nConstraints:\n"
                                        "- Every word is made of lowercase letters.")),
              "s in {' ', 'a'..'z'}");
}

TEST_F(Wordings, SlipsInNames) {
    expect("int f(vector<char>& marks, vector<vector<int>>& needs)",
           {{"`marks[i].length == 1`", ""},
            {"`i != needs[i][j]`", "needs[i][j] != i"},
            {"`needs.length[i] <= 4`", "needs[i].length <= 4"},
            {"`mraks.length <= 4`", "marks.length <= 4"}});
}

TEST_F(Wordings, MembersOfTwoParameters) {
    known_rules = "lots1[*].length == 2; lots2[*].length == 2; ";
    expect("int f(vector<vector<int>>& lots1, vector<vector<int>>& lots2)",
           {{"Every `tag_i` in `lots2` is distinct.", "unique(lots2[*][0])"},
            {"Both lists have distinct tags.", "unique(lots1[*][0]); unique(lots2[*][0])"}},
           "In each list, `lots[i] = [tag_i, price_i]`.");
}

TEST_F(Wordings, DistinctStringsOfEachRow) {
    expect("int f(vector<vector<string>>& bags)",
           {{"The strings in `bags[i]` are distinct.", "unique(bags[i])"}});
}

TEST_F(Wordings, NamedCells) {
    known_rules = "g in {0, 1}; ";
    expect("int f(vector<vector<int>>& g)",
           {{"`g` is binary.\n- There are at least two rocks in `g`.", "count(g, 1) >= 2"},
            {"`g` is binary.\n- The top-left cell is free.", "g[0][0] == 0"},
            {"`g` is binary.\n- There is exactly one rock island in `g`.", "?"}},
           "In the matrix, `1` is a rock. A free cell is `0`.");
}

TEST_F(Wordings, StoryAndInput) {
    const auto read = [&](const char* code, const char* text) {
        return summary_of(from_statement(code, text));
    };
    EXPECT_EQ(read("int f(int n)", "There is only one coin in the jar.\nInput: n = 2\nOutput: 1"), "");
    known_rules = "s in {'a', 'b'}; ";
    EXPECT_EQ(
        read("int f(string s)", "Given a scrambled message `s`, read it.\nInput: s = \"ab\"\nOutput: 1"),
        "?");
    known_rules = "; s in {'a', 'b'}; t in {'a', 'b'}";
    EXPECT_EQ(read("int f(string s, string t)",
                   "Given two anagrams `s` and `t`, count swaps.\nInput: s = \"ab\", t = \"ba\"\nOutput: 1"),
              "permutation(t, s)");
}

TEST_F(Wordings, WhatStandsBesideAName) {
    for (const auto& [task, rules] : std::initializer_list<std::pair<const char*, const char*>>{
             {"You are given an array `a` and an even integer `k`.", "k % 2 == 0"},
             {"You are given an array `a` whose length is odd.", "a.length % 2 == 1"},
             {"You are given an array `a` and an integer `k` that occurs in `a`.", "occurs(k, a)"},
             {"`a` never contains `0`.", "a[*] != 0"},
             {"You are given an array `a` and must pick a part with distinct values.", ""},
             {"You are given a bitonic array `a`.", "?"}}) {
        EXPECT_EQ(summary_of(from_statement("int f(vector<int>& a, int k)",
                                            fmt::format("{}\nInput: a = [1,2,3], k = 2\nOutput: 1", task))),
                  rules)
            << task;
    }
}

TEST_F(Wordings, OtherElementsAreAnotherAnswer) {
    const auto answers = [&](const char* other) {
        return from_statement("vector<int> f(int n)",
                              fmt::format("Return the parts in any order.\nInput: n = 5\nOutput: [1,4]\n"
                                          "Explanation: {}, etc. are also accepted.",
                                          other))
            .problem->answers;
    };
    EXPECT_EQ(answers("[4,1]"), Answers::One);
    EXPECT_EQ(answers("[2,3]"), Answers::Several);
}

}  // namespace
}  // namespace gridjudge::importing
