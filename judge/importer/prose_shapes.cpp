#include <algorithm>

#include "base/text.h"
#include "importer/pattern.h"
#include "importer/prose.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

void add_length(Draft& draft, const std::string& place, const std::string& length) {
    if (has_exact_length(draft, place)) return;
    const bool name = root_of(length) == length && !is_integer_text(length);
    add_rule(draft, name ? fmt::format("{} == {}.length", length, place)
                         : fmt::format("{}.length == {}", place, length));
}

std::vector<std::string> sequences_named(std::string_view text, const Vocabulary& vocabulary) {
    static const Pattern word(R"(\w+)");
    std::vector<std::string> names;
    for (const Pattern::Groups& found : word.find_all(text)) {
        const std::string name = vocabulary.knows(found[0]) ? vocabulary.resolve(found[0])[0] : "";
        if (root_of(name) == name && vocabulary.type_of(name).is_sequence()) names.push_back(name);
    }
    return names;
}

void add_matrix_sizes(const std::string& sentence, const Vocabulary& vocabulary, Draft& draft) {
    static const Pattern size(R"(\b(\w{1,5}) ?(?: x |×|\*) ?(\w{1,5})\b)");
    const std::vector<Pattern::Groups> sizes = size.find_all(sentence);
    if (sizes.size() != 1) return;
    for (const std::string& name : sequences_named(sentence, vocabulary)) {
        const bool tuples = vocabulary.has_tuple_rows(name) && !is_integer_text(sizes[0][2]);
        if (!vocabulary.type_of(name).is_grid() || tuples) continue;
        const std::size_t before = draft.rules[0].size();
        const Draft unchanged = draft;
        const bool had_one = has_exact_length(draft, name) || has_exact_length(draft, name + "[*]");
        add_length(draft, name, sizes[0][1]);
        add_length(draft, name + "[*]", sizes[0][2]);
        // If the examples refute one side, the size is that of something else, such as a board for these
        // cells.
        if (!had_one && draft.rules[0].size() == before + 1) draft = unchanged;
    }
}

void add_array_lengths(const std::string& sentence, const Vocabulary& vocabulary, Draft& draft) {
    static const std::string names = R"((\w+(?:(?:, | ?和 ?|,? and )\w+)*))";
    static const std::string amount = R"((\d+|[a-z](?: ?[-+*] ?\w)?|\d ?\* ?[a-z])\b)";
    static const Pattern english(
        names + ",? (?:each |both )?(?:of|with) (?:the same |equal )?(?:length|size) " + amount);
    static const Pattern chinese("(?:长度|大小)[都均]?[为是] ?" + amount + "(?:[^ -~]|0? )*" + names);
    static const Pattern alike(names + R"(,? (?:both )?(?:of|with) (?:the same|equal) (?:length|size))");
    static const Pattern paired(R"((\w+) and (\w+),? (?:of|with) (?:length|size)s? ([a-z]) and ([a-z])\b)");
    // "Of size m x n" and "of length m and n" are not one length for all.
    static const Pattern several("(?:length|size|长度|大小)([都均]?[为是]? ?" + amount +
                                 R"( ?(?:x |and [a-z]\b|和)))");
    const std::string single = several.replace(sentence, R"(\1)");
    const auto add = [&](const std::string& named, const std::string& length) {
        for (const std::string& name : sequences_named(named, vocabulary)) add_length(draft, name, length);
    };
    for (const Pattern::Groups& found : english.find_all(single)) add(found[1], found[2]);
    for (const Pattern::Groups& found : chinese.find_all(single)) add(found[2], found[1]);
    for (const Pattern::Groups& found : paired.find_all(sentence)) {
        add(found[1], found[3]);
        add(found[2], found[4]);
    }
    for (const Pattern::Groups& found : alike.find_all(sentence)) {
        const std::vector<std::string> arrays = sequences_named(found[1], vocabulary);
        for (std::size_t i = 1; i < arrays.size(); ++i) add_length(draft, arrays[i], arrays[0] + ".length");
    }
}

void make_rectangular(const Statement& statement, const Type& parameter, Draft& draft) {
    static const Pattern matrix_name(R"(\w*(grid|matrix|board|maze|image)\w*|mat\d?)");
    const std::string& name = parameter.name;
    const Pattern called_matrix("(matrix|grid|board|矩阵|网格) `?" + name + "\\b");
    const auto says_so = [&](const std::string& sentence) { return called_matrix.found_in(sentence); };
    const bool by_first_row = rules_mention(draft, name + "[0].length");
    if (!has_exact_length(draft, name + "[*]") &&
        (by_first_row || matrix_name.match(name) || std::ranges::any_of(statement.prose, says_so))) {
        add_rule(draft, fmt::format("{0}[0].length == {0}[*].length", name));
    }
}

}  // namespace

bool has_exact_length(const Draft& draft, const std::string& place) {
    const Pattern length(root_of(place) + (contains(place, "[") ? R"(\[[a-z*]\w*\])" : "") + R"(\.length)");
    const auto is_length = [&](const std::string& member) { return length.match(member); };
    for (const std::vector<std::string>& rules : draft.rules) {
        for (const std::string& rule : rules) {
            const Chain chain = split_chain(rule);
            for (std::size_t i = 0; i < chain.signs.size(); ++i) {
                if (chain.signs[i] == "==" && (std::ranges::any_of(chain.links[i], is_length) ||
                                               std::ranges::any_of(chain.links[i + 1], is_length))) {
                    return true;
                }
            }
        }
    }
    return false;
}

void add_shapes(const Statement& statement, const Vocabulary& vocabulary, Draft& draft) {
    for (const NamedTuple& tuple : vocabulary.tuples()) {
        add_length(draft, tuple.place, std::to_string(tuple.members.size()));
    }
    // Only an example can show that a size in the prose is the parameter's.
    for (const std::string& marked : draft.examples.empty() ? std::vector<std::string>{} : statement.prose) {
        const std::string sentence = replace_all(marked, "`", "");
        add_matrix_sizes(sentence, vocabulary, draft);
        add_array_lengths(sentence, vocabulary, draft);
    }
    for (const Type& parameter : vocabulary.parameters()) {
        if (parameter.is_grid()) make_rectangular(statement, parameter, draft);
    }
}

}  // namespace gridjudge::importing
