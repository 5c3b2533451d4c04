#include "importer/draft.h"

#include <algorithm>

#include "base/text.h"
#include "problem/wiring/wire_harness.h"
#include "value/literal.h"

namespace gridjudge::importing {
namespace {

// JSON's escapes are TOML's too.
std::string toml_list(std::string_view key, const std::vector<std::string>& texts) {
    std::string list;
    for (const std::string& text : texts) list += fmt::format("  {},\n", format_string(text));
    return list.empty() ? "" : fmt::format("{} = [\n{}]\n", key, list);
}

}  // namespace

void Draft::note(std::string text) {
    if (std::ranges::count(notes, text) == 0) notes.push_back(std::move(text));
}

void Draft::leave_unchecked(std::string_view reason, std::string_view rule) {
    const std::string text = replace_all(rule, "`", "");
    if (std::ranges::count(problem.unchecked, text) > 0) return;
    problem.unchecked.push_back(text);
    note(fmt::format("unchecked ({}): {}", reason, text));
}

Draft empty_draft(const std::string& slug, const Harness& harness) {
    Draft draft{problem_from_harness(slug, harness),
                std::vector<std::vector<std::string>>(harness.scopes().size())};
    for (const std::vector<std::string>& rules : implied_rules(harness))
        draft.implied.insert(draft.implied.end(), rules.begin(), rules.end());
    return draft;
}

std::string format_manifest(const Draft& draft) {
    constexpr std::string_view compare_names[] = {"exact", "any_order", "any_order_deep", "float"};
    const Problem& problem = draft.problem;
    const Harness& harness = problem.harness;
    WiringKeys keys = harness.wiring().keys;
    // An answer left in place stands with the keys on how answers compare.
    const WiringKeys in_place{.output = harness.changed_parameter() ? std::exchange(keys.output, "") : ""};
    const auto name_of = [&](std::size_t parameter) {
        return format_string(problem.input.parts[parameter].name);
    };
    std::string text = fmt::format("format = 1\ntitle = {}\n", format_string(problem.title));
    if (problem.leetcode) text += fmt::format("leetcode = {}\n", *problem.leetcode);
    if (problem.imported) text += "imported = true\n";
    text += fmt::format("{} = {}\n", harness.is_class() ? "constructor" : "signature",
                        format_string(spelling(harness.first())));
    text += format_keys(keys);
    if (!harness.is_class()) text += format_law(keys, harness.first().name);
    text += draft.rules[0].empty() ? "constraints = []\n" : toml_list("constraints", draft.rules[0]);
    text += toml_list("unchecked", problem.unchecked);
    std::string points;
    for (const Point& point : problem.points) {
        points += fmt::format("{}[{}, {}, {}]", points.empty() ? "" : ", ", name_of(point.grid),
                              name_of(point.row), name_of(point.column));
    }
    if (!points.empty()) text += fmt::format("points = [{}]\n", points);
    text += format_keys(in_place);
    if (problem.compare != Compare::Exact) {
        text += fmt::format("compare = \"{}\"\n", compare_names[static_cast<int>(problem.compare)]);
    }
    if (problem.tolerance != usual_tolerance)
        text += replace_all(fmt::format("tolerance = {:.0e}\n", problem.tolerance), "e-0", "e-");
    if (problem.answers != Answers::One && harness.random_plan() == nullptr)
        text += fmt::format("answers = \"{}\"\n", problem.answers == Answers::Random ? "random" : "several");
    for (std::size_t method = 1; method < harness.methods().size(); ++method) {
        text += fmt::format("\n[[method]]\nsignature = {}\n{}{}",
                            format_string(spelling(harness.methods()[method])),
                            format_law(keys, harness.methods()[method].name),
                            harness.is_design() ? toml_list("constraints", draft.rules[method]) : "");
    }
    return text + format_tables(keys);
}

}  // namespace gridjudge::importing
