#include "language/cpp/mutants/lexemes.h"

#include <algorithm>

namespace gridjudge::mutation {
namespace {

using scanner::is_one_of;
using scanner::text_at;
using scanner::Token;
using scanner::TokenKind;
using scanner::Tokens;

constexpr std::string_view long_operators =
    "++ -- && || << >> <= >= == != += -= *= /= %= &= |= ^= <<= >>= <=>";
constexpr std::size_t longest_template_arguments = 200;

bool touches_next(Tokens tokens, std::size_t at) {
    return at + 1 < tokens.size() && tokens[at].text.end() == tokens[at + 1].text.begin();
}

// Marks the angles of the template whose arguments start at `first`, and of those within it. A `<` is a
// comparison unless a `>` follows with nothing between them that a type or a constant would not have.
void mark_template(Tokens tokens, std::size_t first, std::vector<bool>& is_angle) {
    std::vector<std::size_t> angles;
    int depth = 0;
    int brackets = 0;
    for (std::size_t at = first; at < std::min(tokens.size(), first + longest_template_arguments); ++at) {
        const std::string_view text = tokens[at].text;
        const bool doubled = touches_next(tokens, at) && tokens[at + 1] == text;
        if (is_one_of(text, "( [")) ++brackets;
        if (is_one_of(text, ") ]")) --brackets;
        if (brackets < 0 || is_one_of(text, "; { } ? : = ! | and or")) return;
        if (text == "&" && doubled && !is_one_of(text_at(tokens, at + 2), "> , )")) return;
        if (text == "<" && doubled) {
            if (at == first) return;
            ++at;
        } else if (text == "<" || (text == ">" && depth > 0)) {
            angles.push_back(at);
            depth += text == "<" ? 1 : -1;
            if (depth > 0) continue;
            const bool goes_on = doubled || (touches_next(tokens, at) && tokens[at + 1] == "=") ||
                                 (at + 1 < tokens.size() && tokens[at + 1].kind == TokenKind::Number);
            if (brackets != 0 || goes_on) return;
            for (const std::size_t angle : angles) is_angle[angle] = true;
            return;
        }
    }
}

std::vector<bool> template_angles(Tokens tokens) {
    std::vector<bool> is_angle(tokens.size());
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at] == "<" && tokens[at - 1].is_word() && !is_angle[at])
            mark_template(tokens, at, is_angle);
    }
    return is_angle;
}

// What a macro stands for; nothing if the directive is another.
Tokens body_of_macro(Tokens directive) {
    if (directive.size() < 4 || directive[1] != "define") return {};
    if (directive[3] != "(" || !touches_next(directive, 2)) return directive.subspan(3);
    const auto closing = std::ranges::find(directive, ")", &Token::text);
    return closing == directive.end() ? Tokens{} : Tokens(closing + 1, directive.end());
}

}  // namespace

Lexemes::Lexemes(std::string_view text) : text_(text) {
    const std::vector<Token> tokens = scanner::tokenize(text);
    std::vector<Token> code;
    std::vector<Tokens> bodies;
    for (auto line = tokens.begin(); line != tokens.end();) {
        const auto end = std::ranges::find_if(line + 1, tokens.end(), &Token::starts_line);
        if (*line == "#") {
            directives_.push_back(line->text.data() - text.data());
            bodies.push_back(body_of_macro({line, end}));
        } else {
            code.insert(code.end(), line, end);
        }
        line = end;
    }
    code_end_ = add(code).end;
    for (const Tokens body : bodies) {
        if (!body.empty()) macro_bodies_.push_back(add(body));
    }
}

// A `;` that is not in the text ends the part, so that nothing seems to go on into the next.
Range Lexemes::add(Tokens tokens) {
    const std::size_t begin = all_.size();
    const std::vector<bool> is_angle = template_angles(tokens);
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        Lexeme lexeme{tokens[at].text, tokens[at].kind, all_.size()};
        while (!is_angle[at] && touches_next(tokens, at) && !is_angle[at + 1]) {
            const std::string_view longer(lexeme.text.begin(), tokens[at + 1].text.end());
            if (!is_one_of(longer, long_operators)) break;
            lexeme.text = longer;
            ++at;
        }
        if (is_one_of(lexeme.text, is_angle[at] ? "<" : "( [ {")) {
            open.push_back(all_.size());
        } else if ((is_angle[at] || is_one_of(lexeme.text, ") ] }")) && !open.empty()) {
            std::swap(lexeme.partner, all_[open.back()].partner);
            open.pop_back();
        }
        all_.push_back(lexeme);
    }
    const std::size_t end = all_.size();
    all_.push_back({";", TokenKind::Symbol, end});
    return {begin, end};
}

const Lexeme& Lexemes::operator[](std::size_t at) const {
    static const Lexeme nothing;
    return at < all_.size() ? all_[at] : nothing;
}

std::size_t Lexemes::find(Range range, std::string_view spellings) const {
    std::size_t at = range.begin;
    while (at < range.end && !is(at, spellings)) at = after(at);
    return std::min(at, range.end);
}

bool Lexemes::mentions(Range range, std::string_view spellings) const {
    for (std::size_t at = range.begin; at < range.end; ++at) {
        if (is(at, spellings)) return true;
    }
    return false;
}

Range Lexemes::bytes(Range range) const {
    return {static_cast<std::size_t>(text(range.begin).begin() - text_.begin()),
            static_cast<std::size_t>(text(range.end - 1).end() - text_.begin())};
}

bool Lexemes::spans_directive(Range range) const {
    const Range span = bytes(range);
    const auto next = std::ranges::lower_bound(directives_, span.begin);
    return next != directives_.end() && *next < span.end;
}

}  // namespace gridjudge::mutation
