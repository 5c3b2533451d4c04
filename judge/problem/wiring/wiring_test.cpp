#include <gmock/gmock.h>

#include "base/error.h"
#include "problem/problem.h"
#include "problem/wiring/formula_parser.h"
#include "signature/signature.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

Problem wired(std::string_view keys) {
    return parse_manifest("sample", fmt::format("format = 1\n{}\n", keys), "problem.toml");
}

bool allows(const Problem& problem, std::string_view arguments) {
    return !problem.constraints.check(parse_literal(problem.input, arguments));
}

std::string prefix_form(const Formula& formula) {
    std::string text = fmt::format("({} {}", static_cast<int>(formula.op), formula.number);
    for (const Formula& operand : formula.operands) text += prefix_form(operand);
    return text + ")";
}

std::string read_formula(std::string_view text) {
    return prefix_form(
        parse_formula(text, parse_signature("void f(int a, int b, string s)").parameters.parts, {}));
}

constexpr std::string_view looped = R"x(signature = "ListNode* f(ListNode* head, ListNode* from)"
input = "ListNode* head, int pos, int start"
links = ["cycle(head, pos)"]
arguments = { from = "node(head, start)" }
output = "index(head)"
phrases = ["at {}", "none"]
unchanged = ["head"]

[[provided]]
signature = "bool late(int i)"
returns = "i > pos"
most_calls = "2 * start"
)x";

}  // namespace

TEST(Wiring, BringsTheRulesThatItsArgumentsNeed) {
    const Problem problem = wired(looped);
    EXPECT_TRUE(allows(problem, "[[4,5],1,5]"));
    EXPECT_TRUE(allows(problem, "[[4,5],-1,4]"));
    EXPECT_FALSE(allows(problem, "[[4,5],2,5]"));
    EXPECT_FALSE(allows(problem, "[[4,5],1,6]"));
    EXPECT_FALSE(allows(problem, "[[5,5],1,5]"));
}

TEST(Wiring, IsWrittenAsItIsRead) {
    const WiringKeys keys = wired(looped).harness.wiring().keys;
    EXPECT_EQ(looped.substr(looped.find('\n') + 1), format_keys(keys) + format_tables(keys));
}

TEST(Wiring, AnswersAreReadAndShownInTheProblemsPhrases) {
    const Type answer = wired(looped).output;
    for (const char* phrase : {"at 12", "none"}) {
        LiteralScanner scanner(phrase);
        EXPECT_EQ(format_answer(answer, read_whole_answer(answer, scanner, nullptr)), phrase);
    }
    LiteralScanner sentence("None.");
    EXPECT_EQ(format_answer(answer, read_whole_answer(answer, sentence, nullptr)), "none");
    EXPECT_EQ(sentence.rest(), "");
}

TEST(Wiring, EachMistakeInAManifestIsNamedWithItsLine) {
    constexpr std::string_view list = "signature = \"ListNode* f(ListNode* head, int k)\"\n";
    const std::vector<std::array<std::string_view, 3>> rows{
        {"", R"x(signature = "Node* f(Node* a)")x", "2:13: `node` goes with `Node*`"},
        {list, R"x(links = ["cycle(hed, k)"])x", "did you mean 'head'"},
        {list, R"x(links = ["cycle(k, head)"])x", "3:17: this must be a ListNode*"},
        {list, R"x(input = "ListNode* head")x", "nothing gives `int k`"},
        {list, R"x(arguments = { q = "k" })x", "no parameter 'q'"},
        {list, R"x(driver = "drain(a, b)")x", "`driver` is `repeat(n)`"},
        {list, R"x(output = "copy(k)")x", "a list, a tree or a graph"},
        {list, R"x(phrases = ["a", "b"])x", "`phrases` are two"},
        {list, "[[provided]]\nsignature = \"int g(int i)\"\nreturns = \"i + z\"", "5:16: `z` is neither"},
        {list, "[[provided]]\nsignature = \"int g()\"\nreturns = \"head[0]\"", "a formula reads only"},
    };
    for (const auto& [signature, keys, words] : rows) {
        const std::string manifest = fmt::format("{}{}", signature, keys);
        EXPECT_THAT([&] { wired(manifest); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(std::string(words))));
    }
}

