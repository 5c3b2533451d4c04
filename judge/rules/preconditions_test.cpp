// What each precondition allows, against written cases and against plain twins on every small input.
#include <gmock/gmock.h>

#include <regex>

#include "base/error.h"
#include "gridjudge/random.h"
#include "rules/constraints.h"
#include "rules/patterns/automaton.h"
#include "value/literal.h"
#include "value/packed.h"

namespace gridjudge {
namespace {

Type named(Type type, const char* name) {
    type.name = name;
    return type;
}

Signature method(const char* name, std::vector<Type> parameters) {
    return {name, Type::of(Kind::Int), {Kind::Tuple, std::move(parameters)}};
}

const Type number = Type::of(Kind::Int);
const Type array = Type::vector_of(number);
const Type table = Type::vector_of(array);
const Type word = Type::of(Kind::String);

// What is wrong with the arguments `x` and `y`, or nothing.
std::string objection(const Type& x, const Type& y, const std::string& rule, const std::string& literal) {
    Constraints constraints(Harness::function(method("f", {named(x, "x"), named(y, "y")})));
    try {
        constraints.add(0, {rule});
    } catch (const Constraints::Fault& fault) {
        return fmt::format("at {}: {}", fault.offset, fault.message);
    }
    return constraints.check(parse_literal(constraints.input(), "[" + literal + "]"))
        .value_or(Violation{})
        .message;
}

struct Row {
    Type x;
    const char* rule;
    std::vector<const char*> allowed;
    std::vector<const char*> refused;
    Type y = number;
};

TEST(Preconditions, AllowWhatTheyShouldAndNothingElse) {
    const Type tree = Type::of(Kind::Tree);
    const std::vector<Row> rows{
        {table,
         "tree(x, 0..y - 1)",
         {"[],1", "[[1,0],[1,2]],3"},
         {"[[0,1],[0,1]],3", "[[0,1]],3", "[[1,2]],2", "[[0]],2"}},
        {table, "tree(x, 1..y, directed)", {"[[2,1,7],[2,3,7]],3"}, {"[[1,2],[3,2]],3", "[[0,1]],2"}},
        {table,
         "forest(x, 0..y)",
         {"[],5", "[[0,1],[7,900000000]],900000000"},
         {"[[0,1],[1,2],[2,0]],5", "[[1,1]],5"}},
        {table, "connected(x, 1..y)", {"[[1,2],[2,1],[3,2]],3"}, {"[[1,2],[2,1]],3", "[[1,2]],900000000"}},
        {table, "connected(x, 1..y, directed)", {"[[2,3],[1,2]],3"}, {"[[1,2],[3,2]],3"}},
        {table, "acyclic(x, 0..y)", {"[[0,1],[0,2],[1,2],[1,2]],2"}, {"[[0,1],[1,2],[2,0]],2", "[[1,1]],2"}},
        {table, "no_loops(x, 0..y)", {"[[0,1],[1,0]],1"}, {"[[1,1]],1"}},
        {table, "no_repeated_edges(x, 0..y)", {"[[0,1],[1,1]],1"}, {"[[0,1,5],[1,0,6]],1"}},
        {table, "no_repeated_edges(x, 0..y, directed)", {"[[0,1],[1,0]],1"}, {"[[1,0,0],[1,0,1]],1"}},
        {table, "graph(x, adjacency)", {"[[1],[0],[]],0"}, {"[[1],[]],0", "[[1,1],[0]],0", "[[2],[]],0"}},
        {table,
         "connected(x, adjacency, 1)",
         {"[],0", "[[]],0", "[[2],[1]],0"},
         {"[[1],[0]],0", "[[],[]],0", "[[2],[]],0", "[[3],[1]],0"}},
        {table, "tree(x, adjacency, 1, directed)", {"[[],[1]],0"}, {"[[2],[1]],0"}},
        {table, "acyclic(x, adjacency)", {"[[1,2],[2],[]],0"}, {"[[1],[0]],0"}},
        {array, "tree(x)", {"[1,-1,0],0"}, {"[-1,-1],0", "[-1,2,1],0", "[0],0"}},
        {array, "forest(x)", {"[-1,-1,0],0"}, {"[-1,2,1],0", "[-2],0"}},
        {tree, "bst(x)", {"[],0", "[5,1,9,null,4],0"}, {"[0,1],0", "[5,1,9,null,6],0", "[1,1],0"}},
        {tree, "bst(x, repeats)", {"[1,1,1],0"}, {"[0,1],0"}},
        {tree, "complete(x)", {"[1,2,3,4],0"}, {"[1,2,3,null,4],0", "[1,null,2],0"}},
        {tree, "perfect(x)", {"[],0", "[1,2,3],0"}, {"[1,2],0", "[1,2,null,3],0"}},
        {tree, "full(x)", {"[1,2,3,null,null,4,5],0"}, {"[1,2,3,4],0"}},
        {array, "preorder(x)", {"[],0", "[2,1,4,3],0"}, {"[2,3,1],0", "[1,1],0"}},
        {array,
         "postorder(x, y)",
         {"[9,7,8],[9,8,7]", "[7,9,8],[8,7,9]"},
         {"[9,7,8],[7,8,9]", "[1],[2]"},
         array},
        {array, "frequencies(x, 2, 1)", {"[7],0", "[1,2,1],0"}, {"[],0", "[1,1],0", "[1,1,1],0", "[1,2],0"}},
        {array,
         "frequencies(x, 1..2, y..9)",
         {"[1,2,1,3,3],2", "[1,1,1,2],2"},
         {"[1,2],2", "[1,1,1,2,2,2],2"}},
        {tree, "depth_at_most(x, 2)", {"[],0", "[1,2,3],0"}, {"[1,null,2,3],0"}},
        {array, "distinct_values(x, y..2)", {"[],0", "[4,5,4],2"}, {"[4,4],2", "[1,2,3],1"}},
        {array, "how_many(x, odd, y..y)", {"[-1,2,3],2"}, {"[1,2],2", "[1,3,5],2"}},
        {table, "how_many(x, 1..9, 0..1)", {"[[0,9],[10]],0"}, {"[[1],[9]],0"}},
        {table, "unique_pairs(x[*][0], x[*][2])", {"[[1,0,2],[2,0,1],[1,0,1]],0"}, {"[[1,0,2],[1,5,2]],0"}},
        {array, "unique_pairs(x, y)", {"[1,1],[1,2]"}, {"[1,1],[2,2]"}, array},
        {word, "ordered(x, y)", {R"("10","9")", R"("a","a")"}, {R"("ab","a")"}, word},
        {word, "ordered(x, y, numeric)", {R"("9","10")"}, {R"("10","9")", R"("21","12")"}, word},
        {array, "subsequence(x, y)", {"[],[]", "[1,3],[1,2,3]"}, {"[3,1],[1,2,3]", "[1,1],[1]"}, array},
        {array, "occurs(y + 1, x)", {"[4,5],4"}, {"[4,5],5", "[],0"}},
        {table, "if x[i][0] == 1 then 0 <= x[i][1] < y", {"[[1,2],[2,9],[]],3"}, {"[[2,0],[1,3]],3"}},
        {table,
         "if x[i][1] > 0 and y in {1, 2} then x[i].length == 3",
         {"[[5]],1", "[[5,5]],3"},
         {"[[5,5]],2"}},
        {table, "if i != j then x[i][j] != x[j][i]", {"[[0,1],[0,0]],0"}, {"[[0,1],[1,0]],0"}},
        {array, "subsequence(x, y, contiguous)", {"[],[]", "[1,1,2],[1,1,1,2]"}, {"[1,3],[1,2,3]"}, array},
        {array,
         "mountain(x)",
         {"[1,3,1],0"},
         {"[],0", "[1,2,3],0", "[3,2,1],0", "[1,2,2,1],0", "[1,3,1,2],0"}},
        {array, "avoids(x, y)", {"[],[]", "[1,1],[2]"}, {"[1,3],[2,3]"}, array},
        {array, "rotated(x)", {"[],0", "[1,2,3],0", "[2,2,1,2],0"}, {"[-1,-2,1,0],0", "[1,3,2],0"}},
        {array, "increasing(x)", {"[1,5],0"}, {"[1,1],0", "[2,1],0"}},
        {array, "permutation(x, 1..y)", {"[2,3,1],3", "[],0"}, {"[1,1,3],3", "[1,2],3", "[0,1],2"}},
        {array, "permutation(x, y)", {"[1,2,1],[1,1,2]"}, {"[1,2,2],[1,1,2]", "[1],[1,1]"}, array},
        {array, "occurs(y, x)", {"[4,5],5"}, {"[4,5],6", "[],0"}},
        {array, "occurs(x, y)", {"[4,4],[3,4]", "[],[]"}, {"[4,5],[3,4]"}, array},
        {word, "occurs(x, y)", {R"("ab",["a","ab"])"}, {R"("b",["a","ab"])"}, Type::vector_of(word)},
        {table, "sorted(x[*][1])", {"[[9,1],[0,2]],0"}, {"[[0,2],[9,1]],0"}},
        {table, "disjoint(x)", {"[[4,4],[0,3]],0"}, {"[[0,0],[0,0]],0", "[[0,2],[2,3]],0", "[[2,1]],0"}},
        {table,
         "disjoint(x, boxes)",
         {"[],0", "[[0,0,1,1],[2,0,3,1],[0,2,0,2]],0"},
         {"[[0,0,1,1],[1,1,2,2]],0", "[[0,2,5,3],[2,0,3,5]],0", "[[1,0,0,0]],0", "[[0,1,0,0]],0",
          "[[0,0,1]],0"}},
        {table,
         "hierarchy(x)",
         {"[],0", "[[3,3],[1,5,2,3],[2,1],[9,9]],0"},
         {"[[1]],0", "[[1,0],[1,0]],0", "[[1,0,2]],0", "[[1,0,1]],0", "[[1,0,2],[2,0,1]],0",
          "[[1,0,2,2],[2,0]],0", "[[1,0,3],[2,0,3],[3,0]],0"}},
        {word,
         "nested_list(x, -4..y)",
         {R"("324",324)", R"("[]",-9)", R"("[123,[],[-4,[5]]]",123)"},
         {R"("325",324)", R"("[-5]",0)", R"("[1, 2]",9)", R"("99999999999999999999",9)", R"("1\u0000",9)"}},
        {table, "disjoint(x, touching)", {"[[2,3],[0,2]],0"}, {"[[0,5],[1,2]],0"}},
        {word,
         R"(matches(x, "0|[1-9]\d*"))",
         {R"("0",0)", R"("10",0)"},
         {R"("00",0)", R"("",0)", R"("1a",0)"}},
        {word, "balanced(x)", {R"("",0)", R"-("a([]{b})",0)-"}, {R"-("([)]",0)-", R"("(",0)", R"-(")(",0)-"}},
    };
    for (const Row& row : rows) {
        for (const char* literal : row.allowed)
            EXPECT_EQ(objection(row.x, row.y, row.rule, literal), "") << literal;
        for (const char* literal : row.refused)
            EXPECT_THAT(objection(row.x, row.y, row.rule, literal), testing::HasSubstr("breaks"))
                << row.rule << literal;
    }
}

TEST(Preconditions, SayWhatIsWrong) {
    EXPECT_EQ(objection(table, number, "tree(x, 0..y - 1)", "[[0,1],[1,0]],3"),
              "the edge [1,0] closes a cycle, which breaks `tree(x, 0..y - 1)`");
    EXPECT_THAT(objection(table, number, "disjoint(x, boxes)", "[[2,0,3,5],[0,2,5,3]],0"),
                testing::StartsWith("boxes 0 and 1 share the point (2, 2),"));
    EXPECT_THAT(objection(table, number, "hierarchy(x)", "[[1,0,2],[2,0,1]],0"),
                testing::StartsWith("1, as a child of 2, closes a cycle,"));
    EXPECT_THAT(objection(word, number, "nested_list(x, 0..9)", R"("[1,07]",0)"),
                testing::StartsWith("the number at 3 should be written 7,"));
    const std::vector<std::tuple<Type, const char*, const char*>> faults{
        {table, "tree(x)", "at 6: expected the nodes"},
        {table, "tree(x, y)", "expected a range such as"},
        {word, "tree(x, 0..y)", "at 5: expected a list of edges"},
        {table, "graph(x, adjacency, 2)", "from 0 or from 1"},
        {array, "joined(x, y + 1, x, y)", "at 10: expected a parameter"},
        {array, "joined(x, y, x, y)", "at 13: this parameter"},
        {array, "bst(x)", "expected a binary tree"},
        {array, "rotatd(x)", "did you mean 'rotated'"},
        {array, "rises(y)", "belongs to a [[method]]"},
        {word, "permutation(x, y)", "expected a range"},
        {word, "matches(x, 'a(b')", "at 15: expected `)`"},
        {word, "matches(x, '(a{999}){999}')", "too large"},
        {word, "matches(x, '.*a.{30}')", "too large"},
    };
    for (const auto& [type, rule, message] : faults)
        EXPECT_THAT(objection(type, number, rule, "[],0"), testing::HasSubstr(message));
}

TEST(Preconditions, LeaveParametersOfTheirNamesAlone) {
    Constraints constraints(Harness::function(
        method("f", {named(table, "tree"), named(number, "graph"), named(number, "answer")})));
    constraints.add(0, {"tree.length <= graph", "tree(tree, 0..graph)", "answer <= 3"});
    EXPECT_FALSE(constraints.check(parse_literal(constraints.input(), "[[[0,1]],1,3]")));
    EXPECT_TRUE(constraints.check(parse_literal(constraints.input(), "[[[0,1]],1,4]")));
    EXPECT_TRUE(constraints.answer().texts().empty());
}

TEST(Preconditions, JoinListsFromTwoIndicesOn) {
    Constraints constraints(
        Harness::function(method("f", {named(array, "a"), named(number, "i"), named(array, "b"),
                                       named(number, "j"), named(number, "v")})));
    constraints.add(0, {"joined(a, i, b, j, v)"});
    const auto fault = [&](const char* literal) {
        const std::string text =
            constraints.check(parse_literal(constraints.input(), literal)).value_or(Violation{}).message;
        return text.substr(0, text.find(", which"));
    };
    EXPECT_EQ(fault("[[4,1,8,5],2,[1,8,5],1,8]"), "");
    EXPECT_EQ(fault("[[7],1,[7],1,0]"), "");
    EXPECT_EQ(fault("[[],0,[],0,0]"), "");
    EXPECT_EQ(fault("[[7],2,[7],2,0]"), "i is 2 and a.length is 1");
    EXPECT_EQ(fault("[[7],0,[7],-1,7]"), "j is -1 and b.length is 1");
    EXPECT_EQ(fault("[[7],0,[7],1,7]"), "a has 1 element from index 0 on and b has 0 from index 1 on");
    EXPECT_EQ(fault("[[1,7,8],1,[7,9],0,7]"), "a[2] is not b[1]");
    EXPECT_EQ(fault("[[7],0,[7],0,0]"), "v is 0 and the lists join at a 7");
    EXPECT_EQ(fault("[[7],1,[7],1,7]"), "v is 7 and the lists do not join");
}

TEST(Preconditions, ReadNestedListsAsTheirGrammarDoesOnEveryShortString) {
    Constraints constraints(Harness::function(method("f", {named(word, "s")})));
    constraints.add(0, {"nested_list(s, -10^9..10^9)"});
    const std::regex numeral("-?1[01]*|0");
    const std::regex innermost(R"(\[(x(,x)*)?\])");
    std::vector<std::string> texts{""};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const std::string text = texts[i];
        std::string reduced = std::regex_replace(text, numeral, "x");
        for (int depth = 0; depth < 3; ++depth) reduced = std::regex_replace(reduced, innermost, "x");
        ASSERT_EQ(!constraints.check({.items = {{.cells = {text.begin(), text.end()}}}}), reduced == "x")
            << text;
        for (const char letter : std::string_view(text.size() < 6 ? "[],-01" : ""))
            texts.push_back(text + letter);
    }
}

TEST(Preconditions, FindBoxesThatMeetAsComparingAllPairsDoes) {
    Constraints constraints(Harness::function(method("f", {named(table, "x")})));
    constraints.add(0, {"disjoint(x, boxes)"});
    shapes::Random random(1);
    for (int turn = 0; turn < 5000; ++turn) {
        Value boxes;
        bool apart = true;
        for (int count = random.between(2, 6); count > 0; --count) {
            std::vector<Cell> box{random.below(9), random.below(9)};
            for (const int axis : {0, 1}) box.push_back(box[axis] + random.below(4));
            apart &= std::ranges::all_of(boxes.items, [&](const Value& row) {
                const std::vector<Cell>& other = row.cells;
                return box[2] < other[0] || other[2] < box[0] || box[3] < other[1] || other[3] < box[1];
            });
            boxes.items.push_back({.cells = box});
        }
        ASSERT_EQ(!constraints.check({.items = {boxes}}), apart) << format_literal(table, boxes);
    }
}

TEST(Patterns, MatchAsTheStandardLibraryDoesOnEveryShortString) {
    for (const char* pattern : {"", "a|b*", "(ab?)+0", "[^a]{2,3}", "(a|ab)(0|b0)?", R"(\d*\.?[a-b]{2,})",
                                "(a*)*b{0}.", "^(?:[.0]|)a$"}) {
        const patterns::Automaton automaton = patterns::compile_pattern(pattern);
        const std::regex twin(pattern);
        std::vector<std::string> texts{""};
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const std::string text = texts[i];
            ASSERT_EQ(automaton.matches({text.begin(), text.end()}), std::regex_match(text, twin))
                << pattern << " " << text;
            for (const char letter : std::string_view(text.size() < 5 ? "ab0." : ""))
                texts.push_back(text + letter);
        }
    }
}

TEST(CallRules, FollowTheCallsBefore) {
    Signature constructor = method("Box", {});
    constructor.constructor = true;
    const Harness harness = Harness::design({constructor, method("put", {named(number, "key")}),
                                             method("take", {named(number, "key")}), method("top", {})});
    const auto allows = [&](const char* rule, const char* names, const char* arguments) {
        Constraints constraints(harness);
        constraints.add_where({rule});
        const Value calls =
            parse_literal(constraints.input(), fmt::format(R"([["Box",{}],[[],{}]])", names, arguments));
        Value scratch;
        EXPECT_EQ(constraints.admits(pack(constraints.input(), calls), scratch), !constraints.check(calls));
        return !constraints.check(calls);
    };
    EXPECT_FALSE(allows("nonempty(put, take)", R"("top")", "[]"));
    EXPECT_TRUE(allows("nonempty(put, take)", R"("put","top","take")", "[1],[],[2]"));
    EXPECT_FALSE(allows("nonempty(put, take)", R"("put","take","top")", "[1],[1],[]"));
    EXPECT_TRUE(allows("added(key, put, take)", R"("put","put","take","take")", "[1],[2],[1],[2]"));
    EXPECT_FALSE(allows("added(key, put, take)", R"("put","take","take")", "[1],[1],[1]"));
    EXPECT_TRUE(allows("fresh(key)", R"("put","take")", "[0],[0]"));
    EXPECT_FALSE(allows("fresh(key)", R"("put","put")", "[0],[0]"));
    EXPECT_FALSE(allows("rises(key, {put, take})", R"("put","take")", "[3],[3]"));
    EXPECT_TRUE(allows("never_falls(key, {put, take})", R"("put","take")", "[3],[3]"));
    EXPECT_FALSE(allows("never_falls(key)", R"("put","put")", "[3],[2]"));
}

TEST(CallRules, CountCallsUpToALimitThatTheConstructorSets) {
    Signature constructor = method("Box", {named(number, "n")});
    constructor.constructor = true;
    Constraints constraints(Harness::design({constructor, method("take", {}), method("skip", {}),
                                             method("reset", {}), method("put", {named(number, "k")})}));
    constraints.add(1, {"fewer_calls({take, skip}, 2 * n, reset)"});
    const auto fault = [&](const char* names) {
        const Value calls =
            parse_literal(constraints.input(), fmt::format(R"([["Box",{}],[[1],[],[],[],[]]])", names));
        return constraints.check(calls).value_or(Violation{}).message;
    };
    EXPECT_EQ(fault(R"("take","take","skip","skip")"), "");
    EXPECT_EQ(fault(R"("take","skip","reset","take")"), "");
    EXPECT_THAT(
        fault(R"("reset","take","skip","take")"),
        testing::HasSubstr("(take), the count of calls is already 2 and the limit is 2, which breaks"));
    for (const char* rule : {"fewer_calls(put, k)", "fewer_calls(put, calls)", "fewer_calls(put)"})
        EXPECT_THROW(constraints.add(4, {rule}), Constraints::Fault) << rule;
}

TEST(AnswerRules, AreHeldAgainstTheAnswerAlone) {
    Constraints constraints(Harness::function(method("f", {named(number, "n")})));
    constraints.add(0, {"answer <= n", "answer_fits", "answer == 2"});
    const Value input = parse_literal(constraints.input(), "[2]");
    EXPECT_FALSE(constraints.check(input));
    EXPECT_TRUE(constraints.answer().fits());
    EXPECT_FALSE(constraints.answer().exists());
    EXPECT_EQ(constraints.answer().broken_by(input, {.scalar = 2}), std::nullopt);
    EXPECT_EQ(constraints.answer().broken_by(input, {.scalar = 3}), "answer <= n");
    EXPECT_EQ(constraints.answer().broken_by(input, {.scalar = 1}), "answer == 2");
}

}  // namespace
}  // namespace gridjudge
