#include "importer/number_patterns.h"
#include "importer/pattern.h"
#include "importer/test_support.h"

namespace gridjudge::importing {
namespace {

using Claims = Bullets;

TEST_F(Claims, EdgeLists) {
    const std::string code = "int f(int n, vector<vector<int>>& roads)";
    const std::string towns = "Towns are numbered from `1` to `n`, and `roads[i] = [a_i, b_i, toll_i]` is a ";
    known_rules = "roads[*].length == 3; ";
    expect(code,
           {{"`roads` forms a valid tree.", "tree(roads, 1..n)"},
            {"The graph is a forest.", "forest(roads, 1..n)"},
            {"The graph has no cycles.", "forest(roads, 1..n)"},
            {"Every town can be reached from every other town.", "connected(roads, 1..n)"},
            {"There is at most one road between any two towns.", "no_repeated_edges(roads, 1..n)"},
            {"There are no self-loops or parallel roads.",
             "no_repeated_edges(roads, 1..n); no_loops(roads, 1..n)"},
            {"`a_i != b_i`", "no_loops(roads, 1..n)"},
            {"There may be several roads between two towns.", "graph(roads, 1..n)"},
            {"The graph is not connected.", "graph(roads, 1..n)?"},
            {"The graph is a tree in which each town has two roads or fewer.", "graph(roads, 1..n)?"}},
           towns + "two-way road.");
    expect(code,
           {{"The graph is a DAG.", "acyclic(roads, 1..n)"},
            {"There are no duplicate roads.", "no_repeated_edges(roads, 1..n, directed)"},
            {"The input is generated such that the roads form a tree.", "tree(roads, 1..n)"}},
           towns + "one-way road.");
}

TEST_F(Claims, OtherFormsOfGraph) {
    expect("int f(vector<vector<int>>& next)",
           {{"The graph is acyclic.", "acyclic(next, adjacency)"},
            {"No node has an edge to itself.", "no_loops(next, adjacency, directed)"}},
           "In a directed graph, `next[i]` is a list of the nodes that follow node `i`.");
    expect("int f(vector<int>& parent)", {{"`parent` describes a valid tree.", "tree(parent)"}});
}

TEST_F(Claims, BinaryTrees) {
    expect("int f(TreeNode* root, vector<int>& keys, int k)",
           {{"`root` is guaranteed to be a binary search tree.", "bst(root)"},
            {"The tree is a complete binary tree.", "complete(root)"},
            {"`root` is perfect.", "perfect(root)"},
            {"Each node has zero or two children.", "full(root)"},
            {"The values in the tree are all different.", "unique(root)"},
            {"`k` exists in the tree.", "occurs(k, root)"}});
}

TEST_F(Claims, Relations) {
    expect("int f(vector<int>& loads, vector<int>& caps, int k)",
           {{"`k` occurs in `loads`.", "occurs(k, loads)"},
            {"Every value of `caps` is also present in `loads`.", "occurs(caps[*], loads)"},
            {"`k` does not occur in `loads`.", "loads[*] != k"},
            {"`caps` is a rearrangement of `loads`.", "permutation(caps, loads)"},
            {"`loads` was sorted and then rotated.", "rotated(loads)"},
            {"`1 <= loads[i] < loads[i + 1] <= 99`", "1 <= loads[i]; increasing(loads); loads[i] <= 99"},
            {"`loads[i - 1] <= loads[i]` for any `i > 0`", "loads[i - 1] <= loads[i]; sorted(loads)"},
            {"No two adjacent values in `loads` are equal.", "loads[i] != loads[i + 1]"},
            {"The sum of `loads` is a multiple of `k`.", "sum(loads[*]) % k == 0"},
            {"There is at least one index `i` where `loads[i] >= k`.", "max(loads[*]) >= k"},
            {"`k` occurs in `loads` or in `caps`.", "?"},
            {"Each value occurs in `loads` an even number of times.", "?"}});
    known_rules = "shifts[*].length == 2; ";
    expect("int f(vector<vector<int>>& shifts)",
           {{"The `shifts` do not overlap.", "disjoint(shifts)"},
            {"`end_i < start_(i+1)`", "shifts[i][1] < shifts[i + 1][0]"},
            {"`start_i < start_j` for all `i < j`", "increasing(shifts[*][0])"},
            {"The start of each shift is unique.", "unique(shifts[*][0])"}},
           "Here `shifts[i] = [start_i, end_i]`.");
}

TEST_F(Claims, TheAnswer) {
    expect("int f(vector<int>& loads)",
           {{"The result is guaranteed to fit in a signed 32-bit integer.", "answer_fits"},
            {"The tests are generated so that the answer is at most `10^9`.", "answer <= 10^9; answer_fits"},
            {"At least one valid answer exists.", "answer_exists"},
            {"There is exactly one valid solution.", "answer_exists; answer_is_unique"},
            {"It is guaranteed that the result is unique.", "answer_is_unique"},
            {"The answer is unique under the given rules.", ""},
            {"Answers within `10^-5` are accepted.", ""}});
    EXPECT_THAT(
        from_statement("int f(int n)", "Input: 1\nOutput: 9\nConstraints:\n- The answer is at most 5.")
            .problem->unchecked,
        testing::SizeIs(1));
}

TEST_F(Claims, AGoalThatCanBeReachedIsAnAnswerThatExists) {
    expect("vector<int> f(vector<int>& loads)",
           {{"It is always possible to ship every load.", "answer_exists"},
            {"There is at least one valid plan.", "answer_exists"},
            {"The number of plans is less than `50`.", "answer.length < 50"},
            {"There is at least one heavy crate.", "?"},
            {"It is possible to lift each load when its turn comes.", "?"}},
           "Return the cheapest plan.");
}

TEST_F(Claims, CellsAndPrimes) {
    expect("int f(vector<vector<int>>& yard)",
           {{"There is exactly one gate cell.", "count(yard, 2) == 1"},
            {"There is exactly one pond cell.", "?"}},
           "A `2` marks a gate.");
    expect(
        "int f(vector<int>& keys)",
        {{"`2 <= keys[i] <= 12`\n- `keys[i]` is prime.", "2 <= keys[i] <= 12; keys[i] in {2, 3, 5, 7, 11}"},
         {"`keys` has no leading zeros.", "keys[0] >= min(keys.length - 1, 1)"}});
}

TEST_F(Claims, Calls) {
    expect(
        "class Pile { public: Pile() {} void push(int crateId, int time) {} int pop() {} int weigh(int "
        "crateId) {} };",
        {{"`pop` is only called on a non-empty pile.", "| | nonempty(push, pop)"},
         {"The crates have distinct IDs.", "| fresh(crateId)"},
         {"The values of `time` are strictly increasing.", "| rises(time)"},
         {"`time` is non-decreasing from call to call.", "| never_falls(time)"},
         {"For `weigh`, `crateId` has been added before.", "?"},
         {"`crateId` in `weigh` is in the range `[1, 9]`.", "| | | 1 <= crateId <= 9"},
         {"There will be at most `50` operations.", "calls <= 50; 1 <= calls"},
         {"At least one call is made to `pop`.", ""}});
    expect("class Rack { public: Rack() {} void add(int key) {} void remove(int key) {} };",
           {{"For `remove`, `key` has been added before.", "| | added(key, add, remove)"}});
}

class Spelling : public Import {
protected:
    // The bullets must be enforced in full, admit the first strings, and refuse the others.
    void expect(std::string_view bullets, std::initializer_list<std::string_view> good,
                std::initializer_list<std::string_view> bad) {
        const Imported imported =
            from_statement("int f(string s)", fmt::format("Constraints:\n- {}\n", bullets));
        EXPECT_THAT(imported.problem->unchecked, testing::IsEmpty());
        const auto admits = [&](std::string_view text) {
            return !imported.problem->constraints.check({.items = {{.cells = {text.begin(), text.end()}}}});
        };
        for (const std::string_view text : good) EXPECT_TRUE(admits(text)) << bullets << " on " << text;
        for (const std::string_view text : bad) EXPECT_FALSE(admits(text)) << bullets << " on " << text;
    }
};

TEST_F(Spelling, Notations) {
    expect("`s` has the format `HH:MM`.", {"00:00", "23:59"}, {"24:00", "9:30", "12:60"});
    expect("`s` is a valid date between 1896 and 2004.", {"1896-02-29", "2000-02-29", "2004-12-31"},
           {"1900-02-29", "1999-04-31", "2005-01-01"});
    expect("`s` represents an integer in the range `[-20, 3 * 10^2]`.", {"-20", "0", "300"},
           {"-21", "-0", "07", "301"});
    expect("`s` is a valid IPv4 address.", {"0.10.199.255"}, {"1.2.3", "1.2.3.256"});
    expect("`s` is a valid Roman numeral.", {"MCMXIV"}, {"IIII", "VX"});
    expect("`s` is an absolute path.", {"/a//b"}, {"a/b"});
    expect("`s` never has a leading zero, except the number `0` itself.", {"0", "10"}, {"00", "01"});
    expect("`s` has digits, `'+'`, `'/'`, `'('` and `')'`.\n- `s` is a valid expression.",
           {"7", "(1+(20))/3"}, {"1+", "(1", "1)+(2", "4/0", "()"});
}

TEST_F(Spelling, Characters) {
    expect("There is exactly one space between adjacent words.", {"a", "a bc"}, {"a  b", " a"});
    expect("`s` has at least one word.", {" a "}, {"  "});
    expect("Every `'*'` is preceded by a letter.", {"a*b*", "ab"}, {"*a", "a**"});
    expect("`s` begins with a digit and ends with `\".x\"`.", {"1.x"}, {"a.x", "1ax"});
    expect("`s` includes at least two vowels.", {"aba"}, {"abb"});
    expect("`s` does not contain `'-'` or `']'`.", {"a"}, {"a-", "]"});
    expect("`s` is a permutation of the lowercase letters.", {"ba"}, {"aa", "A"});
    expect("`s[i]` where `i` is odd is a digit.", {"a1b2", "a"}, {"1a"});
    expect("The brackets in `s` are properly nested.", {"a([])"}, {"([)]"});
}

TEST_F(Spelling, APatternOutranksTheCharactersOfTheExamples) {
    const Imported imported = from_statement(
        "int f(string s)", "Input: s = \"11:11\"\nOutput: 1\nConstraints:\n- `s` is in the format `hh:mm`.");
    EXPECT_EQ(rules_of(imported), R"(matches(s, "([01][0-9]|2[0-3]):[0-5][0-9]"))");
}

TEST(NumberPatterns, MatchJustTheirRange) {
    const int ends[] = {-120, -9, -1, 0, 1, 7, 9, 10, 19, 99, 100, 101, 255, 999, 1000, 1234};
    for (const int low : ends) {
        for (const int high : ends) {
            if (high < low) continue;
            const Pattern pattern(integer_pattern(low, high));
            for (int number = -130; number < 1300; ++number) {
                ASSERT_EQ(pattern.match(std::to_string(number)), low <= number && number <= high)
                    << number << " in " << integer_pattern(low, high);
            }
        }
    }
    EXPECT_EQ(bound_value("10^18 - 1"), 999'999'999'999'999'999);
    EXPECT_EQ(bound_value("10^30"), std::nullopt);
}

}  // namespace
}  // namespace gridjudge::importing
