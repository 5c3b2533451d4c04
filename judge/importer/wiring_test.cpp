#include "importer/test_support.h"

namespace gridjudge::importing {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Wired : public Import {
protected:
    // The manifest's keys, laws and provided functions, and then the rules that the harness does not imply.
    std::string wiring_of(const std::string& code, std::string_view statement, std::size_t unchecked = 0) {
        const Imported imported = from_statement(code, statement);
        EXPECT_THAT(imported.problem->unchecked, testing::SizeIs(unchecked)) << statement;
        const Harness& harness = imported.problem->harness;
        const WiringKeys& keys = harness.wiring().keys;
        std::string text = format_keys(keys) + format_tables(keys);
        for (const auto& [method, law] : keys.random) text += fmt::format("{}: {}\n", method, law);
        const std::string manifest = read_file(imported.files[0]);
        for (const std::string_view line : split_lines(manifest)) {
            if (line.starts_with("  \"")) text += fmt::format("{}\n", line.substr(3, line.size() - 5));
        }
        return text;
    }

    static std::string with_node(std::string_view fields, std::string_view method) {
        return fmt::format("class Solution {{ public: {} {{}} }};\n/* class Node {{ public: {} }}; */",
                           method, fields);
    }

    std::string refusal_of(const std::string& code, std::string_view statement) {
        try {
            from_statement(code, statement);
        } catch (const Error& error) {
            return error.what();
        }
        return "no refusal";
    }
};

TEST_F(Wired, AnIntegerForALinkedParameterIsOneOfTheNodes) {
    EXPECT_EQ(wiring_of("TreeNode* fork(TreeNode* top, TreeNode* a, TreeNode* b)", R"(Where do the ways part?
Input: top = [4,2,7], a = 2, b = 7
Output: 4
Constraints:
- Both `a` and `b` exist in the tree.
- `a != b`)"),
              R"x(input = "TreeNode* top, int a, int b"
arguments = { a = "node(top, a)", b = "node(top, b)" }
output = "node(top)"
a != b
)x");
}

TEST_F(Wired, ANodesListNeedNotBeAnArgument) {
    EXPECT_EQ(wiring_of("void drop(ListNode* spot)", R"(Take it out.
Input: chain = [1,2,3], spot = 2
Output: [1,3]
Constraints:
- `spot` is not the last node.)"),
              R"x(input = "ListNode* chain, int spot"
arguments = { spot = "node(chain, spot)" }
output = "chain"
spot != chain[chain.length - 1]
)x");
}

TEST_F(Wired, AnUnlistedStructureIsACopy) {
    EXPECT_EQ(wiring_of("TreeNode* twin(TreeNode* one, TreeNode* other, TreeNode* mark)",
                        "`other` is a copy of `one`. Do not change the trees.\n"
                        "Input: shape = [1,2], mark = 2\nOutput: 2\n"),
              R"x(input = "TreeNode* shape, int mark"
arguments = { mark = "node(shape, mark)", one = "shape", other = "copy(shape)" }
output = "node(other)"
unchanged = ["shape", "other"]
)x");
}

TEST_F(Wired, ASpareIndexClosesACycle) {
    const std::string examples = R"(
Input: head = [5,6], back = 1
Output: returns to index 1
Input: head = [5], back = -1
Output: it ends
Constraints:
- `back` is `-1` or an index of the list.)";
    EXPECT_EQ(wiring_of("ListNode* entry(ListNode* head)", "The list may end in a loop." + examples),
              R"x(input = "ListNode* head, int back"
links = ["cycle(head, back)"]
output = "index(head)"
phrases = ["returns to index {}", "it ends"]
)x");
    EXPECT_THAT(refusal_of("ListNode* entry(ListNode* head)", "Nothing explains it." + examples),
                HasSubstr("the examples give `back`"));
}

TEST_F(Wired, TwoSpareIndicesJoinLists) {
    EXPECT_EQ(wiring_of("ListNode* mouth(ListNode* x, ListNode* y)", R"(Two rivers may merge.
Input: west = [1,2], east = [3,2], i = 1, j = 1
Output: 2
Input: west = [1], east = [3], i = 1, j = 1
Output: null
Constraints:
- `1 <= x.length <= 9`)"),
              R"x(input = "ListNode* west, ListNode* east, int i, int j"
links = ["join(west, i, east, j)"]
arguments = { x = "west", y = "east" }
output = "node(west)"
1 <= west.length <= 9
)x");
}

TEST_F(Wired, AGraphsRowsAreNeighboursAndNoPairs) {
    EXPECT_EQ(wiring_of(with_node("int val; vector<Node*> neighbors;", "Node* again(Node* start)"),
                        R"(Make a deep copy.
Input: rows = [[2,3],[1],[1]]
Output: [[2,3],[1],[1]]
Constraints:
- The number of nodes is between 1 and 30.
- No self-loops.
- Node.val is unique.)"),
              R"x(node = "graph"
output = "copy(start)"
1 <= start.length <= 30
no_loops(start, adjacency, 1)
)x");
}

