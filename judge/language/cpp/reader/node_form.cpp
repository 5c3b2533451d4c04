#include "language/cpp/reader/node_form.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"

namespace gridjudge::scanner {
namespace {

using FieldNames = std::set<std::string_view>;

FieldNames fields_of(const wire::NodeForm& form) {
    FieldNames names;
    for (const wire::NodeField& field : form.fields) names.insert(field.name);
    return names;
}

// `body` begins inside a class's braces, and may go on after them.
FieldNames fields_declared(Tokens body) {
    FieldNames names;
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
std::optional<FieldNames> defined_fields(Tokens tokens) {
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

std::string_view form_with(const FieldNames& fields) {
    for (const wire::NodeForm& form : wire::node_forms()) {
        if (form.class_name == "Node" && fields_of(form) == fields) return form.name;
    }
    return {};
}

std::string_view form_in_use(Tokens code) {
    FieldNames known;
    for (const wire::NodeForm& form : wire::node_forms()) known.merge(fields_of(form));
    FieldNames used;
    for (std::size_t at = 1; at < code.size(); ++at) {
        if (code[at - 1] == "->" && known.contains(code[at].text)) used.insert(code[at].text);
    }
    // What a plain list or tree has too says nothing.
    const auto has_them = [&](const wire::NodeForm& form) {
        return std::ranges::includes(fields_of(form), used);
    };
    if (std::ranges::count_if(wire::node_forms(), has_them) != 1) return {};
    return form_with(fields_of(*std::ranges::find_if(wire::node_forms(), has_them)));
}

}  // namespace

std::string_view node_form_of(const Outline& outline) {
    const Preprocessed& program = outline.program;
    if (const std::optional<FieldNames> fields = defined_fields(program.code)) return form_with(*fields);
    const std::string comments = commented_text(program.files.front().text);
    if (const std::optional<FieldNames> fields = defined_fields(tokenize(comments)))
        return form_with(*fields);
    return form_in_use(program.code);
}

std::string unknown_node_message() {
    std::vector<std::string_view> names;
    for (const wire::NodeForm& form : wire::node_forms()) {
        if (form.class_name == "Node") names.push_back(form.name);
    }
    return fmt::format(
        "the fields of `Node*` do not show it to be a form that the judge knows ({}); if it is one, keep the "
        "starter code's comment that defines it",
        fmt::join(names, ", "));
}

}  // namespace gridjudge::scanner
