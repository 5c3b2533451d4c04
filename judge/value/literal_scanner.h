// The tokens of a literal, as JSON writes them and as web pages, word processors and Python alter them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {

// What a pasted character stands for: ' ' for any visible space, 0 for an invisible character, the ASCII
// form of a quote, a minus or a full-width sign, and otherwise the character itself.
char32_t plain_form(char32_t code);

// Whether the byte stands for itself between double quotes.
inline bool is_verbatim(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

// In a string, a byte that is not UTF-8 is written as the escape of this private-use code plus the byte.
inline constexpr char32_t stray_byte_base = 0xF700;

// A position in a text. Every reading function first skips white space and throws SyntaxError on a fault.
class LiteralScanner {
public:
    explicit LiteralScanner(std::string_view text, std::size_t offset = 0) : text_(text), at_(offset) {}

    std::size_t offset() const { return at_; }
    void seek(std::size_t offset) { at_ = offset; }
    std::string_view rest() const { return text_.substr(at_); }

    // The plain form of the next character that is not white space, or `end`. Stops in front of it.
    static constexpr char32_t end = 0x110000;
    char32_t peek() {
        const auto byte = static_cast<signed char>(at_ < text_.size() ? text_[at_] : 0);
        return byte > ' ' && byte != '\\' ? static_cast<char32_t>(byte) : skip_space(true);
    }
    // The same, but a line end is not skipped.
    char32_t peek_on_line() { return skip_space(false); }
    // Passes the character that was peeked at.
    void advance() {
        at_ += (text_[at_] & 0x80) == 0 ? 1 : std::max<std::size_t>(1, first_character(rest()).size);
    }

    bool accept(char32_t wanted) {
        if (peek() != wanted) return false;
        advance();
        return true;
    }
    // A whole word, in any letter case; `word` is in lower case.
    bool accept_word(std::string_view word);
    bool accept_null();
    bool at_quote() { return peek() == '"' || peek() == '\''; }
    bool at_bracket() { return peek() == '[' || peek() == '{'; }

    std::int64_t integer();
    double real();
    // The bytes between single, double or curly quotes, with escapes resolved.
    std::string quoted();

    // Reads `[a, b, c]` or `{a, b, c}`, calling `element` in front of each. A trailing comma is fine.
    template <class Element>
    void array(const Element& element) {
        if (!at_bracket()) expected("'['");
        const std::size_t start = at_;
        const char32_t closer = open_bracket();
        for (bool more = true; !closes(start, closer); more = accept(',')) {
            if (!more) expected(closer == ']' ? "',' or ']'" : "',' or '}'");
            element();
        }
    }

    // Passes any one value, JSON objects included.
    void skip_value();

    // "expected <what>, found <the next token>".
    [[noreturn]] void expected(std::string_view what);

private:
    char32_t skip_space(bool across_lines);
    char32_t open_bracket();
    bool closes(std::size_t start, char32_t closer);
    std::size_t token_end(std::size_t from) const;
    bool accept_sign();
    void unescape(std::string& bytes);
    char32_t hex_digits(std::size_t count);

    std::string_view text_;
    std::size_t at_;
    int depth_ = 0;
};

}  // namespace gridjudge