TEST_F(Wired, APowerOfTwoBoundsAQuadTreeOrItsGrid) {
    const char* fields = "bool val, isLeaf; Node *topLeft, *topRight, *bottomLeft, *bottomRight;";
    const std::string side = "Constraints:\n- `n == 2^e` with `0 <= e <= 2`\n";
    EXPECT_THAT(wiring_of(with_node(fields, "int area(Node* q)"), "Input: q = [[1,1]]\nOutput: 1\n" + side),
                HasSubstr("depth_at_most(q, 3)"));
    EXPECT_THAT(
        wiring_of(
            with_node(fields, "Node* pack(vector<vector<int>>& g)"),
            "You are given an `n x n` matrix `g` of 0s and 1s.\nInput: g = [[1]]\nOutput: [[1,1]]\n" + side),
        testing::AllOf(HasSubstr("n in {1, 2, 4}"), HasSubstr("g in {0, 1}")));
}

TEST_F(Wired, AClassWhoseExamplesListNoCallsHasADriver) {
    const std::string codec = "class Wire { public: string out(TreeNode* t) {} TreeNode* in(string s) {} };";
    const std::string example = "Input: t = [1]\nOutput: [1]\nConstraints:\n- 0 <= Node.val <= 5\n";
    EXPECT_EQ(wiring_of(codec, example), "driver = \"round_trip(out, in)\"\n0 <= t[*] <= 5\n");
    EXPECT_THAT(wiring_of(codec, "The same object reads it back.\n" + example), HasSubstr("in, shared)"));
    EXPECT_EQ(
        wiring_of("class Walk { public: Walk(vector<NestedInteger>& all) {} int step() {} bool more() {} };",
                  "Input: all = [1,[2]]\nOutput: [1,2]\nConstraints:\n- Each integer is between 0 and 7.\n"),
        "driver = \"drain(more, step)\"\n0 <= all[*][*] <= 7\n");
    EXPECT_EQ(wiring_of("class Box { public: int pack(int x) {} int unpack(int x) {} };",
                        "Input\n[\"Box\",\"pack\"]\n[[],[1]]\nOutput\n[null,2]\n"),
              "");
}

TEST_F(Wired, AnIteratorIsNotReadPastItsEnd) {
    EXPECT_EQ(
        wiring_of("class Spy : public Iterator { public: Spy(const vector<int>& v) : Iterator(v) {}\n"
                  "int look() {} int next() {} bool hasNext() const {} };",
                  "Input\n[\"Spy\",\"look\"]\n[[[4]],[]]\nOutput\n[null,4]\n"
                  "Constraints:\n- Calls of `look` or `next` are always valid.\n"),
        "arguments = { v = \"iterator(v)\" }\nfewer_calls(next, v.length)\nfewer_calls(next, v.length)\n");
}

TEST_F(Wired, AKnownApiAnswersFromTheSpareValues) {
    EXPECT_EQ(wiring_of("int top(MountainArray& hill)", R"(You may make at most `10^2` calls to `hill.get`.
Input: heights = [1,5,2]
Output: 1
Constraints:
- `3 <= hill.length() <= 50`
- `0 <= hill.get(k) <= 9`)"),
              R"x(input = "vector<int> heights"

[[provided]]
class = "MountainArray"
signature = "int get(int index)"
returns = "heights[index]"
most_calls = "100"

[[provided]]
class = "MountainArray"
signature = "int length()"
returns = "heights.length"
mountain(heights)
3 <= heights.length <= 50
0 <= heights[i] <= 9
)x");
    EXPECT_THAT(refusal_of("int top(MountainArray& hill)", "Input: k = 3\nOutput: 1\n"),
                HasSubstr("do not list the usual values"));
    EXPECT_THAT(refusal_of("int top(Oracle& hill)", "Input: k = 3\nOutput: 1\n"),
                HasSubstr("`Oracle` is not supported"));
}

TEST_F(Wired, ASolutionsOwnFunctionIsNoApi) {
    const char* example = "Input: n = 3, hidden = 2\nOutput: 2\n";
    const std::string user = "class Solution { public: int f(int n) { return guess(n); } ";
    EXPECT_THAT(wiring_of(user + "};", example), HasSubstr("if num > hidden then -1"));
    EXPECT_THAT(refusal_of(user + "int guess(int k) { return k; } };", example),
                HasSubstr("the examples give `hidden`"));
}

TEST_F(Wired, AGoalIsKeptWithinReachOfItsCalls) {
    const std::string wiring =
        wiring_of("void crack(vector<string>& pool, Master& m)",
                  R"(You may call `m.guess` at most `tries` times, or you are told `"No luck."`
Input: key = "ab", pool = ["ab","cd"], tries = 4
Output: Well done.
)",
                  1);
    EXPECT_THAT(wiring, HasSubstr("output = \"goal\"\nphrases = [\"Well done\", \"No luck\"]"));
    EXPECT_THAT(wiring, HasSubstr("most_calls = \"tries\"\ngoal = \"word == key\""));
    EXPECT_THAT(wiring, HasSubstr("pool.length <= tries\noccurs(key, pool)"));
}

