#include "language/cpp/reader/declared_generators.h"

#include <algorithm>

#include "base/text.h"
#include "language/cpp/reader/outline.h"

namespace gridjudge::scanner {
namespace {

constexpr int deepest_adding_call = 8;

// The runs of tokens between the outermost `separator`s.
std::vector<Tokens> split_outermost(Tokens tokens, std::string_view separator) {
    std::vector<Tokens> runs;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].kind != TokenKind::Symbol) continue;
        depth += static_cast<int>(is_one_of(tokens[at].text, "( [ {")) -
                 static_cast<int>(is_one_of(tokens[at].text, ") ] }"));
        if (depth != 0 || tokens[at] != separator) continue;
        runs.push_back(tokens.subspan(start, at - start));
        start = at + 1;
    }
    if (start < tokens.size()) runs.push_back(tokens.subspan(start));
    return runs;
}

bool has_token(Tokens tokens, std::string_view text) {
    return std::ranges::find(tokens, text, &Token::text) != tokens.end();
}

// Each step returns false where it cannot be sure.
class GeneratorReader {
public:
    explicit GeneratorReader(const Outline& outline) : outline_(outline) {}

    std::vector<DeclaredGenerator> found;

    // The function's parameter at `position` is the `Generators`.
    bool read_function(std::string_view name, std::size_t position, int depth) {
        std::vector<const Item*> functions;
        for (const std::size_t number : outline_.declaring(name)) {
            const Item& item = outline_.items[number];
            if (item.form == Form::Function && item.defines && position < item.parameters.size() &&
                has_token(item.parameters[position].type, "Generators"))
                functions.push_back(&item);
        }
        if (functions.size() != 1 || depth > deepest_adding_call) return false;
        const std::string_view adder = functions.front()->parameters[position].name;
        return std::ranges::all_of(split_outermost(functions.front()->body, ";"),
                                   [&](Tokens statement) { return read_statement(statement, adder, depth); });
    }

private:
    bool read_statement(Tokens statement, std::string_view adder, int depth) {
        const bool may_branch = is_one_of(text_at(statement, 0), "if else for while do switch try return {");
        if (!has_token(statement, adder)) return !may_branch || !has_token(statement, "return");
        const std::size_t open = std::ranges::find(statement, "(", &Token::text) - statement.begin();
        if (may_branch || open == statement.size() || statement.back() != ")") return false;
        const Tokens callee = statement.first(open);
        const std::vector<Tokens> arguments =
            split_outermost(statement.subspan(open + 1, statement.size() - open - 2), ",");
        if (arguments.empty() || has_token(callee, "=")) return false;
        if (text_at(callee, 0) == adder && text_at(callee, 1) == ".")
            return read_addition(text_at(callee, 2), arguments.front());

        const auto is_adder = [&](Tokens argument) { return argument.size() == 1 && argument[0] == adder; };
        const std::size_t position = std::ranges::find_if(arguments, is_adder) - arguments.begin();
        const std::size_t name_end = std::ranges::find(callee, "<", &Token::text) - callee.begin();
        return position < arguments.size() &&
               read_function(text_at(callee, name_end - 1), position, depth + 1);
    }

    bool read_addition(std::string_view method, Tokens name) {
        const std::string_view literal = text_at(name, 0);
        if (!is_one_of(method, "random worst_case enumeration") || name.size() != 1 || literal.size() < 2 ||
            !literal.starts_with('"') || !literal.ends_with('"') || contains(literal, "\\"))
            return false;
        found.push_back({std::string(literal.substr(1, literal.size() - 2)), method == "worst_case"});
        return true;
    }

    const Outline& outline_;
};

}  // namespace

std::optional<std::vector<DeclaredGenerator>> declared_generators(const fs::path& path,
                                                                  const std::vector<fs::path>& folders) {
    const Preprocessed program(path, read_file(path, max_source_bytes), &folders);
    const Outline outline(program);
    GeneratorReader reader(outline);
    if (!program.doubtful.empty() || !outline.brackets.balanced || !reader.read_function("generators", 0, 0))
        return std::nullopt;
    return std::move(reader.found);
}

}  // namespace gridjudge::scanner
