#include <algorithm>

#include "base/text.h"
#include "importer/prose.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// Whether a bullet, or the prose that gives the input, calls the parameter plainly increasing or decreasing.
bool is_called_monotonic(const std::string& name, const Setting& setting) {
    static const Pattern plain(R"(\b(in|de)creasing\b|递[增减])");
    static const Pattern loose(R"(\b(non|not|weakly)[- ]?(strictly )?(in|de)creasing|非(严格)?递[增减])");
    static const Pattern request(R"((\b(return\w*|your task|find|determine)\b|返回|请你).*)");
    static const Pattern gives(R"(\bgiven\b|\b(is|are) sorted\b|给你|给定)");
    const auto says_so = [&](const std::string& sentence) {
        const std::string text = request.replace(sentence, "");
        if (!plain.found_in(loose.replace(text, ""))) return false;
        const auto is_named = [&](const Type& parameter) {
            return parameter.is_sequence() && Pattern("\\b" + parameter.name + "\\b").found_in(text);
        };
        const std::vector<Type>& parameters = setting.vocabulary.parameters();
        const auto own = std::ranges::find(parameters, name, &Type::name);
        return (own != parameters.end() && is_named(*own)) || std::ranges::none_of(parameters, is_named);
    };
    return std::ranges::any_of(setting.statement.bullets, says_so, &Bullet::text) ||
           std::ranges::any_of(setting.statement.prose, [&](const std::string& sentence) {
               return gives.found_in(sentence) && says_so(sentence);
           });
}

// Statements use "increasing" both with and without ties, and only the strict reading is sure to be legal.
void make_orders_strict(const Setting& setting) {
    static const Pattern rising(R"((sorted|rotated)(\((\w+).*))");
    static const Pattern neighbours(R"((\w+)\S*\[[ij]\]\S* [<>]= (\w+)\S*\[[ij] \+ 1\]\S*)");
    Draft& draft = setting.draft;
    for (const std::string& rule : std::vector(draft.rules[0])) {
        std::string order, operand, name, other, strict;
        if (rising.match(rule, &order, &operand, &name)) {
            strict = (order == "sorted" ? "increasing" : "unique") + operand;
        } else if (neighbours.match(rule, &name, &other) && name == other) {
            strict = replace_all(rule, "= ", " ");
        }
        if (!strict.empty() && is_called_monotonic(name, setting) &&
            add_rule(draft, strict) == Admission::Added && order != "rotated") {
            remove_rule(draft, rule);
        }
    }
}

// `sorted(X)` and `unique(X)` are `increasing(X)`.
void merge_orders(Draft& draft) {
    static const Pattern ordered(R"((?:sorted|increasing)(\(\w+(?:\[\*\]\[\d\])?\)))");
    for (const std::string& rule : std::vector(draft.rules[0])) {
        std::string operand;
        if (!ordered.match(rule, &operand) || (rule[0] == 's' && !rules_mention(draft, "unique" + operand)))
            continue;
        if (add_rule(draft, "increasing" + operand) != Admission::Added) continue;
        remove_rule(draft, "sorted" + operand);
        remove_rule(draft, "unique" + operand);
    }
}

}  // namespace

void settle_orders(const Setting& setting) {
    make_orders_strict(setting);
    merge_orders(setting.draft);
}

}  // namespace gridjudge::importing
