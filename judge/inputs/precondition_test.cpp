// Every part of the judge that makes inputs keeps to every precondition.
#include "rules/precondition.h"

#include <gmock/gmock.h>

#include <set>

#include "inputs/input_space.h"
#include "problem/test_problem.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

struct Setting {
    const char* name;
    const char* signature;
    const char* rules;
    const char* methods = "";
};

constexpr const char* edge_list = "int f(int n, vector<vector<int>>& e)";
constexpr const char* one_array = "int f(vector<int>& v)";
constexpr const char* two_arrays = "int f(vector<int>& a, vector<int>& b)";
constexpr const char* one_table = "int f(vector<vector<int>>& g)";
constexpr const char* one_string = "int f(string s)";
constexpr const char* binary = "int f(TreeNode* t)";

const std::vector<Setting> settings{
    {"Tree", edge_list, "1 <= n <= 3000; tree(e, 0..n - 1)"},
    {"WeightedTreeFromOne", edge_list, "2 <= n <= 3000; e[*].length == 3; 1 <= e[*][2] <= 9; tree(e, 1..n)"},
    {"RootedTree", edge_list, "2 <= n <= 3000; tree(e, 0..n - 1, directed); e[*][1] != 0"},
    {"TreeWithValues", "int f(vector<int>& v, vector<vector<int>>& e)",
     "n == v.length; 1 <= n <= 3000; 1 <= v[i] <= 50; tree(e, 0..n - 1); e[i][0] < e[i][1]"},
    {"Forest", edge_list, "1 <= n <= 3000; forest(e, 0..n - 1)"},
    {"SimpleConnected", edge_list,
     "2 <= n <= 1000; e.length <= 3000; connected(e, 1..n); no_loops(e, 1..n); no_repeated_edges(e, 1..n)"},
    {"NearlyComplete", edge_list, "2 <= n <= 60; no_repeated_edges(e, 1..n, directed); e[i][0] != e[i][1]"},
    {"Acyclic", edge_list, "1 <= n <= 1000; e.length <= 3000; acyclic(e, 0..n - 1); unique(e)"},
    {"AcyclicAndReachable", edge_list,
     "2 <= n <= 1000; e.length <= 3000; acyclic(e, 0..n - 1); connected(e, 0..n - 1, directed)"},
    {"FewEdgesAmongManyNodes", edge_list, "2 <= n <= 10^9; 1 <= e.length <= 3000; acyclic(e, 1..n)"},
    {"UndirectedLists", one_table,
     "1 <= g.length <= 100; no_loops(g, adjacency); no_repeated_edges(g, adjacency); connected(g, "
     "adjacency)"},
    {"ListsFromOne", one_table,
     "0 <= g.length <= 100; connected(g, adjacency, 1); no_loops(g, adjacency, 1); "
     "no_repeated_edges(g, adjacency, 1)"},
    {"DirectedListsFromOne", one_table, "1 <= g.length <= 100; tree(g, adjacency, 1, directed)"},
    {"JoinedLists", "int f(int v, ListNode* a, ListNode* b, int i, int j)",
     "1 <= a.length, b.length <= 3000; 1 <= a[*], b[*] <= 10^5; joined(a, i, b, j, v)"},
    {"ArraysThatMustJoin", "int f(vector<int>& a, vector<int>& b, int i, int j)",
     "1 <= a.length, b.length <= 3000; -9 <= a[*], b[*] <= 9; i < a.length; joined(a, i, b, j)"},
    {"NaryTree", "int f(Node* t)", "0 <= t.length <= 3000; 0 <= t[*] <= 99; depth_at_most(t, 40)",
     R"(node = "n-ary tree")"},
    {"RandomList", "int f(Node* t)", "0 <= t.length <= 3000; 0 <= t[*] <= 5000; unique(t)",
     R"(node = "random list")"},
    {"MultilevelList", "int f(Node* t)", "0 <= t.length <= 3000; 0 <= t[*] <= 99",
     R"(node = "multilevel list")"},
    {"AcyclicLists", one_table, "2 <= g.length <= 100; acyclic(g, adjacency); unique(g[*])"},
    {"Parents", one_array, "1 <= v.length <= 3000; tree(v); v[0] == -1"},
    {"ParentsWithANamedRoot", "int f(vector<int>& v, int r)",
     "0 <= r < v.length <= 3000; tree(v); v[r] == -1"},
    {"ParentsFirst", one_array, "1 <= v.length <= 3000; forest(v); v[i] < i"},
    {"SearchTree", binary, "1 <= t.length <= 3000; 0 <= t[*] <= 3000; bst(t)"},
    {"SearchTreeWithRepeats", binary, "0 <= t.length <= 3000; 0 <= t[*] <= 9; bst(t, repeats)"},
    {"CompleteSearchTree", binary, "1 <= t.length <= 3000; -10^5 <= t[*] <= 10^5; complete(t); bst(t)"},
    {"PerfectAndDistinct", binary, "1 <= t.length <= 4095; 1 <= t[*] <= 5000; perfect(t); unique(t)"},
    {"Full", binary, "1 <= t.length <= 3001; 0 <= t[*] <= 3; full(t)"},
    {"Rotated", one_array, "1 <= v.length <= 3000; -10^4 <= v[i] <= 10^4; rotated(v); unique(v)"},
    {"Increasing", one_array, "1 <= v.length <= 3000; 1 <= v[i] <= 3000; increasing(v)"},
    {"PermutationOfARange", one_array, "n == v.length; 1 <= n <= 3000; permutation(v, 1..n)"},
    {"PermutationInAGrid", one_table,
     "n == g.length == g[*].length; 1 <= n <= 40; permutation(g, 0..n * n - 1)"},
    {"PermutationOfAnother", two_arrays,
     "1 <= a.length <= 3000; 0 <= a[i] <= 5000; unique(a); permutation(b, a)"},
    {"Preorder", two_arrays, "1 <= a.length <= 3000; -3000 <= b[i] <= 3000; unique(b); preorder(a, b)"},
    {"PostorderOfASearchTree", one_array, "1 <= v.length <= 3000; 1 <= v[i] <= 10^4; postorder(v)"},
    {"AllTwiceButOne", one_array,
     "1 <= v.length <= 3001; -10^4 <= v[i] <= 10^4; frequencies(v, 2, 1); sorted(v)"},
    {"OneRepeated", one_array, "2 <= v.length <= 3000; 1 <= v[i] < v.length; frequencies(v, 1, 2..v.length)"},
    {"Majority", one_array,
     "n == v.length; 1 <= n <= 3000; 0 <= v[i] <= 10^9; frequencies(v, 1..n, n / 2 + 1..n)"},
    {"Shallow", binary, "1 <= t.length <= 1000; 0 <= t[*] <= 9; depth_at_most(t, 10)"},
    {"ShallowSearchTree", binary, "0 <= t.length <= 3000; 0 <= t[*] <= 10^4; bst(t); depth_at_most(t, 100)"},
    {"FewValues", one_array, "1 <= v.length <= 3000; 1 <= v[i] <= 1000; distinct_values(v, 1..5)"},
    {"EnoughValues", "int f(vector<int>& v, int k)",
     "1 <= k <= v.length <= 3000; 0 <= v[i] <= 10^4; distinct_values(v, k..v.length)"},
    {"HalfAreOdd", one_array,
     "n == v.length; 2 <= n <= 3000; n % 2 == 0; 0 <= v[i] <= 99; how_many(v, odd, n / 2..n / 2)"},
    {"FewAboveZero", one_table,
     "n == g.length == g[*].length; 1 <= n <= 40; 0 <= g[i][j] <= 99; how_many(g, 1..99, 0..25)"},
    {"UniqueInTwoColumns", one_table,
     "1 <= g.length <= 3000; g[*].length == 3; 1 <= g[i][j] <= 3000; unique_pairs(g[*][0], g[*][1])"},
    {"UniqueSideBySide", two_arrays,
     "1 <= a.length <= 3000; a.length == b.length; 0 <= a[i], b[i] <= 10^4; unique_pairs(a, b)"},
    {"OrderedNumbers", "int f(string a, string b)",
     "1 <= a.length, b.length <= 100; matches(a, '[1-9][0-9]*'); matches(b, '[1-9][0-9]*'); "
     "ordered(a, b, numeric)"},
    {"Subsequence", "int f(string a, string b)",
     "1 <= a.length, b.length <= 3000; a, b in 'a'..'z'; subsequence(a, b)"},
    {"Substring", "int f(string a, string b)",
     "1 <= a.length, b.length <= 3000; a, b in 'a'..'z'; subsequence(a, b, contiguous)"},
    {"Mountain", one_array, "v.length <= 3000; 0 <= v[i] <= 10^6; mountain(v)"},
    {"Palindrome", one_string, "1 <= s.length <= 3000; s in 'a'..'z'; s[i] == s[s.length - 1 - i]"},
    {"NothingShared", two_arrays, "1 <= a.length, b.length <= 3000; 0 <= a[i], b[i] <= 10^5; avoids(a, b)"},
    {"HasAZero", one_array, "1 <= v.length <= 3000; 0 <= v[i] <= 10^9; occurs(0, v)"},
    {"TaggedQueries", "int f(int n, vector<vector<int>>& q)",
     "1 <= n, q.length <= 3000; 1 <= q[i][0] <= 2; "
     "if q[i][0] == 1 then q[i].length == 3 and 0 <= q[i][1] <= q[i][2] < n; "
     "if q[i][0] == 2 then q[i].length == 2 and 1 <= q[i][1] <= 10^9"},
    {"MarkerOrInRange", one_array, "1 <= v.length <= 3000; -1 <= v[i] <= 10^4; if v[i] != -1 then 5 <= v[i]"},
    {"Target", "int f(vector<int>& v, int k)", "1 <= v.length <= 3000; 0 <= v[i] <= 10^9; occurs(k, v)"},
    {"Subset", two_arrays,
     "1 <= a.length <= b.length <= 3000; 0 <= a[i], b[i] <= 10^4; unique(a, b); occurs(a[*], b)"},
    {"DistinctAmongRepeats", two_arrays,
     "1 <= a.length, b.length <= 3000; 0 <= a[i], b[i] <= 3000; unique(a); occurs(a, b)"},
    {"WordAmongWords", "int f(string w, vector<string>& all)",
     "1 <= all.length <= 3000; 1 <= w.length, all[i].length <= 9; w, all in 'a'..'z'; occurs(w, all)"},
    {"SortedByKey", one_table,
     "1 <= g.length <= 3000; g[*].length == 2; 0 <= g[i][0] < g[i][1] <= 10^5; increasing(g[*][0])"},
    {"SortedRowsAndColumns", one_table,
     "n == g.length == g[*].length; 1 <= n <= 60; -10^9 <= g[i][j] <= 10^9; sorted(g[*]); g[i][j] < g[i + "
     "1][j]"},
    {"Disjoint", one_table,
     "0 <= g.length <= 3000; 0 <= g[i][0] <= g[i][1] <= 10^4; disjoint(g); sorted(g[*][0])"},
    {"Touching", one_table, "1 <= g.length <= 3000; 0 <= g[i][0] < g[i][1] <= 3000; disjoint(g, touching)"},
    {"IntervalsInTurn", one_table,
     "1 <= g.length <= 3000; g[*].length == 2; 0 <= g[i][0] < g[i][1] <= 10^4; g[i][1] < g[i + 1][0]"},
    {"Boxes", one_table,
     "1 <= g.length <= 100; -10^9 <= g[i][0] < g[i][2] <= 10^9; -10^9 <= g[i][1] < g[i][3] <= 10^9; "
     "g[i][2] - g[i][0] <= 2000; g[i][3] - g[i][1] <= 2000; disjoint(g, boxes)"},
    {"CrowdedBoxes", one_table, "0 <= g.length <= 100; 0 <= g[i][j] <= 9; disjoint(g, boxes)"},
    {"Hierarchy", "int f(vector<vector<int>>& g, int id)",
     "1 <= g.length <= 2000; 1 <= g[*][0] <= 2000; -100 <= g[*][1] <= 100; hierarchy(g); occurs(id, "
     "g[*][0])"},
    {"NestedList", one_string, "1 <= s.length <= 5 * 10^4; nested_list(s, -10^6..10^6)"},
    {"NestedListOfWideNumbers", one_string, "1 <= s.length <= 3000; nested_list(s, 100..999)"},
    {"TwoNodes", "int f(TreeNode* t, int p, int q)",
     "2 <= t.length <= 3000; -10^9 <= t[*] <= 10^9; unique(t); occurs(p, t); occurs(q, t); p != q"},
    {"TwoNodesOfASearchTree", "int f(TreeNode* t, int p, int q)",
     "2 <= t.length <= 3000; -10^9 <= t[*] <= 10^9; unique(t); bst(t); occurs(p, t); occurs(q, t); p != q"},
    {"PositionOrNone", "int f(ListNode* h, int k)",
     "0 <= h.length <= 3000; 0 <= h[*] <= 99; -1 <= k < h.length"},
    {"NodeBeforeTheLast", "int f(ListNode* h, int k)",
     "2 <= h.length <= 1000; -1000 <= h[*] <= 1000; unique(h); occurs(k, h); k != h[h.length - 1]"},
    {"CloseNeighbours", one_array, "1 <= v.length <= 3000; 0 <= v[i] <= 10^9; abs(v[i] - v[i + 1]) <= 1"},
    {"UnequalNeighbours", one_array, "1 <= v.length <= 3000; 0 <= v[i] <= 1; v[i] != v[i + 1]"},
    {"Number", one_string, "1 <= s.length <= 3000; matches(s, '0|[1-9][0-9]*')"},
    {"Times", "int f(vector<string>& w)",
     "1 <= w.length <= 3000; matches(w[*], '([01][0-9]|2[0-3]):[0-5][0-9]')"},
    {"Words", one_string, "1 <= s.length <= 3000; s in {'a'..'z', ' '}; matches(s, '[^ ]+( [^ ]+)*')"},
    {"Brackets", one_string, "2 <= s.length <= 3000; s in {'(', ')', '[', ']'}; balanced(s)"},
    {"Expression", one_string,
     "1 <= s.length <= 3001; balanced(s); matches(s, '[(]*[0-9][)]*([+-][(]*[0-9][)]*)*')"},
    {"Stack", "Stack()", "1 <= calls <= 3000", R"toml(
        [[method]]
        signature = "void push(int x)"
        constraints = ["0 <= x <= 9"]
        [[method]]
        signature = "int pop()"
        constraints = ["nonempty(push, pop)"])toml"},
    {"Lookup", "Lookup(vector<int>& v)", "1 <= calls, v.length <= 3000; 0 <= v[i] <= 10^9", R"toml(
        [[method]]
        signature = "int find(int x)"
        constraints = ["occurs(x, v)"])toml"},
    {"Cursor", "Cursor(vector<int>& v)", "1 <= calls, v.length <= 1000; 1 <= v[i] <= 1000", R"toml(
        [[method]]
        signature = "int next()"
        constraints = ["fewer_calls(next, v.length)"]
        [[method]]
        signature = "int peek()"
        constraints = ["fewer_calls(next, v.length)"]
        [[method]]
        signature = "bool more()")toml"},
    {"Board", "Board(int m, int n)", "1 <= calls, m, n <= 1000", R"toml(
        [[method]]
        signature = "int flip()"
        constraints = ["fewer_calls(flip, m * n, reset)"]
        [[method]]
        signature = "void reset()")toml"},
    {"Bag", "Bag()", "1 <= calls <= 3000", R"toml(
        [[method]]
        signature = "void put(int x)"
        constraints = ["0 <= x <= 9"]
        [[method]]
        signature = "void cut(int x)"
        constraints = ["0 <= x <= 9"]
        [[method]]
        signature = "int any()"
        constraints = ["holds_any(put, cut)"])toml"},
    {"Registry", "Registry()", "1 <= calls <= 3000", R"toml(
        [[method]]
        signature = "void add(string name, int time)"
        constraints = ["1 <= name.length <= 5", "name in 'a'..'z'", "1 <= time <= 10^4", "rises(time)",
                       "fresh(name, add, remove)"]
        [[method]]
        signature = "int remove(int time, string name)"
        constraints = ["1 <= name.length <= 5", "name in 'a'..'z'", "1 <= time <= 10^4", "never_falls(time, add)",
                       "added(name, add, remove)"])toml"},
};

