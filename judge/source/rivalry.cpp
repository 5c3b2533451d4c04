#include "source/rivalry.h"

#include <algorithm>
#include <set>

namespace gridjudge {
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
            read_type(parameter.type, outline.aliases, Reading::Exact);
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
        bool promised = false;  // the solution's own prototype awaits a later definition
    };
    std::map<std::pair<std::size_t, std::string>, Choice> choices;
    std::set<std::pair<std::size_t, std::string_view>> own_names;
    std::vector<bool> superseded(items.size());

    // The latest definition up to the solution's end wins; failing that, the first after it.
    for (std::size_t number = 0; number < items.size(); ++number) {
        const Item& item = items[number];
        if (item.owner != no_item || item.name.empty() || item.form >= Form::Test) continue;
        Choice& choice = choices[{item.scope, identity(outline, item)}];
        const bool own = viewpoint.in_own_stretch(number);
        if (!item.defines) {
            choice.promised = choice.promised || (own && !viewpoint.in_own_stretch(choice.item));
            continue;
        }
        if (own && item.form != Form::Implicit) {
            own_names.emplace(item.scope, item.name);
            for (const std::string_view name : item.other_names) own_names.emplace(item.scope, name);
        }
        const bool wins = choice.item == no_item || number < viewpoint.stretch_end || choice.promised;
        if (!wins || choice.item == viewpoint.root) {
            superseded[number] = true;
            continue;
        }
        if (choice.item != no_item) superseded[choice.item] = true;
        choice = {number};
    }

    // A file that defines something twice is separate programs laid end to end, whose overloads do not mix.
    const bool separate = outline.program.layout == Layout::Markdown ||
                          (!viewpoint.rivals.empty() && std::ranges::count(superseded, true) > 0);
    for (std::size_t number = 0; number < items.size(); ++number) {
        const Item& item = items[number];
        if (item.owner != no_item) {
            superseded[number] = superseded[item.owner];
        } else if (separate && number < viewpoint.stretch_begin && item.defines &&
                   own_names.contains({item.scope, item.name})) {
            superseded[number] = true;
        }
    }
    return superseded;
}

}  // namespace gridjudge
