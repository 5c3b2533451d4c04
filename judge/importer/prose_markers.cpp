#include <algorithm>

#include "base/text.h"
#include "importer/phrasing.h"
#include "importer/prose.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// The parts of a sentence that have one value each, as "'S' is the start" has, with that value.
std::vector<std::pair<std::string, std::string>> marked_parts(const std::string& sentence, const Type& grid) {
    static const Pattern joint(R"(,? (?:and|while|but|to) |; )");
    static const Pattern letter(R"(['"]([^'"\\ ])['"])");
    static const Pattern number(R"((?:^`|(?:marked|labell?ed|denoted|represented)[a-z ]* `)(-?\d)`)");
    const bool letters = grid.leaf().kind == Kind::Char;
    const Pattern& value = letters ? letter : number;
    const std::string divided =
        value.find_all(sentence).size() > 1 ? joint.replace(sentence, "\n") : sentence;
    std::vector<std::pair<std::string, std::string>> parts;
    for (const std::string_view part : split_lines(divided)) {
        const std::vector<Pattern::Groups> values = value.find_all(part);
        if (values.size() == 1) parts.emplace_back(part, letters ? "'" + values[0][1] + "'" : values[0][1]);
    }
    return parts;
}

// The cell for "top left" or "lower-right". A text with two corners is about a direction, and has none.
std::string corner_in(const std::string& text, const std::string& grid) {
    static const Pattern corner(R"(\b(?:(top|upper)|bottom|lower)[- ](?:(left)|right)\b)");
    const std::vector<Pattern::Groups> found = corner.find_all(text);
    if (found.size() != 1) return "";
    return fmt::format("{}[{}][{}]", grid, found[0][1].empty() ? grid + ".length - 1" : "0",
                       found[0][2].empty() ? grid + "[0].length - 1" : "0");
}

}  // namespace

void add_markers(const Setting& setting) {
    static const Pattern one_of_a_kind(
        R"(\b(the|your|one|a single) (\w+ )?(start(ing)?|end(ing)?|goal|target|destination|exit|entrance|finish|)"
        R"(player|robot)\b|\byour (location|position)|起点|终点)");
    Draft& draft = setting.draft;
    const std::vector<Subject> grids = things_named("the rows", setting.vocabulary);
    // Only an example can show that the words are about the input.
    if (grids.size() != 1 || draft.examples.empty() || setting.vocabulary.has_tuple_rows(grids[0].place))
        return;
    const auto& [grid, type] = grids[0];
    for (const std::string& sentence : setting.statement.prose) {
        for (const auto& [part, value] : marked_parts(sentence, type)) {
            const std::string cell = corner_in(part, grid);
            const bool placed =
                !cell.empty() && add_rule(draft, fmt::format("{} == {}", cell, value)) == Admission::Added;
            if (placed || one_of_a_kind.found_in(part))
                add_rule(draft, fmt::format("count({}, {}) == 1", grid, value));
        }
    }
}

}  // namespace gridjudge::importing