TEST_F(Wired, BinaryDigitsMakeAnIntUnsigned) {
    const std::string ones(32, '1');
    const auto signature = [&](const std::string& output) {
        return spelling(from_statement("int f(int n)", "Input: n = " + ones + "\nOutput: " + output)
                            .problem->harness.first());
    };
    EXPECT_EQ(signature("32"), "int f(uint32_t n)");
    EXPECT_EQ(signature("4294967295 (" + ones + ")"), "uint32_t f(uint32_t n)");
}

TEST_F(Wired, FieldsOfRecordsAreColumns) {
    EXPECT_EQ(wiring_of("int f(vector<Employee*> staff, int id)",
                        "Input: staff = [[1,2,[]]], id = 1\nOutput: 2\nConstraints:\n- `0 <= "
                        "staff[i].importance <= 9`\n"),
              "occurs(id, staff[*][0])\n0 <= staff[i][1] <= 9\n");
}

TEST_F(Wired, ATextMaySpellANestedList) {
    EXPECT_EQ(wiring_of("NestedInteger f(string s)", R"(Input: s = "[1]"
Output: [1]
Constraints:
- `s` is a serialization of a nested list.
- Every number is between -5 and 5.)"),
              "nested_list(s, -5..5)\n");
}

TEST_F(Wired, ARandomMethodGetsItsLaw) {
    const auto law = [&](std::string_view given, std::string_view methods, std::string_view prose) {
        const Imported imported =
            from_statement(fmt::format("class Urn {{ public: Urn({}) {{}} {} }};", given, methods),
                           fmt::format("{}\nConstraints:\n- At most 9 calls are made.\n", prose));
        const auto& laws = imported.problem->harness.wiring().keys.random;
        EXPECT_EQ(imported.files.back().filename(), "starter.cpp");
        EXPECT_EQ(fs::exists(imported.files[0].parent_path() / "checker.cpp"), laws.empty()) << prose;
        return laws.contains("draw") ? laws.at("draw") : "";
    };
    const char* number = "int draw() {}";
    const char* list = "vector<int> draw() {}";
    const char* bag = "bool add(int x) {} bool erase(int x) {} int draw() {}";
    EXPECT_EQ(law("vector<int>& a", number, "`draw()` gives a uniformly random element."), "element(a)");
    EXPECT_EQ(law("vector<int>& a", number, "`draw()` gives a random index, in proportion to its weight."),
              "by_weight(a)");
    EXPECT_EQ(law("vector<int>& a", "int draw(int v) {}",
                  "`draw(v)` gives a uniformly random index with `a[i] == v`."),
              "index_of(a, v)");
    EXPECT_EQ(law("vector<int>& a", list, "`draw()` gives a uniformly random permutation."), "shuffle(a)");
    EXPECT_EQ(law("int n, vector<int>& x", number,
                  "`draw()` gives a uniformly random number in the range `[1, n]` but not in `x`."),
              "range(1, n, x)");
    EXPECT_EQ(law("", bag, "`draw()` gives a uniformly random member."), "held(add, erase)");
    EXPECT_EQ(law("", bag, "`draw()` gives a uniformly random member of the multiset."),
              "held(add, erase, repeats)");
    EXPECT_EQ(law("int h, int w", list, "`draw()` gives a uniformly random cell that was not yet picked."),
              "new_cell(h, w)");
    EXPECT_EQ(law("vector<vector<int>>& b", list,
                  "`draw()` gives a uniformly random integer point of the rectangles."),
              "point_in_boxes(b)");
    EXPECT_EQ(law("double r, double x, double y", "vector<double> draw() {}",
                  "`draw()` gives a uniformly random point in the circle."),
              "point_in_disc(r, x, y)");
    // Without the chances, or with a method that may change what is drawn from, no law is safe.
    EXPECT_EQ(law("vector<int>& a", number, "`draw()` returns a random element."), "");
    EXPECT_EQ(law("vector<int>& a", "void ban(int x) {} int draw() {}",
                  "`draw()` returns a uniformly random element."),
              "");
}

TEST_F(Wired, ASpareCountRepeatsTheMethod) {
    EXPECT_EQ(
        wiring_of("int die()",
                  R"(With the API `rand7()`, let `die()` be a uniform random integer in the range `[1, 6]`.
`k` is how many times it is called.
Input: k = 2
Output: [3,6])"),
        R"x(input = "int k"
driver = "repeat(k)"

[[provided]]
signature = "int rand7()"
returns = "random(1, 7)"
die: range(1, 6)
)x");
}

}  // namespace
}  // namespace gridjudge::importing
