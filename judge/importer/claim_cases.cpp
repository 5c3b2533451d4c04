#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "importer/bullet.h"
#include "importer/claim.h"
#include "importer/pattern.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// `queries[i] = [2, x, y]`: one of the forms that a row may have.
struct TaggedForm {
    std::string rows;
    std::vector<std::string> members;  // the tag first

    std::string cell(std::size_t column) const { return fmt::format("{}[i][{}]", rows, column); }
    std::string condition() const { return cell(0) + " == " + members[0]; }

    // With its members' names as cells. Nothing if some other name is unknown.
    std::optional<std::string> spell(const std::string& formula, const Vocabulary& vocabulary) const {
        static const Pattern subscript("_i$");
        bool known = true;
        const std::string text = replace_names(formula, [&](const NameUse& use) {
            for (std::size_t column = 1; column < members.size() && !vocabulary.knows(use.name); ++column) {
                if (subscript.replace(members[column], "") == subscript.replace(use.name, ""))
                    return cell(column);
            }
            known = known && (use.is_index || vocabulary.knows(use.name));
            return use.name;
        });
        return known ? std::optional(text) : std::nullopt;
    }
};

// Those of the one parameter whose rows have several.
std::vector<TaggedForm> tagged_forms(const Setting& setting) {
    static const Pattern form(R"((\w+)\[i\] (?:==?|is) \[(\d(?:, *\w+)*)\])");
    std::vector<TaggedForm> forms;
    for (const std::string& sentence : setting.statement.prose) {
        for (const Pattern::Groups& found : form.find_all(replace_all(sentence, "`", ""))) {
            TaggedForm next{found[1], split_chain(found[2]).links[0]};
            const auto same_tag = [&](const TaggedForm& known) {
                return known.members[0] == next.members[0];
            };
            const bool has_name = !std::ranges::all_of(next.members, is_integer_text);
            if (!setting.vocabulary.type_of(next.rows).is_grid() || (forms.empty() && !has_name)) continue;
            if (!forms.empty() && forms[0].rows != next.rows) return {};
            if (std::ranges::none_of(forms, same_tag)) forms.push_back(std::move(next));
        }
    }
    return forms.size() > 1 ? forms : std::vector<TaggedForm>{};
}

// Each comparison of the chain goes to every form that has its names.
Readings read_over_forms(const std::string& claim, const Setting& setting) {
    static const Pattern words(R"([\w\])] +[a-z_]|[^ -~]|[&|:;])");
    const Chain chain = split_chain(claim);
    if (chain.signs.empty() || words.found_in(claim)) return {};
    const std::vector<TaggedForm> forms = tagged_forms(setting);
    Reading reading;
    const auto add = [&](const std::string& comparison) {
        const std::size_t before = reading.formulas.size();
        for (const TaggedForm& form : forms) {
            if (const std::optional<std::string> text = form.spell(comparison, setting.vocabulary)) {
                reading.formulas.push_back(
                    *text == comparison ? *text : fmt::format("if {} then {}", form.condition(), *text));
            }
        }
        return reading.formulas.size() > before;
    };
    for (std::size_t i = 0; i < chain.signs.size(); ++i) {
        for (const std::string& left : chain.links[i]) {
            for (const std::string& right : chain.links[i + 1]) {
                if (!add(fmt::format("{} {} {}", left, chain.signs[i], right))) return {};
            }
        }
    }
    return {reading};
}

// The comparisons that the words mean, joined by `and`; empty unless they mean nothing else.
std::string tests_in(const std::string& words, const Vocabulary& vocabulary) {
    static const Pattern plain_equality(R"(^(\S+) is (-?\d+|'.')$)");
    static const Pattern plain_inequality(R"(^(\S+) is not (-?\d+|'.')$)");
    const Reading reading = read_bullet(
        {plain_inequality.replace(plain_equality.replace(words, R"(\1 == \2)"), R"(\1 != \2)")}, vocabulary);
    return reading.complete ? fmt::format("{}", fmt::join(reading.formulas, " and ")) : "";
}