TEST(Laws, BringTheRulesWithoutWhichNoResultIsLegal) {
    const std::vector<std::array<std::string_view, 5>> rows{
        {"string s", "char f()", "element(s)", R"(["a"],[])", R"([""],[])"},
        {"vector<int> v", "int f(int x)", "index_of(v, x)", "[[4]],[4]", "[[4]],[5]"},
        {"vector<int> v", "int f()", "by_weight(v)", "[[0,1]],[]", "[[0,0]],[]"},
        {"int n", "int f(int m)", "range(n + 1, m)", "[1],[2]", "[1],[1]"},
        {"int n, vector<int> v", "int f()", "range(0, n - 1, v)", "[2,[0]],[]", "[2,[0,1]],[]"},
        {"int n", "vector<int> f()", "new_cell(n, 2)", "[1],[]", "[0],[]"},
        {"vector<vector<int>> v", "vector<int> f()", "point_in_boxes(v)", "[[[0,0,1,1]]],[]",
         "[[[0,0,1,1],[1,1,2,2]]],[]"},
        {"double r, double x", "vector<double> f()", "point_in_disc(r, x, x)", "[1,0],[]", "[-1,0],[]"},
    };
    for (const auto& [parameters, method, law, good, bad] : rows) {
        const Problem problem = wired(fmt::format(
            "constructor = 'C({})'\n[[method]]\nsignature = '{}'\nrandom = '{}'", parameters, method, law));
        EXPECT_EQ(problem.answers, Answers::Random);
        EXPECT_TRUE(allows(problem, fmt::format(R"([["C","f"],[{}]])", good))) << law;
        EXPECT_FALSE(allows(problem, fmt::format(R"([["C","f"],[{}]])", bad))) << law;
    }
}

TEST(Laws, OnlyAMultisetHoldsAValueThatWasAddedTwiceAndRemovedOnce) {
    for (const std::string_view option : {"", ", repeats"}) {
        const Problem problem = wired(fmt::format(
            "constructor = 'C()'\n[[method]]\nsignature = 'void put(int x)'\n[[method]]\n"
            "signature = 'void cut(int x)'\n[[method]]\nsignature = 'int f()'\nrandom = 'held(put, cut{})'",
            option));
        EXPECT_EQ(allows(problem, R"([["C","put","put","cut","f"],[[],[1],[1],[1],[]]])"), !option.empty());
        EXPECT_TRUE(allows(problem, R"([["C","put","cut","f"],[[],[1],[2],[]]])"));
    }
}

TEST(Laws, EachMistakeIsNamed) {
    constexpr std::string_view repeated =
        "signature = 'int f()'\ninput = 'int n'\ndriver = 'repeat(n)'\nrandom = ";
    constexpr std::string_view design =
        "constructor = 'C(vector<int> values)'\n[[method]]\nsignature = 'int f()'\nrandom = ";
    const std::vector<std::array<std::string_view, 3>> rows{
        {repeated, "'range(2, 1)'", "this range is empty"},
        {repeated, "'range(1)'", "5:18: expected `,`, as in range(low, high[, X])"},
        {repeated, "'element(n)'", "this must be a vector, a string or a list"},
        {repeated, "'range(1, 6)'\nanswers = 'one'", "with a law"},
        {design, "'any(values)'", "a law is one of element(X), "},
        {design, "'element(value)'", "did you mean 'values'"},
        {design, "'shuffle(values)'", "a method that returns `vector<int>`"},
        {design, "'held(f, f)'", "another method"},
        {design, "'element(values) + 1'", "nothing more"},
        {"signature = 'int f()'\nrandom = ", "'range(1, 6)'", "goes with `driver"},
        {"random = 'range(1, 6)'\n", "constructor = 'C()'\n[[method]]\nsignature = 'int f()'", "belongs in"},
    };
    for (const auto& [start, law, words] : rows) {
        const std::string manifest = fmt::format("{}{}", start, law);
        EXPECT_THAT([&] { wired(manifest); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(std::string(words))));
    }
}

TEST(Formulas, OperatorsBindAsUsual) {
    EXPECT_EQ(read_formula("a + b * 2 - 1"), read_formula("(a + (b * 2)) - 1"));
    EXPECT_NE(read_formula("a - b - 1"), read_formula("a - (b - 1)"));
    EXPECT_EQ(read_formula("a > b or a == 1 and b"), read_formula("(b < a) or ((a == 1) and b)"));
    EXPECT_EQ(read_formula("if a then 1 else if b then -2 else s.length"),
              read_formula("if a then 1 else (if b then (0 - 2) else s.length)"));
}

TEST(Formulas, TypesAndDepthAreChecked) {
    for (const std::string& text :
         {std::string("s + 1"), std::string("a[0]"), std::string("s == a"), std::string("sum(a)"),
          std::string("if a then s else 1"), std::string(9999, '(')}) {
        EXPECT_THROW(read_formula(text), SyntaxError) << text;
    }
}

}  // namespace gridjudge