class Preconditioned : public testing::TestWithParam<Setting> {
protected:
    void expect_allowed(const Frames& inputs) const {
        if (const auto refusal = space.explain(inputs)) {
            ADD_FAILURE() << refusal->reason << ": "
                          << format_literal(problem.input, unpack(problem.input, inputs[refusal->index]))
                                 .substr(0, 300);
        }
    }

    const Problem problem = problem_with_rules(GetParam().signature, GetParam().rules, GetParam().methods);
    const InputSpace space{problem, problem.constraints, default_ranges(problem, "", false), {}};
};

TEST_P(Preconditioned, NeedsNoAssumedRange) {
    for (const Assumption& assumption : space.assumptions()) ADD_FAILURE() << assumption.text;
}

TEST_P(Preconditioned, IsDrawnAtEverySize) {
    for (const int size : {1, 2, 3, 5, 12, 60}) {
        const Frames inputs = space.draw({"default"}, 1, 0, 60, size);
        expect_allowed(inputs);
        EXPECT_GE(inputs.size(), 57U) << "size " << size;
        std::set<std::string_view> distinct;
        for (std::size_t i = 0; i < inputs.size(); ++i) distinct.insert(inputs[i]);
        EXPECT_GE(distinct.size(), size >= 12 ? 12U : 1U) << "size " << size;
    }
}

