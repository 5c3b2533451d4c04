#include "signature/token.h"

#include <gtest/gtest.h>

namespace gridjudge::scanner {
namespace {

std::string split_with_bars(std::string_view text) {
    std::string joined;
    for (const Token& token : tokenize(text)) joined.append(token.text).append("|");
    return joined;
}

TEST(Tokenize, SplitsWordsNumbersAndSymbols) {
    EXPECT_EQ(split_with_bars("a::b->c>>=1'000'000+1e-5 .5f"), "a|::|b|->|c|>|>|=|1'000'000|+|1e-5|.5f|");
}

TEST(Tokenize, SkipsCommentsEvenIfTheyNeverEnd) {
    EXPECT_EQ(split_with_bars("a /* b */ c // d \\\n e\n f /*/ g"), "a|c|f|");
}

TEST(Tokenize, SeesNoCommentOrBraceInsideLiterals) {
    EXPECT_EQ(split_with_bars(R"("//\"{" '"' '\'' x)"), R"("//\"{"|'"'|'\''|x|)");
    EXPECT_EQ(split_with_bars("u8R\"x(a)\" /*\n})x\" y"), "u8R\"x(a)\" /*\n})x\"|y|");
}

TEST(Tokenize, EndsAnOpenQuoteWithItsLine) {
    EXPECT_EQ(split_with_bars("it's {\n}"), "it|'s {|}|");
}

TEST(Tokenize, KnowsWhichTokensStartALine) {
    std::string starts;
    for (const Token& token : tokenize("a b \\\n c\n/* */ d")) starts += token.starts_line ? "1" : "0";
    EXPECT_EQ(starts, "1001");
}

TEST(WithPlainSpaces, SparesLiterals) {
    EXPECT_EQ(with_plain_spaces("int\u00A0x\u3000=\u200B\"\u00A0\";—"), "int x = \"\u00A0\";—");
}

}  // namespace
}  // namespace gridjudge::scanner
