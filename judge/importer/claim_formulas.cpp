#include <algorithm>

#include "base/text.h"
#include "importer/claim.h"
#include "importer/pattern.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// `a_i < a_(i+1)` as `rows[i][0] < rows[i + 1][0]`, with the earlier element always at `i`.
std::string with_indices(std::string formula, const Vocabulary& vocabulary) {
    static const Pattern subscripted(R"((\w+?)_(?:\([ij] ?([-+]) ?1\)|[ij]\b))");
    static const Pattern step(R"(\[i ?([-+]) ?1\])");
    const char* subscript = contains(formula, "_(j") ? "_j" : "_i";
    if (contains(formula, "_(i") || contains(formula, "_(j")) {
        for (const Pattern::Groups& found : subscripted.find_all(formula)) {
            const std::string index = found[2].empty() ? "[i]" : "[i " + found[2] + " 1]";
            formula = replace_all(formula, found[0],
                                  replace_all(vocabulary.resolve(found[1] + subscript)[0], "[*]", index));
        }
    }
    formula = step.replace(formula, R"([i \1 1])");
    if (!contains(formula, "[i - 1]") || contains(formula, "[i + 1]")) return formula;
    return replace_all(replace_all(formula, "[i]", "[i + 1]"), "[i - 1]", "[i]");
}

// Whether it is a sequence that the solution returns or builds, and no part of the input.
bool is_of_answer(const std::string& member, const Setting& setting) {
    const std::vector<NameUse> uses = names_in(member);
    if (uses.empty() || !uses[0].is_sequence || setting.vocabulary.knows(uses[0].name)) return false;
    const Pattern made(R"(\b(return|define|construct)\b.*`)" + uses[0].name + "\\b");
    return std::ranges::any_of(setting.statement.prose,
                               [&](const std::string& sentence) { return made.found_in(sentence); });
}

// A sequence where a number belongs has lost its `.length`, or an index.
void complete_sequences(Chain& chain, const Vocabulary& vocabulary) {
    const std::string text = join_chain(chain);
    const bool numeric =
        std::ranges::any_of(chain.links, [](const auto& link) { return names_in(link[0]).empty(); });
    for (std::vector<std::string>& link : chain.links) {
        for (std::string& member : link) {
            const Type type = vocabulary.type_of(member);
            if (!numeric || !type.is_sequence() || contains(text, "\"")) continue;
            if (contains(text, ".length") || contains(text, "n == ")) {
                member += ".length";
            } else if (type.leaf().kind != Kind::Char) {
                member = each_scalar_of(member, type);
            }
        }
    }
}

// Empty if it says nothing, as `rows[i][0] == rows[*][0]`.
std::string comparison_of(std::string left, const std::string& sign, std::string right) {
    if (replace_all(left, "[i]", "[*]") == replace_all(right, "[i]", "[*]") && sign == "==") return "";
    // An index is known only once an element has used it.
    if (sign == "!=" && left.size() == 1 && contains(right, "[" + left + "]")) std::swap(left, right);
    if (sign[0] == '<' && contains(left, "[i]") && replace_all(left, "[i]", "[i + 1]") == right &&
        left.starts_with(root_of(left) + "[i]") && !contains(left, "[j]")) {
        const std::string sequence = left.ends_with("[i]") ? root_of(left) : replace_all(left, "[i]", "[*]");
        return fmt::format("{}({})", sign == "<" ? "increasing" : "sorted", sequence);
    }
    const std::string text = fmt::format("{} {} {}", left, sign, right);
    return contains(text, "[i]") ? text : replace_all(text, "[i + 1]", "[i]");
}

