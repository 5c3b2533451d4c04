#include "signature/token.h"

#include <algorithm>

namespace gridjudge::scanner {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_word_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || is_digit(letter) ||
           letter == '_' || letter == '$' || static_cast<unsigned char>(letter) >= 0x80;
}

// The length of the Unicode space that `text` starts with, or 0.
std::size_t wide_space_length(std::string_view text) {
    if (text.starts_with("\u00A0")) return 2;
    const std::string_view head = text.substr(0, 3);
    const bool space = (head >= "\u2000" && head <= "\u200F") || (head >= "\u2028" && head <= "\u202F") ||
                       head == "\u205F" || head == "\u2060" || head == "\u3000" || head == "\uFEFF";
    return space ? 3 : 0;
}

class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text) {}

    std::vector<Token> run(std::vector<Token>* comments) {
        std::vector<Token> tokens;
        bool starts_line = true;
        while (at_ < text_.size()) {
            if (skip_splice()) continue;
            if (static_cast<unsigned char>(peek()) <= ' ') {
                starts_line = text_[at_++] == '\n' || starts_line;
                continue;
            }
            const std::size_t begin = at_;
            const TokenKind kind = scan();
            const Token token{text_.substr(begin, at_ - begin), kind, starts_line};
            if (kind != TokenKind::Comment) {
                tokens.push_back(token);
                starts_line = false;
            } else if (comments != nullptr) {
                comments->push_back(token);
            }
        }
        return tokens;
    }

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

    bool take(std::string_view expected) {
        const bool found = peek() == expected.front() && text_.substr(at_).starts_with(expected);
        if (found) at_ += expected.size();
        return found;
    }

    void skip_past(std::string_view closer) {
        const std::size_t found = text_.find(closer, at_);
        at_ = found == std::string_view::npos ? text_.size() : found + closer.size();
    }

    // Compilers allow blanks between the backslash and the line end.
    bool skip_splice() {
        if (peek() != '\\') return false;
        std::size_t length = 1;
        while (peek(length) == ' ' || peek(length) == '\t') ++length;
        if (peek(length) != '\n') return false;
        at_ += length + 1;
        return true;
    }

    TokenKind scan() {
        if (take("//")) {
            while (at_ < text_.size() && peek() != '\n') {
                if (!skip_splice()) ++at_;
            }
            return TokenKind::Comment;
        }
        if (take("/*")) {
            skip_past("*/");
            return TokenKind::Comment;
        }
        if (peek() == '"' || peek() == '\'') return scan_quoted();
        if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) return scan_number();
        if (is_word_letter(peek())) return scan_word();
        if (!take("::") && !take("->") && !take("##")) ++at_;
        return TokenKind::Symbol;
    }

    TokenKind scan_quoted() {
        const char quote = text_[at_++];
        while (at_ < text_.size() && peek() != '\n') {
            if (skip_splice()) continue;
            const char letter = text_[at_++];
            if (letter == quote) break;
            if (letter == '\\' && at_ < text_.size()) ++at_;
        }
        return TokenKind::Literal;
    }

    TokenKind scan_number() {
        for (++at_;; ++at_) {
            const char before = static_cast<char>(text_[at_ - 1] | 0x20);
            const bool sign = (peek() == '+' || peek() == '-') && (before == 'e' || before == 'p');
            const bool separator = peek() == '\'' && is_word_letter(peek(1));
            if (!is_word_letter(peek()) && peek() != '.' && !sign && !separator) return TokenKind::Number;
        }
    }

    TokenKind scan_word() {
        const std::size_t begin = at_;
        while (is_word_letter(peek())) ++at_;
        if (peek() != '"' || !is_one_of(text_.substr(begin, at_ - begin), "R LR uR UR u8R")) {
            return TokenKind::Word;
        }
        const std::string_view opening = text_.substr(at_ + 1, 17);
        const std::size_t length = opening.find_first_of("( \n\\)");
        if (length == std::string_view::npos || opening[length] != '(') return TokenKind::Word;
        at_ += length + 2;
        skip_past(')' + std::string(opening.substr(0, length)) + '"');
        return TokenKind::Literal;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

void append_with_plain_spaces(std::string_view text, std::string& plain) {
    while (!text.empty()) {
        const std::size_t length = (text.front() & 0x80) != 0 ? wide_space_length(text) : 0;
        plain += length > 0 ? ' ' : text.front();
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
}

}  // namespace

std::vector<Token> tokenize(std::string_view text, std::vector<Token>* comments) {
    return Lexer(text).run(comments);
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    append_with_plain_spaces(text, plain);
    if (plain.size() == text.size()) return plain;

    plain.clear();
    auto done = text.begin();
    for (const Token& token : tokenize(text)) {
        if (token.kind != TokenKind::Literal) continue;
        append_with_plain_spaces({done, token.text.begin()}, plain);
        plain += token.text;
        done = token.text.end();
    }
    append_with_plain_spaces({done, text.end()}, plain);
    return plain;
}

bool is_one_of(std::string_view word, std::string_view words) {
    if (word.empty()) return false;
    for (std::size_t at = 0; (at = words.find(word, at)) != std::string_view::npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
    }
    return false;
}

std::string spelling(Tokens tokens) {
    std::string text;
    for (const Token& token : tokens) {
        const char before = text.empty() ? '(' : text.back();
        const bool after_type = is_word_letter(before) || before == '>' || before == '&' || before == '*';
        if (before == ',' || (token.kind != TokenKind::Symbol && after_type)) text += ' ';
        text += token.text;
    }
    return text;
}

}  // namespace gridjudge::scanner
