#include "value/literal_scanner.h"

#include <unicode/utf16.h>

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

bool is_decimal_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool continues_token(char letter) {
    const int lower = letter | 0x20;
    return is_decimal_digit(letter) || (lower >= 'a' && lower <= 'z') || letter == '_' || letter == '.' ||
           letter == '-' || letter == '+';
}

SyntaxError too_deep(std::size_t offset) {
    return {offset, fmt::format("nesting is deeper than the limit of {} levels", max_nesting)};
}

}  // namespace

char32_t plain_form(char32_t code) {
    if (code < 0x80) return code;
    if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFEE0;
    if ((code >= 0x2000 && code <= 0x200A) || code == 0xA0 || code == 0x202F || code == 0x3000) return ' ';
    if ((code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF || code == 0xAD) return 0;
    if (code == 0x2018 || code == 0x2019) return '\'';
    if (code >= 0x201C && code <= 0x201E) return '"';
    if (code == 0x2212 || code == 0x2013) return '-';
    if (code == 0x3010) return '[';
    if (code == 0x3011) return ']';
    return code == 0x3001 ? ',' : code;
}

char32_t LiteralScanner::skip_space(bool across_lines) {
    for (; at_ < text_.size(); advance()) {
        if (text_[at_] == ' ') continue;
        const Character next = first_character(rest());
        if (next.size == 0 || next.code == 0) return 0xFFFD;
        // Markdown escapes these three.
        if (rest().starts_with("\\[") || rest().starts_with("\\]") || rest().starts_with("\\_")) continue;
        const char32_t plain = plain_form(next.code);
        const bool space = plain == 0 || plain == ' ' || (plain >= '\t' && plain <= '\r');
        if (!space || (plain == '\n' && !across_lines)) return plain;
    }
    return end;
}

std::size_t LiteralScanner::token_end(std::size_t from) const {
    while (from < text_.size() && continues_token(text_[from])) ++from;
    return from;
}

bool LiteralScanner::accept_word(std::string_view word) {
    if ((peek() | 0x20) != static_cast<char32_t>(word[0] | 0x20)) return false;
    if (token_end(at_) - at_ != word.size() || ascii_lower(text_.substr(at_, word.size())) != word)
        return false;
    at_ += word.size();
    return true;
}

bool LiteralScanner::accept_null() {
    if ((peek() | 0x20) != 'n') return false;
    return accept_word("null") || accept_word("none") || accept_word("nullptr") || accept_word("nil");
}

// Passes a sign, and says whether it was a minus.
bool LiteralScanner::accept_sign() {
    const char32_t sign = peek();
    if (sign == '-' || sign == '+') advance();
    return sign == '-';
}

std::int64_t LiteralScanner::integer() {
    peek();
    const std::size_t start = at_;
    const bool negative = accept_sign();
    const std::string_view digits = text_.substr(at_, token_end(at_) - at_);
    std::uint64_t magnitude = 0;
    const auto [stop, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), magnitude);
    if (digits.empty() || stop != digits.data() + digits.size()) {
        at_ = start;
        expected("an integer");
    }
    // 010 is octal in C++, and the 000 of 1,000 is no element of its own.
    if (digits.size() > 1 && digits[0] == '0')
        throw SyntaxError(start, "a number cannot have a leading zero");
    if (fault != std::errc{} || magnitude > std::uint64_t{INT64_MAX} + (negative ? 1 : 0)) {
        throw SyntaxError(start, "this number does not fit in 64 bits");
    }
    at_ += digits.size();
    return static_cast<std::int64_t>(negative ? 0 - magnitude : magnitude);
}

double LiteralScanner::real() {
    peek();
    const std::size_t start = at_;
    const bool negative = accept_sign();
    const std::string_view digits = text_.substr(at_, token_end(at_) - at_);
    double magnitude = 0;
    const auto [stop, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), magnitude);
    if (digits.empty() || digits[0] == '-' || stop != digits.data() + digits.size()) {
        at_ = start;
        expected("a number");
    }
    if (fault != std::errc{}) throw SyntaxError(start, "this number does not fit in a double");
    at_ += digits.size();
    return negative ? -magnitude : magnitude;
}

