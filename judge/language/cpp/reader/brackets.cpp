#include "language/cpp/reader/brackets.h"

#include <numeric>

namespace gridjudge::scanner {
namespace {

bool opens_namespace(Tokens code, std::size_t brace) {
    for (std::size_t at = brace - 1; word_at(code, at) || text_at(code, at) == "::"; --at) {
        if (code[at] == "namespace") return true;
    }
    return false;
}

bool starts_afresh(const Preprocessed& program, std::size_t at) {
    const Tokens code = program.code;
    if (!code[at].starts_line) return false;
    const bool is_class = code[at] == "class" || code[at] == "struct";
    if (is_class && text_at(code, at + 1).starts_with("Solution")) return true;
    return program.piece_of(at).column == 0 && (is_class || text_at(code, at + 1) == "main");
}

Brackets pair_up(const Preprocessed& program, bool recover) {
    struct Open {
        std::size_t at;
        bool is_namespace;
    };
    const Tokens code = program.code;
    Brackets brackets{std::vector<std::size_t>(code.size())};
    std::iota(brackets.after.begin(), brackets.after.end(), 1);
    std::vector<Open> open;
    const auto close = [&](std::size_t end, bool by_partner) {
        brackets.after[open.back().at] = end;
        brackets.balanced = brackets.balanced && by_partner;
        open.pop_back();
    };

    for (std::size_t at = 0; at < code.size(); ++at) {
        const bool new_region = at > 0 && program.piece_of(at).region != program.piece_of(at - 1).region;
        while (!open.empty() && new_region && program.layout == Layout::Markdown) close(at, false);
        if (recover && (new_region || starts_afresh(program, at))) {
            while (!open.empty() && !open.back().is_namespace) close(at, false);
        }
        if (code[at].kind != TokenKind::Symbol) continue;
        const char symbol = code[at].text.front();
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            open.push_back({at, symbol == '{' && opens_namespace(code, at)});
        } else if (symbol == ')' || symbol == ']' || symbol == '}') {
            const std::string_view partner = symbol == ')' ? "(" : symbol == ']' ? "[" : "{";
            while (symbol == '}' && !open.empty() && code[open.back().at] != partner) close(at, false);
            if (!open.empty() && code[open.back().at] == partner) {
                close(at + 1, true);
            } else {
                brackets.balanced = false;
            }
        }
    }
    while (!open.empty()) close(code.size(), false);
    return brackets;
}

}  // namespace

Brackets pair_brackets(const Preprocessed& program) {
    Brackets brackets = pair_up(program, false);
    if (brackets.balanced) return brackets;
    return {pair_up(program, true).after, false};
}

}  // namespace gridjudge::scanner
