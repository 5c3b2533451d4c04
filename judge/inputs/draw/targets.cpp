#include "inputs/draw/targets.h"

#include <algorithm>

#include "inputs/draw/trees.h"

namespace gridjudge {
namespace {

// The parameter of the first flat sequence that has elements.
std::optional<std::size_t> searched_array(const Model& model, const std::vector<Value>& arguments) {
    const auto array =
        std::ranges::find_if(arguments, [](const Value& value) { return !value.cells.empty(); });
    if (array == arguments.end()) return std::nullopt;
    return model.scope().inherited + static_cast<std::size_t>(array - arguments.begin());
}

// Gives each free scalar of this kind, so often in a hundred, what `choose` gives. Integers are of one kind.
bool aim_free_scalars(const Model& model, Random& random, Kind kind, int percent,
                      std::vector<Value>& arguments, const std::function<Cell()>& choose) {
    const Scope& scope = model.scope();
    bool aimed = false;
    for (std::size_t i = scope.inherited; i < scope.parameters.size(); ++i) {
        const Kind own = scope.parameters[i].kind;
        if ((own != kind && !(own == Kind::Long && kind == Kind::Int)) ||
            model.unknowns()[model.scalars_of(i)].related || !random.percent(percent))
            continue;
        const Cell target = choose();
        if (!model.domain(model.ranges(), i).contains(target)) continue;
        arguments[i - scope.inherited].scalar = target;
        aimed = true;
    }
    return aimed;
}

// The first flat sequence that has elements, or else one row of the first grid that has.
struct Haystack {
    const Type* type = nullptr;
    const std::vector<Cell>* cells = nullptr;

    Haystack(const Model& model, Random& random, const std::vector<Value>& arguments, bool last_row) {
        const Scope& scope = model.scope();
        if (const std::optional<std::size_t> array = searched_array(model, arguments)) {
            type = &scope.parameters[*array];
            cells = &arguments[*array - scope.inherited].cells;
        }
        for (std::size_t i = 0; i < arguments.size() && cells == nullptr; ++i) {
            const Type& grid = scope.parameters[scope.inherited + i];
            const std::vector<Value>& rows = arguments[i].items;
            if (!grid.is_grid() || rows.empty()) continue;
            const Value& row = last_row ? rows.back() : rows[random.below(rows.size())];
            type = &grid.element();
            if (!row.cells.empty()) cells = &row.cells;
        }
    }

    Cell at(std::size_t index) const { return is_gap(*type, (*cells)[index]) ? 0 : (*cells)[index]; }

    // Of ints, so that nothing overflows.
    Cell any_combination(Random& random) const {
        const std::size_t size = cells->size();
        const std::size_t one = random.below(size);
        const std::size_t other = random.below(size);
        const int choice = random.below(16);
        if (choice < 5) return at(one);
        if (choice < 9) return at(one) + at(other);
        if (choice == 9) return at(one) - at(other);
        if (choice == 10) return at(one) * at(other);
        if (type->kind == Kind::Tree) return any_path_sum(random, *cells);
        if (choice == 11)
            return at(one) + at(other) + at(random.below(size)) + (random.one_in(2) ? at(0) : 0);
        const bool stretch = choice < 14;
        Cell sum = 0;
        for (std::size_t i = stretch ? std::min(one, other) : 0;
             i <= (stretch ? std::max(one, other) : size - 1); ++i)
            sum += choice == 15 && random.one_in(2) ? 0 : at(i);
        return sum;
    }
};

}  // namespace

void aim_targets(const Model& model, Random& random, std::vector<Value>& arguments) {
    const Haystack haystack(model, random, arguments, false);
    if (haystack.cells == nullptr) return;
    const Kind kind = haystack.type->leaf().kind;
    aim_free_scalars(model, random, kind, 50, arguments, [&] {
        if (kind != Kind::Int) return random.pick(*haystack.cells);
        const Cell target = haystack.any_combination(random);
        return target + (random.one_in(6) ? random.pick({-1, 1}) : 0);
    });
}

void aim_at_the_end(const Model& model, Random& random, std::vector<Value>& arguments) {
    const Haystack haystack(model, random, arguments, true);
    if (haystack.cells == nullptr) return;
    const Kind kind = haystack.type->leaf().kind;
    const std::size_t last = haystack.cells->size() - 1;
    aim_free_scalars(model, random, kind, 100, arguments, [&] {
        return haystack.at(last) +
               (kind == Kind::Int && last > 0 && random.one_in(2) ? haystack.at(last - 1) : 0);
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
    return aim_free_scalars(model, random, model.scope().parameters[*array].leaf().kind, 50, arguments, [&] {
        return random.one_in(2) ? random.pick(cells)
                                : random.pick({cells.front(), cells.back(), std::ranges::max(cells)});
    });
}

}  // namespace gridjudge