// Empty unless it is one comparison.
std::string negation_of(const std::string& formula) {
    static const std::map<std::string, std::string> opposites{{"==", "!="}, {"!=", "=="}, {"<", ">="},
                                                              {"<=", ">"},  {">", "<="},  {">=", "<"}};
    Chain chain = split_chain(formula);
    if (chain.signs.size() != 1 || !opposites.contains(chain.signs[0]) || contains(formula, ",")) return "";
    chain.signs[0] = opposites.at(chain.signs[0]);
    return join_chain(chain);
}

Readings under_condition(const std::string& condition, const std::string& words,
                         const Vocabulary& vocabulary) {
    static const Pattern of_all(R"(\b(all|each|every|any|no)\b)");
    static const Pattern first_star(R"((\w)\[\*\])");
    const std::string consequence = tests_in(words, vocabulary);
    if (condition.empty() || consequence.empty()) return {};
    // A member such as `x_i` is of the row that the condition speaks of.
    const std::string text = fmt::format("if {} then {}", condition, consequence);
    return {{{of_all.found_in(words) ? text : first_star.replace(text, R"(\1[i])")}}};
}

}  // namespace

Readings read_conditional_claim(const std::string& whole, const Setting& setting) {
    static const Pattern every_index(R"(^for (?:all|each|every|any) (?:valid )?[ij](?:(?:,| and) j)?)"
                                     R"((?: (?:such )?that:|[,:]) +)");
    static const Pattern of_type(
        R"((?:for|in) (?:all |each |every |an? )?(?:\w+ of type|type) (\d)(?: \w+)?[,:] (.*))");
    static const Pattern leading(
        R"((?:if|when|whenever|for (?:(?:all|each|every|any) )?)"
        R"((?:[ij](?:, j| and j)? (?:such that|that|where|with))?) ?(.+?)(?:,? then|[,:]) (.+))");
    static const Pattern labelled(R"(([^:]+ == [^:]+): (.+))");
    static const Pattern trailing(
        R"((.+?),? \(?(?:if|when|whenever|for (?:(?:all|each|every|any) )?(?:valid )?)"
        R"((?:[ij](?:, j| and j)? (?:such that|that|where|with))?) ?([^()]+)\)?)");
    static const Pattern either(R"((?:either )?(.+?),? or (.+))");
    if (setting.draft.problem.harness.is_design()) return {};
    const Vocabulary& vocabulary = setting.vocabulary;
    const std::string claim = every_index.replace(whole, "");
    std::string condition, rest;
    if (of_type.match(claim, &condition, &rest)) {
        for (const TaggedForm& form : tagged_forms(setting)) {
            if (form.members[0] != condition) continue;
            return under_condition(form.condition(), form.spell(rest, vocabulary).value_or(rest), vocabulary);
        }
    }
    if (leading.match(claim, &condition, &rest) || labelled.match(claim, &condition, &rest) ||
        trailing.match(claim, &rest, &condition)) {
        return under_condition(tests_in(condition, vocabulary), rest, vocabulary);
    }
    if (either.match(claim, &condition, &rest)) {
        if (negation_of(tests_in(condition, vocabulary)).empty()) std::swap(condition, rest);
        return under_condition(negation_of(tests_in(condition, vocabulary)), rest, vocabulary);
    }
    const std::string always = claim == whole ? "" : tests_in(claim, vocabulary);
    if (always.empty()) return read_over_forms(claim, setting);
    return {read_bullet({claim}, vocabulary)};
}

void add_tagged_forms(const Setting& setting) {
    const std::vector<TaggedForm> forms = tagged_forms(setting);
    if (forms.empty() || setting.draft.problem.harness.is_design()) return;
    std::vector<std::string> tags;
    Reading reading;
    for (const TaggedForm& form : forms) {
        tags.push_back(form.members[0]);
        std::string& text = reading.formulas.emplace_back(
            fmt::format("if {} then {}[i].length == {}", form.condition(), form.rows, form.members.size()));
        for (std::size_t column = 1; column < form.members.size(); ++column) {
            if (is_integer_text(form.members[column]))
                text += fmt::format(" and {} == {}", form.cell(column), form.members[column]);
        }
    }
    reading.formulas.insert(reading.formulas.begin(),
                            fmt::format("{} in {{{}}}", forms[0].cell(0), fmt::join(tags, ", ")));
    add_first({reading}, setting.draft);
}

}  // namespace gridjudge::importing
