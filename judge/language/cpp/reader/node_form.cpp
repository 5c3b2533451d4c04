#include "language/cpp/reader/node_form.h"

#include <algorithm>

#include "base/text.h"
#include "language/family.h"

namespace gridjudge::scanner {
namespace {

// `body` begins inside a class's braces, and may go on after them.
NameSet fields_declared(Tokens body) {
    NameSet names;
    int depth = 0;
    for (std::size_t at = 0; at < body.size() && depth >= 0; ++at) {
        const std::string_view before = text_at(body, at - 1);
        const std::string_view after = text_at(body, at + 1);
        const bool follows_type =
            word_at(body, at - 1) || is_one_of(before, "* >") || (before == "," && after != "{");
        if (depth == 0 && body[at].is_word() && follows_type && is_one_of(after, "; , = [ {"))
            names.insert(body[at].text);
        depth += is_one_of(body[at].text, "( [ {") ? 1 : is_one_of(body[at].text, ") ] }") ? -1 : 0;
    }
    return names;
}

// Those of the first definition of `Node` among the tokens.
std::optional<NameSet> defined_fields(Tokens tokens) {
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at] == "Node" && is_one_of(tokens[at - 1].text, "class struct") &&
            text_at(tokens, at + 1) == "{")
            return fields_declared(tokens.subspan(at + 2));
    }
    return std::nullopt;
}

// The text of all comments, without the marks in front of each line.
std::string commented_text(std::string_view text) {
    std::vector<Token> comments;
    tokenize(text, &comments);
    std::string inside;
    for (const Token& comment : comments) {
        for (const std::string_view line : split_lines(comment.text))
            inside.append(line.substr(std::min(line.find_first_not_of(" \t/*"), line.size()))).append("\n");
    }
    return inside;
}

std::string_view form_in_use(Tokens code) {
    NameSet used;
    for (std::size_t at = 1; at < code.size(); ++at) {
        if (code[at - 1] == "->") used.insert(code[at].text);
    }
    return node_form_using(used);
}

}  // namespace

std::string_view node_form_of(const Outline& outline) {
    const Preprocessed& program = outline.program;
    if (const std::optional<NameSet> fields = defined_fields(program.code)) return node_form_with(*fields);
    const std::string comments = commented_text(program.files.front().text);
    if (const std::optional<NameSet> fields = defined_fields(tokenize(comments)))
        return node_form_with(*fields);
    return form_in_use(program.code);
}

}  // namespace gridjudge::scanner