std::string LiteralScanner::quoted() {
    if (!at_quote()) expected("a string in quotes");
    const std::size_t start = at_;
    const char32_t quote = peek();
    const bool curly = (text_[at_] & 0x80) != 0;
    advance();
    std::string bytes;
    while (at_ < text_.size() && text_[at_] != '\n') {
        if (is_verbatim(text_[at_]) && text_[at_] != '\'') {
            bytes += text_[at_++];
            continue;
        }
        if (text_[at_] == '\\' && at_ + 1 < text_.size()) {
            unescape(bytes);
            continue;
        }
        const std::size_t from = at_;
        const Character next = first_character(rest());
        if (next.code == 0xFFFD) throw SyntaxError(at_, damaged_text);
        const char32_t plain = next.size > 1 ? plain_form(next.code) : next.code;
        advance();
        if (next.code == quote || (curly && plain == quote)) return bytes;
        // A web page writes runs of spaces as no-break spaces, and hides zero-width ones in long words.
        if (plain == ' ') {
            bytes += ' ';
        } else if (plain != 0 || next.code == 0) {
            bytes += text_.substr(from, at_ - from);
        }
    }
    throw SyntaxError(start, "the string that starts here is not closed on its line");
}

char32_t LiteralScanner::hex_digits(std::size_t count) {
    const std::string_view digits = text_.substr(at_, count);
    std::uint32_t code = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data() !=
        static_cast<std::ptrdiff_t>(count)) {
        throw SyntaxError(at_ - 2, fmt::format("this escape needs {} hexadecimal digits", count));
    }
    at_ += count;
    return code;
}

void LiteralScanner::unescape(std::string& bytes) {
    constexpr std::string_view letters = "\"'\\/bfnrt";
    constexpr std::string_view meanings = "\"'\\/\b\f\n\r\t";
    const std::size_t start = at_;
    const char letter = text_[at_ + 1];
    at_ += 2;
    if (const std::size_t known = letters.find(letter); known != std::string_view::npos) {
        bytes += meanings[known];
        return;
    }
    if (letter != 'u' && letter != 'x')
        throw SyntaxError(start, R"(unknown escape; write a backslash as \\)");
    char32_t code = hex_digits(letter == 'u' ? 4 : 2);
    if (letter == 'x' || (code >= stray_byte_base + 0x80 && code <= stray_byte_base + 0xFF)) {
        bytes += static_cast<char>(code & 0xFF);
        return;
    }
    if (U16_IS_LEAD(code) && rest().starts_with("\\u")) {
        at_ += 2;
        const char32_t low = hex_digits(4);
        if (U16_IS_TRAIL(low)) code = U16_GET_SUPPLEMENTARY(code, low);
    }
    if (U_IS_SURROGATE(code)) throw SyntaxError(start, "this escape is half of a surrogate pair");
    append_character(bytes, code);
}

char32_t LiteralScanner::open_bracket() {
    if (++depth_ > max_nesting) throw too_deep(at_);
    const char32_t closer = peek() == '[' ? ']' : '}';
    advance();
    return closer;
}

bool LiteralScanner::closes(std::size_t start, char32_t closer) {
    if (peek() == end) throw SyntaxError(start, "the bracket here is never closed; is the text cut short?");
    if (!accept(closer)) return false;
    --depth_;
    return true;
}

void LiteralScanner::skip_value() {
    if (at_bracket()) {
        array([&] {
            skip_value();
            if (accept(':')) skip_value();
        });
    } else if (at_quote()) {
        quoted();
    } else {
        accept_sign();
        if (token_end(at_) == at_) expected("a value");
        at_ = token_end(at_);
    }
}

void LiteralScanner::expected(std::string_view what) {
    const char32_t next = peek();
    LiteralScanner inner = *this;
    while (inner.peek() == '[') inner.open_bracket();
    std::string found = "the end of the text";
    if (rest().starts_with("...") || next == 0x2026) {
        found = "'...'; the value is cut short";
    } else if (at_quote()) {
        found = "a string";
    } else if (next < ' ' || next == 0x7F || next == 0xFFFD) {
        found = "a character that is not text";
    } else if (next != end) {
        const std::size_t size = std::max(first_character(rest()).size, token_end(at_) - at_);
        found = fmt::format("'{}'", text_.substr(at_, std::min<std::size_t>(size, 24)));
    }
    throw SyntaxError(at_, fmt::format("expected {}, found {}", what, found));
}

}  // namespace gridjudge