// A tree shape has fewer edges than a graph may.
TEST_P(Preconditioned, HasEveryWorstCaseNearTheMaximum) {
    for (const Generator& generator : space.generators()) {
        for (int turn = 0; turn < generator.large_draws && generator.kind == GeneratorKind::WorstCase;
             ++turn) {
            const Frames inputs = space.draw(generator, 1, turn, 1, space.max_size());
            ASSERT_EQ(inputs.size(), 1U) << generator.name;
            expect_allowed(inputs);
            const int share = generator.shape.empty() ? 90 : 1;
            EXPECT_GE(space.size_of(inputs[0]), space.max_size() * share / 100)
                << generator.name << " " << turn;
        }
    }
}

TEST_P(Preconditioned, IsEnumerated) {
    const std::vector<Enumeration> all =
        space.enumerate({"small", GeneratorKind::Enumeration}, space.max_size());
    std::size_t count = 0;
    for (const Enumeration& enumeration : all) {
        expect_allowed(enumeration.inputs);
        count += enumeration.inputs.size();
    }
    EXPECT_GE(count, 10U);
}

TEST_P(Preconditioned, IsKeptByMostMutations) {
    const Frames start = space.draw({.name = "start", .style = Style::Spread}, 1, 0, 1, 30);
    Random random(1);
    Frames mutants;
    for (int turn = 0; turn < 100; ++turn) {
        for (const auto& reshaped : space.reshape({{start[0], {random.bits()}}}, 30))
            mutants.add(reshaped.input);
    }
    expect_allowed(mutants);
    EXPECT_GE(mutants.size(), 15U);
    const Frames edited = space.edit(std::vector<InputSpace::Edit>(100, {start[0], start[0]}), 40, random);
    expect_allowed(edited);
    EXPECT_GE(edited.size(), 10U);
}

TEST_P(Preconditioned, ShrinksToTheLeastSizeThatFails) {
    const Frames start = space.draw({.name = "start", .style = Style::Spread}, 1, 0, 1, 40);
    const auto first_large = [&](const Frames& candidates) -> std::optional<std::size_t> {
        expect_allowed(candidates);
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (space.size_of(candidates[i]) >= 7) return i;
        }
        return std::nullopt;
    };
    EXPECT_THAT(space.size_of(space.shrink(start[0], first_large, {.seconds = 30})), testing::AnyOf(7, 8));
}

INSTANTIATE_TEST_SUITE_P(Each, Preconditioned, testing::ValuesIn(settings),
                         [](const auto& about) { return about.param.name; });

}  // namespace
}  // namespace gridjudge
