#include "importer/rules.h"

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "importer/formula.h"

namespace gridjudge::importing {
namespace {

bool mentions_parameter(std::string_view text, const Signature& method) {
    return std::ranges::any_of(names_in(text), [&](const NameUse& use) {
        return std::ranges::count(method.parameters.parts, use.name, &Type::name) > 0 && !use.is_index;
    });
}

bool is_visible(std::string_view member, const Harness& harness, std::size_t method) {
    return std::ranges::none_of(names_in(member), [&](const NameUse& use) {
        const auto takes = [&](const Signature& signature) {
            return mentions_parameter(use.name, signature);
        };
        return !use.is_index && !takes(harness.methods()[method]) && !takes(harness.first()) &&
               std::ranges::any_of(harness.methods(), takes);
    });
}

// The sign between the neighbours of a dropped link; empty if nothing follows for them.
std::string bridge_signs(const std::string& left, const std::string& right) {
    if (left == "==" || right == "==") return left == "==" ? right : left;
    if (left == "!=" || left[0] != right[0]) return "";
    return left.size() < right.size() ? left : right;
}

// Takes out what only the constructor's own part of the chain needs to say: a member listed beside the
// method's, or a link that is equal to a number.
void drop_constructor_members(Chain& chain, const Harness& harness, std::size_t method) {
    const auto is_own = [&](const std::string& member) {
        return mentions_parameter(member, harness.methods()[method]);
    };
    const auto has_own = [&](const std::vector<std::string>& link) {
        return std::ranges::any_of(link, is_own);
    };
    const auto is_number = [](const std::vector<std::string>& link) { return is_integer_text(link[0]); };
    const bool fixed = std::ranges::any_of(chain.links, is_number) &&
                       std::ranges::count(chain.signs, "==") == std::ssize(chain.signs);
    const bool one_link = std::ranges::count_if(chain.links, has_own) == 1;
    for (std::vector<std::string>& link : chain.links) {
        if (!fixed && !(one_link && has_own(link))) continue;
        std::erase_if(link, [&](const std::string& member) {
            return !is_own(member) && mentions_parameter(member, harness.first());
        });
    }
}

// The formula without the parameters of other methods; empty if it then says nothing about this one.
std::string part_for_method(const std::string& formula, const Harness& harness, std::size_t method) {
    Chain chain = split_chain(formula);
    if (method > 0 && !chain.signs.empty()) drop_constructor_members(chain, harness, method);
    Chain kept;
    bool bridged = false;
    std::string sign = "==";
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        std::vector<std::string> link = chain.links[i];
        std::erase_if(link, [&](const std::string& member) { return !is_visible(member, harness, method); });
        if (i > 0) sign = bridge_signs(sign, chain.signs[i - 1]);
        if (sign.empty()) return "";
        // Of `0 <= index < n`, `0 < n` is left, which is no rule that the statement makes.
        if (link.empty() && i > 0 && i < chain.signs.size())
            bridged = bridged || (chain.signs[i - 1] != "==" && chain.signs[i] != "==");
        if (link.empty()) continue;
        if (!kept.links.empty()) kept.signs.push_back(sign);
        kept.links.push_back(std::move(link));
        sign = "==";
    }
    const std::string text = join_chain(kept);
    const bool shortened = kept.links.size() < chain.links.size();
    if (names_in(text).empty() || (shortened && kept.links.size() < (bridged ? 3U : 2U))) return "";
    return method == 0 || mentions_parameter(text, harness.methods()[method]) ? text : "";
}

// `kind == 1` parses as the definition of a name, but says nothing about the input.
bool defines_constant(const Scope& scope) {
    return std::ranges::any_of(scope.names,
                               [](const auto& name) { return name.second.op == Expression::Op::Constant; });
}

bool holds_for_a_rule(const Draft& draft, const auto& test) {
    return std::ranges::any_of(draft.rules | std::views::join, test) ||
           std::ranges::any_of(draft.implied, test);
}

}  // namespace

Admission add_rule(Draft& draft, const std::string& formula, const std::vector<std::size_t>& methods) {
    const Harness& harness = draft.problem.harness;
    Constraints constraints = draft.problem.constraints;
    std::vector<std::vector<std::string>> rules = draft.rules;
    bool placed = false;
    for (std::size_t method = 0; method < rules.size(); ++method) {
        const bool whole = !harness.is_design() || !methods.empty();
        const std::string part = whole ? formula : part_for_method(formula, harness, method);
        if (part.empty() || (!methods.empty() && std::ranges::count(methods, method) == 0)) continue;
        try {
            const bool known =
                std::ranges::count(rules[method], part) > 0 || std::ranges::count(draft.implied, part) > 0;
            if (!known) constraints.add(method, {rules[method].emplace_back(part)});
            if (defines_constant(constraints.scopes()[method])) return Admission::Unreadable;
            placed = true;
        } catch (const Constraints::Fault&) {
            // A name that one method defines, or a parameter of another type, does not concern this one.
            rules[method].pop_back();
        }
        // What the constructor's rule says of a defined name needs no repeating.
        if (method == 0 && placed && !mentions_parameter(part, harness.first()) && part == formula) break;
    }
    if (!placed) return Admission::Unreadable;
    for (const WrittenCase& example : draft.examples) {
        if (constraints.check(example.input) ||
            constraints.answer().broken_by(example.input, *example.output))
            return Admission::Contradicted;
    }
    draft.problem.constraints = std::move(constraints);
    draft.rules = std::move(rules);
    return Admission::Added;
}

bool remove_rule(Draft& draft, const std::string& text) {
    if (std::erase(draft.rules[0], text) == 0) return false;
    draft.problem.constraints = problem_from_harness(draft.problem.slug, draft.problem.harness).constraints;
    for (std::size_t method = 0; method < draft.rules.size(); ++method)
        draft.problem.constraints.add(method, draft.rules[method]);
    return true;
}

bool salvage_rule(Draft& draft, const std::string& formula) {
    const Chain chain = split_chain(formula);
    bool added = false;
    for (std::size_t i = 0; i < chain.signs.size(); ++i) {
        const std::string& sign = chain.signs[i];
        for (const std::string& left : chain.links[i]) {
            for (const std::string& right : chain.links[i + 1]) {
                Admission admission = add_rule(draft, fmt::format("{} {} {}", left, sign, right));
                if (admission == Admission::Contradicted && sign[0] == '<' && is_integer_text(left)) {
                    admission = add_rule(draft, fmt::format("{} {} {}", std::stoi(left) - 1, sign, right));
                }
                added = added || admission == Admission::Added;
            }
        }
    }
    return added;
}

bool any_rule(const Draft& draft, const Pattern& pattern) {
    return holds_for_a_rule(draft, [&](const std::string& rule) { return pattern.found_in(rule); });
}

bool rules_mention(const Draft& draft, std::string_view text) {
    return holds_for_a_rule(draft, [&](const std::string& rule) { return contains(rule, text); });
}

}  // namespace gridjudge::importing
