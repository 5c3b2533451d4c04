#include "inputs/draw/targets.h"

#include <algorithm>

namespace gridjudge {
namespace {

// The parameter of the first flat sequence that has elements.
std::optional<std::size_t> searched_array(const Model& model, const std::vector<Value>& arguments) {
    const auto array =
        std::ranges::find_if(arguments, [](const Value& value) { return !value.cells.empty(); });
    if (array == arguments.end()) return std::nullopt;
    return model.scope().inherited + static_cast<std::size_t>(array - arguments.begin());
}

// Gives each free scalar of this kind, one time in two, what `choose` gives.
bool aim_free_scalars(const Model& model, Random& random, Kind kind, std::vector<Value>& arguments,
                      const std::function<Cell()>& choose) {
    const Scope& scope = model.scope();
    bool aimed = false;
    for (std::size_t i = scope.inherited; i < scope.parameters.size(); ++i) {
        if (scope.parameters[i].kind != kind || model.unknowns()[model.scalars_of(i)].related ||
            random.one_in(2))
            continue;
        const Cell target = choose();
        if (!model.domain(model.ranges(), i).contains(target)) continue;
        arguments[i - scope.inherited].scalar = target;
        aimed = true;
    }
    return aimed;
}

}  // namespace

void aim_targets(const Model& model, Random& random, std::vector<Value>& arguments) {
    const std::optional<std::size_t> array = searched_array(model, arguments);
    if (!array) return;
    const Type& type = model.scope().parameters[*array];
    const std::vector<Cell>& cells = arguments[*array - model.scope().inherited].cells;
    aim_free_scalars(model, random, type.leaf().kind, arguments, [&] {
        const Cell target = random.pick(cells);
        const Cell other = random.pick(cells);
        const bool adds = type.leaf().kind == Kind::Int && !is_gap(type, target) && !is_gap(type, other);
        return adds && random.one_in(2) ? target + other : target;
    });
}

bool aim_at_built_array(const Model& model, Random& random, std::vector<Value>& arguments) {
    const std::optional<std::size_t> array = searched_array(model, arguments);
    const auto builds_it = [&](const Rule& rule) {
        return rule.precondition != nullptr && rule.left.op == Expression::Op::Parameter &&
               rule.left.slot == array;
    };
    if (!array || std::ranges::none_of(model.scope().rules, builds_it)) return false;
    const std::vector<Cell>& cells = arguments[*array - model.scope().inherited].cells;
    return aim_free_scalars(model, random, model.scope().parameters[*array].leaf().kind, arguments, [&] {
        return random.one_in(2) ? random.pick(cells)
                                : random.pick({cells.front(), cells.back(), std::ranges::max(cells)});
    });
}

}  // namespace gridjudge
