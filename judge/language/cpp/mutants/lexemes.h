// The scanner's tokens as C++ means them: operators whole, brackets paired, and directives set apart.
#pragma once

#include "signature/token.h"

namespace gridjudge::mutation {

// Of lexemes or of bytes.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin >= end; }
};

struct Lexeme {
    std::string_view text;
    scanner::TokenKind kind = scanner::TokenKind::Symbol;
    // The other bracket of a pair, a template's angles included; for anything else, the lexeme itself.
    std::size_t partner = 0;
};

class Lexemes {
public:
    // `text` must outlive this.
    explicit Lexemes(std::string_view text);

    // The code comes first, and then what each #define stands for.
    Range code() const { return {0, code_end_}; }
    const std::vector<Range>& macro_bodies() const { return macro_bodies_; }
    std::size_t size() const { return all_.size(); }

    // Outside the list there is an empty symbol.
    const Lexeme& operator[](std::size_t at) const;
    std::string_view text(std::size_t at) const { return (*this)[at].text; }
    bool is(std::size_t at, std::string_view spellings) const {
        return scanner::is_one_of(text(at), spellings);
    }
    bool is_word(std::size_t at) const { return (*this)[at].kind == scanner::TokenKind::Word; }
    bool is_number(std::size_t at) const { return (*this)[at].kind == scanner::TokenKind::Number; }
    bool opens(std::size_t at) const { return at < size() && all_[at].partner > at; }
    bool closes(std::size_t at) const { return at < size() && all_[at].partner < at; }

    // The next lexeme; after an opening bracket, the one that follows its partner.
    std::size_t after(std::size_t at) const { return opens(at) ? all_[at].partner + 1 : at + 1; }
    Range inside(std::size_t opening) const { return {opening + 1, after(opening) - 1}; }
    // The first of `spellings` that no bracket of the range encloses, or else its end.
    std::size_t find(Range range, std::string_view spellings) const;
    bool mentions(Range range, std::string_view spellings) const;

    // Of a range that is not empty.
    Range bytes(Range range) const;
    bool spans_directive(Range range) const;

private:
    Range add(scanner::Tokens tokens);

    std::string_view text_;
    std::vector<Lexeme> all_;
    std::size_t code_end_ = 0;
    std::vector<Range> macro_bodies_;
    std::vector<std::size_t> directives_;  // the byte at which each starts
};

}  // namespace gridjudge::mutation
