#include "inputs/validated/enlarge.h"

#include <algorithm>

#include "rules/binary_tree.h"

namespace gridjudge {
namespace {

// Where an element of the longer sequence comes from, and which copy of that element it is.
struct Source {
    std::size_t index;
    Cell copy;
};
using Plan = std::vector<Source>;

// All of it again, each element twice, one stretch many times, or two stretches equally often, as nesting
// needs.
Plan plan_growth(Random& random, std::size_t length, std::size_t room) {
    const int way = random.below(5);
    std::array<std::size_t, 4> cuts{length - room, length, length, length};
    if (way == 1) cuts = {0, room, length, length};
    if (way >= 3) {
        const auto span = random.between<std::size_t>(1, std::min<std::size_t>(room, 4));
        cuts[0] = random.pick<std::size_t>({0, length - span, random.between<std::size_t>(0, length - span)});
        cuts[1] = cuts[0] + span;
        if (way == 4 && cuts[1] + span <= length && 2 * span <= room) {
            cuts[2] = random.pick<std::size_t>({length - span, random.between(cuts[1], length - span)});
            cuts[3] = cuts[2] + span;
        }
    }
    const std::size_t copies = room / (cuts[1] - cuts[0] + cuts[3] - cuts[2]);
    Plan plan;
    for (std::size_t i = 0; i < length; ++i) {
        plan.push_back({i, 0});
        if (way == 2 && i >= cuts[0]) plan.push_back({i, 1});
        if (way == 2 || (i + 1 != cuts[1] && (i + 1 != cuts[3] || cuts[2] == cuts[3]))) continue;
        for (std::size_t copy = 1; copy <= copies; ++copy) {
            for (std::size_t j = i + 1 == cuts[1] ? cuts[0] : cuts[2]; j <= i; ++j)
                plan.push_back({j, static_cast<Cell>(copy)});
        }
    }
    return plan;
}

void shift_cells(Value& value, Cell by) {
    for (Cell& cell : value.cells) cell += is_gap(cell) ? 0 : by;
    for (Value& item : value.items) shift_cells(item, by);
}

// What moves a copy's numbers clear of the original's.
Cell spread_of(const Value& value) {
    Cell least = INT32_MAX;
    Cell greatest = INT32_MIN;
    const auto look = [&](const Value& row) {
        for (const Cell cell : row.cells) {
            if (is_gap(cell)) continue;
            least = std::min(least, std::max<Cell>(cell, INT32_MIN));
            greatest = std::max(greatest, std::min<Cell>(cell, INT32_MAX));
        }
    };
    look(value);
    for (const Value& row : value.items) look(row);
    return std::max<Cell>(greatest - least + 1, 0);
}

void follow_plan(const Plan& plan, Cell shift, Value& sequence) {
    Value longer;
    for (const auto& [index, copy] : plan) {
        if (sequence.items.empty()) {
            longer.cells.push_back(sequence.cells[index] + copy * shift);
        } else {
            shift_cells(longer.items.emplace_back(sequence.items[index]), copy * shift);
        }
    }
    sequence = std::move(longer);
}

// Hangs a copy of the top of the tree below its leftmost or its rightmost node.
void graft(Random& random, std::size_t room, Cell shift, Value& tree) {
    std::vector<std::array<std::size_t, 2>> children = children_of(tree);
    std::vector<Cell> values = tree.cells;
    std::erase(values, null_cell);
    const std::size_t nodes = values.size();
    const std::size_t side = shift == 0 ? random.below(2) : shift > 0 ? 1 : 0;
    for (std::size_t node = 0; node < room; ++node) {
        values.push_back(values[node] + shift);
        children.push_back(children[node]);
        for (std::size_t& child : children.back()) child = child < room ? child + nodes : no_child;
    }
    std::size_t end = 0;
    while (children[end][side] != no_child) end = children[end][side];
    children[end][side] = nodes;
    tree.cells = level_order_of(children, values);
}

bool enlarge_calls(Random& random, std::size_t size, Value& input) {
    const std::size_t calls = input.items.size() - 1;
    if (calls == 0 || calls >= size) return false;
    Plan plan = plan_growth(random, calls, std::min(calls, size - calls));
    for (Source& source : plan) ++source.index;
    plan.insert(plan.begin(), {0, 0});
    follow_plan(plan, 0, input);
    return true;
}

}  // namespace

bool enlarge(const Skeleton& skeleton, Random& random, std::size_t size, Value& input) {
    if (skeleton.design()) return enlarge_calls(random, size, input);
    if (input.items.empty()) return false;
    const Model& model = skeleton.models().front();
    const std::vector<Type>& types = model.scope().parameters;
    const std::size_t chosen = random.below(types.size());
    const std::size_t length =
        types[chosen].is_sequence() ? length_of(types[chosen], input.items[chosen]) : 0;
    size = std::min(size, static_cast<std::size_t>(
                              std::clamp<Number>(model.ranges()[model.unknown_at(chosen, 0)].high, 0, 1e9L)));
    if (length == 0 || length >= size) return false;
    const std::size_t room = std::min(length, size - length);
    const auto shift_for = [&](std::size_t i) {
        return types[i].leaf().traits().integer
                   ? random.pick<Cell>({0, 0, 1, 1, -1}) * spread_of(input.items[i])
                   : 0;
    };
    if (types[chosen].kind == Kind::Tree) {
        graft(random, room, shift_for(chosen), input.items[chosen]);
        return true;
    }
    if (types[chosen].traits().has_gaps) return false;
    const Plan plan = plan_growth(random, length, room);
    const bool square = random.one_in(2);
    for (std::size_t i = 0; i < types.size(); ++i) {
        Value& argument = input.items[i];
        const bool tied = i == chosen || model.unknowns()[model.unknown_at(i, 0)].related;
        if (tied && types[i].traits().integer && argument.scalar >= static_cast<Cell>(length))
            argument.scalar += static_cast<Cell>(plan.size() - length);
        if (!tied || argument.size() != length || types[i].traits().has_gaps) continue;
        follow_plan(plan, shift_for(i), argument);
        for (Value& row : argument.items) {
            if (square && types[i].is_grid() && row.size() == length) follow_plan(plan, 0, row);
        }
    }
    return true;
}

}  // namespace gridjudge
