#include <algorithm>

#include "base/text.h"
#include "importer/claim.h"
#include "importer/pattern.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// For "pre", "in" and "post", the array that is named or described as that traversal.
std::map<std::string, std::string> traversal_parameters(const Setting& setting) {
    std::map<std::string, std::string> parameters;
    for (const Type& parameter : setting.vocabulary.parameters()) {
        if (parameter.kind != Kind::Vector || !parameter.is_flat()) continue;
        static const Pattern named("(pre|in|post)_?order");
        const Pattern described(
            "`" + parameter.name +
            R"(`,? (?:which |that )?(?:is|represents|representing) the (pre|in|post)-?order)");
        std::string order;
        bool found = named.match(parameter.name, &order);
        for (const std::string& sentence : setting.statement.prose)
            found = found || described.found_in(sentence, &order);
        if (found) parameters.emplace(ascii_lower(order), parameter.name);
    }
    return parameters;
}

}  // namespace

void add_traversals(const Setting& setting) {
    static const Pattern of_search_tree(R"(order traversal of (a|the) (BST|binary search tree))");
    Draft& draft = setting.draft;
    std::map<std::string, std::string> parameters = traversal_parameters(setting);
    const auto inorder = parameters.extract("in");
    // A task that asks whether they are traversals takes any arrays.
    if (parameters.size() != 1 || draft.problem.output.kind == Kind::Bool) return;
    const auto& [order, listing] = *parameters.begin();
    if (inorder) {
        const std::string& nodes = inorder.mapped();
        if (!add_first(
                {{{fmt::format("unique({})", nodes), fmt::format("{}order({}, {})", order, listing, nodes)}}},
                draft))
            return;
        // These follow from it, and mending them would undo it.
        remove_rule(draft, fmt::format("occurs({}[*], {})", nodes, listing));
        remove_rule(draft, fmt::format("occurs({}[*], {})", listing, nodes));
    } else if (std::ranges::any_of(setting.statement.prose,
                                   [](const std::string& text) { return of_search_tree.found_in(text); })) {
        add_rule(draft, fmt::format("{}order({})", order, listing));
    }
}

Readings read_traversal_claim(const std::string& claim, const Setting& setting) {
    static const Pattern listed(R"(^(pre|post)order\()");
    static const Pattern restates(
        R"(\w+( and \w+)? (is|represents?) (the|a) (valid )?((pre|in|post)-?order( traversals?)?( and( the)?)? )+)"
        R"(of (the|a)( same)?( binary)?( search)? (tree|BST))"
        R"(|(each|every) \w+ (of|in) \w+ (appears|is|occurs) in \w+)"
        R"(|(there|it) is possible to (find|construct|build) (a|the) (binary search tree|BST)( with the given \w+)?)"
        R"(( for the given test cases)?)");
    if (!any_rule(setting.draft, listed) || !restates.match(claim)) return {};
    const std::map<std::string, std::string> parameters = traversal_parameters(setting);
    const auto is_other_input = [&](const NameUse& use) {
        return setting.vocabulary.type_of(use.name).kind != Kind::Void &&
               std::ranges::none_of(parameters, [&](const auto& known) { return known.second == use.name; });
    };
    return std::ranges::any_of(names_in(claim), is_other_input) ? Readings{} : Readings(1);
}

}  // namespace gridjudge::importing