Reading comparisons_in(const Chain& chain) {
    Reading reading;
    const auto add = [&](const std::string& left, const std::string& sign, const std::string& right) {
        const std::string formula = comparison_of(left, sign, right);
        if (!formula.empty()) reading.formulas.push_back(formula);
    };
    // In `a[i].length == b[i].length == 2`, the two need not have an `i` in common.
    const auto anchor =
        std::ranges::find_if(chain.links, [](const auto& link) { return !contains(link[0], "["); });
    const bool anchored =
        anchor != chain.links.end() && std::ranges::count(chain.signs, "==") == std::ssize(chain.signs);
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        for (const std::string& member : chain.links[i]) {
            if (anchored) {
                add(member, "==", (*anchor)[0]);
            } else if (i + 1 < chain.links.size()) {
                for (const std::string& next : chain.links[i + 1]) add(member, chain.signs[i], next);
            }
        }
    }
    return reading;
}

// `0 <= boss[i] < n` for all but one element, which another rule fixes at -1.
MaybeReading with_one_exception(Chain chain, const Setting& setting) {
    if (chain.links.size() < 2 || !is_integer_text(chain.links[0][0]) || chain.signs[0] != "<=")
        return std::nullopt;
    const std::string name = root_of(chain.links[1][0]);
    const int exception = std::stoi(chain.links[0][0]) - 1;
    const Pattern fixed(fmt::format(R"({}\[\w+\] == {})", name, exception));
    if (std::ranges::none_of(setting.draft.rules[0],
                             [&](const std::string& rule) { return fixed.match(rule); }))
        return std::nullopt;
    chain.links[0][0] = std::to_string(exception);
    Reading reading = comparisons_in(chain);
    if (!rules_mention(setting.draft, fmt::format("tree({})", name)))
        reading.formulas.push_back(fmt::format("count({}, {}) == 1", name, exception));
    return reading;
}

}  // namespace

Readings read_odd_formula(const std::string& claim, const Setting& setting) {
    static const Pattern quantifier(
        R"(,? \(?for (?:all |each |every |any )?(?:valid )?(?:i (?:!= 0|>= 1|> 0)|)"
        R"([01] <=? i <=? [\w.]+(?: - [12])?|i(?: in the range \[[01], [\w.]+ - [12]\])?)\)?$)"
        R"(|,? for (?:all|each|every|any) (?:the )?nodes?(?: (?:in|of)(?: the| both| and| linked| binary| lists?| trees?)+)?$)"
        R"(|^for (?:all|each|every) i,? |^(?:each|every) node (?:in the [a-z ]+ )?has )");
    static const Pattern words(R"([\w\])] +[a-z_]|[^ -~]|[&|:;])");
    const std::string formula = with_indices(quantifier.replace(claim, ""), setting.vocabulary);
    if (split_chain(formula).signs.empty() || words.found_in(formula)) return {};
    static const Pattern one_long(R"((\S+)\.length == 1)");
    if (std::string place;
        one_long.match(formula, &place) && setting.vocabulary.type_of(place).kind == Kind::Char)
        return {{}};
    Reading whole;
    Readings readings;
    for (const std::string& variant : setting.vocabulary.resolve(formula)) {
        Chain chain = split_chain(variant);
        for (std::size_t i = chain.links.size(); i-- > 0;) {
            std::erase_if(chain.links[i],
                          [&](const std::string& member) { return is_of_answer(member, setting); });
            if (!chain.links[i].empty()) continue;
            const std::size_t sign = i == 0 ? 0 : i - 1;
            if (chain.signs.empty() || chain.signs[sign] != "==") return {};
            chain.links.erase(chain.links.begin() + static_cast<std::ptrdiff_t>(i));
            chain.signs.erase(chain.signs.begin() + static_cast<std::ptrdiff_t>(sign));
        }
        complete_sequences(chain, setting.vocabulary);
        std::ranges::move(comparisons_in(chain).formulas, std::back_inserter(whole.formulas));
        if (MaybeReading reading = with_one_exception(chain, setting))
            readings.push_back(std::move(*reading));
    }
    readings.insert(readings.begin(), std::move(whole));
    return readings;
}

}  // namespace gridjudge::importing
