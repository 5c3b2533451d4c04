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
