#include "language/cpp/reader/rivalry.h"

#include <algorithm>
#include <utility>

namespace gridjudge::scanner {
namespace {

std::size_t last_part(const Outline& outline, std::size_t solution) {
    const std::vector<std::size_t>& outliers = outline.items[solution].outliers;
    return outliers.empty() ? solution : outliers.back();
}

// Equal for two items of one scope that cannot both be defined.
std::string identity(const Outline& outline, const Item& item) {
    if (item.form == Form::Implicit || (item.form == Form::Function && item.is_template)) {
        return spelling(item.head);
    }
    std::string text(item.name);
    if (item.form != Form::Function) return text;
    text += '(';
    for (const Parameter& parameter : item.parameters) {
        const std::optional<DeclaredType> declared =
            read_type(parameter.type, outline.aliases, TypeMatch::Exact);
        text += declared ? spelling(declared->type) + (declared->mutable_reference ? "&" : "")
                         : spelling(parameter.type);
        text += ',';
    }
    return text;
}

}  // namespace

Viewpoint::Viewpoint(const Outline& outline, std::size_t chosen, const std::vector<std::size_t>& solutions)
    : root(chosen), stretch_end(last_part(outline, chosen) + 1) {
    const std::vector<Item>& items = outline.items;
    const Item& own = items[root];
    bool shares_region = false;
    for (const std::size_t solution : solutions) {
        if (solution == root) continue;
        rivals.push_back(solution);
        if (solution < root) stretch_begin = std::min(last_part(outline, solution) + 1, root);
        shares_region = shares_region || items[solution].region == own.region;
    }
    if (outline.program.layout != Layout::Markdown) return;
    while (items[stretch_begin].region != own.region) ++stretch_begin;
    while (!shares_region && stretch_end < items.size() && items[stretch_end].region == own.region) {
        ++stretch_end;
    }
}

std::vector<bool> find_superseded(const Outline& outline, const Viewpoint& viewpoint) {
    const std::vector<Item>& items = outline.items;
    struct Choice {
        std::size_t item = no_item;
        bool is_own = false;
        bool promised_earlier = false;  // a prototype before the solution's stretch awaits its definition
        bool promised_here = false;
        bool is_checked = false;  // by trails_rival
    };
    std::map<std::pair<std::size_t, std::string>, Choice> choices;
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> own_definitions;
    std::vector<bool> superseded(items.size());

    // What follows the previous solution, such as its initialiser, uses names that are then defined anew.
    const auto trails_rival = [&](std::size_t number) {
        return std::ranges::any_of(items[number].mentions, [&](std::string_view name) {
            const auto own = own_definitions.find({items[number].scope, name});
            return own != own_definitions.end() && own->second > number;
        });
    };

    // The latest definition up to the solution's end wins; failing that, the first after it.
    for (std::size_t number = 0; number < items.size(); ++number) {
        const Item& item = items[number];
        if (item.owner != no_item || item.name.empty() || item.form >= Form::Test) continue;
        Choice& choice = choices[{item.scope, identity(outline, item)}];
        if (!item.defines) {
            if (number < viewpoint.stretch_begin) choice.promised_earlier = true;
            if (viewpoint.in_own_stretch(number) && !choice.is_own) choice.promised_here = true;
            continue;
        }
        const bool is_own =
            viewpoint.in_own_stretch(number) && (choice.promised_here || !choice.promised_earlier);
        if (is_own && item.form != Form::Implicit) {
            own_definitions[{item.scope, item.name}] = number;
            for (const std::string_view name : item.other_names) own_definitions[{item.scope, name}] = number;
        }
        const bool wins = choice.item == no_item || number < viewpoint.stretch_end || choice.promised_here ||
                          (!std::exchange(choice.is_checked, true) && items[choice.item].runs_at_start &&
                           trails_rival(choice.item));
        if (!wins || choice.item == viewpoint.root) {
            superseded[number] = true;
            continue;
        }
        if (choice.item != no_item) superseded[choice.item] = true;
        choice = {number, is_own};
    }

    // A file that defines something twice is separate programs laid end to end, whose overloads do not mix.
    const bool separate = outline.program.layout == Layout::Markdown ||
                          (!viewpoint.rivals.empty() && std::ranges::count(superseded, true) > 0);
    for (std::size_t number = 0; number < items.size(); ++number) {
        const Item& item = items[number];
        if (item.owner != no_item) {
            superseded[number] = superseded[item.owner];
        } else if (separate && number < viewpoint.stretch_begin && item.defines &&
                   own_definitions.contains({item.scope, item.name})) {
            superseded[number] = true;
        }
    }
    return superseded;
}

}  // namespace gridjudge::scanner
