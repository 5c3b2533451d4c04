// C++ text as tokens. Any text is accepted: what is not C++ is the compiler's to reject.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge::scanner {

enum class TokenKind : std::uint8_t { Word, Number, Literal, Symbol, Comment };

struct Token {
    std::string_view text;  // a Symbol is one character, "::", "->" or "##"
    TokenKind kind = TokenKind::Symbol;
    bool starts_line = false;  // only blanks, comments and line splices precede it in its line

    bool is_word() const { return kind == TokenKind::Word; }
    friend bool operator==(const Token& token, std::string_view spelled) { return token.text == spelled; }
};

using Tokens = std::span<const Token>;

// The tokens point into `text`. An open quote ends with its line, an open comment with the text. Comments go
// to `comments`, if given.
std::vector<Token> tokenize(std::string_view text, std::vector<Token>* comments = nullptr);

// Turns the no-break and invisible spaces of web pages into plain ones, except inside literals.
std::string with_plain_spaces(std::string_view text);

// Whether `word` is among the space-separated `words`.
bool is_one_of(std::string_view word, std::string_view words);

// Tokens as a person would space them in a type or a declaration.
std::string spelling(Tokens tokens);

// The text of token `at`, or nothing if there is no such token.
inline std::string_view text_at(Tokens tokens, std::size_t at) {
    return at < tokens.size() ? tokens[at].text : std::string_view();
}

inline bool word_at(Tokens tokens, std::size_t at) {
    return at < tokens.size() && tokens[at].is_word();
}

}  // namespace gridjudge::scanner
